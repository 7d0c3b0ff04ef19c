"""`run.py test`: with no Chromium, and with `--quick`."""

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


def test_a_quick_run_asks_for_no_chromium(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(run, "install", lambda extras: None)
    monkeypatch.setattr(run.subprocess, "call", lambda command: pytest.fail(str(command)))
    monkeypatch.setattr(run.os, "execv", lambda path, command: sys.exit(command[-1]))
    with pytest.raises(SystemExit, match="--quick"):
        run.main(["test", "--quick"])


@pytest.mark.parametrize(
    ("system", "version", "newest"),
    [("linux", "3.10", "3.14"), ("linux", "3.15", "3.14"), ("darwin", "3.14", "3.13")],
)
def test_a_python_without_wheels_is_refused_by_name(monkeypatch, system, version, newest):
    monkeypatch.setattr(run.sys, "platform", system)
    monkeypatch.setattr(run.platform, "machine", lambda: "x86_64")
    monkeypatch.setattr(run.platform, "python_version_tuple", lambda: version.split("."))
    monkeypatch.setattr(run, "install", pytest.fail)
    with pytest.raises(SystemExit, match=f"3.11 to {newest} here, and this is {version}"):
        run.main([])
    assert f"to {newest}" in (run.ROOT / "README.md").read_text()
