"""`solve`, `survey` and `deal_tables` as people and scripts run them."""

import json
import os
import pty
import re
import subprocess
import termios
from contextlib import suppress

import pytest
from django.core.management import CommandError, call_command

from play.engine.position import is_won
from play.engine.record import replay
from play.reading.records import record_from_json
from play.survey.expert import read_expert_wins
from play.survey.interval import wilson
from play.survey.results import read_results
from play.survey.tables import table_path
from tests.play.survey.tables import read_table
from tests.sites import SOLITAIRE, environment, solitaire


@pytest.fixture(autouse=True)
def _own_data(settings, tmp_path):
    settings.DATA_DIR = tmp_path / "data"


def test_solve_answers_every_line_and_needs_no_data(tmp_path):
    lines = [
        '{"deal": 2, "draw": 3, "moves": "d d"}',
        '{"deal": 1}',
        '{"deal": 2, "moves": "KS-f"}',
        '{"deal": 100014, "draw": 2, "order": "fixed"}',
    ]
    result = solitaire(tmp_path / "data", "solve", "--seconds", "0.05", stdin="\n".join(lines))
    won, lost, bad, hard = map(json.loads, result.stdout.splitlines())
    record = record_from_json(lines[0])
    assert is_won(replay(record.with_moves([*record.moves, *won["moves"].split()])))
    assert [a["verdict"] for a in (won, lost, hard)] == ["winnable", "unwinnable", "unknown"]
    assert (lost["moves"], hard["moves"]) == ("", "")
    assert hard["ms"] >= 50
    assert bad["error"].startswith("move 1, KS-f: ")
    assert (result.returncode, result.stderr) == (1, "")
    assert not (tmp_path / "data").exists()


def test_solve_shows_progress_on_a_terminal(tmp_path):
    (tmp_path / "games").write_text('{"deal": 1}\n' * 3)
    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    command = [*SOLITAIRE, "solve", tmp_path / "games"]
    answers = subprocess.check_output(command, env=environment(tmp_path), stderr=terminal)
    os.close(terminal)
    shown = b""
    with suppress(OSError):
        while text := os.read(screen, 4096):
            shown += text
    os.close(screen)
    assert b"3/3" in shown
    assert len(answers.splitlines()) == 3


def test_survey_as_json_counts_unknowns_both_ways(capsys, settings):
    call_command("survey", "--deals=60", "--draw=3", "--order=fixed", "--seconds=1e-6", "--json")
    counts = json.loads(capsys.readouterr().out)
    won, unknown = counts["winnable"], counts["unknown"]
    assert min(won, unknown) > 0
    assert won + unknown + counts["unwinnable"] == 60
    assert counts["interval"] == [wilson(won, 60)[0], wilson(won + unknown, 60)[1]]
    assert not settings.DATA_DIR.exists()


def test_survey_prints_a_table(capsys):
    call_command("survey", "--deals=4", "--order=fixed")
    rows = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert "Winnable 3 75.00% 30.06% to 95.44%" in rows
    assert "Published: 90.480% ± 0.116% are winnable (Blake & Gent)." in rows


@pytest.mark.slow
def test_deal_tables_makes_the_shipped_tables(tmp_path):
    call_command("deal_tables", "--deals=5", "--into", tmp_path / "out")
    results = read_results(tmp_path / "out" / "results.json")
    assert results.command.startswith("solitaire deal_tables --deals 5 --seconds ")
    assert len(results.modes) == 6
    for mode in results.modes:
        made = read_table(table_path(mode.rules, tmp_path / "out"))
        assert len(made) == mode.deals == 5
        assert made.items() <= read_table(table_path(mode.rules)).items()


@pytest.mark.parametrize(
    ("command", "option", "cause"),
    [
        ("solve", "--seconds=0", "above 0"),
        ("solve", "--seconds=nan", "above 0"),
        ("survey", "--seconds=soon", "not “soon”"),
        ("survey", "--deals=0", "from 1 to"),
        ("survey", "--deals=10,000", "a count from 1 to"),
        ("survey", "--draw=4", "draw must be 1, 2 or 3"),
        ("survey", "--order=random", "“alternating” or “fixed”"),
    ],
)
def test_a_bad_option_is_named(command, option, cause):
    with pytest.raises(CommandError, match=cause):
        call_command(command, option)


def test_expert_rates_writes_the_wins_of_every_mode(tmp_path, capsys):
    call_command("expert_rates", "--deals", "2", "--into", str(tmp_path))
    written = read_expert_wins(tmp_path / "expert.json")
    assert written.wins.keys() == read_expert_wins().wins.keys()
    assert (written.deals, written.wins["draw-1"]) == (2, 1)  # deal 1 can't be won
    call_command("survey", "--deals", "2", "--expert")
    assert re.search(r"Won by the expert +1 +50.00%", capsys.readouterr().out)
