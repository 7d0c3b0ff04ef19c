from random import Random

import pytest
from django.utils import translation

from play.engine.hint import Reason, follow_hints, hint
from play.engine.moves import DRAW, legal_moves, play
from play.engine.position import essentials, is_won
from play.engine.record import Record, positions, replay
from tests.play.engine.games import MODES, layout, random_game

every_mode = pytest.mark.parametrize("mode", MODES, ids=str)


@pytest.mark.parametrize(
    ("position", "move", "words"),
    [
        pytest.param(
            layout("9S", "2C | 8H", "QD", "QH", "3C 4C | 8D"),
            "8D-1",
            "This frees a face-down card.",
            id="the deepest column first",
        ),
        pytest.param(
            layout("9S", waste="AD", stock="5C 5D 5H", draw=3, turn_overs=0),
            "AD-f",
            "The Ace of diamonds can safely go up: no column needs it.",
            id="an ace on the waste",
        ),
        pytest.param(
            layout("QC | 7H 6S", "7D", up="6H"),
            "6S-2",
            "This helps free the card under the 7 of hearts.",
            id="a split that turns a card up",
        ),
        pytest.param(
            layout("8C 7H 6S", "7D", up="6H"),
            "6S-2",
            "This clears the way for the 7 of hearts to go up.",
            id="a split that sends a card up",
        ),
        pytest.param(
            layout("QC | 5S", "7C", up="6H"),
            "6H-2",
            "This helps free the card under the 5 of spades.",
            id="a card back from its foundation",
        ),
        pytest.param(
            layout("9S", "TH", "5S", "5C", "5H", "5D", "2C | KD"),
            "9S-2",
            "This helps free the card under the King of diamonds.",
            id="room for a king",
        ),
        pytest.param(
            layout("QC | 5S", "7C", "TS", stock="9H 6D"),
            DRAW,
            "Draw until you reach the 6 of diamonds. It helps free the card under the 5 of spades.",
            id="a card remembered from the last pass",
        ),
        pytest.param(
            layout("QC | 5S", "7C", "TS", stock="9H 6D", turn_overs=0),
            DRAW,
            "Draw: the stock has cards that you haven't seen yet.",
            id="a stock not yet seen",
        ),
        pytest.param(
            layout("7C", waste="6D 9C 9S", draw=3, order="alternating"),
            DRAW,
            "Draw until you reach the 6 of diamonds. It fits in a column.",
            id="a card that the next pass shows",
        ),
    ],
)
def test_hint(position, move, words):
    found = hint(position)
    assert (found.move, found.explain()) == (move, words)


@pytest.mark.parametrize(
    "position",
    [
        pytest.param(layout("KS QH"), id="a king between empty columns"),
        pytest.param(layout("QC | 7H 6S", "7D"), id="a run between equal places"),
        pytest.param(layout("7C", waste="6D 9C 9S", draw=3), id="a card that no pass shows"),
        pytest.param(layout("7C", stock="9C", waste="9S"), id="a stock of no use"),
        pytest.param(layout(up="KS KC KH KD"), id="a won game"),
    ],
)
def test_no_hint_for(position):
    assert legal_moves(position)
    assert hint(position) is None


def test_a_reason_in_indonesian():
    with translation.override("id"):
        words = hint(layout("7C", stock="6D")).explain(translation.gettext)
    assert words == "Ambil kartu sampai 6 wajik muncul. Kartu itu bisa ditaruh di kolom."


def with_unseen_cards_shuffled(position, random):
    piles = [*zip(position.columns, position.hidden, strict=True)]
    piles.append((position.stock, 0 if position.turn_overs else len(position.stock)))
    unseen = [card for pile, count in piles for card in pile[:count]]
    random.shuffle(unseen)
    *columns, stock = [(*(unseen.pop() for _ in range(n)), *pile[n:]) for pile, n in piles]
    return position._replace(columns=tuple(columns), stock=stock)


@every_mode
def test_hints_use_no_unseen_card(mode):
    random = Random(str(mode))
    for hinted in [True, False] * 5:
        line = list(positions(random_game(random, 40, mode, hinted)))
        for position in random.sample(line, min(20, len(line))):
            assert hint(with_unseen_cards_shuffled(position, random)) == hint(position)


def is_playable_after_drawing(position, card):
    for _ in range(72):
        position = play(position, DRAW)
        if any(move.startswith(card) for move in legal_moves(position)):
            return True
    return False


@every_mode
def test_hints_never_loop_and_draw_only_for_a_reason(mode):
    random = Random(str(mode))
    for length in (0, 0, 30, 100):
        start = position = replay(random_game(random, length, mode, hinted=length == 30))
        moves, seen, drawing = [], set(), False
        while found := hint(position):
            state = essentials(position, with_memory=True)
            assert state not in seen
            seen.add(state)
            drawing = found.move == DRAW and found.reason is not Reason.DRAW_TO_SEE
            assert not drawing or is_playable_after_drawing(position, found.card)
            moves.append(found.move)
            position = play(position, found.move)
        assert not drawing
        assert follow_hints(start) == (moves, position)
        assert not any(move.endswith("-f") for move in legal_moves(position))


@pytest.mark.slow
@pytest.mark.parametrize(("draw", "least"), [(1, 55), (3, 20)])
def test_hints_win_their_share_of_a_hundred_deals(draw, least):
    starts = (replay(Record.numbered(deal, draw, "fixed")) for deal in range(1, 101))
    assert sum(is_won(follow_hints(start)[1]) for start in starts) >= least
