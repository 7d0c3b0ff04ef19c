import json
from typing import Any

from django.core.management.base import BaseCommand

from play.review.puzzles import read_puzzles


class Command(BaseCommand):
    help = "Print the shipped puzzles, one a line."
    requires_system_checks = []

    def handle(self, *args: str, **options: Any) -> None:
        for puzzle in read_puzzles():
            self.stdout.write(json.dumps(puzzle))
