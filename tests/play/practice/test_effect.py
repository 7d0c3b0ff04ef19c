import pytest
from django.utils import translation

from play.practice import Lesson, effect
from play.practice.attempt import Attempt, answer

KING = Lesson.parse("stock: 4C KS\nwaste: KH\n1:\n2: ? ? ? QD\n3: ? 9C", "turn_up", "d d KS-1 QD-1")
FINISH = Lesson.parse(
    "foundations: QS TC JH KD\n1: KS QH JC\n2: KH QC\n3: KC", "win", "JC-f QH-f QC-f KS-f KH-f KC-f"
)
SPLIT = Lesson.parse("1: ? 7H 6C\n2: 7D\n3: 8S\n4: 8C\n5: ? 9D", "turn_up", "7H-3")
BRIDGE = Lesson.parse("waste: 6H\n1: 7S\n2: 7C\n3: ? 5C", "turn_up", "6H-1 5C-1")


def note(lesson, *moves):
    card, _, to = moves[-1].partition("-")
    with translation.override("en"):
        return answer(Attempt.after(lesson, moves[:-1]), {"card": card, "to": to})[1]


@pytest.mark.parametrize(
    ("lesson", "moves", "verdict"),
    [
        (FINISH, ("JC-f", "QC-f"), "Keep going."),
        (BRIDGE, ("6H-2",), "Keep going."),
        (SPLIT, ("6C-2",), "Allowed, but not there yet."),
        (KING, ("KH-1",), "Press Reset and try another way."),
    ],
)
def test_a_move_off_the_solution_is_judged_by_where_it_leads(lesson, moves, verdict):
    assert note(lesson, *moves).text.endswith(verdict)


def test_a_search_that_gives_up_calls_nothing_lost(monkeypatch):
    monkeypatch.setattr(effect, "MOST_POSITIONS", 1)
    assert note(KING, "KH-1").text.endswith("Allowed, but not there yet.")
