"""Plays the live board as a person does, through real mouse, touch and key events."""

import json
import time
from functools import cache
from importlib.resources import files

from playwright.sync_api import expect

from play.engine.hint import follow_hints
from play.engine.position import can_finish, is_won
from play.engine.record import Record, positions, replay


@cache
def winning_game(draw, order="alternating"):
    """The first deal that hints win, with its moves up to where auto-finish takes over."""
    for deal in range(1, 100):
        record = Record.numbered(deal, draw, order)
        moves, end = follow_hints(replay(record))
        line = positions(record.with_moves(moves))
        finish = next((n for n, position in enumerate(line) if can_finish(position)), None)
        if is_won(end) and finish:
            return record.with_moves(moves[:finish])
    raise AssertionError("hints win none of the first deals")


def target_pile(move):
    return f"foundation-{move[1]}" if move[3] == "f" else f"column-{move[3]}"


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Table:
    def __init__(self, page):
        self.page = page
        self.board = page.locator("[data-board]")
        self.note = self.board.locator(".note")
        self.panel = self.board.locator(".panel")

    def open(self, game="/en/", language="en"):
        """Go to an address, or to a record through its link."""
        self.page.goto(game if isinstance(game, str) else f"/{language}/play/?{game.as_query()}")
        return self.ready()

    def ready(self):
        self.page.wait_for_selector("[data-board][data-ready]")
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    def resize(self, width, height):
        """The cards find their places in the frame that shows the new size."""
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.evaluate("new Promise((end) => requestAnimationFrame(() => setTimeout(end)))")

    def with_options(self, **options):
        """Set options before any page loads, unless the player has changed them since."""
        text = json.dumps(json.dumps({"v": 1, **options}))
        self.page.add_init_script(f"localStorage['solitaire:options'] ??= {text}")
        return self

    def card(self, card):
        return self.board.locator(f'[data-card="{card}"]')

    def pile(self, name):
        return self.board.locator(f'[data-pile="{name}"]')

    def stat(self, name):
        return self.board.locator(f'[data-stat="{name}"]')

    def unfold(self, title):
        fold = self.page.locator(f'dialog details:has(> summary:text-is("{title}"))')
        if fold.get_attribute("open") is None:
            fold.locator("> summary").click()

    def show_all_options(self):
        self.act("options")
        self.unfold("More options")

    def act(self, action):
        if action == "deal":
            self.act("options")
            return self.page.locator('dialog[open] [data-action="deal"]').click()
        if action == "coach":
            self.act("hint")
        self.board.locator(f'[data-action="{action}"]').click()

    def stored(self, key):
        return json.loads(self.page.evaluate(f"localStorage.getItem('solitaire:{key}') ?? 'null'"))

    @property
    def moves(self):
        return self.board.get_attribute("data-moves").split()

    def expect_moves(self, moves):
        expect(self.board).to_have_attribute("data-moves", " ".join(moves))

    def expect_won(self):
        expect(self.board).to_have_attribute("data-won", "")

    def play(self, *moves):
        """Drag with the mouse, which names its target exactly whatever the options are."""
        mouse = self.page.mouse
        for move in moves:
            if move == "d":
                mouse.click(*middle(self.pile("stock")))
                continue
            mouse.move(*middle(self.card(move[:2])))
            mouse.down()
            mouse.move(*middle(self.pile(target_pile(move))), steps=2)
            mouse.up()

    def touch(self, *points, end="touchEnd", times=1):
        """One quick finger down at the first point, through the others, and up."""
        session = self.page.context.new_cdp_session(self.page)
        steps = [
            ("touchMove" if index else "touchStart", [{"x": x, "y": y}])
            for index, (x, y) in enumerate(points)
        ]
        now = time.time()  # events carry their own times, so a busy machine can't slow the finger
        for index, (kind, fingers) in enumerate((steps + [(end, [])] * bool(end)) * times):
            event = {"type": kind, "touchPoints": fingers, "timestamp": now + index * 0.02}
            session.send("Input.dispatchTouchEvent", event)


def access_faults(page):
    """What axe-core finds against WCAG 2.2 AA and its own best practices, a line for each."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((files("axe_playwright_python") / "axe.min.js").read_text(encoding="utf-8"))
    found = page.evaluate(
        """async () => {
          await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
          const rules = { "target-size": { enabled: true } };
          return (await axe.run({ rules, resultTypes: ["violations"] })).violations;
        }"""
    )
    return [f"{rule['id']}: {node['html'][:200]}" for rule in found for node in rule["nodes"]]
