import json
from typing import Any

from django.core.management.base import CommandParser

from play.engine.rules import Rules
from play.management.options import checked_by
from play.management.surveys import SurveyCommand
from play.reading.records import parse_draw, parse_order
from play.survey.results import winnable_interval
from play.survey.run import Survey


class Command(SurveyCommand):
    help = "Solve deals 1 to N and count the verdicts. An interrupted survey resumes."

    def add_arguments(self, parser: CommandParser) -> None:
        self.add_budget(parser, deals=1000, seconds=1)
        parser.add_argument(
            "--draw", type=checked_by(parse_draw), default=1, help="1 (default), 2 or 3"
        )
        parser.add_argument(
            "--order",
            type=checked_by(parse_order),
            default="alternating",
            help="alternating (default) or fixed",
        )
        output = parser.add_mutually_exclusive_group()
        output.add_argument(
            "--json", action="store_true", help="solve afresh, keep nothing and print one line"
        )
        output.add_argument(
            "--expert", action="store_true", help="let the expert play each deal too"
        )

    def handle(self, *args: str, **options: Any) -> None:
        survey = Survey(
            options["deals"], Rules(options["draw"], options["order"]), options["seconds"]
        )
        if not options["json"]:
            self.run_and_report(survey, options["expert"])
            return
        verdicts = survey.verdicts()
        counts = {name: verdicts[name] for name in ("winnable", "unwinnable", "unknown")}
        interval = winnable_interval(counts["winnable"], counts["unknown"], survey.deals)
        self.stdout.write(json.dumps(counts | {"interval": interval}))
