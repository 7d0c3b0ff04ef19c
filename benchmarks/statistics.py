"""The statistics with a million reported games and with ten, on two real servers asked in turn.

python -m benchmarks.statistics [--games 1000000] [--rounds 200]
"""

import argparse
import shutil
import tempfile
import time
from collections.abc import Callable
from datetime import UTC, date, datetime, timedelta
from itertools import product
from pathlib import Path
from statistics import median

from requests import Response

from tests.play.stats.reports import URL, won
from tests.site.homes import Home, signed_in
from tests.sites import Visitor, script, serving, solitaire

TODAY = datetime.now(UTC).date()
REQUESTS: dict[str, Callable[[Visitor], Response]] = {
    "The page": lambda visitor: visitor.get("/en/win-statistics/"),
    "Its three measures": lambda visitor: visitor.get("/en/play/figures/measures/"),
    "Its players' figures": lambda visitor: visitor.get("/en/play/figures/players/"),
    "A daily deal's figures": lambda visitor: visitor.get(
        f"/en/play/figures/daily/{TODAY}/1/fixed/"
    ),
    "Reporting a win": lambda visitor: visitor.post(URL, json=won()),
    "The dashboard": lambda visitor: visitor.get("/admin/"),
}


def fill(games: int) -> None:
    """Write what that many reports would leave at worst: every total in use, no receipt cleared."""
    from django.db import transaction

    from play.engine.rules import DRAWS, MODES
    from play.models import DayTotal, Receipt, Tally
    from play.stats.report import KINDS
    from play.stats.totals import LONGEST_MINUTES

    days: list[date] = [TODAY - timedelta(ago) for ago in range(365)]
    sources = [("", kind) for kind in KINDS if kind != "daily"]
    sources += [(day.isoformat(), "daily") for day in days]
    keys = list(product(sources, (False, True), MODES))[:games]
    tallies = []
    for number, ((day, kind), coached, rules) in enumerate(keys):
        played = len(range(number, games, len(keys)))
        wins = played // 2
        minutes = [0, *(len(range(n, wins, LONGEST_MINUTES)) for n in range(LONGEST_MINUTES))]
        key = {"day": day, "kind": kind, "coached": coached, **rules.as_dict()}
        tallies.append(Tally(**key, played=played, won=wins, minutes=minutes if wins else []))
    by_day = list(product(days[: DayTotal.DAYS_KEPT], DRAWS, ("id", "en")))[:games]
    each = games // len(by_day)
    with transaction.atomic():
        DayTotal.objects.bulk_create(
            DayTotal(None, day, draw, code, each, each // 2) for day, draw, code in by_day
        )
        Tally.objects.bulk_create(tallies)
        for start in range(0, games, 10_000):
            Receipt.objects.bulk_create(
                Receipt(f"{n * 2654435761 % 2**32:x}", days[n % 60], tallies[n % len(keys)].pk)
                for n in range(start, min(games, start + 10_000))
            )


def milliseconds(ask: Callable[[Visitor], Response], visitor: Visitor) -> float:
    started = time.perf_counter()
    response = ask(visitor)
    spent = time.perf_counter() - started
    if response.status_code != 200:
        raise RuntimeError(f"{response.url} answered {response.status_code}")
    return 1000 * spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1_000_000)
    parser.add_argument("--rounds", type=int, default=200, help="up to 350, for the rate limits")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        few, many = Path(folder, "few"), Path(folder, "many")
        solitaire(few, "setup").check_returncode()
        Home(few).add_editor()
        shutil.copytree(few, many)
        for data_dir, games in ((few, 10), (many, options.games)):
            script(data_dir, f"from benchmarks.statistics import fill; fill({games})")
        with serving(few) as small, serving(many) as large:
            visitors = signed_in(small), signed_in(large)
            print(f"{'Median, ms':<24}{'10 games':>10}{options.games:>12,}{'Ratio':>8}")
            for name, ask in REQUESTS.items():
                rounds = [[milliseconds(ask, v) for v in visitors] for _ in range(options.rounds)]
                before, after = map(median, zip(*rounds, strict=True))
                print(f"{name:<24}{before:>10.2f}{after:>12.2f}{after / before:>8.2f}")


if __name__ == "__main__":
    main()
