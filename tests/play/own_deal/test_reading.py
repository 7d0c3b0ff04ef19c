"""A typed deal is read as the deal that was meant, or else asked about or refused."""

import json
import random

import pytest
from django.utils import translation

from play.engine.errors import InputError
from play.engine.names import card_name
from play.engine.record import Record, replay
from play.engine.rules import Rules
from play.own_deal.reading import Unclear, read_deal

DECK = Record.numbered(2).deck
COLUMNS, STOCK = replay(Record(DECK)).columns, DECK[28:]
ROWS = [[column[row] for column in COLUMNS[row:]] for row in range(7)]
PIPS = dict(zip("SCHD", "♠♣♥♦", strict=True))


def lines(piles, label="", between="\n"):
    return between.join(label.format(n) + " ".join(pile) for n, pile in enumerate(piles, 1))


def marked(columns, form="<{}>"):
    return [[*map(form.format, column[:-1]), column[-1]] for column in columns]


def named(card, language):
    with translation.override(language):
        return card_name(card, translation.gettext)


SPELLINGS = {
    "Indonesian names": lambda card: named(card, "id") + ", ",
    "English names": lambda card: named(card, "en") + " ",
    "suit first": lambda card: f"{PIPS[card[1]]}{card[0]} ",
    "suit first, apart": lambda card: f"{PIPS[card[1]]} {card[0]} ",
    "apart": lambda card: f"{card[0]} {PIPS[card[1]]} ",
    "touching": lambda card: card[0].replace("T", "10") + PIPS[card[1]] + "\ufe0f",
    "touching letters": lambda card: card,
    "Indonesian letters": lambda card: card.replace("C", "K").replace("D", "W") + " ",
    "touching Indonesian letters": lambda card: card.replace("C", "K").replace("D", "W"),
    "As with a pip": lambda card: card[0].replace("A", "As") + PIPS[card[1]] + " ",
    "dashes": lambda card: f"{card.lower()}-",
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_every_spelling_gives_the_same_deck(spelling):
    for deck in (Record.numbered(deal).deck for deal in range(1, 60)):
        assert read_deal("".join(map(SPELLINGS[spelling], deck)) + ".").record.deck == deck


TELLING = {
    "labels": lines(COLUMNS, "Kolom {}: ") + "\nStok: " + lines([STOCK]),
    "labels on one line": lines(COLUMNS, "K{}: ", "; ") + ". Stok (24 kartu): " + lines([STOCK]),
    "labels above": lines(COLUMNS, "*Column {}*\n", "\n\n") + "\nStock\n" + "\n".join(STOCK),
    "labels in any order": "\n".join(reversed(lines([*COLUMNS, STOCK], "{}: ").splitlines())),
    "numbers": lines([*COLUMNS, STOCK], "{}. "),
    "numbers, stock bare": lines([STOCK]) + "\n" + lines(COLUMNS, "{}) "),
    "cells": lines([*COLUMNS, STOCK], "{} ").replace(" ", "\t"),
    "PySol": f"Talon: {lines([STOCK])}\n{lines(marked(COLUMNS))}\n",
    "stock named": f"Talon: {lines([STOCK])}\n{lines(COLUMNS)}",
    "draw pile": f"{lines(COLUMNS, 'Pile {}: ')}\nDraw pile: {lines([STOCK])}",
    "the rest": f"{lines(COLUMNS, 'kolom {} = ')}\nSisa kartu: {lines([STOCK])}",
    "brackets": lines([*marked(COLUMNS, "({})"), STOCK], between=" "),
    "brackets from the right": lines([*marked(COLUMNS[::-1]), STOCK]),
    "link": "Ayo main: https://example.org/play/?deal=2&moves=d+d.",
    "record": json.dumps({"deck": DECK}),
}


@pytest.mark.parametrize("listed", ["", "deck", "columns"])
@pytest.mark.parametrize("kind", TELLING)
def test_a_text_that_names_its_layout_needs_no_choice(kind, listed):
    assert read_deal(TELLING[kind], listed).record.deck == DECK


SHAPED = {
    "lines": lines([*COLUMNS, STOCK]),
    "stock first": lines([STOCK, *COLUMNS]),
    "stock in threes": lines([*COLUMNS, *zip(*[iter(STOCK)] * 3, strict=True)], between="\r\n"),
    "paragraphs": lines([*COLUMNS, STOCK], between="\n\n").replace(" ", "\n"),
    "list, stock first": lines([STOCK, *COLUMNS], "{}. "),
    "bullets": lines([*COLUMNS, STOCK], "- "),
    "slashes": lines([*COLUMNS, STOCK], between=" / "),
    "commas": lines([*COLUMNS, STOCK], between=", "),
    "lists": json.dumps([*COLUMNS, STOCK]),
}


@pytest.mark.parametrize("kind", SHAPED)
def test_groups_of_one_to_seven_are_columns_unless_the_form_disagrees(kind):
    text = SHAPED[kind]
    assert read_deal(text).record.deck == read_deal(text, "columns").record.deck == DECK
    with pytest.raises(Unclear) as asked:
        read_deal(text, "deck")
    assert read_deal(text, "deck", chosen=asked.value.readings[0].key).record.deck == DECK


@pytest.mark.parametrize(
    "text",
    [
        lines([*ROWS, STOCK]),
        lines([*ROWS, STOCK], "{}. "),
        lines(ROWS, "Baris {}: ") + "\nStok: " + lines([STOCK]),
        lines(zip(DECK), "{}. "),
        "Deck:\n" + lines(zip(*[iter(DECK)] * 13, strict=True)),
    ],
)
def test_a_deck_may_be_in_lines_too(text):
    assert read_deal(text, "deck").record.deck == DECK


@pytest.mark.parametrize(
    ("text", "listed"),
    [
        (lines([*ROWS, STOCK]), "columns"),
        (lines([*COLUMNS[::-1], STOCK]), "columns"),
        (lines([STOCK, *ROWS]), "deck"),
        (lines([sum(COLUMNS, ()), STOCK]), "deck"),
        (lines([STOCK, sum(COLUMNS, ())]), "columns"),
        (lines([*COLUMNS[:6], COLUMNS[6][:4], COLUMNS[6][4:], STOCK]), "deck"),
        (lines([sum(COLUMNS, ())]) + "\nstock: " + lines([STOCK]), "deck"),
    ],
)
def test_what_could_be_two_deals_is_asked_and_the_right_one_offered(text, listed):
    with pytest.raises(Unclear) as asked:
        read_deal(text, listed)
    assert DECK in [reading.record.deck for reading in asked.value.readings]


def test_a_draw_in_the_text_must_agree_with_the_form():
    text = f"Pengambilan: 3\nUrutan: bergantian\n{lines([DECK])}"
    assert read_deal(text).record == Record(DECK, Rules(3, "alternating"))
    with pytest.raises(Unclear, match="draw 3, but chose draw 2") as asked:
        read_deal(text, draw=2)
    assert [reading.record.rules.draw for reading in asked.value.readings] == [3, 2]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (lines([*ROWS, STOCK], "Kolom {}: "), "Column 1 has the wrong number of cards: 7 instead"),
        (f"{lines([DECK[:29]])}\nStock: {lines([DECK[29:]])}", "must have 24 cards, not 23"),
        (f"{lines([DECK[:51]])}\nWaste: {DECK[51]}", "no cards in “Waste”"),
        (lines([*(column[::-1] for column in marked(COLUMNS)), STOCK]), "from its deepest card"),
        ("1: 5C\n2: XX 9H", "Every card must be known"),
        ("1: 5C\n2: 9H 1♦", "card 3, “1♦”, is not a card"),
        ("/play/solve-my-deal/?listed=columns&deck=" + "+".join(DECK), "not to a game"),
        ("1: AH\n2: 6D -2S\n3: QD -KD-7S", "The mark “-” before 2S"),
        ("1: AH\n2: 6D '2S\n3: QD 'KD '7S", "The mark “'” before 7S"),
        ("1: AH\n2: *6D 2S", "“\\*6D”, is not a card"),
        (lines([*((c[0], "|", *c[1:]) for c in COLUMNS), STOCK]), r"set apart, as in “.. \| "),
        ("\n".join(reversed(lines([STOCK, *COLUMNS], "Row {}: ").splitlines())), "“Row 7” is out"),
        ("AS 7 hatti 8 hati", "card 2, “7 hatti”"),
        ("AS seven of harts", "card 2, “seven of harts”"),
        ("AS tuju hati", "card 2, “tuju hati”"),
        (json.dumps({"tableau piles": COLUMNS, "stock": STOCK}), "a PySol layout or a link"),
        ("011" * 52, "a PySol layout or a link"),
        ('<?xml version="1.0"?>\n<deal><card rank="A" suit="S"/></deal>', "a PySol layout or a"),
        ('{"deal": 5, "passes": 4}', "passes must be 1, 2 or 3"),
        ("https://example.org/play/?redeals=0&deal=5", "did you mean “passes”"),
        (f"Redeals: 2\n{lines([DECK])}", "no field “redeals”"),
        (json.dumps({"columns": COLUMNS, "deck": STOCK}), "a PySol layout or a link"),
        ('{"deck": [{"rank": 1, "suit": "h"}]}', "a PySol layout or a link"),
        (f"Scoring: Timed\n{lines([DECK])}", "“standard” or “vegas”"),
    ],
)
def test_a_fault_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        read_deal(text)


