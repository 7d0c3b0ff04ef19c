"""A short visit in each of the other engines. `SCREENSHOTS=FOLDER` keeps what they showed."""

import json
import os
import shutil
from pathlib import Path

import pytest

from tests.compat.engines import Firefox, OldChromium, WebKit, started
from tests.sites import serving, wait_until

# Its columns end in the ace of hearts, the 7 of hearts, the 8 of spades and four cards that stay.
DECK = """AH 2S 3S 4S 5S 6S 7S 7H 9S TS JS QS KS 8S AS 2H 3H 4H KC 5H 6H 8H KD 9H TH KH JH 2C
QH AC 3C 4C 5C 6C 7C 8C 9C TC JC QC AD 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD"""
WATCH = """window.faults = [], ["error", "unhandledrejection", "securitypolicyviolation"].forEach(
  (kind) => addEventListener(kind, (e) => faults.push(`${kind} ${e.message ?? e.reason}`)))"""
BOX = "it.getBoundingClientRect()"


class Visit:
    def __init__(self, browser, site):
        self.browser, self.site = browser, site

    def ask(self, expression):
        return json.loads(self.browser.evaluate(f"JSON.stringify(({expression}) ?? null)"))

    def about(self, selector, question):
        return self.ask(f"[...document.querySelectorAll({selector!r})].map((it) => {question})")

    def expect(self, selector, question="true"):
        try:
            wait_until(lambda: any(self.about(selector, question)), seconds=60)
        except AssertionError:
            self.picture("failed")
            pytest.fail(f"no {selector} with {question}; {self.ask('window.faults')}")

    def open(self, path):
        self.load(lambda: self.browser.go(self.site.url + path))

    def reload(self):
        self.load(lambda: self.ask("setTimeout(() => location.reload(), 200)"))

    def load(self, action):
        assert not self.ask("window.faults ??= []")
        action()
        wait_until(self.has_loaded)
        self.ask(WATCH)

    def has_loaded(self):
        try:
            return self.ask("!window.faults && document.readyState === 'complete'")
        except AssertionError:  # the page went away under the question
            return False

    def point(self, selector):
        """Its middle, once nothing moves."""
        self.expect(selector)
        self.expect("html", "document.getAnimations().every((a) => a.playState !== 'running')")
        box = self.about(selector, BOX)[0]
        return round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2)

    def tap(self, selector):
        self.browser.stroke([self.point(selector)])

    def drag(self, source, target):
        (x, y), (to_x, to_y) = self.point(source), self.point(target)
        self.browser.stroke([(x + (to_x - x) * n // 4, y + (to_y - y) * n // 4) for n in range(5)])

    def picture(self, name):
        if folder := os.environ.get("SCREENSHOTS"):
            file = Path(folder, f"{type(self.browser).__name__}-{name}.png")
            file.write_bytes(self.browser.screenshot())


@pytest.fixture(scope="module")
def site(starter_data, tmp_path_factory):
    with serving(shutil.copytree(starter_data, tmp_path_factory.mktemp("site") / "data")) as site:
        yield site


@pytest.fixture(params=[Firefox, WebKit, OldChromium])
def visit(request, site, tmp_path):
    with started(request.param, tmp_path) as browser:
        visit = Visit(browser, site)
        assert browser.agent in visit.ask("navigator.userAgent")
        yield visit
        assert not visit.ask("window.faults")


def test_a_game_and_a_lesson(visit):
    visit.open(f"/en/play/?deck={'+'.join(DECK.split())}")
    visit.expect("[data-board][data-ready]")
    visit.tap("[data-pile=stock]")
    visit.expect('[data-moves="d"]')
    visit.drag('[data-card="7H"]', '[data-card="8S"]')
    visit.expect('[data-moves="d 7H-3"]')
    visit.tap('[data-card="AH"]')
    visit.expect('[data-moves="d 7H-3 AH-f"]')
    assert_laid_out(visit, "[data-board]", "AH", "foundation-H")
    visit.picture("game")

    visit.tap("[data-action=options]")
    visit.expect("dialog[open]", "it.textContent.includes('Options')")
    closer = visit.point("dialog[open] [aria-label=Close]")
    visit.picture("dialog")
    visit.browser.stroke([closer])
    visit.expect("html", "!it.querySelector('dialog[open]')")

    visit.reload()
    visit.expect('[data-ready][data-moves="d 7H-3 AH-f"]')
    visit.tap("[data-action=undo]")
    visit.expect('[data-moves="d 7H-3"]')

    visit.open("/en/how-to-play/")
    visit.about("#practice-1", "it.scrollIntoView({ block: 'center', behavior: 'instant' })")
    visit.expect("html", "'htmx' in window")
    visit.drag('#practice-1 [data-card="7H"]', '#practice-1 [data-card="8S"]')
    visit.expect("#practice-1 [role=status]", "it.textContent.includes('a red 7 on a black 8')")
    assert_laid_out(visit, "#practice-1", "7H", "column-3")
    visit.picture("lesson")


def assert_laid_out(visit, board, card, pile):
    """This card has a card's shape and lies on its pile, and all of them fit the screen."""
    selector = f'{board} [data-card="{card}"]'
    assert abs(visit.point(selector)[0] - visit.point(f"{board} [data-pile={pile}]")[0]) < 2
    width, height = visit.ask("[innerWidth, innerHeight]")
    (box,) = visit.about(selector, BOX)
    assert width / 10 < box["width"] < box["height"] < width / 3
    for box in visit.about(f"{board} [data-card]", BOX):
        assert 0 <= box["left"] < box["right"] <= width
        assert 0 <= box["top"] < box["bottom"] <= height
