import json
import random
import re
from functools import reduce
from itertools import pairwise

import pytest

from play.engine.moves import DRAW, play
from play.engine.position import is_won
from play.engine.record import Record, positions, replay
from play.engine.rules import Rules
from play.expert.chance import estimate, estimate_after
from play.expert.seen import unseen
from play.expert.stretches import stretches
from play.management.commands.review import reviewed
from play.review import judge_all
from play.review.causes import Cause, Why, why
from play.review.hindsight import Hindsight
from play.review.judge import judge
from play.review.judgement import Fall, Judgement, commits
from play.review.moments import Moment
from play.review.review import Review
from tests.play.engine.games import layout
from tests.play.review.games import (
    BAD_LUCK,
    MISTAKE,
    careless,
    expertly,
    expertly_with_other_seeds,
    hinted,
    reshuffled,
)
from tests.sites import solitaire


def by_seen_cards(record, judge=judge_all, hindsight=None):
    review = Review.of(record)
    list(review.judge_moves(judge))
    return review.as_dict(hindsight or Hindsight("unknown"))


def judged(position, *moves):
    return judge(next(stretches(position, moves)))


@pytest.mark.parametrize(
    "record",
    [MISTAKE, MISTAKE.with_moves(MISTAKE.moves[:76]), careless(Record.numbered(5, 2, "fixed"))],
)
def test_the_figures_add_up_and_the_words_and_moments_agree_with_them(record):
    answer = by_seen_cards(record)
    chances, costs = dict(answer["chances"]), dict(answer["costs"])
    assert (min(chances), max(chances)) == (0, len(record.moves))
    last = chances[len(record.moves)]
    assert chances[0] + answer["luck"] - answer["cost"] == pytest.approx(last)
    assert sum(costs.values()) == pytest.approx(answer["cost"]) != 0
    told = re.findall(r"[+-]?\d+", answer["summary"].replace("\N{MINUS SIGN}", "-"))
    figures = [chances[0], chances[max(chances)], answer["luck"], -answer["cost"]]
    assert [int(points) for points in told] == [round(100 * figure) for figure in figures]
    for moment in answer["moments"]:
        assert moment["before"] == chances[moment["move"] - 1]
        assert moment["before"] - moment["after"] == pytest.approx(costs[moment["move"]])
    left = [len(unseen(position)) for position in positions(record)]
    for (then, before), (now, after) in pairwise(answer["chances"]):
        assert left[now] < left[then] or after == pytest.approx(before - costs.get(now, 0))


def test_small_losses_that_add_up_get_no_praise():
    def two_points_each(parts):
        return [Judgement(50, (DRAW,), (Fall(0, 50, 48, (DRAW,), certain=False),)) for _ in parts]

    record = BAD_LUCK.with_moves(BAD_LUCK.moves[:16])
    answer = by_seen_cards(record, two_points_each, Hindsight("unwinnable", 13, 15))
    assert answer["outcome"] == "mistakes"
    assert [moment["kind"] for moment in answer["moments"]] == ["slip", "slip"]


def test_a_cause_in_the_stock_names_the_card_and_the_lesson():
    position = layout("2C | 9H", "JD", "4S", waste="KS 3H", stock="KD 6C QC TS 7C")
    position = position._replace(rules=Rules(3, "fixed"))
    fall = Fall(0, 60, 30, ("d", "d", "d", "d", "TS-2", "9H-2"), certain=True)
    moment = Moment(9, position, "3H-3", fall).as_dict(str, lambda topic: f"/guide#{topic}")
    assert (moment["lesson"], moment["stock_card"]) == ("/guide#shifted-packet", "TS")
    assert moment["instead"].startswith("Instead: Draw 4 times. Move the 10 of spades onto the ")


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
    assert answer["summary"].startswith("You played well and were unlucky. By the cards in ")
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
    assert answer["outcome"] == outcome
    if outcome != "unwinnable":
        assert (answer["moments"], answer["cost"]) == ([], 0)
    assert (answer["chances"][-1][1] == 1) == (outcome == "won")


