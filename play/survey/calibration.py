"""Fits the win chance to the expert's own games, and checks it on others."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import mean

import numpy as np

from play.engine.position import is_won
from play.engine.record import Record, replay
from play.engine.rules import Rules
from play.expert import play_out
from play.expert.chance import terms, trial_scores
from play.expert.fit import Band, Fit, Terms
from play.expert.seen import knows_all
from play.expert.stretches import stretches

from .journal import Entry

FIRST_FIT_DEAL = 2001  # the deals below are for the check
EVERY = 8  # of a game's positions: neighbours share its result, so they add little
BANDS = 5


def sample_game(rules: Rules, deal: int) -> Entry:
    """The `terms` of some positions in the expert's game, and whether it `won`.

    Positions whose result is certain are left out, as they would flatter the check.
    """
    start = replay(Record.numbered(deal, rules.draw, rules.order))
    moves, end = play_out(start)
    open_ones = [s for s in stretches(start, moves) if s.finished and not knows_all(s.position)]
    sampled = (terms(s.position, trial_scores(s)) for s in open_ones[deal % EVERY :: EVERY])
    rounded = [[round(term, 4) for term in position] for position in sampled]
    return {"deal": deal, "won": is_won(end), "terms": rounded}


def fitted(rules: Rules, games: Sequence[Entry], others: Sequence[Entry]) -> Fit:
    fit = Fit(rules, _weights(games), len(others), bands=[], probe=games[0]["terms"])
    return replace(fit, bands=bands(fit, others))


def bands(fit: Fit, games: Sequence[Entry]) -> list[Band]:
    """From the lowest chances up. An empty band is left out."""
    groups: list[list[tuple[float, bool]]] = [[] for _ in range(BANDS)]
    for game in games:
        for chance in map(fit.chance, game["terms"]):
            groups[min(int(chance * BANDS), BANDS - 1)].append((chance, game["won"]))
    return [
        Band(positions=len(said), said=round(mean(said), 3), won=round(mean(won), 3))
        for said, won in (zip(*group, strict=True) for group in groups if group)
    ]


def _weights(games: Sequence[Entry]) -> Terms:
    """Logistic regression by Newton's method. A slight pull to 0 keeps it finite on few games."""
    rows = np.array([position for game in games for position in game["terms"]])
    won = np.array([game["won"] for game in games for _ in game["terms"]])
    weights, pull = np.zeros(rows.shape[1]), 0.1 * np.eye(rows.shape[1])
    for _ in range(20):
        said = 1 / (1 + np.exp(-rows @ weights))
        curvature = rows.T * said * (1 - said) @ rows + pull
        weights += np.linalg.solve(curvature, rows.T @ (won - said) - pull @ weights)
    return [round(weight, 3) for weight in weights.tolist()]