def test_a_slip_of_the_finger_never_makes_another_deal():
    chance = random.Random(1)
    texts = [TELLING[kind] for kind in TELLING if kind not in ("link", "record")]
    for text in [*texts, *SHAPED.values()]:
        for _ in range(25):
            at = chance.randrange(len(text))
            slip = chance.choice(["", "", *" \n.,:(>1Kİ?"])
            slipped = text[:at] + slip + text[at + chance.randrange(2) :]
            try:
                reading = read_deal(slipped, "deck" if text in texts else "columns")
            except InputError:
                continue
            assert reading.record.deck == DECK, slipped


MARKS = ["-{}", "*{}", "{}*", "{}-", "({})", "<{}>", "[{}]", '"{}"', "{}'", "/{}", ".{}", "#{}"]
MARKS += ["'{}", "“{}"]


def some_layout(chance, position):
    """A deal's text and the form's choice. Whatever is not in the usual order says so somehow."""
    mark = chance.choice([str.lower, *(mark.format for mark in MARKS)])
    kind = chance.choice(["plain", "down marked", "up marked", "divided"])
    top_first = kind != "plain" and chance.random() < 0.6
    divider = chance.choice("|/:")
    piles = []
    for *down, up in position.columns:
        down = [mark(card) for card in down] if kind == "down marked" else down
        up = mark(up) if kind == "up marked" else up
        pile = [*down, *[divider] * (kind == "divided"), up]
        piles.append(pile[::-1] if top_first else pile)
    label = chance.choice(["", "", "{}: ", "{}. ", "{}) ", "Kolom {} ", "Pile {}:\n", "- "])
    within = chance.choice([" ", " ", ", ", "\t", "  "])
    texts = [label.format(n) + within.join(pile) for n, pile in enumerate(piles, 1)]
    # Unlabelled columns from the right, each from its top, are the very text of a deal in rows.
    if chance.random() < 0.2 and ("{}" in label or not top_first):
        texts.reverse()
    stock = chance.choice(["", "Stock: ", "Talon: "]) + within.join(position.stock)
    texts.insert(chance.choice([0, 7]), stock)
    listed = "columns" if label in ("", "- ") else chance.choice(["deck", "columns"])
    return chance.choice(["\n", "\r\n", "\n\n", " ; "]).join(texts), listed


def test_a_deal_in_any_layout_is_read_truly_or_asked_about_or_refused():
    chance, read = random.Random(1), 0
    for deal in range(1, 1001):
        record = Record.numbered(deal)
        text, listed = some_layout(chance, replay(record))
        try:
            reading = read_deal(text, listed)
        except InputError:
            continue
        assert reading.record.deck == record.deck, text
        read += 1
    assert read > 300
