from typing import Any

from django.core.management.base import CommandError, CommandParser

from play.engine.rules import ALL_RULES
from play.management.surveys import SurveyCommand
from play.survey.results import LIMITED_FILE, LIMITS, RESULTS_FILE, USUAL_LIMITS, Results
from play.survey.run import Survey
from play.survey.tables import DEALS_DIR, table_path, write_table


class Command(SurveyCommand):
    help = "Survey every mode and order, then write the tables of winnable deals and the totals."

    def add_arguments(self, parser: CommandParser) -> None:
        self.add_budget(parser, deals=10_000, seconds=10)
        self.add_into(parser)
        parser.add_argument(
            "--limited", action="store_true", help="survey five limits on passes instead"
        )

    def handle(self, *args: str, **options: Any) -> None:
        deals, seconds, into = options["deals"], options["seconds"], options["into"]
        flag = " --limited" if options["limited"] else ""
        modes, shipped = (LIMITS, LIMITED_FILE) if flag else (ALL_RULES, RESULTS_FILE)
        outcomes = [self.run_and_report(Survey(deals, rules, seconds)) for rules in modes]
        command = f"solitaire deal_tables{flag} --deals {deals} --seconds {seconds:g}"
        results = Results(command, tuple(totals for totals, _ in outcomes))
        folder, results_file = (into, into / shipped.name) if into else (DEALS_DIR, shipped)
        try:
            folder.mkdir(parents=True, exist_ok=True)
            for totals, grades in outcomes:
                if totals.rules in (*ALL_RULES, *USUAL_LIMITS):
                    write_table(table_path(totals.rules, folder), grades)
            results_file.write_text(results.as_json(), encoding="utf-8")
        except OSError as error:
            raise CommandError(f"can't write {error.filename}: {error.strerror}") from error
        self.stdout.write(f"Wrote the tables to {folder} and the totals to {results_file}.")
