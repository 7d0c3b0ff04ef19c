from datetime import timedelta
from typing import Any

from django.core.management.base import BaseCommand
from django.utils import timezone

from play.stats.models import DayTotal, Receipt
from play.stats.report import REPORTABLE_FOR, today


class Command(BaseCommand):
    help = "Forget the tokens of reported games that are too old to be sent again, and old days."

    def handle(self, *args: Any, **options: Any) -> None:
        margin = timedelta(days=1)  # for servers whose clocks differ
        Receipt.objects.filter(begun__lt=today() - REPORTABLE_FOR - margin).delete()
        expired = timezone.localdate() - timedelta(DayTotal.DAYS_KEPT)
        DayTotal.objects.filter(day__lte=expired).delete()
