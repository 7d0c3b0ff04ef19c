import random

import pytest

from play.diagram.scene import Scene
from play.diagram.sketch import parse_sketch, write_sketch
from play.engine.errors import InputError
from play.engine.moves import legal_moves, play
from play.engine.position import essentials
from play.engine.record import Record, replay


def test_only_named_piles_are_shown():
    scene = parse_sketch("draw: 3\nwaste: 5D 7H\nfoundations: 3S AH\n2: ? (KD) 9D 8S\n5:")
    assert scene.shown == ("stock", "waste", "foundations", "column-2", "column-5")
    assert scene.position.foundations == (3, 0, 1, 0)
    assert scene.position.columns[1][1:] == ("KD", "9D", "8S")
    assert scene.position.hidden == (0, 2, 0, 0, 0, 0, 0)
    assert scene.visible == ("5D", "7H", "3S", "AH", "9D", "8S")


@pytest.mark.parametrize(
    "typed",
    [
        "\ufeffKolom 1 : ?? 10♥\ufe0f, 9s\r\n\r\nSTOK: 4c\r\n",
        "stock 4C\ncolumn-1: ? ? th 9S",
        "column 1 ? ? TH 9S\nbuangan:\nstok:4C",
        "1. ? ? 10 hati, 9 sekop.\nTalon: 4K",
        "Kolom 1: ??♥10♠9; Stok: four of clubs",
    ],
)
def test_is_read_as_people_type_it(typed):
    assert parse_sketch(typed) == parse_sketch("stock: 4C\n1: ? ? TH 9S")


@pytest.mark.parametrize(
    ("sketch", "cause"),
    [
        ("", "at least one pile"),
        ("8: 7H", "names no pile"),
        ("hand: 7H", "names no pile"),
        ("1: 7H\nkolom 1: 8S", "two lines"),
        ("1: ? 7X", "card 2, “7X”, is not a card"),
        ("1: 7H\n2: (7H) 8S", "7H appears more than once"),
        ("1: 2S\nfoundations: 3S", "2S is on its foundation"),
        ("1: 8H 7H", "7H can't lie on 8H"),
        ("1: 8S ? 7H", "must come first"),
        ("1: 8S 7", "card 2, “7”, is not a card"),
        ("1: (8S 2) 5H", "is not a card"),
        ("1: ? ?", "must end with a face-up card"),
        ("1: ??????? 7H", "more than six"),
        ("stock: " + "?" * 25, "at most 24"),
        ("foundations: KS KC KH QD\n1: ? KD", "more than 52"),
        ("draw: 4\n1: 7H", "draw must be"),
    ],
)
def test_an_impossible_sketch_names_its_cause(sketch, cause):
    with pytest.raises(InputError) as caught:
        parse_sketch(sketch)
    assert cause in str(caught.value)


def test_unnamed_cards_are_distinct_and_offer_no_move():
    position = parse_sketch("1: ? ? ? 7H\n2: ? ? 8S\nfoundations: AS").position
    hidden = position.columns[0][:3] + position.columns[1][:2]
    assert len(set(hidden)) == 5
    assert not {card[0] for card in hidden} & {"A", "K"}
    assert not set(hidden) & {"2S", "6S", "6C", "7D", "8C", "9H", "9D"}


def test_any_position_of_a_game_can_be_written_and_read_back():
    chance = random.Random(1)
    for deal in range(1, 10):
        position = replay(Record.numbered(deal, deal % 3 + 1))
        for _ in range(80):
            position = play(position, chance.choice(legal_moves(position)))
            scene = Scene(essentials(position))
            assert parse_sketch(write_sketch(scene)) == scene
