import json
from dataclasses import replace
from random import Random

import pytest
from django.utils import translation

from play.engine.deal import shuffled
from play.engine.errors import InputError
from play.engine.names import card_name
from play.engine.record import Record, replay
from play.engine.rules import Rules
from play.reading.notation import parse_deck
from play.reading.records import record_from_json, record_from_query
from tests.play.engine.games import random_game

DECK = " ".join(shuffled(1))
GAME = Record.numbered(1, 3, "fixed").with_moves(["AH-f", "d"])


def suits(symbols, after=""):
    return DECK.translate({ord(a): b + after for a, b in zip("SCHD", symbols, strict=True)})


def test_a_record_survives_json_and_a_link():
    random = Random(1)
    for _ in range(50):
        numbered = random_game(random, random.randrange(60))
        for record in numbered, replace(numbered, deal=None):
            assert record_from_json(json.dumps(record.as_dict())) == record
            assert record_from_query(record.as_query()) == record


def test_defaults():
    assert record_from_json('{"deal": 1}') == Record(shuffled(1), Rules(1, "alternating"), (), 1)


@pytest.mark.parametrize(
    "typed",
    [
        DECK.lower(),
        DECK.replace("T", "10"),
        DECK.replace(" ", ", "),
        DECK.replace(" ", ";"),
        DECK.replace(" ", "\t\r\n"),
        DECK.replace(" ", "\u00a0"),
        f"\ufeff {DECK} ",
        suits("♠♣♥♦"),
        suits("♠♣♥♦", after="\ufe0f"),
        suits("♤♧♡♢"),
        suits("ＳＣＨＤ"),
    ],
    ids=lambda typed: ascii(typed[:8]),
)
def test_a_deck_is_read_as_people_type_it(typed):
    assert parse_deck(typed) == shuffled(1)


@pytest.mark.parametrize(
    "typed",
    [
        '{"deal": "1", "draw": " 3 ", "order": "FIXED", "moves": "ah-F,D"}',
        '\ufeff{"Deal": 1.0, "DRAW": 3, "order": "fixed", "moves": "A♥\ufe0f–f  d "}\r\n',
        '{"deal": 1, "deck": null, "draw": 3, "order": "fixed", "moves": ["AH-f", "d"], "id": 7}',
        '{"deal": 1, "deck": "", "draw": 3, "order": "fixed", "moves": "AH-f\t\nd"}',
    ],
)
def test_a_record_is_read_as_people_type_it(typed):
    assert record_from_json(typed) == GAME


