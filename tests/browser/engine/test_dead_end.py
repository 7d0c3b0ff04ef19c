from collections import Counter, deque
from random import Random

import pytest

from play.engine.hint import follow_hints
from play.engine.moves import legal_moves, play
from play.engine.position import essentials
from play.engine.record import positions, replay
from play.solver import solve
from tests.browser.engine.probe import for_twin
from tests.play.engine.games import LIMITED, MODES, layout, random_game

every_mode = pytest.mark.parametrize(
    "mode", MODES[1:] + LIMITED[::2], ids=str
)  # draw 1 has one order


def dead_ends(twin, candidates):
    return twin.map("isDeadEnd", [for_twin(position) for position in candidates])


def can_gain(start, limit=2500):
    """By trying every legal move, with no pruning. None if there are too many positions."""
    start = essentials(start)
    seen, queue = {start}, deque([start])
    while queue and len(seen) < limit:
        position = queue.popleft()
        for move in legal_moves(position):
            after = essentials(play(position, move))
            heights = zip(after.foundations, start.foundations, strict=True)
            if after.hidden != start.hidden or any(now > before for now, before in heights):
                return True
            if after not in seen:
                seen.add(after)
                queue.append(after)
    return None if queue else False


def hard_positions(mode, games):
    """Where hints run out and a little before: dead ends, and what most looks like one."""
    random = Random(str(mode))
    for _ in range(games):
        record = random_game(random, random.choice([0, 60, 150]), mode)
        moves, _ = follow_hints(replay(record))
        line = list(positions(record.with_moves([*record.moves, *moves])))
        yield from (line[-1], random.choice(line[-15:]))


CASES = {
    "only a king can move": (layout("KS QH", "AC | 9D"), True),
    "a run can only hop": (layout("AC | 7H 6S", "7D"), True),
    "a card can only come down and go up": (layout("AC | 7S", up="6H"), True),
    "the stock's cards fit, but free nothing": (layout("AC | 9S", stock="8H 7C 4D"), True),
    "no pass shows the ace": (layout("AC | 9S", waste="AD 4C 4S", draw=3), True),
    "the next pass shows it": (layout(waste="AD 4C 4S", draw=3, order="alternating"), False),
    "the pass after that does": (
        layout(waste="4C 4S AD 5C", draw=3, order="alternating"),
        False,
    ),
    "playing a card shifts the packets": (layout("9S", waste="4C AD 8H 4S", draw=3), False),
    "a split frees a card": (layout("8C 7H 6S", "7D", up="6H"), False),
    "a card must come down first": (layout("AC | 5S", "7C", up="6H"), False),
    "the ace is buried, with no pass left": (layout(waste="AD 4C", passes=2), True),
    "one more pass reaches it": (layout(waste="AD 4C", passes=3), False),
    "the 6 is passed before its 7 shows, in the last pass": (
        layout("AC | 5S", "8D", stock="6H 9C 7C", passes=2),
        True,
    ),
    "but not with a pass to spare": (layout("AC | 5S", "8D", stock="6H 9C 7C", passes=3), False),
    "the game is won": (layout(up="KS KC KH KD"), False),
}


@pytest.mark.parametrize("name", CASES)
def test_small_positions(twin, name):
    position, dead = CASES[name]
    assert dead_ends(twin, [position]) == [dead]


@every_mode
def test_it_agrees_with_an_exhaustive_search_and_the_solver(twin, mode):
    candidates = list(hard_positions(mode, 24))
    outcomes = Counter()
    for position, dead in zip(candidates, dead_ends(twin, candidates), strict=True):
        outcomes[dead, can_gain(position)] += 1
        assert not dead or solve(position, 5).verdict == "unwinnable"
    assert outcomes[True, True] == 0, "a false alarm"
    assert outcomes[False, False] == 0, "a dead end was missed"
    assert min(outcomes[True, False], outcomes[False, True]) >= 5


@every_mode
def test_no_position_on_a_winning_line_is_a_dead_end(twin, mode):
    random, checked = Random(str(mode)), []
    for _ in range(8):
        record = random_game(random, 20, mode)
        if moves := solve(replay(record), 0.2).moves:
            checked += positions(record.with_moves(record.moves + moves))
    assert checked
    assert not any(dead_ends(twin, checked))
