"""A player at the live board, with the statistics and reports that their games leave."""

import json
import time
import uuid
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.table import Table, winning_game

FORMATS = Path(__file__).parents[2] / "formats"
KINDS = ["random", "winnable", "easy", "hard", "chosen", "daily", "continued"]


def save(record, **facts):
    """A game that the player began a minute ago."""
    begun = {"id": uuid.uuid4().hex, "started": int(1000 * time.time()) - 60_000, "ms": 60_000}
    rest = {"v": 1, "redo": "", "kind": "random", "given": 0, "won": 0, "coached": False}
    return rest | begun | {"record": record} | facts


def nearly_won(draw=1, **facts):
    game = winning_game(draw)
    return save(game.with_moves(game.moves[:-1]).as_dict(), **facts)


def row(number, won, draw=1, fixed=False, kind="random", coached=False, seconds=240, moves=120):
    """A result as it is stored."""
    codes = [int(fixed), KINDS.index(kind), int(coached), int(won)]
    ended = 1_790_000_000_000 + 600_000 * number
    deal = 4_000_000_000 + number
    return [f"{deal}-4000000000", ended, deal, draw, *codes, seconds, moves]


def history(rows):
    return {"v": 1, "results": rows, "cleared": []}


class Player(Table):
    def __init__(self, page):
        super().__init__(page)
        self.dialog = page.locator("dialog[open]").last
        self.reports = []
        page.on("request", lambda r: r.url.endswith("/reports/") and self.reports.append(r))

    def with_stored(self, values):
        """Put values in storage before the first page loads."""
        texts = {f"solitaire:{key}": json.dumps(value) for key, value in values.items()}
        self.page.goto("/robots.txt")
        self.page.evaluate("(texts) => Object.assign(localStorage, texts)", texts)
        return self

    def storage(self):
        return self.page.evaluate("({ ...localStorage })")

    def win(self, draw=1):
        self.play(winning_game(draw).moves[-1])
        self.expect_won()

    def show_statistics(self):
        if not self.page.locator("dialog[open] .results").count():
            self.act("stats")
        expect(self.dialog.locator("dd")).to_have_count(8)

    def show_recent_games(self):
        self.show_statistics()
        self.unfold("Recent games")

    def show_data_tools(self):
        self.show_statistics()
        if not self.dialog.get_by_role("button", name="Export", exact=True).is_visible():
            self.dialog.locator("[data-action=your-data]").click()

    def figures(self):
        """Played, won, usual time, current streak and best streak."""
        self.show_statistics()
        played, won, _, streak, best, _, _, usual = self.dialog.locator("dd").all_text_contents()
        return [played, won, usual, streak, best]

    def choose(self, name, value):
        self.dialog.locator(".fold:has(.filters)").evaluate("(filters) => (filters.open = true)")
        self.dialog.locator(f"[name={name}]").select_option(value)

    def counted(self):
        played, won = self.figures()[:2]
        self.page.keyboard.press("Escape")
        return int(played), int(won)

    def delivered(self):
        """The server's answers, once no report is waiting."""
        self.page.wait_for_function(
            "() => !JSON.parse(localStorage['solitaire:reports'] ?? '{}').reports?.length"
        )
        return [answer.json() for report in self.reports if (answer := report.response())]

    def press(self, name):
        self.dialog.get_by_role("button", name=name, exact=True).click()

    def export(self):
        self.show_data_tools()
        with self.page.expect_download() as download:
            self.press("Export")
        return Path(download.value.path()).read_bytes()

    def import_(self, content):
        """Give what the dialog says about it."""
        self.show_data_tools()
        outcome = self.dialog.get_by_role("status")
        outcome.evaluate("(line) => line.replaceChildren()")
        file = {"name": "x.json", "mimeType": "application/json", "buffer": content}
        self.dialog.locator("[type=file]").set_input_files(file)
        expect(outcome).not_to_be_empty()
        return outcome.inner_text()
