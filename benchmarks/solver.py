"""The solver beside lonelybot on the reference decks, in CPU time on one core.

python -m benchmarks.solver [speed] [passes] [memory]
"""

import argparse
import resource
import sys
import time
from statistics import median

from play.engine.position import dealt
from play.engine.record import Record, replay
from play.engine.rules import Order, Rules
from play.reading.records import parse_rules
from play.solver import solve, warm_up
from play.survey import results
from tests.cases import read_cases

LIMITS = (0.01, 0.1, 1)
# The percentage to be decided within 0.1 s and within 1 s.
TARGETS: dict[tuple[int, Order], tuple[float, float]] = {
    (1, "fixed"): (96, 99.6),
    (2, "fixed"): (91, 96),
    (3, "fixed"): (95, 98),
    (3, "alternating"): (90, 97),
}
LIMITED_TARGET = 95  # within 1 s, under each limit on passes
MOST_MEGABYTES = 400
# Deals that outlast the budget, so that every table grows to its limit.
ENDLESS = [Record.numbered(9956, 2, "fixed"), Record.numbered(9956, 3, "alternating")]


def speed() -> bool:
    met = True
    print(f"{'Decided within':<32}" + "".join(f"{limit:>7g} s" for limit in LIMITS) + "   median")
    for (draw, order), targets in TARGETS.items():
        cases = [case for case in read_cases("verdicts") if case["draw"] == draw]
        times = []
        for case in cases:
            position = dealt(tuple(case["deck"].split()), Rules(draw, order))
            started = time.thread_time()
            verdict = solve(position, LIMITS[-1]).verdict
            times.append(_decided_after(time.thread_time() - started, verdict))
            comparable = order == "fixed" or case["verdict"] == "winnable"
            if comparable and {verdict, case["verdict"]} == {"winnable", "unwinnable"}:
                sys.exit(f"{verdict} contradicts the reference: {case}")
        shares = _report(f"Draw {draw}, {order}", times)
        met &= all(share >= target for share, target in zip(shares[1:], targets, strict=True))
        if order == "fixed":
            _report("  lonelybot", [_decided_after(c["ms"] / 1000, c["verdict"]) for c in cases])
    return met


def passes() -> bool:
    met = True
    for rules in results.LIMITS:
        times = []
        for case in (case for case in read_cases("passes") if parse_rules(case) == rules):
            started = time.thread_time()
            verdict = solve(dealt(tuple(case["deck"].split()), rules), LIMITS[-1]).verdict
            times.append(_decided_after(time.thread_time() - started, verdict))
            if {verdict, case["verdict"]} == {"winnable", "unwinnable"}:
                sys.exit(f"{verdict} contradicts the reference: {case}")
        met &= _report(rules.name(), times)[-1] >= LIMITED_TARGET
    return met


def memory() -> bool:
    for record in ENDLESS:
        verdict, _, nodes = solve(replay(record), 30)
        print(f"Deal {record.deal}, draw {record.rules.draw}: {verdict} after {nodes:,} states")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak / 1e6 * (1 if sys.platform == "darwin" else 1024)
    print(f"Peak memory: {megabytes:.0f} MB")
    return megabytes < MOST_MEGABYTES


def _decided_after(seconds: float, verdict: str) -> float:
    return float("inf") if verdict == "unknown" else seconds


def _report(label: str, times: list[float]) -> list[float]:
    shares = [100 * sum(spent <= limit for spent in times) / len(times) for limit in LIMITS]
    cells = "".join(f"{share:>8.1f}%" for share in shares)
    print(f"{label:<32}{cells}{1000 * median(times):>6.2f} ms", flush=True)
    return shares


def main() -> None:
    parts = {"speed": speed, "passes": passes, "memory": memory}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", choices=[[], *parts], metavar="speed | passes | memory")
    chosen = parser.parse_args().parts or parts
    started = time.process_time()
    warm_up()
    print(f"Compiled or loaded in {time.process_time() - started:.1f} s")
    if missed := [name for name in chosen if not parts[name]()]:
        sys.exit(f"Missed the target for: {', '.join(missed)}")


if __name__ == "__main__":
    main()
