import pytest
from django.core.exceptions import ValidationError
from django.utils import translation

from play.engine.moves import legal_moves
from play.engine.record import Record, replay
from play.practice import GOALS, Lesson, StockOrder
from play.practice.lesson import walk

# The goal, a position, the editor's solution, another way to succeed, and a legal miss.
EXAMPLES = [
    ("last_move", "1: ? KH\n2:\n3:\n4: KS", "KH-2", "KH-3", "KS-2"),
    ("last_move", "stock: 2S 3S 4S", "d d", "d d d d d", "d d d"),
    ("turn_up", "1: ? 7H\n2: 8S\n3: 8C\n4: 7D", "7H-2", "7H-3", "7D-2"),
    ("foundation", "1: 2S\n2: AS\n3: AH\nfoundations:", "AS-f 2S-f", "AH-f AS-f", "AS-f"),
    ("longer_run", "1: 8S 7H\n2: 6S\n3: 9D\n4: 8C", "6S-1", "8S-3", "8C-3"),
    ("empty_column", "1: 7H\n2: 8S\n3: 8C\n4: ? 7D", "7H-2", "7H-3", "7D-2"),
    ("king", "1: ? KH\n2:\n3: KC\nwaste: KS", "KH-2", "KS-2", "KC-2"),
    ("waste", "stock: 7H 7D\n1: 8S", "d 7H-1", "d d 7D-1", "d d"),
    ("win", "1: KS\n2: KH\nfoundations: QS KC QH KD", "KS-f KH-f", "KH-f KS-f", "KS-f"),
]
START = "https://example.org/play/?deal=4711&moves=d"


def test_every_goal_has_an_example():
    assert {example[0] for example in EXAMPLES} == set(dict(GOALS))


@pytest.mark.parametrize(("goal", "position", "solution", "other", "miss"), EXAMPLES)
def test_a_goal_is_reached_by_any_moves_that_get_as_far(goal, position, solution, other, miss):
    lesson = Lesson.parse(position, goal, solution)
    ends = [walk(lesson.scene, moves.split())[-1] for moves in (solution, other, miss, "")]
    assert list(map(lesson.is_reached, ends)) == [True, True, False, False]


def test_two_links_make_a_lesson():
    move = legal_moves(replay(Record.numbered(4711).with_moves(["d"])))[0]
    assert Lesson.parse(START, "last_move", f"{START}+{move}").solution == (move,)


@pytest.mark.parametrize(
    ("position", "goal", "solution", "field", "cause"),
    [
        ("1: 7H\n2: 7H", "turn_up", "7H-2", "position", "more than once"),
        ("deal=1&moves=KS-f", "turn_up", "d", "position", "Move 1, KS-f"),
        ("1: ? 7H\n2: 8D", "turn_up", "7H-2", "solution", "Move 1, 7H-2: Red and black"),
        ("1: ? KH", "turn_up", "KH-2", "solution", "pile is not on this board"),
        ("1: ? AH", "turn_up", "AH-f", "solution", "pile is not on this board"),
        ("1: 8S", "turn_up", "7H-1", "solution", "card is not on this board"),
        ("1: 8S", "turn_up", "", "solution", "no moves"),
        ("stock: 8S", "waste", "d " * 101, "solution", "at most 100"),
        ("1: 8S", "turn_up", START, "solution", "only if the position is one too"),
        (START, "turn_up", "deal=4712&moves=d+d", "solution", "doesn't continue"),
        (START, "turn_up", "deal=4711", "solution", "doesn't continue"),
        (START, "turn_up", START, "solution", "no moves"),
        ("1: 7H\n2: 8S", "turn_up", "7H-2", "goal", "doesn't reach"),
        ("1: 8C 7H\n2: 8S", "last_move", "7H-2 7H-1", "goal", "already reached"),
        ("1:\nfoundations: KS", "win", "KS-1 KS-f", "goal", "already reached"),
        ("1: 7H\n2: 8S", "", "7H-2", "goal", "from the list"),
    ],
)
def test_a_faulty_lesson_is_refused_beside_its_field(position, goal, solution, field, cause):
    with translation.override("en"), pytest.raises(ValidationError) as caught:
        Lesson.parse(position, goal, solution)
    assert cause in caught.value.message_dict[field][0]


def test_words_too_long_for_an_address_are_refused():
    with pytest.raises(ValidationError) as caught:
        Lesson.parse("1: 7H\n2: 8S", "last_move", "7H-2", success="x" * 401)
    assert list(caught.value.message_dict) == ["success"]


@pytest.mark.parametrize(
    ("draw", "order", "tops"),
    [(3, "alternating", "367A47"), (3, "fixed", "367367"), (2, "alternating", "245A35")],
)
def test_the_step_through_shows_two_passes(draw, order, tops):
    assert "".join(p.waste[-1][0] for p in StockOrder(draw).positions(order)[1:]) == tops
