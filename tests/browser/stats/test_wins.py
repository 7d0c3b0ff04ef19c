"""What a win says: personal bests, and a result shared with a friend."""

import json
import re
from datetime import date

import pytest
from playwright.sync_api import expect

from play.survey.daily import daily_deal
from tests.browser.stats.player import Player, history, nearly_won, row
from tests.browser.table import winning_game

SHARE_SHEET = "navigator.share = async ({ text }) => { window.shared = text }"


def won(page, rows=(), **facts):
    player = Player(page).with_stored({"game:1": nearly_won(**facts), "stats": history(list(rows))})
    player.with_options(reduceMotion=True).open().win()
    return page.locator(".win")


def shared_text(page):
    page.get_by_role("button", name="Share").click()
    return page.evaluate("shared")


def quick(**facts):
    return row(9, True, seconds=10, moves=52, **facts)


@pytest.mark.parametrize(
    ("rows", "facts", "words"),
    [
        ([row(1, False)], {}, "Your first win in this mode!"),
        ([row(1, True, seconds=30, moves=999)], {}, "New best: your fewest moves!"),
        (
            [row(1, True, moves=52), quick(coached=True), quick(kind="continued"), quick(draw=3)],
            {},
            "New best: your fastest win!",
        ),
        ([quick()], {}, ""),
        ([row(1, True)], {"coached": True}, ""),
    ],
)
def test_a_best_comes_from_own_games_of_the_mode_alone(page, rows, facts, words):
    expect(won(page, rows, **facts).locator(".win-best")).to_have_text(words)


def test_a_friend_plays_the_shared_deal_and_then_sees_both_results(new_page):
    page, game = new_page(), winning_game(1)
    page.add_init_script(SHARE_SHEET)
    won(page, ms=247_000)
    *lines, link = shared_text(page).split("\n")
    seconds, moves = re.fullmatch(
        rf".*/play/\?deal={game.deal}&draw=1&order=alternating&lang=en&result=(2\d\d)-(\d+)", link
    ).groups()
    time = f"4:{int(seconds) - 240:02}"
    facts = f"Won · Moves:\xa0{moves} · Time:\xa0{time}"
    assert lines == ["Solitaire, draw 1", f"Deal {game.deal}", facts]

    friend = Player(new_page(locale="en")).with_options(reduceMotion=True).open(link)
    expect(friend.note).to_contain_text("A friend won this deal.")
    friend.expect_moves([])
    save = friend.stored("game:1") | {"record": nearly_won()["record"]}
    friend.page.evaluate("text => localStorage['solitaire:game:1'] = text", json.dumps(save))
    friend.reload().win()
    both = friend.page.locator(".win-both tr")
    expect(both.nth(1)).to_have_text(re.compile(rf"You0:\d\d{moves}"))
    expect(both.nth(2)).to_have_text(f"Your friend{time}{moves}")
    assert friend.counted() == (1, 1)
    friend.act("restart")
    friend.play("d")
    friend.act("new")
    friend.counted()
    expect(friend.note).not_to_contain_text("friend")  # the win has shown that result already


def test_with_figures_hidden_none_is_shown_or_shared(page):
    page.add_init_script(SHARE_SHEET)
    Player(page).with_options(hideFigures=True, reduceMotion=True)
    panel = won(page, [row(1, True)], friend="247-118")
    expect(panel).to_contain_text("Your friend won it too.")
    assert not re.search(r"\d", panel.text_content())
    *_, result, link = shared_text(page).split("\n")
    assert (result, link.split("&")[-1]) == ("Won", "result=0-0")


def test_with_no_share_sheet_a_coached_win_is_copied_as_what_it_was(new_page):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.add_init_script("navigator.share = undefined")
    panel = won(page, coached=True)
    panel.get_by_role("button", name="Share").click()
    expect(panel).to_contain_text("Copied.")
    text = page.evaluate("navigator.clipboard.readText()")
    assert "with the coach" in text
    assert text.endswith("order=alternating")


def test_a_link_s_result_is_harmless_and_has_no_say_in_which_day_s_deal_it_is(page):
    deal = daily_deal(date(2026, 3, 1), 1)
    player = Player(page).open()
    for result, is_told in [
        ("<img src=x onerror=alert(1)>", False),
        ("9" * 5000, False),
        ("247-118-2026-13-45", True),
        ("247-118-2026-03-02", True),
        ("247-118-2026-03-01", True),
    ]:
        page.goto("/robots.txt")
        player.open(f"/en/#deal={deal}&result={result}")  # unchecked, as it comes offline
        player.counted()
        expect(page.get_by_text("A friend won this deal.")).to_have_count(int(is_told))
        page.wait_for_function("() => JSON.parse(localStorage['solitaire:game:1']).day")
        assert player.stored("game:1")["day"] == "2026-03-01"


def test_a_recent_game_can_be_reviewed_while_its_moves_are_kept(page):
    page.route("**/coach/review/", lambda route: route.abort())
    won(page, [row(1, False)])
    player = Player(page)
    player.act("new")
    player.show_recent_games()
    expect(player.dialog.locator(".recent li")).to_have_count(2)
    with page.expect_request("**/coach/review/") as asked:
        player.dialog.get_by_role("button", name="Review").click()
    assert asked.value.post_data_json["moves"].startswith(" ".join(winning_game(1).moves))


def test_a_win_offers_once_to_install_the_site_where_the_browser_can(page):
    player = Player(page).with_stored({"game:1": nearly_won()}).with_options(reduceMotion=True)
    install = page.get_by_role("button", name="Install the app")

    def win_again(can_install):
        player.open().page.wait_for_load_state("networkidle")
        if can_install:
            page.evaluate("""dispatchEvent(Object.assign(
              new Event("beforeinstallprompt"), { prompt: () => (window.prompted = true) }))""")
        if player.board.get_attribute("data-won") is None:
            player.win()
        else:
            player.act("undo")
            player.act("redo")
        expect(page.locator(".win")).to_be_visible()

    win_again(can_install=False)
    assert install.count() == 0
    win_again(can_install=True)
    install.click()
    assert page.evaluate("prompted")
    win_again(can_install=True)
    assert install.count() == 0


def test_a_result_s_preview_leads_on_in_the_friend_s_language_and_back_passes_it(new_page):
    page = new_page(locale="en")
    page.goto("/robots.txt")
    for language in ("", "&lang=id"):  # the first release's links name none
        friend = Player(page).open(f"/play/?deal=7&draw=3{language}&result=247-118")
        assert page.url.endswith("/en/draw-3/")
        assert friend.stored("game:3")["friend"] == "247-118"
        page.go_back()
        assert page.url.endswith("/robots.txt")
