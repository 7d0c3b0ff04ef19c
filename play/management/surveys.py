"""The frame of the commands that survey numbered deals."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser

from play.survey.results import Totals
from play.survey.run import Survey
from play.survey.summary import describe
from play.survey.tables import Grade

from . import options


class SurveyCommand(BaseCommand):
    requires_system_checks = []

    def add_budget(self, parser: CommandParser, deals: int, seconds: float) -> None:
        parser.add_argument(
            "--deals",
            type=options.deal_count,
            default=deals,
            help="the last deal number (default: %(default)s)",
        )
        parser.add_argument(
            "--seconds",
            type=options.seconds,
            default=seconds,
            help="CPU time for each deal (default: %(default)s)",
        )

    def add_into(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--into", type=Path, help="a folder to write to (default: replace the site's own files)"
        )

    def write(self, own_file: Path, into: Path | None, text: str) -> None:
        path = into / own_file.name if into else own_file
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
        except OSError as error:
            raise CommandError(f"can't write {error.filename}: {error.strerror}") from error
        self.stdout.write(f"Wrote {path}.")

    def run_and_report(self, survey: Survey, expert: bool = False) -> tuple[Totals, list[Grade]]:
        with self.journals() as folder:
            totals, grades = survey.run(folder)
            expert_wins = survey.expert_wins(folder) if expert else None
        self.stdout.write(describe(totals, expert_wins) + "\n\n")
        return totals, grades

    @contextmanager
    def journals(self) -> Iterator[Path]:
        """The folder that keeps each deal's result."""
        folder = settings.DATA_DIR / "survey"
        try:
            settings.DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
            yield folder
        except KeyboardInterrupt:
            raise CommandError("interrupted; run it again to resume", returncode=130) from None
        except OSError as error:
            raise CommandError(f"can't keep the results in {folder}: {error.strerror}") from error
