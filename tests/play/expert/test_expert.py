import json
import random

import pytest

from play.engine.moves import DRAW, play
from play.engine.position import is_won, knows_stock
from play.engine.record import Record, replay
from play.expert import best_line, next_line, planner, play_out, win_chance
from play.expert.reasons import explained
from play.expert.seen import unseen
from tests.play.engine.games import MODES, layout, random_game
from tests.play.review.games import careless, reshuffled
from tests.sites import solitaire


@pytest.mark.parametrize("mode", MODES)
def test_swapping_unseen_cards_changes_no_answer(mode):
    rng, stocks_known = random.Random(1), set()
    game = careless(Record.numbered(rng.randrange(1, 1000), *mode))
    for length in (0, 3, 7, 12, 25, 45, 75):
        record = game.with_moves(game.moves[:length])
        other = reshuffled(record, rng)
        assert other.deck != record.deck or length > 25
        assert best_line(replay(other)) == best_line(replay(record))
        assert win_chance(replay(other)) == win_chance(replay(record))
        stocks_known.add(knows_stock(replay(record)))
    assert stocks_known == {True, False}


@pytest.mark.parametrize("mode", MODES)
def test_from_any_position_each_line_is_legal_and_uses_no_card_that_it_shows(mode):
    rng = random.Random(2)
    for length in (5, 40):
        position = replay(random_game(rng, length, mode, hinted=length > 5))
        for _ in range(5):
            line = best_line(position)
            assert len(explained(position, line)) == len(line)
            news = []
            for move in line:
                before, position = position, play(position, move)
                news.append(unseen(before) != unseen(position))
            assert is_won(position) or not any(news[:-1])


@pytest.mark.slow
@pytest.mark.parametrize("mode", [(2, "alternating"), (3, "alternating")])
def test_asking_again_after_every_move_wins_too(mode):
    record = Record.numbered(3, *mode)
    while line := next_line(record):
        record = record.with_moves([*record.moves, line[0]])
        assert len(record.moves) < 600
    assert is_won(replay(record))


def test_it_plays_on_where_the_list_of_plans_is_cut_short(monkeypatch):
    monkeypatch.setattr(planner.Planner, "plans", lambda self: [])
    position = replay(Record.numbered(2, 3))
    assert sum(play_out(position)[1].hidden) < sum(position.hidden) - 5


def test_it_looks_through_the_stock_before_it_commits():
    position = replay(Record.numbered(2, 3))
    moves, _ = play_out(position)
    assert all(move == DRAW or move[0] in "A2" for move in moves[: moves.index(DRAW) + 8])


def test_a_step_that_can_wait_for_the_new_card_is_in_no_plan():
    position = layout("2C 3C | 9H", "TS", "6D", waste="5S", draw=3)
    seen = planner.Planner(position)
    assert [seen.moves_of(plan) for plan in seen.plans()] == [("9H-2",)]


def test_a_press_names_the_card_to_draw_for():
    position = layout("2C 3C | 9H", "JD", stock="5D 6D TS", draw=3)
    first, *_, last = explained(position, best_line(position))
    assert (first["move"], first["draw_for"]) == (DRAW, "TS")
    assert first["reason"].startswith("Draw until you reach the 10 of spades.")
    assert last["reason"] == "This turns up the card under the 9 of hearts."


def test_the_command_advises_and_plays(tmp_path):
    lines = '{"deal": 3, "draw": 3}\n{"deal": 2, "moves": "KS-f"}'
    result = solitaire(tmp_path / "data", "hint", "--expert", "--play", stdin=lines)
    played, bad = map(json.loads, result.stdout.splitlines())
    won = Record.numbered(3, 3).with_moves(played["moves"].split())
    assert played["won"]
    assert is_won(replay(won))
    assert (result.returncode, bad["error"][:6]) == (1, "move 1")

    lines = f'{{"deal": 3, "draw": 3}}\n{json.dumps(won.as_dict())}'
    result = solitaire(tmp_path / "data", "hint", "--expert", stdin=lines)
    first, last = map(json.loads, result.stdout.splitlines())
    assert (first["move"], last["move"], last["chance"]) == (won.moves[0], None, 1)
    assert 0 < first["chance"] < 1