@pytest.mark.parametrize(
    "query",
    [
        "deal=1&draw=3&order=fixed&moves=AH-f%20d&utm_source=chat&fbclid=x",
        "deal=1&amp;draw=3&amp;order=fixed&amp;moves=AH-f+d",
    ],
)
def test_a_link_is_read_as_apps_pass_it_on(query):
    assert record_from_query(query) == GAME


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({}, "needs a “deal” number or a “deck”"),
        ({"deal": 0}, "from 1 to 4294967295, not “0”"),
        ({"deal": 2**32}, "not “4294967296”"),
        ({"deal": "4.000"}, "not “4.000”"),
        ({"deal": 1.5}, "not “1.5”"),
        ({"deal": float("nan")}, "not “nan”"),
        ({"deal": True}, "a deal is a whole number"),
        ({"deal": 2, "deck": DECK}, "not both"),
        ({"deal": 1, "Deal": 2}, "“deal” is given twice"),
        ({"deal": 1, "move": "d"}, "did you mean “moves”?"),
        ({"deal": 1, "darw": 3}, "did you mean “draw”?"),
        ({"deal": 1, "draw_mode": 3}, "did you mean “draw”?"),
        ({"deal": 1, "mode": 3}, "did you mean “draw”?"),
        ({"deal": 1, "mode": "fixed"}, "did you mean “order”?"),
        ({"deal": 1, "draw": 3, "stock_order": "fixed"}, "did you mean “order”?"),
        ({"dealNumber": 1}, "needs a “deal” number"),
        ({"deal": 5, "passes": 0}, "passes must be 1, 2 or 3, not “0”"),
        ({"deal": 5, "passes": True}, "passes must be 1, 2 or 3"),
        ({"deal": 5, "redeals": 0}, "did you mean “passes”?"),
        ({"deal": 5, "max_passes": 3}, "did you mean “passes”?"),
        ({"deal": 5, "stockPasses": 3}, "did you mean “passes”?"),
        ({"deal": 5, "redeal_limit": 2}, "did you mean “passes”?"),
        ({"deal": 9, "rounds": 1}, "did you mean “passes”?"),
        ({"deal": 9, "limit": 1}, "did you mean “passes”?"),
        ({"deal": 9, "turn": 3}, "did you mean “draw”?"),
        ({"deal": 9, "ambil": 3}, "did you mean “draw”?"),
        ({"deal": 5, "pass": 1}, "did you mean “passes”?"),
        ({"deal": 5, "rules": {"passes": 1}}, "no field “rules”; did you mean “passes”?"),
        ({"deal": 5, "options": {"drawCount": 3}}, "did you mean “draw”?"),
        ({"deal": 5, "score": "Vegas"}, "did you mean “scoring”?"),
        ({"deal": 5, "scoring": "casino"}, "“standard” or “vegas”, not “casino”"),
        ({"deal": 5, "draw": 2, "order": "alternating", "passes": 2}, "need “fixed” order"),
        ({"deal": 5, "draw": 3, "order": "alternating", "scoring": "vegas"}, "need “fixed” order"),
        ({"deal": ""}, "needs a “deal” number or a “deck”"),
        ({"deal": 1, "draw": 4}, "draw must be 1, 2 or 3, not “4”"),
        ({"deal": 1, "order": "random"}, "not “random”"),
        ({"deal": 1, "moves": 5}, "“moves” must be text"),
        ({"deal": 1, "moves": "d TS-8"}, "move 2, TS-8: this is not a move"),
        ({"deal": 1, "moves": "AH-f AH-f"}, "move 2, AH-f: That card is already there."),
        ({"deal": 1, "moves": "AS-1 " * 20_001}, "at most 20,000 moves, and this one has 20001"),
        ({"deck": DECK.replace("7D", "7H")}, "7H appears twice, 7D is missing"),
        ({"deck": DECK.replace("7D", "")}, "52 cards, not 51: 7D is missing"),
        ({"deck": f"1H {DECK}"}, "card 1, “1H”, is not a card"),
        ([1], "not a record"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_record_is_refused_with_its_cause(fields, message):
    with pytest.raises(InputError) as refused:
        replay(record_from_json(json.dumps(fields)))
    assert message in str(refused.value)


def test_harmless_extras_and_empty_fields_change_nothing():
    extras = {"order_id": 7, "real": True, "border": 1, "raw": 1, "mode": "dark", "seed": 9}
    fields = {"deck": DECK, "deal": "", "draw": "", "order": " ", "verdict": "winnable", "score": 3}
    assert record_from_json(json.dumps(fields | extras)) == Record(shuffled(1))
    assert record_from_json(json.dumps(GAME.as_dict() | {"move": "d"})) == GAME


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("  {'deal': 1}", "at “'deal': 1}”"),
        ('{"deal": 1 "draw": 3}', 'at “"draw": 3}”'),
        ('{"deal": 1} {"deal": 2}', 'at “{"deal": 2}”'),
        *((line, "object a line") for line in json.dumps([{"deal": 1}], indent=2).splitlines()),
    ],
)
def test_bad_json_is_refused_with_its_place(line, message):
    with pytest.raises(InputError, match=message):
        record_from_json(line)


def test_the_longest_game_is_played():
    assert (
        replay(record_from_json(json.dumps({"deal": 1, "moves": "d " * 20_000}))).turn_overs == 833
    )


def test_errors_and_cards_are_put_in_indonesian():
    with pytest.raises(InputError) as refused:
        replay(GAME.with_moves(["AH-f", "AH-f"]))
    with translation.override("id"):
        message = refused.value.explain(translation.gettext)
        names = [card_name(card, translation.gettext) for card in ("7H", "QS", "TD", "AC")]
    assert message == "langkah ke-2, AH-f: Kartu itu sudah ada di sana."
    assert names == ["7 hati", "Ratu sekop", "10 wajik", "As keriting"]
