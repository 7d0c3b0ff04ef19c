from itertools import count, islice
from typing import Any

from django.core.management.base import CommandParser
from tqdm import tqdm

from play.engine.record import Record
from play.engine.rules import Rules
from play.management.options import deal_count
from play.management.surveys import SurveyCommand
from play.parallel import parallel_map
from play.review.mining import find_puzzle
from play.review.puzzles import PUZZLES_FILE, Puzzle, as_json

# Each mode has deals of its own, so a deal's number names a puzzle.
FIRST_DEALS = {Rules(1): 410_001, Rules(3, "alternating"): 420_001, Rules(3, "fixed"): 430_001}


class Command(SurveyCommand):
    help = "Find puzzles in imperfect games, and write them for the site."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--each", type=deal_count, default=100, help="puzzles a mode (default: %(default)s)"
        )
        self.add_into(parser)

    def handle(self, *args: str, **options: Any) -> None:
        puzzles: list[Puzzle] = []
        for mode, first in FIRST_DEALS.items():
            deals = (Record.numbered(deal, mode.draw, mode.order) for deal in count(first))
            found = islice(filter(None, parallel_map(find_puzzle, deals)), options["each"])
            puzzles += tqdm(found, total=options["each"], unit=" puzzles", disable=None)
        self.write(PUZZLES_FILE, options["into"], as_json(puzzles))
