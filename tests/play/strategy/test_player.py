import random

import pytest

from play.engine.moves import play
from play.engine.position import is_won
from play.engine.record import Record, replay
from play.strategy.player import play_out
from play.survey.ladder import MEASURED, TOPICS

RUNGS = [TOPICS[:count] for count in range(len(TOPICS) + 1)]


@pytest.mark.parametrize("mode", MEASURED)
def test_the_engine_replays_its_games_to_the_same_end(mode):
    ends = set()
    for deal in range(1, 13):
        start = Record(Record.numbered(deal).deck, mode)
        for rules in RUNGS:
            moves, won = play_out(replay(start), rules)
            assert is_won(replay(Record(start.deck, mode, tuple(moves)))) == won
            ends.add(won)
    assert ends == {True, False}


@pytest.mark.parametrize("mode", MEASURED)
def test_it_plays_the_same_until_a_swapped_card_shows(mode):
    chance, compared = random.Random(1), 0
    for deal in range(1, 9):
        deck = Record.numbered(deal).deck
        position = replay(Record(deck, mode))
        unseen = [*position.stock, *(card for column in position.columns for card in column[:-1])]
        for rules in RUNGS:
            one, other = chance.sample(unseen, 2)
            swapped = tuple({one: other, other: one}.get(card, card) for card in deck)
            games = [play_out(replay(Record(d, mode)), rules)[0] for d in (deck, swapped)]
            at = position
            for move, twin in zip(*games, strict=False):
                assert move == twin
                at, compared = play(at, move), compared + 1
                face_up = (c[down:] for c, down in zip(at.columns, at.hidden, strict=True))
                if {one, other} & {*at.waste, *sum(face_up, ())}:
                    break
    assert compared > 300
