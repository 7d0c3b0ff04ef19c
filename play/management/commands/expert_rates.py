from typing import Any

from django.core.management.base import CommandParser

from play.engine.rules import MODES
from play.management.options import deal_count
from play.management.surveys import SurveyCommand
from play.survey.expert import EXPERT_FILE, ExpertWins
from play.survey.interval import wilson
from play.survey.run import Survey


class Command(SurveyCommand):
    help = "Let the expert play deals 1 to N in every mode, and write its wins. It resumes."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--deals", type=deal_count, default=2000, help="the last deal (default: %(default)s)"
        )
        self.add_into(parser)

    def handle(self, *args: str, **options: Any) -> None:
        deals, into, wins = options["deals"], options["into"], {}
        for rules in MODES:
            name = rules.key
            with self.journals() as folder:
                wins[name] = won = Survey(deals, rules, seconds=0).expert_wins(folder)
            low, high = wilson(won, deals)
            self.stdout.write(f"{name:<20}{won:>7,}{won / deals:>9.2%}{low:>10.2%} to {high:.2%}")
        self.write(EXPERT_FILE, into, ExpertWins(deals, wins).as_json())
