"""Games for the coach to judge, and a board with the coach's panel."""

import time
from functools import cache

from playwright.sync_api import expect

from play.engine.hint import follow_hints
from play.engine.record import Record, replay
from tests.browser.table import Table
from tests.sites import Visitor, wait_until

WINNABLE = Record.numbered(2, 3, "alternating")


@cache
def hinted(deal, draw=3):
    """The game that following the hints makes of a deal."""
    record = Record.numbered(deal, draw, "fixed")
    return record.with_moves(follow_hints(replay(record))[0])


def settled(site, record):
    """The coach's full answer, which is then cached: a busy machine can't change a test's."""
    answer = {}

    def is_settled():
        with Visitor(site) as visitor:
            answer.update(visitor.post("/en/play/coach/", json=record.as_dict()).json())
        won = -1 if answer.get("last_winnable") is None else answer["last_winnable"]
        return answer.get("verdict") == "winnable" or answer.get("first_lost") == won + 1

    def after_a_pause():
        return is_settled() or time.sleep(0.5)  # within the rate limit

    wait_until(after_a_pause, 300)
    return answer


class CoachedTable(Table):
    def __init__(self, page):
        super().__init__(page)
        self.questions = []
        page.on("request", lambda r: r.url.endswith("/coach/") and self.questions.append(r))

    def ready(self):
        super().ready()
        self.panel.wait_for(state="attached")
        return self

    def press(self, label):
        self.panel.get_by_role("button", name=label, exact=True).click()

    def expect_said(self, words):
        expect(self.panel.locator(".words")).to_contain_text(words)

    def expect_buttons_in_sight(self):
        for button in self.panel.locator(".buttons button").all():
            expect(button).to_be_in_viewport(ratio=0.99)

    def expect_silence(self):
        expect(self.panel.locator(".words")).to_be_empty()

    def answer_with(self, status=200, **answer):
        """Stand in for the server, for answers that depend on its speed."""
        self.page.route("**/coach/", lambda route: route.fulfill(status=status, json=answer))
