import json
from typing import Any

from django.core.management.base import CommandError, CommandParser

from play.engine.errors import InputError
from play.engine.rules import Rules
from play.expert import refuse_limit
from play.management.surveys import SurveyCommand
from play.reading.records import parse_rules
from play.survey.results import winnable_interval
from play.survey.run import Survey


class Command(SurveyCommand):
    help = "Solve deals 1 to N and count the verdicts. An interrupted survey resumes."

    def add_arguments(self, parser: CommandParser) -> None:
        self.add_budget(parser, deals=1000, seconds=1)
        parser.add_argument("--draw", help="1 (default), 2 or 3")
        parser.add_argument("--order", help="alternating (default) or fixed (default with a limit)")
        parser.add_argument("--passes", help="a limit of 1, 2 or 3 (default: none)")
        parser.add_argument("--scoring", help="standard (default) or vegas, which sets a limit")
        output = parser.add_mutually_exclusive_group()
        output.add_argument(
            "--json", action="store_true", help="solve afresh, keep nothing and print one line"
        )
        output.add_argument(
            "--expert", action="store_true", help="let the expert play each deal too"
        )

    def handle(self, *args: str, **options: Any) -> None:
        try:
            rules = parse_rules({f: options[f] for f in Rules._fields if options[f] is not None})
            if options["expert"]:
                refuse_limit(rules)
        except InputError as error:
            raise CommandError(error, returncode=2) from error
        survey = Survey(options["deals"], rules, options["seconds"])
        if not options["json"]:
            self.run_and_report(survey, options["expert"])
            return
        verdicts = survey.verdicts()
        counts = {name: verdicts[name] for name in ("winnable", "unwinnable", "unknown")}
        interval = winnable_interval(counts["winnable"], counts["unknown"], survey.deals)
        self.stdout.write(json.dumps(counts | {"interval": interval}))
