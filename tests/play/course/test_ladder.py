import json
from io import StringIO

import pytest
from bs4 import BeautifulSoup
from django.core.management import call_command
from django.utils import translation

from play.course import figures
from play.engine.rules import Rules
from play.survey.ladder import Ladder, read_ladders

SAMPLE = Ladder(Rules(3, "fixed"), 1000, [50, 80, 81, 120, 100, 160, 170], [70, 9, 69, 60, 90, 50])


@pytest.mark.slow
def test_the_stored_figures_are_of_this_player(tmp_path):
    """If this fails the player has changed: run `solitaire ladder` again, then mend the counts."""
    call_command("ladder", "--deals", "30", stdout=(output := StringIO()))
    (path := tmp_path / "ladder.json").write_text(output.getvalue())
    assert [ladder.wins for ladder in read_ladders(path)] == [
        [7, 7, 7, 7, 7, 8, 8],
        [6, 6, 6, 6, 7, 7, 7],
        [5, 2, 2, 5, 6, 6, 7],
    ]


@pytest.mark.parametrize("rule", figures.TOPIC_NAMES)
def test_the_guide_has_no_rule_that_measures_nothing(rule):
    gains = [ladder.gain(rule) for ladder in read_ladders()]
    assert any(gain.share > gain.margin for gain in gains)
    assert not any(gain.share < -gain.margin for gain in gains)


@pytest.mark.parametrize(
    ("rule", "language", "shown"),
    [
        ("turn-cards", "en", "+3.0 ± 1.6"),
        ("turn-cards", "id", "+3,0 ± 1,6"),
        ("wrong-king", "en", "no clear difference"),
        ("passed-card", "en", "−2.0 ± 1.5"),
    ],
)
def test_a_rule_shows_its_gain_on_the_same_deals(monkeypatch, rule, language, shown):
    monkeypatch.setattr(figures, "read_ladders", lambda: [SAMPLE])
    with translation.override(language):
        assert BeautifulSoup(figures.render_worth(rule), "html.parser").td.text == shown


def test_figures_for_other_rules_are_refused(tmp_path):
    (path := tmp_path / "ladder.json").write_text(json.dumps({"version": 1, "rules": ["luck"]}))
    with pytest.raises(ValueError, match="run `solitaire ladder`"):
        read_ladders(path)
