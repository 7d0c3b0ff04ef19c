"""Damaged input gives a game or an `InputError`, and nothing else."""

import json
from collections import Counter
from dataclasses import replace
from random import Random
from urllib.parse import quote

import pytest

from play import limits
from play.engine.cards import DECK
from play.engine.errors import InputError
from play.engine.record import replay
from play.reading.notation import parse_deck
from play.reading.records import record_from_json, record_from_query
from tests.play.engine.games import random_game

SCRAPS = [
    *' ,;-"\\{}[]:&=+%#dfTK♥\0\n\t\ufeff\ufe0f\u202e\ud800ßİ²٣ﷺ🂡',
    *("10", "%00", "%ff", "%(card)s", "null", "true", "NaN", "1e999", "-1", "\\ud800", "<b>"),
    *("&deal=2", '"draw": 2,', "9" * 5000, "[" * 5000),
]
VALUES = [None, True, -1, 2, 1e300, 10**40, "", "d", [], [[]], ["d", 1], {}, {"deal": 1}]


def damaged(random, text):
    for _ in range(random.randint(1, 3)):
        start = random.randrange(len(text) + 1)
        copied = text[random.randrange(len(text) + 1) :][:6]
        scrap = random.choice(["", copied, random.choice(SCRAPS)])
        text = text[:start] + scrap + text[start + random.choice([0, 0, 1, 3, 40]) :]
    return text


def samples(random, write, count):
    games = [random_game(random, length) for length in (0, 3, 20)]
    clean = [write(record) for game in games for record in (game, replace(game, deal=None))]
    return [damaged(random, random.choice(clean)) for _ in range(count)]


def as_json(record):
    return json.dumps(record.as_dict())


def outcome(read, text):
    try:
        read(text)
    except InputError as error:
        assert str(error).isprintable()  # noqa: PT017
        assert len(str(error)) < 1200  # noqa: PT017
        return "refused"
    return "read"


def read_deck(text):
    assert sorted(parse_deck(text)) == sorted(DECK)


def read_json(text):
    record = record_from_json(text)
    replay(record)
    assert record_from_json(as_json(record)) == record


@pytest.mark.parametrize(
    ("write", "read"),
    [
        (as_json, read_json),
        (lambda record: record.as_query(), lambda text: replay(record_from_query(text))),
        (lambda record: " ".join(record.deck), read_deck),
    ],
    ids=["record", "query", "deck"],
)
def test_damaged_text(write, read):
    outcomes = Counter(outcome(read, text) for text in samples(Random(1), write, 3000))
    assert min(outcomes["read"], outcomes["refused"]) > 50


def test_values_of_the_wrong_kind():
    nested = ["[" * depth + "]" * depth for depth in (100, 900, 1400, 9000)]
    outcomes = {
        outcome(read_json, f'{{"deal": 1, "{field}": {value}}}'.replace(start, "", 1))
        for field in ("deal", "deck", "draw", "order", "moves", "other")
        for value in [*map(json.dumps, VALUES), *nested]
        for start in ("", '"deal": 1, ')
    }
    assert outcomes == {"read", "refused"}


@pytest.mark.slow
@pytest.mark.django_db
def test_damaged_links(client, lower_limit):
    lower_limit(limits.LINKS, 1000)
    statuses = set()
    for query in samples(Random(2), lambda record: record.as_query(), 300):
        response = client.get("/play/?" + quote(query, safe="&=+%", errors="surrogatepass"))
        statuses.add(response.status_code)
        assert b"<b>" not in response.content
        if "#" in response.get("Location", ""):
            replay(record_from_query(response["Location"].partition("#")[2]))
    assert statuses == {302, 400}
