import re
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlencode
from urllib.request import Request, urlopen

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import LANDSCAPE, PHONE
from tests.browser.table import access_faults
from tests.play.session.games import won_by_hints

URL = "/en/play/session/1/"


def expect_moves(page, moves):
    page.wait_for_selector(f'[data-board][data-moves="{" ".join(moves)}"]')


def centre(page, selector):
    box = page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap_move(page, move):
    if move == "d":
        page.touchscreen.tap(*centre(page, "[data-pile=stock]"))
        return
    pile = f"foundation-{move[1]}" if move[3] == "f" else f"column-{move[3]}"
    page.touchscreen.tap(*centre(page, f'[data-card="{move[:2]}"]'))
    page.locator(f"[data-pile={pile}] button").tap(force=True)


@pytest.mark.parametrize("script", [False, True], ids=["plain forms", "htmx"])
def test_a_whole_game_is_won_on_a_phone(new_page, script):
    page = new_page(**PHONE, java_script_enabled=script, reduced_motion="reduce")
    record, loads = won_by_hints(), []
    page.goto(f"{URL}?{record.with_moves(()).as_query()}")
    page.on("load", loads.append)
    for played, move in enumerate(record.moves, 1):
        tap_move(page, move)
        expect_moves(page, record.moves[:played])
    assert bool(loads) != script
    page.reload()
    expect_moves(page, record.moves)
    page.locator("[data-action=finish]").tap()
    expect(page.locator("[data-board][data-won]")).to_contain_text("You won!")


@pytest.mark.parametrize("device", [PHONE, LANDSCAPE, {"viewport": {"width": 320, "height": 560}}])
def test_the_board_fits_the_screen(new_page, device):
    page = new_page(**device)
    page.goto("/id/play/session/3/?deal=4711&moves=d")
    for part in page.locator("[data-card] .face, [data-action], [data-stat]").all():
        expect(part).to_be_in_viewport(ratio=0.99)
    assert page.evaluate("document.documentElement.scrollWidth") == device["viewport"]["width"]


def test_back_without_a_script_shows_the_game_as_it_stands(new_page):
    page = new_page(**PHONE, java_script_enabled=False)
    page.goto(URL)
    for played in (1, 2, 3):
        tap_move(page, "d")
        expect_moves(page, "d" * played)
    page.go_back()
    expect_moves(page, "ddd")


def test_controls_keep_the_focus_and_answers_are_announced(page):
    page.goto(f"{URL}?deal=4711&moves=d+d")
    page.locator("[data-action=undo]").focus()
    for left in ("d", ""):
        page.keyboard.press("Enter")
        expect_moves(page, left)
        expect(page.locator("[data-action=undo]")).to_be_focused()
    expect(page.get_by_role("status")).to_have_text("The last move is undone.")


def test_a_game_goes_on_where_storage_is_blocked(page):
    page.add_init_script(
        """for (const name of ["localStorage", "sessionStorage"])
             Object.defineProperty(window, name, { get() { throw new Error("denied"); } });"""
    )
    page.goto(f"{URL}?deal=4711")
    for played in (1, 2):
        page.locator("[data-pile=stock]").click()
        expect_moves(page, "d" * played)
    page.reload()
    expect_moves(page, "dd")


def test_concurrent_copies_of_a_request_play_once(site):
    def send(cookie="", **form):
        headers = {"Cookie": cookie, "HX-Request": "true"}
        with urlopen(Request(site.url + URL, urlencode(form).encode(), headers)) as response:
            return response.read().decode(), response.headers

    page, headers = send(do="draw")
    cookie = headers["Set-Cookie"].partition(";")[0]
    for played in range(2, 7):
        form = {"do": "draw", "turn": re.search(r'name="turn" value="(.*?)"', page)[1]}
        with ThreadPoolExecutor(6) as pool:
            pages = [p for p, _ in pool.map(lambda f: send(cookie, **f), [form] * 6)]
        assert sum("already moved on" not in page for page in pages) == 1
        assert all(f'data-moves="{" ".join("d" * played)}"' in page for page in pages)
        page = pages[0]


@pytest.mark.parametrize(("language", "theme"), [("id", "light"), ("en", "dark")])
def test_axe_finds_nothing(new_page, language, theme):
    page = new_page(**PHONE, color_scheme=theme)
    page.goto(f"/{language}/play/session/3/?deal=4711&moves=d")
    page.locator("[data-action=hint]").tap()
    page.wait_for_selector(".hinted")
    assert access_faults(page) == []
    page.locator("[data-card]").last.tap()
    assert access_faults(page) == []
    page.goto(f"/{language}/play/session/1/?{won_by_hints().as_query()}")
    assert access_faults(page) == []
    page.locator("[data-action=finish]").tap()
    page.wait_for_selector("[data-won]")
    assert access_faults(page) == []


def test_with_no_script_a_guide_leads_back_to_the_game_in_progress(new_page):
    page = new_page(**PHONE, java_script_enabled=False)
    page.goto("/id/play/session/3/")
    tap_move(page, "d")
    expect_moves(page, "d")
    page.goto("/id/cara-main/")
    page.get_by_role("link", name="Kembali ke permainan").first.tap()
    expect_moves(page, "d")
    assert page.url.endswith("/id/play/session/3/")
