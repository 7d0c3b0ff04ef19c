"""The oldest browsers that the site serves, and what MDN's data says that they lack."""

import json
from functools import cache

from tests.sites import ROOT

FLOOR = {"chrome": "90", "safari": "15.4", "safari_ios": "15.4", "firefox": "110"}


@cache
def _data():
    return json.loads((ROOT / "node_modules/@mdn/browser-compat-data/data.json").read_bytes())


def entry(feature):
    """What MDN has under a name such as `css.selectors.has`; empty if nothing."""
    found = _data()
    for part in feature.split("."):
        found = found.get(part, {})
    return found


def parts(feature):
    return [name for name in entry(feature) if name != "__compat"]


@cache
def lacking(feature, prefix=None):
    """The browsers of the floor that don't have it."""
    support = entry(feature).get("__compat", {}).get("support")
    return frozenset(name for name in FLOOR if support and not _has(name, support[name], prefix))


def _has(browser, statements, prefix):
    for statement in statements if isinstance(statements, list) else [statements]:
        plain = statement.keys().isdisjoint({"flags", "alternative_name"})
        added, removed = (_number(statement.get(f"version_{key}")) for key in ("added", "removed"))
        in_range = added <= _number(FLOOR[browser]) < removed
        if plain and in_range and statement.get("prefix") == prefix and not _is_idle(statement):
            return True
    return False


def _is_idle(statement):
    """Partial support counts, unless it is only in name."""
    notes = str(statement.get("notes")) if statement.get("partial_implementation") else ""
    return "recognized" in notes and "effect" in notes


def _number(version):
    if not version or version == "preview":
        return (float("inf"),)
    return tuple(map(int, version.removeprefix("≤").split(".")))
