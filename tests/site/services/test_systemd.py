"""The manual's units, with only their folders, user and port changed. systemd doesn't run them."""

import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

import pytest

from tests.sites import ROOT, Site, free_port, is_listening, wait_until

NOBODY = 65534


@pytest.fixture(scope="module")
def root():
    """Stands for the server's `/`. Unlike pytest's folders, any user can enter it."""
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        root.chmod(0o755)
        for file in (ROOT / "docs/systemd").iterdir():
            text = file.read_text()
            for path in ("/opt/", "/etc/", "/var/lib/"):
                text = text.replace(path, f"{root}{path}")
            copy = root / ("etc" if file.suffix == ".env" else "units") / file.name
            copy.parent.mkdir(exist_ok=True)
            copy.write_text(text)
        install(root)
        yield root


def install(root):
    """Python and its packages are copied, since they may lie where only root can go."""
    python, library = root / "python/bin/python3", Path(sysconfig.get_path("stdlib"))
    python.parent.mkdir(parents=True)
    shutil.copy(sys.executable, python)
    unused = shutil.ignore_patterns("site-packages", "config-3*", "idlelib", "playwright", "mypy*")
    shutil.copytree(library, root / "python/lib" / library.name, ignore=unused)
    for shared in Path(sysconfig.get_config_var("LIBDIR")).glob("libpython3*.so*"):
        shutil.copy(shared, root / "python/lib")
    shutil.copytree(sysconfig.get_path("purelib"), root / "packages", ignore=unused)
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", root]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    pip = [python, "-m", "pip", "install", "--no-deps", "--no-index", "--target"]
    command = [*pip, root / "opt/solitaire", *root.glob("*.whl")]
    subprocess.run(command, env=search_paths(root), check=True, capture_output=True)


def search_paths(root):
    return {
        "PATH": os.defpath,
        "LD_LIBRARY_PATH": f"{root}/python/lib",
        "PYTHONPATH": f"{root}/opt/solitaire:{root}/packages",
    }


def assignments(path):
    lines = Path(path).read_text().splitlines()
    return dict(line.split("=", 1) for line in lines if "=" in line and not line.startswith("#"))


def start(root, name, key, *more):
    unit = assignments(root / "units" / name)
    for state in unit["StateDirectory"].split():
        folder = root / "var/lib" / state
        folder.mkdir(int(unit["StateDirectoryMode"], 8), parents=True, exist_ok=True)
        os.chown(folder, NOBODY, NOBODY)
    return subprocess.Popen(
        [*shlex.split(unit[key]), *more],
        env=search_paths(root) | assignments(unit["EnvironmentFile"]),
        cwd="/",
        umask=int(unit["UMask"], 8),
        user=NOBODY,
        group=NOBODY,
        extra_groups=[],
    )


def test_systemd_finds_no_fault(root):
    command = ["systemd-analyze", "verify", "--recursive-errors=no", *(root / "units").iterdir()]
    result = subprocess.run(command, capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")


def test_an_unprivileged_user_serves_and_keeps_seven_backups(root):
    port, data, backups = (
        free_port(),
        root / "var/lib/solitaire",
        root / "var/lib/solitaire-backups",
    )
    with start(root, "solitaire.service", "ExecStart", "--port", str(port)) as process:
        try:
            wait_until(lambda: is_listening(port) or process.poll() is not None, seconds=300)
            as_nginx_asks = {"Host": "example.org", "X-Forwarded-Proto": "https"}
            page = Site(process, port, data).get("/id/", headers=as_nginx_asks)
            assert 'rel="canonical" href="https://example.org/id/"' in page.text
            wait_until(lambda: any(data.glob("solver-*/**/*.nbc")), seconds=300)
            assert start(root, "solitaire-backup.service", "ExecStart").wait() == 0
        finally:
            process.terminate()
    assert process.returncode == 0

    (newest,) = backups.iterdir()
    older = [backups / f"solitaire-2020010{day}-030000.zip" for day in range(1, 10)]
    own = backups / "before-the-upgrade.zip"
    for path in [*older, own]:
        path.touch()
    assert start(root, "solitaire-backup.service", "ExecStartPost").wait() == 0
    assert set(backups.iterdir()) == {newest, *older[-6:], own}