@pytest.mark.slow
@pytest.mark.parametrize("length", [8, 76])
def test_unseen_cards_change_no_figure_and_no_mistake(length):
    record = MISTAKE.with_moves(MISTAKE.moves[:length])
    answer = by_seen_cards(record)
    assert by_seen_cards(reshuffled(record, random.Random(1))) == answer
    assert answer["moments"]


def test_with_every_card_known_a_move_that_loses_is_a_mistake():
    stock = "KS 3H 7H JH 5H 6H AH 2H QC KH 4H 9H QH KC"
    position = layout("TH", waste="KD QS 8H JS", stock=stock, up="TS JC QD", draw=3)
    (fall,) = judged(position, DRAW).falls
    assert (fall.before, fall.after, fall.is_mistake) == (100, 0, True)
    assert is_won(reduce(play, fall.better, position))
    assert judged(position, "JS-f").cost == 0


def test_the_move_that_wins_is_no_mistake():
    assert judged(layout(waste="KD", up="KS KC KH QD", draw=3), "KD-f").cost == 0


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
        (
            layout("2C | KH", waste="KS"),
            "KS-7",
            "KH-7",
            Why(Cause.TURN_FIRST, "KS", "KH"),  # not the wrong king: other columns are empty too
        ),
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
            Why(Cause.NEEDLESS_CARD, "3H", "9H"),  # the 10 still comes on top in this pass
        ),
        (
            layout("2C | 9H", "JD", "4S", waste="5C 6C 7C 8C 3H", stock="TS", draw=3),
            "3H-3",
            "d TS-2 9H-2",
            Why(Cause.NEEDLESS_CARD, "3H", "9H"),  # the last card always does
        ),
        (
            layout("2C | 9H", "JD", "4S", waste="5C 6C TS 7C 8C 3H", stock="QC", draw=3),
            "3H-3",
            "d d TS-2 9H-2",
            Why(Cause.NEEDLESS_CARD, "3H", "9H"),  # the packets before it stay as they were
        ),
        (
            layout("2C | 9H", "JD", waste="5C TS", stock="7C 8C QC", draw=3),
            "d",
            "TS-2 9H-2",
            Why(Cause.PASSED_CARD, "TS"),
        ),
        (layout("2C | 9H", "TS", stock="7C", turn_overs=0), "9H-2", "d", Why(Cause.LOOK_FIRST)),
        (
            layout("2C | 9H", "TS", "3C | 9D", stock="7C", turn_overs=0),
            "9H-2",
            "d",
            Why(Cause.CHOSE_EARLY, "9H", "9D"),
        ),
        (
            layout("2C | 7H", "8S", "3C 4C | 7D"),
            "7H-2",
            "7D-2",
            Why(Cause.DEEPER_COLUMN, "7H", "7D"),
        ),
        (layout("2C | 7H", "8S", "3C 4C | 7D"), "7D-2", "7H-2", None),
        (
            layout("2C | 9H", "8S", "3C 4C | 7D", "JH", waste="TS"),
            "7D-2",
            "TS-4 9H-4",
            Why(Cause.QUICK_MOVE, "7D", "9H"),
        ),
        (
            layout("2C | 7H", "8S", "3C | 9D", "JH", waste="TS"),
            "7H-2",
            "TS-4 7H-2",
            Why(Cause.PREPARE_FIRST, "7H", "TS"),
        ),
        (
            layout("2C | 9H", "JD", waste="TS 5H", up="4H"),
            "5H-f",
            "d TS-2 9H-2",
            Why(Cause.UNSAFE_CARD, "5H"),
        ),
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


@pytest.mark.slow
def test_a_line_that_looks_bad_only_for_the_names_of_its_suits_costs_nothing():
    record = expertly_with_other_seeds(Record.numbered(300_017, 3, "fixed"))
    parts = stretches(replay(record.with_moves([])), record.moves)
    gaps = {part: estimate(part.position).chance - estimate_after(part).chance for part in parts}
    worst = max(gaps, key=gaps.get)
    assert gaps[worst] > 50
    assert judge(worst).cost == 0
