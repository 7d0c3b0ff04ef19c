"""The browser's engine gives the same answers as Python's."""

from dataclasses import replace
from random import Random

import pytest
from django.utils import translation

from play.diagram.speech import card_label, describe_move, pile_label
from play.engine.deal import MAX_DEAL
from play.engine.hint import Reason, follow_hints, hint
from play.engine.moves import Refusal, finishing_moves, legal_moves, refusal
from play.engine.names import instruction
from play.engine.position import can_finish, is_won
from play.engine.record import Record, positions, replay
from play.reading.records import parse_record
from tests.browser.engine.probe import for_twin
from tests.browser.table import target_pile, winning_game
from tests.cases import read_cases
from tests.play.engine.games import EVERY_MOVE, LIMITED, MODES, layout, numbered, random_game

GAMES, BATCH = 2000, 100


def summary(at):
    piles = [at.stock, at.waste, *at.columns, at.foundations, at.hidden, (at.score, at.turn_overs)]
    return "|".join(" ".join(map(str, pile)) for pile in piles)


def details(position, met):
    refusals = [refusal(position, move) for move in EVERY_MOVE]
    found = hint(position)
    met.update(refusals, [found and found.reason])
    return {
        "legal": sorted(legal_moves(position)),
        "refusals": " ".join(reason.name if reason else "" for reason in refusals),
        "hint": found and {"move": found.move, "reason": found.explain()},
        "ending": [is_won(position), can_finish(position), finishing_moves(position)],
    }


def compare(twin, records, random):
    """Compare every position, and all else at the end and at two random stops of each game."""
    games = [(r, [*random.choices(range(len(r.moves) + 1), k=2), len(r.moves)]) for r in records]
    answers = twin.map("game", [(record.as_dict(), stops) for record, stops in games])
    met = set()
    for (record, stops), answer in zip(games, answers, strict=True):
        line = list(positions(record))
        assert answer == {
            "deck": " ".join(record.deck),
            "query": record.as_query(),
            "positions": [summary(position) for position in line],
            "details": [details(line[stop], met) for stop in stops],
        }, record.as_dict()
    return met


def test_random_games(twin):
    random, met = Random(1), set()
    for _ in range(GAMES // BATCH):
        games = [random_game(random, random.randrange(80), hinted=n % 8 == 0) for n in range(BATCH)]
        games += [
            random_game(random, random.randrange(120), mode, hinted)
            for mode in LIMITED
            for hinted in (False, False, False, True)
        ]
        met |= compare(twin, games, random)
    # Random games seldom need a split that turns no card up.
    split = layout("8C 7H 6S", "7D", up="6H")
    assert twin.map("details", [for_twin(split)]) == [details(split, met)]
    assert met == {None, *Refusal, *Reason}


def test_reference_games_and_the_ends_of_the_deal_numbers(twin):
    records = [parse_record(case["record"].items()) for case in read_cases("positions")]
    compare(twin, [*records[::3], *map(Record.numbered, (1, 2**31, MAX_DEAL))], Random(2))


@pytest.mark.parametrize("mode", MODES + LIMITED, ids=str)
def test_whole_games_by_hints(twin, mode):
    records = [numbered(deal, mode) for deal in range(1, 13)]
    games = twin.map("followHints", [record.as_dict() for record in records])
    assert [game["moves"] for game in games] == [follow_hints(replay(r))[0] for r in records]


@pytest.mark.parametrize("draw", [1, 3])
def test_the_live_and_the_server_drawn_boards_use_the_same_words(twin, draw):
    game, expected = winning_game(draw), []
    line = list(positions(game))
    with translation.override("en"):
        for index, move in enumerate(game.moves):
            before, after = line[index : index + 2]
            expected.append([describe_move(before, move, after)])
            if move != "d":
                pile, down = target_pile(move), move[3] != "f" and after.hidden[int(move[3]) - 1]
                expected[-1] += [
                    instruction(move, position=before),
                    card_label(move[:2], pile, index % 2),
                    pile_label(pile, down),
                ]
    assert twin.map("words", [game.as_dict()]) == [expected]


def test_a_damaged_record_is_refused(twin):
    good = Record.numbered(1).with_moves(["AH-f"])
    by_number, typed = good.as_dict(), replace(good, deal=None).as_dict()
    faults = {
        "deal": [0, -1, 1.5, MAX_DEAL + 1, "1", None],
        "deck": ["", None, 5, typed["deck"]],
        "draw": [0, 4, "1", None],
        "order": ["", "Fixed", None],
        "passes": [0, 4, 1.5, "1", None],
        "scoring": ["", "Vegas", None],
        "moves": ["AH-f AH-f", "AH-8", "ah-f", "d  d", None, ["d"], " ".join("d" * 20_001)],
    }
    damaged = [by_number | {field: value} for field, values in faults.items() for value in values]
    damaged += [typed | {"deck": typed["deck"].replace("7D", "7H")}, None, {}, []]
    damaged += [by_number | {"draw": 3, "passes": 3}, by_number | {"draw": 2, "scoring": "vegas"}]
    damaged += [by_number | {"passes": 1, "moves": " ".join("d" * 25)}]
    assert twin.map("accepts", [by_number, typed]) == [True, True]
    assert twin.map("accepts", damaged) == [False] * len(damaged)
