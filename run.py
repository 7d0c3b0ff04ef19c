#!/usr/bin/env python3
"""Set everything up in `.venv`, then serve the site or run the tests.

python3 run.py [--port N]       serve the site
python3 run.py test [ARGS]      run the tests; ARGS go to pytest
python3 run.py test --quick     only the quick ones, which need no browser
python3 run.py COMMAND [ARGS]   any other `solitaire` command
"""

import hashlib
import os
import platform
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def python_versions(system: str, machine: str) -> "list[str]":
    """Those for which every pinned package has a wheel. `.ci/pins` checks each."""
    on_intel_mac = (system, machine) == ("darwin", "x86_64")
    return ["3.11", "3.12", "3.13", *([] if on_intel_mac else ["3.14"])]


def install(extras: str) -> None:
    """Install the pinned packages, unless these very ones are there already."""
    inputs = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "requirements.txt"))
    digest = hashlib.sha256(inputs + bytes(ROOT)).hexdigest()[:12]
    stamp = VENV / f"installed-{extras or 'site'}-{digest}"
    if stamp.exists():
        return
    print("Installing packages into .venv; this takes a minute the first time.", file=sys.stderr)
    target = f".[{extras}]" if extras else "."
    steps = [
        [sys.executable, "-m", "venv", str(VENV)],
        [str(PYTHON), "-m", "pip", "install", "-q", "-c", "requirements.txt", "-e", target],
    ]
    for step in steps:
        if subprocess.run(step, cwd=ROOT, stdout=sys.stderr).returncode:
            sys.exit(f"Set-up stopped because this failed: {' '.join(step)}")
    stamp.touch()


def main(args: list[str]) -> None:
    usable = python_versions(sys.platform, platform.machine())
    if (version := ".".join(platform.python_version_tuple()[:2])) not in usable:
        sys.exit(f"Solitaire needs Python {usable[0]} to {usable[-1]} here, and this is {version}.")
    if args[:1] == ["test"]:
        install("test")
        os.chdir(ROOT)
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # the tests start hundreds of processes
        parallel = ["-n", "auto", "--maxprocesses", "4", "--dist", "worksteal"]
        command = [str(PYTHON), "-m", "pytest", *parallel, *args[1:]]
        if "--quick" not in args and subprocess.call([PYTHON, "-m", "tests.browser.chromium"]):
            print("Until then, the tests in tests/browser are left out.\n", file=sys.stderr)
            command += ["--ignore", "tests/browser"]
    else:
        install("")
        serving = not args or (args[0].startswith("-") and args != ["--version"])
        command = [str(PYTHON), str(ROOT / "manage.py"), *(["serve"] if serving else []), *args]
    if os.name == "nt":  # Windows has no real exec
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


if __name__ == "__main__":
    main(sys.argv[1:])
