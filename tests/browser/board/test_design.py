"""The browser's folders keep to their jobs."""

import re

import pytest

from tests.sites import ROOT

SCRIPTS = ROOT / "play/static/play"
MAY_IMPORT = {
    "engine": {"engine", "lib"},
    "game": {"game", "engine", "lib"},
    "board": {"board", "game", "engine", "lib"},
    "features": {"features", "game", "engine", "lib"},
}


def imports(path):
    targets = re.findall(r'^(?:import .*|}) from "(.+)";', path.read_text("utf-8"), re.MULTILINE)
    return [(path.parent / target).resolve().relative_to(SCRIPTS) for target in targets]


@pytest.mark.parametrize("folder", MAY_IMPORT)
def test_imports_go_one_way(folder):
    used = {
        target.parts[0] for path in SCRIPTS.glob(f"{folder}/**/*.js") for target in imports(path)
    }
    assert used == MAY_IMPORT[folder]


def test_only_the_library_touches_storage():
    users = {
        path.parent.name
        for path in SCRIPTS.rglob("*.js")
        if re.search(r"(local|session)Storage|indexedDB", path.read_text("utf-8"))
        or any(target.name == "storage.js" for target in imports(path))
    }
    assert users == {"library"}


def test_no_feature_queries_the_board():
    markup = re.compile(r"""["'`](\[data-|#board|\.(piles?|card|toolbar|messages)\b)""")
    paths = list(SCRIPTS.glob("features/**/*.js"))
    assert paths
    assert [path.name for path in paths if markup.search(path.read_text("utf-8"))] == []
