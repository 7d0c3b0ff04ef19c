import html
import re

import pytest
from django.utils import translation

from play import limits
from play.coach.pool import Busy
from play.engine.record import Record, replay
from play.engine.rules import Rules
from play.own_deal.wording import instructions
from play.reading.records import record_from_query
from play.solver import Solution
from tests.cases import read_cases

pytestmark = pytest.mark.django_db

DEAL = Record.numbered(2)
DECK = " ".join(DEAL.deck)


@pytest.fixture
def send(client):
    return lambda language="en", **fields: client.get(f"/{language}/play/solve-my-deal/", fields)


def found(pattern, response):
    return html.unescape(re.search(pattern, response.text, re.DOTALL)[1])


def typed(response):
    return found(r"<textarea[^>]*>\n(.*?)</textarea>", response)


def offered_game(response):
    return record_from_query(found(r'href="/../play/\?(deck=[^"]*)"', response))


def test_the_blank_page_is_public_and_takes_a_draw_from_its_link(send):
    response = send(draw=3)
    assert response.status_code == 200
    assert "public" in response["Cache-Control"]
    assert not response.cookies
    assert "Cookie" not in response.get("Vary", "")
    assert found(r'name="draw" value="(.)" checked', response) == "3"


@pytest.mark.parametrize("verdict", ["winnable", "unwinnable"])
@pytest.mark.parametrize("draw", [1, 2, 3])
def test_known_decks_get_their_verdict_in_fixed_order(send, solved, draw, verdict):
    cases = (c for c in read_cases("verdicts") if (c["draw"], c["verdict"]) == (draw, verdict))
    deck = min(cases, key=lambda case: case["states"])["deck"]
    response = send(deck=deck, draw=draw)
    assert found(r'data-verdict="(\w+)"', response) == verdict
    assert offered_game(response) == Record(tuple(deck.split()), Rules(draw, "fixed"))
    assert ("Watch the win" in response.text) == (verdict == "winnable")
    assert "no-store" in response["Cache-Control"]


def test_an_error_that_asks_a_question_gets_no_full_stop(send):
    assert "did you mean “passes”?</p>" in send(deck=f"redeals: 0\n{DECK}").text


def test_an_unknown_is_not_called_unwinnable(send, solvers_give):
    solvers_give(Solution("unknown"))
    assert "couldn't tell" in found(r"<section.*?<h2>(.*?)<", send(deck=DECK))


def test_cards_can_be_listed_as_they_lie_on_the_table(send, solved):
    position = replay(DEAL)
    lines = [", ".join(pile) for pile in (*position.columns, position.stock)]
    text = "\r\n".join(lines).replace("T", "10").replace("H", "♥\ufe0f").lower()
    response = send(deck=text, listed="columns")
    assert offered_game(response).deck == DEAL.deck
    assert typed(response) == text
    assert found(r'name="listed" value="(\w+)"[^>]* checked', response) == "columns"


@pytest.mark.parametrize(
    ("fields", "language", "cause"),
    [
        ({"deck": DECK.replace("7D", "7H")}, "en", "7 of hearts appears twice, 7 of diamonds is"),
        ({"deck": DECK.replace("7D", "7H")}, "id", "7 hati muncul dua kali"),
        ({"deck": DECK.replace("7D", "")}, "en", "not 51: 7 of diamonds is missing"),
        ({"deck": DECK.replace("TC", "")}, "id", "10 keriting"),
        ({"deck": "AS Ax♣ 2C"}, "en", "Card 2, “Ax♣”, is not a card"),
        ({"deck": DECK.replace("7D", "??")}, "en", "Every card must be known"),
        ({"deck": "AS </textarea><b>"}, "en", "Card 2, “</textarea><b>”, is not a card"),
        ({"deck": ""}, "id", "Ketik atau pilih"),
        ({"deck": DECK, "draw": "4"}, "en", "1, 2 or 3, not “4”"),
        ({"deck": DECK, "passes": "0"}, "en", "1, 2 or 3, not “0”"),
        ({"deck": '{"deal": 2, "passes": 1}', "passes": "3"}, "en", "of 1, but chose 3"),
        ({"deck": DECK, "listed": "rows"}, "en", "rows"),
    ],
)
def test_a_mistake_is_named_and_nothing_typed_is_lost(send, fields, language, cause):
    response = send(language, **fields)
    assert response.status_code == 400
    assert cause in found(r'role="alert">(.*?)</div>', response)
    assert typed(response) == fields["deck"]


def test_the_answer_starts_with_the_cards_as_they_were_read(send, solved):
    page = send("id", deck=DECK).text
    assert page.index("Kartu Anda dibaca") < page.index("data-verdict")
    piles = re.findall(r"<dt>(.*?)</dt><dd>(.*?)</dd>", page)
    again = send(deck="\n".join(map(": ".join, piles)), listed="deck")
    assert offered_game(again).deck == DEAL.deck


def test_where_text_and_choice_disagree_it_asks_and_either_answer_is_taken(send, solved, client):
    position = replay(DEAL)
    text = "\n".join(map(" ".join, (*position.columns, position.stock)))
    response = send(deck=text, listed="deck")
    assert "data-verdict" not in response.text
    assert typed(response) == text
    options = re.findall(r'class="button option" href="(.*?)"', html.unescape(response.text))
    answers = [client.get(f"/en/play/solve-my-deal/{option}") for option in options]
    assert [offered_game(answer).deck for answer in answers] == [DEAL.deck, tuple(text.split())]


def test_a_link_is_judged_in_its_own_stock_order(send, solved):
    response = send(deck="https://example.org/play/?deal=2&draw=3&moves=d.", draw=3)
    assert offered_game(response) == Record(DEAL.deck, Rules(3, "alternating"))
    assert "in the alternating stock order" in response.text


def test_busy_keeps_the_form_as_it_was(send, solvers_give):
    solvers_give(Busy())
    response = send(deck=DECK, draw=2)
    assert response.status_code == 503
    assert "busy" in found(r'role="alert">(.*?)</div>', response)
    assert typed(response) == DECK
    assert found(r'name="draw" value="(.)" checked', response) == "2"


def test_it_shares_the_coach_s_limit(send, solved, lower_limit):
    lower_limit(limits.COACH, 1)
    assert [send(deck=DECK).status_code for _ in range(2)] == [200, 429]


def test_instructions_count_the_draws_and_name_the_card_reached():
    moves = ["AD-f", "AC-f", "2C-f", *["d"] * 16, "AH-f", "QH-3", "d"]
    with translation.override("en"):
        sentences = instructions(replay(DEAL), moves)
    assert sentences[2:6] == [
        "Move the 2 of clubs to its foundation.",
        "Draw 16 times: the Ace of hearts is on top.",
        "Move the Ace of hearts to its foundation.",
        "Move the Queen of hearts to column 3.",
    ]
    assert sentences[6].startswith("Draw 1 time: ")


@pytest.mark.parametrize(
    ("fields", "rules"),
    [
        ({"deck": DECK, "draw": 3, "passes": 2}, Rules(3, "fixed", 2)),
        ({"deck": f"Scoring: Vegas\n{DECK}", "draw": 3}, Rules(3, "fixed", 3, "vegas")),
        ({"deck": "/play/?deal=2&passes=1", "passes": ""}, Rules(1, "fixed", 1)),
    ],
)
def test_a_limit_is_kept_whether_chosen_or_typed(send, solved, fields, rules):
    response = send(**fields)
    assert f"with passes limited to {rules.passes}" in response.text
    assert offered_game(response) == Record(DEAL.deck, rules)
