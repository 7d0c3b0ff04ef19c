"""What is slow to make, made once for all test processes and kept until its sources change."""

import hashlib
import shutil
import subprocess
import sys

import django
import wagtail
from django.conf import settings
from django.core.files import locks

from solitaire.assets.build import ensure_built
from tests.site.homes import Home, new_database
from tests.sites import ROOT

KEPT = ROOT / ".pytest_cache" / "prepared"
MIGRATIONS = [f"{app}/**/migrations/*.py" for app in ("site", "guides", "play")]
STARTER = [*MIGRATIONS, "guides/starter/**/*.*", "guides/search/*.py"]
ASSETS = ["*/static/**/*.*", "site/*/static/**/*.*", "site/*/assets/*.py", "locale/**/*.po"]


def once(folder, make):
    """`folder`, after `make(folder)` has filled it. Other processes wait, and then find it."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with (folder.parent / "lock").open("a") as lock:
        locks.lock(lock, locks.LOCK_EX)
        if not folder.exists():
            for outdated in folder.parent.glob("*/"):
                shutil.rmtree(outdated, ignore_errors=True)
            make(partial := folder.with_suffix(".partial"))
            partial.rename(folder)
    return folder


def built_assets():
    def build(folder):
        ensure_built()
        shutil.copytree(settings.BUILD_DIR, folder)

    # The build itself goes by the files' times.
    return once(KEPT / "assets" / _key(ASSETS, lambda path: path.stat().st_mtime_ns), build)


def starter_site():
    """A data folder after `solitaire setup`, less its built files."""

    def migrate(folder):
        Home(folder).do("migrate", "--skip-checks")

    def set_up(folder):
        shutil.copytree(once(KEPT / "migrated" / _key(MIGRATIONS), migrate), folder)
        shutil.copytree(built_assets(), folder / "build")
        Home(folder).do("setup")
        shutil.rmtree(folder / "build")

    return once(KEPT / "starter" / _key(STARTER), set_up)


def starter_database(run_folder):
    """The address of a PostgreSQL database after `solitaire setup`, to make copies of."""

    def set_up(folder):
        shutil.copytree(built_assets(), folder / "build")
        Home(folder, SOLITAIRE_DATABASE_URL=(url := new_database())).do("setup")
        (folder / "url").write_text(url)

    return (once(run_folder / "postgresql" / "starter", set_up) / "url").read_text()


def solver_and_site():
    """A core for each. Else every early process compiles the solver, a short-lived one in vain."""
    code = "from play.expert import warm_up; warm_up()"
    with subprocess.Popen([sys.executable, "-c", code], cwd=ROOT):
        starter_site()


def _key(patterns, state=lambda path: path.read_bytes()):
    paths = sorted({p for pattern in patterns for p in ROOT.glob(pattern) if p.suffix != ".pyc"})
    versions = django.VERSION, wagtail.VERSION, settings.INSTALLED_APPS
    states = [(path.relative_to(ROOT), state(path)) for path in paths]
    return hashlib.sha256(repr((versions, states)).encode()).hexdigest()[:12]
