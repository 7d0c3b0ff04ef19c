import pytest
from playwright.sync_api import expect

from play.engine.record import Record
from play.engine.rules import Rules
from tests.browser.coaching import CoachedTable, settled
from tests.browser.table import access_faults

DEAL = Record(Record.numbered(2).deck, Rules(2, "fixed"))
DECK = " ".join(DEAL.deck)


@pytest.fixture
def line(site):
    return settled(site, DEAL)["moves"].split()


def test_cards_are_picked_solved_and_watched_to_the_win(phone, line):
    table = CoachedTable(phone).with_options(reduceMotion=True)
    table.open(Record.numbered(9, 2)).act("deal")
    phone.locator("dialog").get_by_role("link", name="Solve my deal").click()
    expect(phone.get_by_label("Draw 2")).to_be_checked()
    box, status = phone.get_by_label("The 52 cards"), phone.locator(".picker p")
    box.fill(" ".join(DEAL.deck[:47]).lower().replace("h", "♥\ufe0f"))
    expect(phone.locator('.picker [aria-disabled="true"]')).to_have_count(47)
    phone.locator(f'[value="{DEAL.deck[51]}"]').tap()
    phone.get_by_text("Remove the last card").tap()
    for card in DEAL.deck[47:]:
        phone.locator(f'[value="{card}"]').tap()
    phone.locator(f'[value="{DEAL.deck[0]}"]').tap(force=True)
    expect(status).to_contain_text("The deck is complete.")

    phone.get_by_text("Solve this deal").tap()
    expect(phone.get_by_text("This deal can be won")).to_be_visible()
    phone.clock.install()
    phone.get_by_text("Watch the win").tap()
    table.ready().expect_said("playing the win out")
    assert table.stored("game:2")["record"] | {"moves": ""} == DEAL.as_dict()
    assert "watch" not in phone.url
    phone.clock.run_for(500 * len(line))
    table.expect_won()


def test_a_watch_link_leaves_another_game_alone(page):
    table = CoachedTable(page).open(f"/en/?watch={''.join(DEAL.deck)}")
    page.wait_for_url("/en/")
    table.expect_silence()
    assert not table.questions


@pytest.mark.parametrize(
    ("listed", "typed", "said"),
    [
        ("deck", "", "Next: column 1, face up."),
        ("deck", "AS 2S 3S 4S 5S 6S 7S 8S", "Next: column 3, face-down card 2."),
        ("columns", "AS 2S", "Next: column 2, face up."),
        ("columns", " ".join(DEAL.deck[:28]), "Next: card 1 of the stock."),
        ("deck", "10h, T♥", "The 10 of hearts appears twice."),
        ("deck", "As sekop, ♣5 7♥9♥ 2W", "5 of 52, last: 2 of diamonds."),
        ("deck", "draw: 3\nKolom 1: 5C\n2. <9H> 3 ♦", "3 of 52, last: 3 of diamonds."),
        ("deck", "AS 7 hatti 2C", "3 of 52, last: 2 of clubs. “7 hatti” is not a card."),
        ("deck", "AS 1H 2C", "“1H” is not a card."),
    ],
)
def test_the_picker_says_where_the_next_card_lies_or_what_is_wrong(page, listed, typed, said):
    page.goto("/en/play/solve-my-deal/")
    page.locator("textarea").fill(typed)
    page.locator(f'[name="listed"][value="{listed}"]').check()
    expect(page.locator(".picker p")).to_contain_text(said)


def test_without_javascript_a_mistake_is_mended_and_the_deal_played(new_page, line):
    page = new_page(java_script_enabled=False)
    page.goto("/id/play/solve-my-deal/")
    expect(page.locator(".picker")).to_be_hidden()
    page.locator("textarea").fill(DECK.replace("7D", "7H"))
    page.get_by_label("Pengambilan 2").check()
    page.get_by_text("Cari solusinya").click()
    expect(page.get_by_role("alert")).to_contain_text("7 hati muncul dua kali")
    expect(page.locator("textarea")).to_have_value(DECK.replace("7D", "7H"))
    page.locator("textarea").fill(DECK)
    page.get_by_text("Cari solusinya").click()
    page.get_by_text("Langkah menuju kemenangan").click()
    expect(page.locator(".steps li").last).to_contain_text("Raja")
    page.get_by_role("link", name="Mainkan di papan sederhana").click()
    expect(page.locator(f'[data-card="{DEAL.deck[0]}"]')).to_be_visible()


@pytest.mark.parametrize(("language", "scheme"), [("id", "dark"), ("en", "light")])
def test_the_page_is_accessible_and_fits_a_narrow_screen(new_page, line, language, scheme):
    page = new_page(viewport={"width": 320, "height": 640}, color_scheme=scheme)
    for query in ("", "?deck=AS+AS", f"?deck={DECK}&draw=2"):
        page.goto(f"/{language}/play/solve-my-deal/{query}")
        expect(page.locator(".picker")).to_be_visible()
        assert access_faults(page) == []
        page.evaluate("document.documentElement.style.fontSize = '200%'")
        assert page.evaluate("document.documentElement.scrollWidth") <= 320
