import pytest
from django.template import engines
from django.test import RequestFactory, override_settings
from django.utils import translation
from playwright.sync_api import expect

from play.practice import Diagram, Lesson, StockOrder, render_practice
from tests.browser.chromium import PHONE
from tests.browser.table import access_faults

GUIDE = "/en/lessons/"
PAGE = """{% extends "base.html" %}{% block title %}Lessons{% endblock %}
{% block icons %}{% endblock %}{% block header %}{% endblock %}{% block footer %}{% endblock %}
{% block content %}<article class="prose"><h1>Lessons</h1>
{% for part in parts %}{{ part }}{% endfor %}</article>{% endblock %}"""
LESSONS = [
    ("1: ? 7H\n2: 8S\n3: 8D", "turn_up", "7H-2", "Free the hidden card.", "It is free."),
    ("draw: 3\nstock: 9C 5D AH\nfoundations:\n1: 6S", "waste", "d AH-f 5D-1", "Play two.", "Both!"),
]


@pytest.fixture
def open_guide(new_page, site):
    """A page of unsaved lessons, as in a preview, whose moves go to the real server."""
    request = RequestFactory().get(GUIDE)
    key = (site.data_dir / "secret-key").read_text().strip()
    with override_settings(SECRET_KEY=key), translation.override("en"):
        parts = [render_practice(Lesson.parse(*lesson), request) for lesson in LESSONS]
        parts += [StockOrder().render(request), Diagram.parse("deal=1").render(labels=True)]
        html = engines["django"].from_string(PAGE).render({"parts": parts})

    def open_guide(**options):
        page = new_page(**options)
        page.route(f"**{GUIDE}", lambda route: route.fulfill(body=html, content_type="text/html"))
        page.goto(GUIDE)
        return page, page.locator("#practice-1")

    return open_guide


def tap_move(board, card, pile):
    board.locator(f'[data-card="{card}"]').tap()
    board.locator(f"[data-pile={pile}]").tap()


def test_a_wrong_move_then_the_right_one(open_guide):
    page, board = open_guide(**PHONE)
    tap_move(board, "7H", "column-3")
    expect(board.get_by_role("status")).to_contain_text("Red and black must alternate")
    tap_move(board, "7H", "column-2")
    expect(board.get_by_role("status")).to_contain_text("It is free.")
    board.get_by_role("button", name="Reset").tap()
    expect(board.locator("[data-pile=column-1] [data-card]")).to_have_text("7")
    expect(page.locator("#practice-2 [role=status]")).to_contain_text("Tap a card")
    assert not page.context.cookies()


def test_a_second_tap_puts_a_card_down_or_sends_it_up(open_guide):
    page, board = open_guide(**PHONE)
    for picked in (True, False):
        board.locator('[data-card="7H"]').tap()
        expect(board.get_by_role("radio", name="7 of hearts")).to_be_checked(checked=picked)
    board = page.locator("#practice-2")
    board.locator("[data-pile=stock]").tap()
    for _ in range(2):
        board.locator('[data-card="AH"]').tap()
    expect(board.locator("[data-pile=foundation-H] [data-card]")).to_have_text("A")


def test_dragging_with_a_mouse(open_guide):
    _, board = open_guide()
    board.locator('[data-card="7H"]').drag_to(board.locator('[data-card="8S"]'), force=True)
    expect(board.get_by_role("status")).to_contain_text("It is free.")


def test_dragging_with_a_finger(open_guide):
    page, board = open_guide(**PHONE)
    touch = page.context.new_cdp_session(page)
    start, end = (board.locator(f'[data-card="{card}"]').bounding_box() for card in ("7H", "8S"))
    for kind, x in [("Start", start["x"]), ("Move", start["x"] + 40), ("Move", end["x"])]:
        points = [{"x": x + 20, "y": start["y"] + 20}]
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(board.get_by_role("status")).to_contain_text("It is free.")


def test_by_keyboard(open_guide):
    page, board = open_guide()
    for key in ("Tab", "ArrowRight", "Enter", "ArrowRight"):
        page.keyboard.press(key)
    expect(board.get_by_role("button", name="column 3, on 8 of diamonds")).to_be_focused()
    page.keyboard.press("Enter")
    expect(board.get_by_role("status")).to_contain_text("Red and black must alternate")
    expect(board.get_by_role("radio", name="7 of hearts")).to_be_focused()
    for key in ("Space", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(board.get_by_role("status")).to_contain_text("It is free.")
    expect(board.get_by_role("button", name="Reset")).to_be_focused()


def test_show_me_plays_a_move_per_press(open_guide):
    board = open_guide(**PHONE)[0].locator("#practice-2")
    for said in ("On top of the waste: Ace of hearts", "goes to its foundation", "Both!"):
        board.get_by_role("button", name="Show me").tap()
        expect(board.get_by_role("status")).to_contain_text(said)


def test_without_a_script_the_reader_comes_back_to_the_same_place(open_guide):
    page, _ = open_guide(**PHONE, java_script_enabled=False, reduced_motion="reduce")
    board = page.locator("#practice-2")
    board.locator("[data-pile=stock]").tap()
    tap_move(board, "AH", "foundation-S")
    expect(board.get_by_role("status")).to_contain_text("goes to its foundation")
    tap_move(board, "5D", "column-1")
    expect(board.get_by_role("status")).to_contain_text("Both!")
    page.get_by_role("link", name="Back to the lesson").tap()
    page.wait_for_url(f"**{GUIDE}#practice-2")
    expect(board.locator("legend")).to_be_in_viewport()


def test_offline_a_move_says_that_it_needs_the_network(open_guide):
    page, board = open_guide(**PHONE)
    page.context.set_offline(True)
    tap_move(board, "7H", "column-2")
    expect(board.get_by_role("status")).to_contain_text("needs the network")
    page.context.set_offline(False)
    tap_move(board, "7H", "column-2")
    expect(board.get_by_role("status")).to_contain_text("It is free.")


def test_the_step_through_needs_no_script(open_guide):
    page, _ = open_guide(**PHONE, java_script_enabled=False)
    for _ in range(6):
        page.get_by_text("Press the stock").filter(visible=True).tap()
    tops = page.locator(".stock-order dd:visible")
    expect(tops).to_have_text(["3, 6, 7", "A, 4, 7"])
    page.get_by_text("as with real cards").tap()
    expect(tops).to_have_text(["3, 6, 7", "3, 6, 7"])


def test_nothing_overflows_a_narrow_screen_with_large_text(open_guide):
    page, _ = open_guide(viewport={"width": 320, "height": 560})
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert page.evaluate("document.documentElement.scrollWidth") == 320


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing(open_guide, theme):
    page, board = open_guide(**PHONE, color_scheme=theme)
    board.get_by_role("button", name="Show me").tap()
    expect(board.get_by_role("status")).to_contain_text("It is free.")
    page.locator('#practice-2 [data-card="6S"]').tap()
    assert access_faults(page) == []
