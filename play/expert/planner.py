"""Lists a position's plans and picks the best.

A *plan* is a way to the next new card. A *layout* is one way that the unseen cards could lie.
A *trial* follows a plan on a layout, and then searches briefly for a win with every card in sight.
"""

import zlib
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from play.engine.moves import DRAW, Move, legal_moves, split_move
from play.engine.position import Position, knows_stock
from play.solver.encoding import INDEX, encode
from play.solver.kernel.choices import KINDS
from play.solver.kernel.state import CARD, STATE, TO_FOUNDATION, Game, State
from play.solver.kernel.table import new_table
from play.solver.kernel.talon import TALON_SIZE
from play.solver.line import played

from .kernel.plans import LINK, UNKNOWN, list_plans
from .kernel.steps import END, PRESS, Rows
from .kernel.trials import FRAME, LOST, try_plans
from .seen import as_seen, unseen

Plan = tuple[int, ...]  # the kernel's steps
Scores = NDArray[np.float64]  # of trials: 0 for a loss, and up to 1 for a win

PLANS = 16
LONGEST_PLAN = 60
ENOUGH_STATES, MOST_STATES = 1_000, 8_000  # to search for plans: with one found; with none
NODES = 250  # the most states that a trial's search visits
# A win counts for less with each turned card that its search took back, which a player can't do.
DISCOUNT = 0.85
# With packets, many plans differ by a stock card played early. That seldom helps, and among so
# many, luck alone would put one ahead. So each step costs a plan this much of its score.
STEP_COST = 0.01
FIRST_LAYOUTS = 16
MOST_LAYOUTS = {1: 256, 2: 128, 3: 128}  # by draw: in draw 1 trials are quicker and plans closer
BEHIND = 2.0  # standard errors behind the best, at which a plan leaves the race


class Planner:
    """It forgets where unseen cards lie, and seeds its layouts by their names, so it can't peek."""

    def __init__(self, position: Position, seed: int = 0) -> None:
        self.position = position = as_seen(position)
        draw = position.rules.effective_draw
        flips = draw == 3 and position.rules.reverses_packets
        self._game, self._root = self._exact = encode(position, draw, flips)
        # Alternating draw 3 reaches nearly every card, in too many ways for a short search.
        # Treating the rest of the game as draw 1 ranks its plans just as well, and faster.
        self._raced = encode(position, 1, False) if flips else self._exact
        piles = zip(position.columns, position.hidden, strict=True)
        anchors = [(INDEX[column[hidden]], hidden) for column, hidden in piles if column]
        self._piles = np.array(anchors, np.int64).reshape(-1, 2)
        self._unseen = np.array([INDEX[card] for card in unseen(position)], np.int64)
        # NumPy keeps this generator's numbers the same in every release.
        self._random = np.random.RandomState(zlib.crc32(self._unseen.astype("u1").tobytes(), seed))

    def plans(self) -> list[Plan]:
        """Ways to the next new card, the shortest first, and of those into the deepest pile."""
        if knows_stock(self.position):
            return self._ways_to_turn_up(self.position, int(self._game["draw"]))
        # Only the waste's top card is in reach, as if the waste were a single packet.
        turning = self._ways_to_turn_up(self.position._replace(stock=()), TALON_SIZE)
        top = self.position.waste[-1:]
        takes = (self._steps_of(m) for m in legal_moves(self.position) if m[:2] in top)
        return [*turning, *((*take, PRESS) for take in dict.fromkeys(takes)), (PRESS,)]

    def best(self, plans: Sequence[Plan]) -> Plan:
        """Try all plans on the same layouts, drop the worst, and try the rest on twice as many."""
        most = MOST_LAYOUTS[self._game["draw"]]
        scores = np.zeros((len(plans), 0))
        while len(plans) > 1:
            layouts = self._layouts(scores.shape[1] or FIRST_LAYOUTS)
            scores = np.hstack([scores, self._trials(*self._raced, plans, layouts)])
            costs = [STEP_COST * len(plan) * (self._game["draw"] > 1) for plan in plans]
            count, means = scores.shape[1], (scores.mean(axis=1) - costs).round(9)
            ranked = np.argsort(-means, kind="stable")
            leader = ranked[0]
            errors = np.sqrt(((scores - scores[leader]).var(axis=1) + 0.5 / count) / count)
            places = 1 if count >= most else 2 * most // count
            kept = sorted(
                i for i in ranked[:places] if means[leader] - means[i] < BEHIND * errors[i]
            )
            plans, scores = [plans[i] for i in kept], scores[kept]
        return plans[0]

    def _layouts(self, count: int) -> Rows:
        """Fresh ones at each call."""
        order = self._random.random_sample((count, len(self._unseen))).argsort(axis=1)
        return self._unseen[order]

    def scores_after(self, move: Move, layouts: int) -> Scores:
        """A trial's score after the move, for each of so many layouts."""
        plans = [self._steps_of(move)]
        (scores,) = self._trials(*self._exact, plans, self._layouts(layouts))
        return np.asarray(scores)

    def _trials(self, game: Game, state: State, plans: Sequence[Plan], layouts: Rows) -> Scores:
        rows = np.full((len(plans), LONGEST_PLAN), END, np.int64)
        for row, plan in zip(rows, plans, strict=True):
            row[: len(plan)] = plan
        results = np.empty((len(plans), len(layouts)), np.int64)
        memory = (
            np.empty(NODES, STATE),
            np.empty(NODES, FRAME),
            new_table(1 << NODES.bit_length() + 3),
        )
        root, depths = np.array([state]), np.zeros(len(INDEX), np.int64)
        try_plans(game, root, self._piles, layouts, rows, *memory, depths, results)
        return np.where(results == LOST, 0, DISCOUNT**results)

    def _steps_of(self, move: Move) -> Plan:
        """A move as a plan. Moving a run between two equal hosts is no step to the kernel."""
        if move == DRAW:
            return (PRESS,)
        card, column = split_move(move)
        if column is None:
            return (INDEX[card] | TO_FOUNDATION,)
        return () if self._root["loose"] >> INDEX[card] & 1 else (INDEX[card],)

    def moves_of(self, plan: Plan) -> tuple[Move, ...]:
        moves, _ = played(self.position, [step for step in plan if step != PRESS])
        return (*moves, DRAW) if PRESS in plan else moves

    def _ways_to_turn_up(self, position: Position, draw: int) -> list[Plan]:
        game, root = encode(position, draw, bool(self._game["flips"]) and draw == 3)
        game["under"] = game["bottom_kings"] = 0
        game["under"][self._piles[:, 0]] = np.where(self._piles[:, 1], UNKNOWN, 0)
        states, links = np.empty(MOST_STATES, STATE), np.empty(MOST_STATES, LINK)
        states[0] = root
        rows, choices = np.empty((PLANS, LONGEST_PLAN), np.int64), np.zeros(KINDS, np.int64)
        found = list_plans(game, states, links, choices, new_table(1 << 15), ENOUGH_STATES, rows)
        plans = [tuple(row[: row.index(END)]) for row in rows[:found].tolist()]
        depths = {pile[0]: pile[1] for pile in self._piles.tolist()}
        return sorted(plans, key=lambda plan: (len(plan), -depths[plan[-1] & CARD]))
