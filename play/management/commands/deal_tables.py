from typing import Any

from django.core.management.base import CommandError, CommandParser

from play.engine.rules import ALL_RULES
from play.management.surveys import SurveyCommand
from play.survey.results import RESULTS_FILE, Results
from play.survey.run import Survey
from play.survey.tables import DEALS_DIR, table_path, write_table


class Command(SurveyCommand):
    help = "Survey every mode and order, then write the tables of winnable deals and the totals."

    def add_arguments(self, parser: CommandParser) -> None:
        self.add_budget(parser, deals=10_000, seconds=10)
        self.add_into(parser)

    def handle(self, *args: str, **options: Any) -> None:
        deals, seconds, into = options["deals"], options["seconds"], options["into"]
        surveys = [Survey(deals, rules, seconds) for rules in ALL_RULES]
        outcomes = [self.run_and_report(survey) for survey in surveys]
        command = f"solitaire deal_tables --deals {deals} --seconds {seconds:g}"
        results = Results(command, tuple(totals for totals, _ in outcomes))
        folder, results_file = (
            (into, into / RESULTS_FILE.name) if into else (DEALS_DIR, RESULTS_FILE)
        )
        try:
            folder.mkdir(parents=True, exist_ok=True)
            for totals, grades in outcomes:
                write_table(table_path(totals.rules, folder), grades)
            results_file.write_text(results.as_json(), encoding="utf-8")
        except OSError as error:
            raise CommandError(f"can't write {error.filename}: {error.strerror}") from error
        self.stdout.write(f"Wrote the tables to {folder} and the totals to {results_file}.")
