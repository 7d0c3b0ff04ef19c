from datetime import timedelta
from typing import Any

from django.core.management.base import BaseCommand

from play.stats.models import Receipt
from play.stats.report import REPORTABLE_FOR, today


class Command(BaseCommand):
    help = "Forget the tokens of reported games that are too old to be reported again."

    def handle(self, *args: Any, **options: Any) -> None:
        margin = timedelta(days=1)  # for servers whose clocks differ
        Receipt.objects.filter(begun__lt=today() - REPORTABLE_FOR - margin).delete()
