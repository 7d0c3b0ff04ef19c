from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from play.management.options import deal_count
from play.survey.ladder import as_json, measure_ladders


class Command(BaseCommand):
    help = "Count a simple player's wins as it takes up each rule of the strategy guide."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--deals",
            type=deal_count,
            default=5000,
            help="the last deal number, doubled in fixed draw 3 (default: %(default)s)",
        )

    def handle(self, *args: str, **options: Any) -> None:
        self.stdout.write(as_json(measure_ladders(options["deals"])))
