"""`run.py test` on a machine with no Chromium."""

import sys

import pytest

import run
from tests.browser import chromium


@pytest.mark.parametrize("working", [None, "first", "second"])
def test_each_way_to_get_chromium_is_tried_until_one_starts(monkeypatch, tmp_path, working):
    def installer(name):
        return [[sys.executable, "-c", f"open('{name}', 'w'); exit({name != working})"]]

    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("CHROMIUM", raising=False)
    monkeypatch.setattr(chromium, "installers", lambda: map(installer, ["first", "second"]))
    monkeypatch.setattr(chromium, "starts", lambda: working and (tmp_path / working).exists())
    assert chromium.provide() == bool(working)
    assert (tmp_path / "second").exists() == (working != "first")


def test_without_chromium_it_says_so_once_and_runs_the_other_tests(monkeypatch, tmp_path, capfd):
    started, call = [], run.subprocess.call

    def call_all_but_pytest(command):
        return started.append(command) if "pytest" in command else call(command)

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CHROMIUM", str(tmp_path / "none"))
    monkeypatch.setattr(run, "PYTHON", sys.executable)
    monkeypatch.setattr(run, "install", lambda extras: None)
    monkeypatch.setattr(run.subprocess, "call", call_all_but_pytest)
    monkeypatch.setattr(run.os, "execv", lambda path, command: sys.exit(started.append(command)))
    with pytest.raises(SystemExit):
        run.main(["test"])
    assert capfd.readouterr().err.count(chromium.MISSING) == 1
    assert [command[-2:] for command in started] == [["--ignore", "tests/browser"]]
