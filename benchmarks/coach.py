"""The coach's targets, on a real server on loopback. Needs Linux and `wrk`.

python -m benchmarks.coach [answers] [flood] [reviews] [review_flood] [--games 50] [--seconds 5]
"""

import argparse
import json
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from math import inf
from pathlib import Path
from statistics import median, quantiles

import requests

from play.engine.hint import hint
from play.engine.moves import Move, legal_moves, play
from play.engine.position import is_won
from play.engine.record import MAX_MOVES, Record, replay
from play.engine.rules import DRAWS, ORDERS, Rules
from tests.cases import read_cases
from tests.play.review.games import MODES, careless, hinted
from tests.sites import Site, serving, wait_until

from .server import Player, rate

PATH = "/en/play/coach/"
REVIEW_PATH = PATH + "review/"
FLOODERS = 32
FLOOD = """
bodies = {%s}
function request()
  local headers = {["Content-Type"] = "application/json", ["X-Forwarded-For"] = %s}
  return wrk.format("POST", nil, headers, bodies[math.random(#bodies)])
end
"""
SOURCES = {
    "many addresses": '"10.1." .. math.random(250) .. "." .. math.random(250)',
    "one address": '"10.2.0.1"',
}


def ask(site: Site, record: Record, path: str = PATH) -> tuple[requests.Response, float]:
    with Player(site) as player:
        started = time.perf_counter()
        return player.post(path, json=record.as_dict()), time.perf_counter() - started


def played_game(record: Record) -> Record:
    """Hints with one random move in ten: half the games to their end, half cut short anywhere."""
    position, moves = replay(record), list[Move]()
    while (found := hint(position)) and len(moves) < 400:
        moves.append(random.choice(legal_moves(position)) if random.random() < 0.1 else found.move)
        position = play(position, moves[-1])
    cut = is_won(position) or random.random() < 0.5
    return record.with_moves(moves[: random.randrange(len(moves) or 1)] if cut else moves)


def answers(site: Site, args: argparse.Namespace) -> bool:
    times: dict[str, list[float]] = {"all": []}
    for draw in DRAWS:
        for order in ORDERS:
            for _ in range(args.games):
                record = Record.numbered(random.randrange(1, 2**32), draw, order)
                response, seconds = ask(site, played_game(record))
                times["all"].append(seconds)
                times.setdefault(kind_of(response), []).append(seconds)
    for kind, taken in sorted(times.items()):
        print(
            f"{kind:28} {len(taken):4}  median {median(taken):.2f} s  "
            f"95th percentile {high(taken):.2f} s  longest {max(taken):.2f} s"
        )
    return high(times["all"]) <= 1.5 and "refused" not in times


def kind_of(response: requests.Response) -> str:
    if not response.ok:
        return "refused"
    advice = response.json()
    if advice["verdict"] != "unwinnable":
        return str(advice["verdict"])
    won = -1 if advice["last_winnable"] is None else advice["last_winnable"]
    return "lost, rewound " + ("exactly" if advice["first_lost"] == won + 1 else "with a gap")


def high(times: list[float]) -> float:
    return quantiles(times, n=20, method="inclusive")[-1] if times[1:] else times[0]


def flood(site: Site, args: argparse.Namespace) -> bool:
    """The decks that cost the baseline solver most, each after 0 to 7 presses."""
    cases = sorted(read_cases("verdicts"), key=lambda case: case["states"])[-60:]
    hard = [
        Record(tuple(case["deck"].split()), Rules(case["draw"], "fixed"), ("d",) * presses)
        for case in cases
        for presses in range(8)
    ]
    return _flooded(site, args, PATH, hard)


def reviews(site: Site, args: argparse.Namespace) -> bool:
    """Whole games, three careless to one hinted, and then the longest record there can be."""
    times = []
    for record in _whole_games(args.games // 2):
        response, seconds = ask(site, record, REVIEW_PATH)
        times.append(seconds if "summary" in response.text else inf)
    print(
        f"{len(times)} reviews: median {median(times):.2f} s  "
        f"95th percentile {high(times):.2f} s  longest {max(times):.2f} s"
    )
    record = Record.numbered(4, 3, "fixed")
    position, moves = replay(record), list[Move]()
    while len(moves) < MAX_MOVES and (legal := legal_moves(position)):
        moves.append(random.choice(legal))
        position = play(position, moves[-1])
    response, seconds = ask(site, record.with_moves(moves), REVIEW_PATH)
    print(f"{len(moves)} random moves: {seconds:.2f} s")
    return high(times) <= 3 and "summary" in response.text


def review_flood(site: Site, args: argparse.Namespace) -> bool:
    return _flooded(site, args, REVIEW_PATH, list(_whole_games(40)))


def _whole_games(each: int) -> Iterator[Record]:
    for index in range(each):
        for mode in MODES:
            deal = Record.numbered(random.randrange(1, 2**32), *mode)
            yield hinted(deal) if index % 4 == 3 else careless(deal)


def _flooded(site: Site, args: argparse.Namespace, path: str, hard: list[Record]) -> bool:
    bodies = ",".join(f"[[{json.dumps(record.as_dict())}]]" for record in hard)
    script, idles, floods = site.data_dir / "flood.lua", [], {}
    for name, source in SOURCES.items():
        script.write_text(FLOOD % (bodies, source))
        idles.append(rate(f"{site.url}/id/", args.seconds))
        command = ["wrk", "-t1", f"-c{FLOODERS}", "-d1h", "-s", str(script), site.url + path]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as flooder:
            try:
                time.sleep(3)  # until it has spent what a quiet spell saved up
                floods[name] = rate(f"{site.url}/id/", args.seconds)
                probes = [ask(site, random.choice(hard)) for _ in range(2 * args.seconds)]
            finally:
                flooder.terminate()
        time.sleep(3)  # for the questions in hand
        statuses = dict(Counter(response.status_code for response, _ in probes))
        busy = [seconds for response, seconds in probes if response.status_code == 503]
        print(f"Flood from {name}: another player got {statuses}", end="")
        print(f", “busy” in {median(busy):.2f} s" if busy else "")
    # The idle rate swings widely, and a low one would flatter the result.
    idle = max(*idles, rate(f"{site.url}/id/", args.seconds))
    for name, flooded in floods.items():
        print(f"Flood from {name}: pages {flooded:.0f}/s, idle {idle:.0f}/s: {flooded / idle:.0%}")
    return min(floods.values()) / idle >= 0.4


def main() -> None:
    parts = {part.__name__: part for part in (answers, flood, reviews, review_flood)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"of {', '.join(parts)}; all unless given")
    parser.add_argument("--games", type=int, default=50, help="for each mode and order")
    parser.add_argument("--seconds", type=int, default=5, help="for each page rate")
    args = parser.parse_args()
    if unknown := set(args.parts) - set(parts):
        parser.error(f"no such part: {', '.join(unknown)}")
    random.seed(1)
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(Path(folder), SOLITAIRE_TRUSTED_PROXIES="127.0.0.1") as site,
    ):
        wait_until(lambda: ask(site, Record.numbered(2))[0].ok, 900)
        missed = [name for name in args.parts or parts if not parts[name](site, args)]
    sys.exit(f"Missed the target: {', '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    main()
