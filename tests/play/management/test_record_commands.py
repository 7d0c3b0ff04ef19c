"""`replay` and `hint` as scripts use them: real processes, with no data folder."""

import json
import signal
import subprocess
from pathlib import Path

import pytest

from play.engine.position import is_won
from play.engine.record import Record, replay
from play.management.records import read_lines
from play.reading.records import record_from_json
from tests.cases import read_cases
from tests.sites import SOLITAIRE, environment, solitaire

LINES = ['{"deal": 1, "moves": "A♥-f d"}', '{"deal": 2, "draw": 3}']


@pytest.fixture
def run(tmp_path):
    def run(*args, lines=()):
        folder = tmp_path / "data"
        result = solitaire(folder, *args, stdin="\n".join(lines), LANG="id_ID.UTF-8")
        assert not folder.exists()
        return result, [json.loads(line) for line in result.stdout.splitlines()]

    return run


def test_replay_reads_a_file(run, tmp_path):
    cases = read_cases("positions")[:20]
    path = tmp_path / "games.jsonl"
    path.write_text("\n".join(json.dumps(case["record"]) for case in cases))
    result, answers = run("replay", str(path))
    assert (result.returncode, result.stderr) == (0, "")
    assert answers == [case["position"] | {"deck": case["record"]["deck"]} for case in cases]


@pytest.mark.parametrize(
    ("command", "field"), [("replay", "legal"), ("hint", "move"), ("hint --play", "won")]
)
def test_a_bad_line_is_named_and_the_others_are_answered(run, command, field):
    lines = ["deal 1", LINES[0], "", '{"deal": 1, "moves": "AH-f AH-f"}', LINES[1]]
    result, answers = run(*command.split(), lines=lines)
    assert (result.returncode, result.stderr) == (1, "")
    assert [field in answer for answer in answers] == [False, True, False, True]
    assert answers[0]["error"].startswith("not a record at 'deal 1'; write one JSON object a line")
    assert answers[2] == {"error": "move 2, AH-f: That card is already there."}


def test_hints_are_played_from_the_records_position_until_there_are_none(run):
    games = [Record.numbered(deal).with_moves(["d"]) for deal in range(1, 7)]
    result, answers = run("hint", "--play", lines=[json.dumps(g.as_dict()) for g in games])
    ends = [g.with_moves(["d", *a["moves"].split()]) for g, a in zip(games, answers, strict=True)]
    assert result.returncode == 0
    assert [answer["won"] for answer in answers] == [is_won(replay(end)) for end in ends]
    assert {answer["won"] for answer in answers} == {True, False}

    _, hints = run("hint", lines=[json.dumps(game.as_dict()) for game in games + ends])
    first_moves = [answer["moves"].split()[0] for answer in answers]
    assert [hint["move"] for hint in hints] == first_moves + [None] * len(ends)
    assert any("doesn't prove" in hint["reason"] for hint in hints)


def test_a_missing_file_is_named(run):
    result, answers = run("replay", "no-such.jsonl")
    assert (result.returncode, answers) == (1, [])
    assert "can't read no-such.jsonl: No such file" in result.stderr


def test_ctrl_c_ends_a_command_quietly(tmp_path):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(
        [*SOLITAIRE, "hint"],
        env=environment(tmp_path),
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # `pytest &` ignores it
        **pipes,
    ) as process:
        process.stdin.write(f"{LINES[1]}\n".encode())
        process.stdin.flush()
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert (process.wait(60), process.stderr.read()) == (130, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("command", ["hint", "--version"])
def test_a_full_disk_is_named_in_one_line(tmp_path, command):
    with Path("/dev/full").open("w") as full:
        options = {"stdout": full, "stderr": subprocess.PIPE, "env": environment(tmp_path)}
        result = subprocess.run([*SOLITAIRE, command], input=LINES[1], text=True, **options)
    assert (result.returncode, result.stderr) == (
        1,
        "Stopped: [Errno 28] No space left on device\n",
    )


def test_a_pipe_may_carry_utf_16_and_be_closed_early(tmp_path):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([*SOLITAIRE, "replay"], env=environment(tmp_path), **pipes) as process:
        process.stdin.write(f"{LINES[0]}\r\n".encode("utf-16"))
        process.stdin.flush()
        assert json.loads(process.stdout.readline())["foundations"]["H"] == 1
        process.stdout.close()
        process.stdin.write(f"{LINES[1]}\r\n".encode("utf-16-le"))
        process.stdin.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\n \n\n"], ids=ascii)
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_files_are_read_however_they_were_saved(tmp_path, encoding, end):
    path = tmp_path / "games.jsonl"
    path.write_bytes((end + end.join(LINES).upper()).encode(encoding))
    found = [record_from_json(line) for line in read_lines(str(path))]
    assert found == [record_from_json(line) for line in LINES]
