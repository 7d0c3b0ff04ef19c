from functools import reduce
from random import Random

import pytest

from play.engine.autoplay import certain_win, safe_moves
from play.engine.hint import hint
from play.engine.moves import play
from play.engine.position import is_won
from play.engine.record import Record, positions, replay
from play.solver import solve
from tests.play.engine.games import MODES, all_face_up, layout

every_mode = pytest.mark.parametrize("mode", MODES[1:], ids=str)  # draw 1 has one order

SAFE = {
    "one frees the next": (layout("9D | 2S AS", "KD", stock="5C"), "AS-f 2S-f"),
    "so does a card turned up": (layout("9D AH | AS"), "AS-f AH-f"),
    "a black 2 may need this 3": (layout("9D | 3H", up="2H AS"), ""),
    "the waste in draw 1": (layout("9D | KS", waste="2C AC"), "AC-f 2C-f"),
    "not the waste in draw 2": (layout("9D | KS", waste="2C AC", draw=2, order="alternating"), ""),
    "nor in draw 3": (layout("9D | KS", waste="2C AC", draw=3), ""),
    "auto-finish takes over": (layout("2S | AS", "AH"), "AS-f"),
}


@pytest.mark.parametrize("name", SAFE)
def test_which_cards_are_safe(name):
    position, moves = SAFE[name]
    assert safe_moves(position) == moves.split()


@every_mode
def test_safe_cards_never_lose_a_winnable_game(mode):
    verdicts = []
    for deal in range(1, 13):
        record = Record.numbered(deal, *mode)
        line = positions(record.with_moves(solve(replay(record), 0.1).moves))
        swept = [reduce(play, moves, at) for at in line if (moves := safe_moves(at))]
        verdicts += [solve(at, 0.1).verdict for at in swept[::2] if len(swept) > 1]
    assert "unwinnable" not in verdicts
    assert verdicts.count("winnable") >= 20


@pytest.mark.slow
@pytest.mark.parametrize("mode", [(1, "fixed"), (3, "alternating")], ids=str)
def test_hints_win_the_same_deals_when_safe_cards_go_up_by_themselves(mode):
    """So an easy deal stays easy."""

    def wins(at, tidy):
        while found := hint(at):
            at = play(at, found.move)
            at = reduce(play, safe_moves(at) if tidy else [], at)
        return is_won(at)

    deals = [replay(Record.numbered(deal, *mode)) for deal in range(1, 5)]
    outcomes = [wins(at, tidy=False) for at in deals]
    assert any(outcomes)
    assert [wins(at, tidy=True) for at in deals] == outcomes


@every_mode
def test_a_certain_win_wins_and_is_seldom_missed(mode):
    random, found, missed = Random(str(mode)), 0, 0
    for _ in range(40):
        at = all_face_up(random, mode)
        if moves := certain_win(at):
            assert is_won(reduce(play, moves, at))
            found += 1
        else:
            assert not at.rules.shows_every_card
            missed += solve(at, 0.2).verdict == "winnable"
    assert missed <= found / 10


def test_no_win_is_certain_while_a_card_is_face_down_or_the_stock_is_locked():
    up = "KC KH KD 9S"
    assert certain_win(layout("KS | QS", waste="JS TS", up=up)) == []
    assert certain_win(layout(waste="AS 2S 3S", draw=3)) == []
    assert certain_win(layout("KS", waste="TS JS QS", up=up)) != []
    assert certain_win(layout(up="KS KC KH KD")) == []
