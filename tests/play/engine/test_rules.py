import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from play.engine.cards import DECK, card_of
from play.engine.moves import (
    DRAW,
    IllegalMove,
    Refusal,
    finishing_moves,
    fits_column,
    legal_moves,
    play,
    refusal,
)
from play.engine.position import can_finish, is_won
from play.engine.record import positions, replay
from play.management.commands.replay import describe
from play.reading.records import parse_record
from tests.cases import read_cases
from tests.play.engine.games import EVERY_MOVE, layout, random_game

REASONS = {
    "already on its foundation": Refusal.ALREADY_THERE,
    "card still in the stock": Refusal.IN_STOCK,
    "covered card to a foundation": Refusal.COVERED_IN_COLUMN,
    "covered foundation card": Refusal.COVERED_ON_FOUNDATION,
    "covered waste card": Refusal.COVERED_IN_WASTE,
    "face-down card": Refusal.FACE_DOWN,
    "foundation rank skipped": Refusal.NOT_NEXT_UP,
    "king on an ace": Refusal.NOT_NEXT_DOWN,
    "nothing left to draw": Refusal.NOTHING_TO_DRAW,
    "only a king fills an empty column": Refusal.NEEDS_KING,
    "onto its own column": Refusal.ALREADY_THERE,
    "rank skipped": Refusal.NOT_NEXT_DOWN,
    "same colour": Refusal.SAME_COLOUR,
}

seeded = settings(max_examples=40, derandomize=True, database=None, deadline=None)
games = st.builds(
    random_game, st.randoms(use_true_random=True), st.integers(0, 150), hinted=st.booleans()
)


def test_reference_positions():
    cases = read_cases("positions")
    assert len(cases) == 300
    for case in cases:
        found = describe(parse_record(case["record"].items()))
        assert found == case["position"] | {"deck": case["record"]["deck"]}


@pytest.mark.parametrize("case", read_cases("refused"), ids=lambda case: case["why"])
def test_reference_refusals(case):
    position = replay(parse_record(case["record"].items()))
    expected = REASONS[case["why"]]
    if expected is Refusal.NOT_NEXT_UP and not position.foundations["SCHD".index(case["move"][1])]:
        expected = Refusal.NEEDS_ACE
    with pytest.raises(IllegalMove) as refused:
        play(position, case["move"])
    assert refused.value.reason is expected


@pytest.mark.parametrize(
    ("order", "tops"),
    [("fixed", "3S 6S 7S 3S 6S 7S 3S"), ("alternating", "3S 6S 7S AS 4S 7S 3S")],
)
def test_stock_orders(order, tops):
    position = layout(stock="AS 2S 3S 4S 5S 6S 7S", draw=3, order=order)
    for top in tops.split():
        position = play(position, DRAW)
        assert position.waste[-1] == top


@pytest.mark.parametrize(
    ("draw", "before", "after"), [(1, 30, 30), (2, 30, 30), (3, 30, 10), (3, 15, 0)]
)
def test_turning_the_waste_over_costs_points_only_in_draw_3(draw, before, after):
    position = layout(waste="5S 9H", draw=draw)._replace(score=before)
    assert play(position, DRAW).score == after


@pytest.mark.parametrize(
    ("move", "points"),
    [("2S-f", 15), ("2S-2", 5), ("3H-f", 10), ("AD-f", 15), ("8C-4", 5), ("2H-5", 0), ("8S-4", 0)],
)
def test_points(move, points):
    columns = "KS | AD", "3H", "KC | 8C", "9H", "3C", "8S"
    assert play(layout(*columns, waste="2S", up="AS 2H"), move).score == points


@pytest.mark.slow
@seeded
@given(games)
def test_every_card_is_in_one_place_and_runs_are_in_order(record):
    for position in positions(record):
        gone_up = [
            card_of(rank + 1, suit)
            for suit, height in enumerate(position.foundations)
            for rank in range(height)
        ]
        cards = [*position.stock, *position.waste, *gone_up]
        for column, hidden in zip(position.columns, position.hidden, strict=True):
            cards += column
            assert hidden < len(column) or hidden == 0
            assert all(fits_column(column[:i], column[i]) for i in range(hidden + 1, len(column)))
        assert sorted(cards) == sorted(DECK)


@seeded
@given(games, st.data())
def test_undo_restores_position_and_score(record, data):
    line = list(positions(record))
    kept = data.draw(st.integers(0, len(record.moves)))
    assert replay(record.with_moves(record.moves[:kept])) == line[kept]


@seeded
@given(games)
def test_the_legal_moves_are_those_not_refused(record):
    position = replay(record)
    allowed = [move for move in EVERY_MOVE if not refusal(position, move)]
    assert sorted(legal_moves(position)) == sorted(allowed)


def test_auto_finish_wins_whenever_it_is_offered():
    ends = [replay(parse_record(case["record"].items())) for case in read_cases("positions")]
    assert any(map(can_finish, ends))
    for position in ends:
        offered, moves = can_finish(position), finishing_moves(position)
        for move in moves:
            position = play(position, move)
        assert is_won(position) if offered else not moves
