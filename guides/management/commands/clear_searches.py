from typing import Any

from django.core.management.base import BaseCommand

from guides.search.misses import DAYS_KEPT, forget_old


class Command(BaseCommand):
    help = f"Forget the searches that found nothing and were last made {DAYS_KEPT} days ago."

    def handle(self, *args: Any, **options: Any) -> None:
        forget_old()
