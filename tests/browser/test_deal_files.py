"""The browser reads the same tables and daily deals as Python."""

from datetime import date

import pytest

from play.engine.rules import MODES
from play.survey.daily import daily_deal
from play.survey.tables import table_path
from tests.play.survey.tables import read_table
from tests.sites import ROOT


@pytest.fixture(scope="module")
def page(browser):
    def answer(route):
        path = route.request.url.removeprefix("http://localhost/")
        if path.startswith("static/"):
            route.fulfill(path=ROOT / "play" / path)
        else:
            route.fulfill(body="", content_type="text/html")

    with browser.new_context() as context:
        context.route("**", answer)
        page = context.new_page()
        page.goto("http://localhost/")
        yield page


def call(page, module, function, *args):
    path = f"/static/play/features/{module}"
    script = f"async (args) => (await import('{path}')).{function}(...args)"
    return page.evaluate(script, list(args))


@pytest.mark.parametrize("rules", MODES, ids=str)
def test_deals_are_picked_from_the_right_table_at_the_right_level(page, rules):
    grades = [grade.name.lower() for grade in read_table(table_path(rules)).values()]
    sent = rules.as_dict()
    assert call(page, "deals/winnable.js", "dealGrades", sent) == grades
    for level, allowed in [("easy", {"easy"}), ("hard", {"hard"}), ("winnable", {"easy", "hard"})]:
        deals = {call(page, "deals/winnable.js", "winnableDeal", sent, level) for _ in range(8)}
        assert len(deals) > 1
        assert {grades[deal - 1] for deal in deals} <= allowed


@pytest.mark.parametrize("draw", [1, 2, 3])
def test_daily_deals_match_even_where_the_list_repeats(page, draw):
    for day in ["1970-01-01", "2025-12-31", "2026-01-01", "2028-02-29", "2039-09-10", "9999-12-31"]:
        expected = daily_deal(date.fromisoformat(day), draw)
        assert call(page, "daily/deal-of-day.js", "dailyDeal", day, draw) == expected
