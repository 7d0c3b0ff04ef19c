"""Solves numbered deals and plays them by the hints or as the expert, on every core."""

import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from play.engine.deal import shuffled
from play.engine.hint import follow_hints
from play.engine.position import Position, dealt, is_won
from play.engine.rules import VEGAS_CARD, VEGAS_START, Rules
from play.expert import play_out
from play.parallel import parallel_map
from play.solver import solve, warm_up

from .interval import mean_with_margin
from .journal import Entry, Journal
from .results import Totals
from .tables import Grade

BUDGETS = (0.003, 0.01, 0.1, 1, 10, 100)  # seconds at which the wins found so far are counted


@dataclass(frozen=True)
class Survey:
    deals: int
    rules: Rules
    seconds: float

    def start(self, deal: int) -> Position:
        return dealt(shuffled(deal), self.rules)

    def verdicts(self) -> Counter[str]:
        """Solve every deal afresh, and keep nothing."""
        entries = parallel_map(partial(_solve_deal, self), range(1, self.deals + 1))
        return Counter(entry["verdict"] for entry in entries)

    def run(self, folder: Path) -> tuple[Totals, list[Grade]]:
        """Solve and play every deal that the journals in `folder` don't hold yet."""
        solves, hinted = self._solves(folder), self._hinted(folder)
        hint_wins = [entry["won"] for entry in hinted]
        scores = [VEGAS_START + VEGAS_CARD * entry["cards_up"] for entry in hinted]
        verdicts = Counter(entry["verdict"] for entry in solves)
        times = [entry["ms"] / 1000 for entry in solves if entry["verdict"] == "winnable"]
        found = [(b, sum(spent <= b for spent in times)) for b in BUDGETS if b < self.seconds]
        totals = Totals(
            self.rules,
            self.seconds,
            verdicts["winnable"],
            verdicts["unwinnable"],
            verdicts["unknown"],
            found=(*found, (self.seconds, len(times))),
            hint_wins=sum(hint_wins),
            hint_score=mean_with_margin(scores) if self.rules.passes else (),
        )
        return totals, list(map(_grade, solves, hint_wins))

    def expert_wins(self, folder: Path) -> int:
        """Let the expert play every deal that its journal in `folder` doesn't hold yet."""
        journal = Journal(folder, f"expert-{self._same_game()}", ["expert", "solver"])
        entries = self._complete("expert", journal, _play_deal_as_expert)
        return sum(entry["won"] for entry in entries)

    def _same_game(self) -> str:
        """One name for modes that a search can't tell apart, so that they share a journal."""
        return self.rules._replace(draw=self.rules.effective_draw).key

    def _solves(self, folder: Path) -> list[Entry]:
        journal = Journal(folder, f"solver-{self._same_game()}", ["solver"])
        known = {}
        for deal, entry in journal.read().items():
            if entry["seconds"] > self.seconds and entry["ms"] > 1000 * self.seconds:
                known[deal] = entry | {"verdict": "unknown"}  # it took more than this budget
            elif entry["seconds"] >= self.seconds or entry["verdict"] != "unknown":
                known[deal] = entry
        return self._complete("solver", journal, _solve_deal, known)

    def _hinted(self, folder: Path) -> list[Entry]:
        journal = Journal(folder, f"hints-{self.rules.key}", ["engine"])
        return self._complete("hints", journal, _play_deal)

    def _complete(
        self,
        label: str,
        journal: Journal,
        measure: Callable[["Survey", int], Entry],
        known: dict[int, Entry] | None = None,
    ) -> list[Entry]:
        title = f"{self.rules.name()}: {label}"
        return journal.complete(range(1, self.deals + 1), partial(measure, self), title, known)


def _solve_deal(survey: Survey, deal: int) -> Entry:
    position = survey.start(deal)
    warm_up()
    started = time.thread_time()
    verdict = solve(position, survey.seconds).verdict
    ms = round(1000 * (time.thread_time() - started), 3)
    return {"deal": deal, "verdict": verdict, "ms": ms, "seconds": survey.seconds}


def _play_deal(survey: Survey, deal: int) -> Entry:
    _, position = follow_hints(survey.start(deal))
    return {"deal": deal, "won": is_won(position), "cards_up": sum(position.foundations)}


def _play_deal_as_expert(survey: Survey, deal: int) -> Entry:
    _, position = play_out(survey.start(deal))
    return {"deal": deal, "won": is_won(position)}


def _grade(solved: Entry, hints_win: bool) -> Grade:
    if not hints_win:
        return Grade.HARD if solved["verdict"] == "winnable" else Grade[solved["verdict"].upper()]
    if solved["verdict"] == "unwinnable":
        raise RuntimeError(f"the hints win deal {solved['deal']}, which the solver calls lost")
    return Grade.EASY
