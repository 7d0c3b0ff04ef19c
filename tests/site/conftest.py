import shutil

import pytest

from tests.site.homes import POSTGRESQL, Home, new_database


@pytest.fixture
def empty_home(tmp_path):
    """Where no site has been yet; on PostgreSQL if the tests are."""
    database = {"SOLITAIRE_DATABASE_URL": new_database()} if POSTGRESQL else {}
    return Home(tmp_path / "empty", **database)


@pytest.fixture(scope="session")
def make_home(request, starter_data, tmp_path_factory):
    """Makes a site with the starter pages; on PostgreSQL if the tests are."""

    def make():
        data_dir = shutil.copytree(starter_data, tmp_path_factory.mktemp("home") / "data")
        if not POSTGRESQL:
            return Home(data_dir)
        (data_dir / "solitaire.sqlite3").unlink()
        url = new_database(like=request.getfixturevalue("starter_database"))
        return Home(data_dir, SOLITAIRE_DATABASE_URL=url)

    return make


@pytest.fixture
def home(make_home):
    return make_home()
