import shutil
import sys
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from django.conf import settings
from django.core.cache import caches
from django.db import connection
from django.utils import translation
from django.utils.translation.reloader import translation_file_changed

from play import limits
from solitaire.assets.build import ensure_built
from tests import prepared
from tests.site.homes import POSTGRESQL, new_database
from tests.sites import ROOT

# What follows TEST_DATABASE_URL. Without one of these, pytest-django blocks the database.
DATABASE_FIXTURES = {"django_db_setup", "db", "transactional_db", "make_home", "empty_home"}
DATABASE_FIXTURES |= {"_needs_postgresql"}
ADMIN_FIXTURES = {"editor", "writer", "admin_client"}


def pytest_addoption(parser):
    parser.addoption(
        "--quick",
        action="store_true",
        help="leave out tests that use a browser, a process or the admin, or are marked slow",
    )


def pytest_configure(config):
    config.addinivalue_line("markers", "database: runs on PostgreSQL with TEST_DATABASE_URL")
    config.addinivalue_line("markers", "slow: left out by --quick")


def pytest_ignore_collect(collection_path, config):
    return (config.option.quick and collection_path == ROOT / "tests" / "browser") or None


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    is_slow = item.get_closest_marker("slow") or ADMIN_FIXTURES & {*item.fixturenames}
    if item.config.option.quick and is_slow:
        pytest.skip("--quick: it is slow")


def pytest_itemcollected(item):
    if item.get_closest_marker("django_db") or DATABASE_FIXTURES & {*item.fixturenames}:
        item.add_marker("database")


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_setupnodes():
    prepared.solver_and_site()


@pytest.fixture(scope="session", autouse=True)
def _built():
    shutil.copytree(prepared.built_assets(), settings.BUILD_DIR, dirs_exist_ok=True)
    ensure_built()
    translation_file_changed(None, Path("django.mo"))  # drop catalogues loaded before the copy


@pytest.fixture(scope="session", autouse=True)
def _no_processes_if_quick(pytestconfig):
    def skip_at_a_new_python(event, args):
        if event == "subprocess.Popen" and args[0] == sys.executable:
            pytest.skip("--quick: it starts a process")

    if pytestconfig.option.quick:
        prepared.starter_site()  # making it takes processes
        sys.addaudithook(skip_at_a_new_python)


@pytest.fixture(autouse=True)
def _default_language():
    """A request leaves its language active; the next test must not inherit it."""
    yield
    translation.deactivate()


@pytest.fixture(autouse=True)
def _empty_caches():
    for cache in caches.all():
        cache.clear()


@pytest.fixture
def lower_limit(monkeypatch):
    """`lower_limit(limits.COACH, 2)` allows two requests, in a minute that never ends."""
    monkeypatch.setattr(limits, "_now", lambda: 45)
    return lambda limit, per_minute: monkeypatch.setattr(limit, "per_minute", per_minute)


@pytest.fixture(scope="session")
def starter_data(tmp_path_factory):
    """A data folder after `solitaire setup`, to make copies of."""
    folder = shutil.copytree(prepared.starter_site(), tmp_path_factory.mktemp("starter") / "data")
    shutil.copytree(prepared.built_assets(), folder / "build")
    return folder


@pytest.fixture(scope="session")
def starter_database(tmp_path_factory, worker_id):
    own = tmp_path_factory.getbasetemp()
    return prepared.starter_database(own if worker_id == "master" else own.parent)


@pytest.fixture
def data_dir(starter_data, tmp_path):
    """A site's data folder of this test's own, for `tests.sites`."""
    return shutil.copytree(starter_data, tmp_path / "data")


@pytest.fixture(scope="session")
def django_db_setup(request, django_test_environment):
    """Every database test starts with the starter pages, and is rolled back afterwards."""
    if POSTGRESQL:
        url = new_database(like=request.getfixturevalue("starter_database"))
        connection.close()
        connection.settings_dict["NAME"] = urlsplit(url).path.removeprefix("/")
    else:
        file = Path(connection.settings_dict["NAME"])
        shutil.copy(prepared.starter_site() / file.name, file)
