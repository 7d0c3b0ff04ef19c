import json
from collections import Counter
from io import StringIO
from itertools import groupby
from pathlib import Path

import pytest
from django.core.management import call_command

from play.engine.position import knows_stock
from play.engine.record import replay
from play.expert.stretches import stretches
from play.review import judge_all
from play.review.attempt import attempt_verdict
from play.review.mining import find_puzzle
from play.review.puzzles import read_puzzles
from tests.play.review.games import puzzle_record

PUZZLES = read_puzzles()
FIRST_OF_EACH_MODE = [next(same) for _, same in groupby(PUZZLES, lambda p: puzzle_record(p).rules)]


def verdict(puzzle, line):
    record = puzzle_record(puzzle)
    attempt = record.with_moves([*record.moves, *line.split()])
    return attempt_verdict(attempt, len(record.moves), judge_all, str, lambda topic: None)


def test_the_command_prints_puzzles_of_three_modes_and_many_topics_and_levels():
    call_command("puzzles", stdout=(output := StringIO()))
    printed = list(map(json.loads, output.getvalue().splitlines()))
    assert len({puzzle["deal"] for puzzle in printed}) == len(printed) >= 300
    assert len({puzzle_record(puzzle).rules.key for puzzle in printed}) == 3
    assert Counter(puzzle["topic"] for puzzle in printed).most_common(4)[3][1] >= 10
    assert {puzzle["level"] for puzzle in printed} == {1, 2, 3}


def test_every_puzzle_has_its_stock_seen_and_two_lines_that_end_with_a_new_card():
    for puzzle in PUZZLES:
        position = replay(puzzle_record(puzzle))
        assert knows_stock(position)
        for line in puzzle["best"], puzzle["tempting"]:
            whole, rest = stretches(position, line.split())
            assert (whole.finished, rest.moves) == (True, ())


@pytest.mark.slow
@pytest.mark.parametrize("puzzle", FIRST_OF_EACH_MODE)
def test_a_shipped_puzzle_is_what_mining_finds_and_the_judge_agrees(puzzle):
    assert find_puzzle(puzzle_record(puzzle).with_moves([])) == puzzle
    right, wrong = verdict(puzzle, puzzle["best"]), verdict(puzzle, puzzle["tempting"])
    assert (right["verdict"], wrong["verdict"]) == ("passed", "failed")
    assert wrong["best"] == puzzle["best"]
    assert wrong["best_chance"] - wrong["chance"] > 0.14


def test_another_line_to_the_same_end_passes():
    puzzle = FIRST_OF_EACH_MODE[0]  # in draw 1, a round of the stock changes nothing
    position = replay(puzzle_record(puzzle))
    detour = "d " * len(position.stock + position.waste) + puzzle["best"]
    assert verdict(puzzle, detour)["verdict"] == "passed"


def test_version_1_of_the_file_opens():
    (puzzle,) = read_puzzles(Path(__file__).parents[2] / "formats" / "puzzles-1.json")
    assert verdict(puzzle, puzzle["best"])["verdict"] == "passed"


def test_a_failed_answer_is_told_its_first_mistake_though_a_later_one_cost_more():
    shifted = [puzzle for puzzle in PUZZLES if puzzle["topic"] == "shifted-packet"]
    puzzle = min(shifted, key=lambda puzzle: puzzle["level"])
    assert verdict(puzzle, puzzle["tempting"])["moment"]["topic"] == "shifted-packet"
