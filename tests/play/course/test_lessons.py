"""What the strategy guide says is true of its boards."""

import re
from typing import get_args

import pytest
import yaml
from django.utils import translation

from guides.starter.files import FOLDER
from play.course.figures import TOPIC_NAMES
from play.practice import Lesson
from play.practice.attempt import Attempt
from play.practice.effect import effect_of
from play.strategy.topics import Topic
from tests.sites import ROOT


def guide(language):
    return (FOLDER / language / "strategy.md").read_text(encoding="utf-8")


def boards(language="en"):
    return [yaml.safe_load(b) for b in re.findall(r"```practice\n(.*?)```", guide(language), re.S)]


def is_lost(board, moves):
    lesson = Lesson.parse(**board)
    after = Attempt.after(lesson, tuple(moves.split())).scene.position
    return effect_of(lesson, after, after) == "lost"


@pytest.mark.parametrize(
    ("number", "tempting"),
    [
        (1, "9C-1"),
        (2, "7H-2"),
        (3, "KC-1"),
        (4, "5H-f"),
        (5, "8H-1"),
        (6, "d"),
        (7, "d AH-f"),
        (9, "d AH-f 2H-f"),
    ],
)
def test_the_move_that_a_lesson_warns_of_loses_its_board(number, tempting):
    assert is_lost(boards()[number - 1], tempting)


@pytest.mark.parametrize("number", [8, 10, 11])
def test_a_lesson_on_the_alternating_order_fails_in_the_fixed_one(number):
    board = boards()[number - 1]
    lesson = Lesson.parse(**board)
    fixed = lesson.scene.position._replace(
        rules=lesson.scene.position.rules._replace(order="fixed")
    )
    assert lesson.scene.position.rules.order == "alternating"
    assert effect_of(lesson, fixed, fixed) == "lost"


def test_a_board_solved_in_one_language_is_solved_in_the_other():
    keys = [[Lesson.parse(**board).key for board in boards(language)] for language in ("id", "en")]
    assert keys[0] == keys[1]
    assert len(set(keys[0])) == len(keys[0])


@pytest.mark.parametrize("language", ["id", "en"])
def test_each_rule_has_its_section_and_shows_its_worth(language):
    found = re.findall(r"^## \d.*?\{#([\w-]+)\}.*?^rule: ([\w-]+)", guide(language), re.S | re.M)
    assert found == [(rule, rule) for rule in TOPIC_NAMES]
    assert set(get_args(Topic)) <= TOPIC_NAMES.keys()


def test_the_puzzles_page_lists_the_same_topics():
    script = (ROOT / "play/static/play/features/puzzles/topics.js").read_text("utf-8")
    with translation.override("en"):
        names = [(topic, str(name)) for topic, name in TOPIC_NAMES.items()]
    assert re.findall(r'\["([\w-]+)", gettext\("(.+)"\)\]', script) == names
