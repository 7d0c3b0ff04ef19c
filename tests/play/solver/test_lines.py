"""A winning line is fit to show to a player."""

from functools import reduce

import pytest

from play.engine.moves import DRAW, IllegalMove, play
from play.engine.position import essentials, is_won
from play.engine.record import Record, positions, replay
from play.solver import Solution, solve
from tests.play.engine.games import MODES, layout


def won_games(draw, order, deals):
    records = (Record.numbered(deal, draw, order) for deal in deals)
    games = [record.with_moves(solve(replay(record), 0.05).moves) for record in records]
    games = [game for game in games if game.moves]
    assert len(games) > len(deals) / 2
    return games


def wins(position, moves):
    try:
        return is_won(reduce(play, moves, position))
    except IllegalMove:
        return False


@pytest.mark.parametrize(("draw", "order"), MODES)
def test_a_line_never_returns_to_a_position(draw, order):
    for game in won_games(draw, order, range(11, 71)):
        layouts = [essentials(position) for position in positions(game)]
        assert len(set(layouts)) == len(layouts), game.deal


@pytest.mark.parametrize(("draw", "order"), MODES)
def test_no_card_makes_a_move_or_a_round_trip_that_could_be_left_out(draw, order):
    for game in won_games(draw, order, range(11, 23)):
        moves = game.moves
        for index, (position, move) in enumerate(zip(positions(game), moves, strict=False)):
            rest = moves[index + 1 :]
            again = next((i for i, later in enumerate(rest) if later[:2] == move[:2]), None)
            turns_up = play(position, move).hidden != position.hidden
            if move != DRAW and again is not None and not turns_up:
                assert not wins(position, rest), (game.deal, index)
                assert not wins(position, rest[:again] + rest[again + 1 :]), (game.deal, index)


def test_cards_are_taken_as_the_stock_shows_them():
    position = layout(stock="KD KH KC KS", up="QS QC QH QD")
    assert " ".join(solve(position, 1).moves) == "d KD-f d KH-f d KC-f d KS-f"


def test_a_won_game_needs_no_moves():
    assert solve(layout(up="KS KC KH KD"), 1) == Solution("winnable")


def test_the_same_position_gets_the_same_line():
    position = replay(Record.numbered(100_327, 3))
    first = solve(position, 60)
    assert first.nodes > 3000
    assert solve(position, 60) == first


def test_too_little_time_gives_unknown():
    assert solve(replay(Record.numbered(100_014, 2, "fixed")), 1e-6).verdict == "unknown"


def test_a_position_that_no_deal_leads_to_is_refused():
    position = replay(Record.numbered(2))
    with pytest.raises(ValueError, match="no deal has so many cards"):
        solve(position._replace(waste=position.columns[0], columns=((), *position.columns[1:])), 1)
