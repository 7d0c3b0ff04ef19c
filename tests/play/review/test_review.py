import json
import random
from functools import reduce

import pytest

from play.engine.moves import DRAW, play
from play.engine.position import is_won
from play.engine.record import Record, positions
from play.expert.seen import unseen
from play.management.commands.review import reviewed
from play.review import judge_moves
from play.review.causes import Cause, Why, why
from play.review.hindsight import Advice
from play.review.judgement import commits
from play.review.review import Review
from tests.play.engine.games import layout
from tests.play.review.games import BAD_LUCK, MISTAKE, expertly, hinted, reshuffled
from tests.sites import solitaire


def mistakes(record):
    review = Review.of(record)
    list(review.judge_moves(judge_moves))
    return review.as_dict(Advice("unknown"))["moments"]


def test_a_mistake_has_better_moves_that_end_when_a_new_card_shows():
    answer = reviewed(MISTAKE)
    assert answer["outcome"] == "mistakes"
    found = [moment for moment in answer["moments"] if moment["kind"] == "mistake"]
    assert found
    for moment in found:
        before = MISTAKE.moves[: moment["move"] - 1]
        line = positions(MISTAKE.with_moves([*before, *moment["better"].split()]))
        *early, last = [len(unseen(position)) for position in line][len(before) :]
        assert set(early) == {early[0]}
        assert last < early[0]
        assert not moment["saw_hidden"]


def test_a_sound_move_that_lost_is_bad_luck():
    answer = reviewed(BAD_LUCK)
    assert answer["summary"] == "You played well and were unlucky."
    (moment,) = answer["moments"]
    assert (moment["move"], moment["kind"], moment["saw_hidden"]) == (6, "bad_luck", True)
    assert "better" not in moment


@pytest.mark.parametrize(
    ("record", "outcome"),
    [
        (hinted(Record.numbered(1)), "unwinnable"),
        (expertly, "won"),
        (Record.numbered(2), "still_open"),
    ],
)
def test_the_opening_sentence(record, outcome):
    answer = reviewed(record(Record.numbered(3, 3)) if callable(record) else record)
    assert (answer["outcome"], answer["moments"]) == (outcome, [])


def test_unseen_cards_change_no_mistake():
    assert mistakes(reshuffled(MISTAKE, random.Random(1))) == mistakes(MISTAKE) != []


def test_with_every_card_known_a_move_that_loses_is_a_mistake():
    stock = "KS 3H 7H JH 5H 6H AH 2H QC KH 4H 9H QH KC"
    position = layout("TH", waste="KD QS 8H JS", stock=stock, up="TS JC QD", draw=3)
    press, rise = judge_moves([(position, DRAW), (position, "JS-f")])
    assert (press.grade, rise.grade) == ("mistake", "sound")
    assert is_won(reduce(play, press.better, position))


def test_the_move_that_wins_is_no_mistake():
    position = layout(waste="KD", up="KS KC KH QD", draw=3)
    assert judge_moves([(position, "KD-f")])[0].grade == "sound"


def test_the_longest_record_has_few_moves_to_judge():
    record = BAD_LUCK.with_moves([*BAD_LUCK.moves, *[DRAW] * (20_000 - len(BAD_LUCK.moves))])
    assert sum(map(commits, positions(record), record.moves)) <= len(BAD_LUCK.moves)


@pytest.mark.parametrize(
    ("position", "move", "better", "expected"),
    [
        (
            layout("2C | 5H", "3C | 4S", up="4H"),
            "5H-f",
            "4S-1",
            Why(Cause.NEEDED_CARD, "5H", "4S"),
        ),
        (
            layout("2C | KH", "9S", "9C", "9H", "9D", "7S", waste="KS"),
            "KS-7",
            "KH-7",
            Why(Cause.WRONG_KING, "KS", "KH"),
        ),
        (layout("2C | KH", waste="KS"), "KS-7", "KH-7", None),  # other columns are empty too
        (
            layout("2C | 7H", "8S", waste="7D"),
            "7D-2",
            "7H-2",
            Why(Cause.TOOK_PLACE, "7D", "7H"),
        ),
        (
            layout("2C | 9H", "JD", "4S", waste="5C 6C 3H", stock="7C 8C TS QC QS KC", draw=3),
            "3H-3",
            "d TS-2 9H-2",
            None,  # it still comes on top in this pass
        ),
        (
            layout("2C | 9H", "JD", "4S", waste="5C 6C 7C 8C 3H", stock="TS", draw=3),
            "3H-3",
            "d TS-2 9H-2",
            None,  # the last card always does
        ),
        (
            layout("2C | 9H", "JD", "4S", waste="5C 6C TS 7C 8C 3H", stock="QC", draw=3),
            "3H-3",
            "d d TS-2 9H-2",
            None,  # the packets before the card stay as they were
        ),
        (
            layout("2C | 9H", "JD", waste="5C TS", stock="7C 8C QC", draw=3),
            "d",
            "TS-2 9H-2",
            Why(Cause.PASSED_CARD, "TS"),
        ),
        (layout("2C | 9H", "TS", stock="7C", turn_overs=0), "9H-2", "d", Why(Cause.LOOK_FIRST)),
    ],
)
def test_a_cause_is_named_only_where_it_holds(position, move, better, expected):
    assert why(position, move, tuple(better.split())) == expected


def test_the_command_reviews_every_line(tmp_path):
    lines = [json.dumps(BAD_LUCK.as_dict()), '{"deal": 2, "moves": "KS-f"}']
    result = solitaire(tmp_path / "data", "review", stdin="\n".join(lines))
    answer, bad = map(json.loads, result.stdout.splitlines())
    assert [(m["move"], m["kind"]) for m in answer["moments"]] == [(6, "bad_luck")]
    assert (result.returncode, bad["error"][:6]) == (1, "move 1")
