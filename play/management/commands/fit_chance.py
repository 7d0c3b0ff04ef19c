from functools import partial
from typing import Any

from django.core.management.base import CommandError, CommandParser

from play.expert.fit import EXPERT_MODES, FIT_FILE, as_json
from play.management.options import deal_count
from play.management.surveys import SurveyCommand
from play.survey.calibration import FIRST_FIT_DEAL, fitted, sample_game
from play.survey.journal import Journal


class Command(SurveyCommand):
    help = "Fit the win chance to the expert's games, and check it on other games. It resumes."

    def add_arguments(self, parser: CommandParser) -> None:
        for flag, default, use in ("--fit", 800, "fit to"), ("--check", 2000, "check on"):
            words = f"games in each mode to {use} (default: %(default)s)"
            parser.add_argument(flag, type=deal_count, default=default, help=words)
        self.add_into(parser)

    def handle(self, *args: str, **options: Any) -> None:
        if options["check"] >= FIRST_FIT_DEAL:
            raise CommandError(f"--check must be below {FIRST_FIT_DEAL}, the fit's first deal")
        deals = [
            range(FIRST_FIT_DEAL, FIRST_FIT_DEAL + options["fit"]),
            range(1, options["check"] + 1),
        ]
        fits = []
        for mode in EXPERT_MODES:
            with self.journals() as folder:
                journal = Journal(folder, f"chance-{mode.key}", ["expert", "solver"])
                measure = partial(sample_game, mode)
                games = [journal.complete(some, measure, mode.name()) for some in deals]
            fit = fitted(mode, *games)
            fits.append(fit)
            pairs = (f"said {band['said']:.0%}, won {band['won']:.0%}" for band in fit.bands)
            self.stdout.write(f"{mode.key:<20}{'; '.join(pairs)}")
        self.write(FIT_FILE, options["into"], as_json(fits))
