"""Random mixes of all that a player can do, against a plain model of the counts."""

import random
from copy import deepcopy
from dataclasses import dataclass, field
from pathlib import Path

from play.engine.hint import follow_hints
from play.engine.position import is_won
from play.engine.record import Record, replay
from solitaire.assets.modules import join_modules

STEPS = ["play", "play", "win", "win", "undo", "redo", "restart", "new", "new", "new", "daily"]
STEPS += ["link", "retry", "ask", "review", "solve", "play_out", "coach_wins", "watch"]
STEPS += ["bring_back", "bring_back", "export", "import", "import", "other_tab", "other_browser"]


@dataclass
class Played:
    deal: int
    kind: str
    day: str = ""
    peeked: bool = False
    begun: bool = False
    won: bool = False
    given_up: bool = False
    by_coach: bool = False


@dataclass
class Browser:
    board: str = ""
    games: dict = field(default_factory=dict)
    results: dict = field(default_factory=dict)  # (won, standing, day) by id
    revealed: set = field(default_factory=set)

    def put_on_board(self, name, game, giving_up=False):
        if old := self.games.get(self.board):
            old.given_up = giving_up
            if not old.begun:
                del self.games[self.board]
        self.board, self.games[name], game.given_up = name, game, False

    def peek(self, deal, reveals=False):
        """Whether it has a cost, which must then be told."""
        games = [game for game in self.games.values() if game.deal == deal and not game.won]
        costs = deal not in self.revealed and (reveals or any(not game.peeked for game in games))
        for game in games:
            game.peeked = True
        if reveals:
            self.revealed.add(deal)
        return costs

    def take(self, file):
        self.revealed |= file.revealed
        for name, filed in deepcopy(file.games).items():
            board = self.games[self.board]
            if mine := self.games.get(name):
                mine.won |= filed.won
                mine.begun |= filed.begun
                mine.peeked |= filed.peeked
            elif name == file.board and filed.begun and not board.begun:
                self.put_on_board(name, filed)
            elif filed.begun:
                self.games[name] = filed
        for name, result in file.results.items():
            if name not in self.results or result[0] > self.results[name][0]:
                self.results[name] = result

    def counts(self):
        for name, game in self.games.items():
            if self.results.get(name, [False])[0]:
                continue
            is_lost = game.begun and game.given_up and not game.by_coach and game.kind != "retry"
            if game.won or is_lost:
                is_coached = game.won and (game.peeked or game.deal in self.revealed)
                standing = "coached" if is_coached else "own"
                standing = "continued" if game.kind == "link" else standing
                self.results[name] = (game.won, standing, game.day)
            else:
                self.results.pop(name, None)
        rows = sorted([name, won, standing] for name, (won, standing, _) in self.results.items())
        days = {f"{day}/1" for *how, day in self.results.values() if day and how == [True, "own"]}
        return [rows, sorted(days)]


class Mix:
    """Steps for `mixes.js`, each with the counts that must follow it."""

    def __init__(self, rng, deals):
        self.rng, self.deals = rng, deals
        self.here, self.elsewhere, self.files = Browser(), Browser(), []
        self.steps, self.expected = [], []
        for _ in range(40):
            self.choose(rng.choice(STEPS) if self.here.board else "new")

    def add(self, *step, told=False):
        self.steps.append(step)
        self.expected.append([*self.here.counts(), told])

    def choose(self, action):
        rng, here = self.rng, self.here
        name, deal = f"g{len(self.steps):02}", rng.choice(self.deals)
        game = here.games.get(here.board)
        shelved = [key for key, old in here.games.items() if old is not game and not old.by_coach]
        match action:
            case "play":
                game.begun = True
                self.add(action, rng.randint(1, 6), rng.randint(0, 2))
            case "win":
                game.begun = game.won = True
                self.add(action)
            case "new":
                kind = rng.choice(["random", "easy"])
                here.put_on_board(name, Played(deal, kind), giving_up=True)
                self.add(action, name, deal, kind)
            case "daily":
                day = f"2027-01-0{rng.randint(1, 3)}"
                here.put_on_board(name, Played(deal, action, day))
                self.add(action, name, deal, day)
            case "link":
                here.put_on_board(name, Played(deal, action, begun=True))
                self.add(action, name, deal, len(self.steps) + 1)
            case "retry":
                here.put_on_board(name, Played(deal, action, begun=True, peeked=True))
                self.add(action, name, deal)
            case "ask" if rng.random() < 0.5:
                self.add("to_start")
                self.add(action, told=game.kind not in ("easy", "daily") and here.peek(game.deal))
            case "ask":
                self.choose("play")
                self.add(action, told=here.peek(game.deal))
            case "review" | "solve":
                self.add(action, deal, told=here.peek(deal, reveals=action == "solve"))
            case "play_out":
                game.begun = True
                self.add("play", 1)
                self.add(action, 3, told=here.peek(game.deal, reveals=True))
            case "coach_wins" | "watch":
                self.choose("new")
                game = here.games[here.board]
                if action == "coach_wins":
                    game.begun = game.by_coach = True
                    self.add("play", 1)
                self.add("play_out", 999, told=here.peek(game.deal, reveals=True))
                self.choose("new")
            case "bring_back" if shelved:
                name = rng.choice(shelved)
                here.put_on_board(name, here.games[name])
                self.add(action, name)
            case "export" if game.begun:
                self.files.append(deepcopy(here))
                self.add(action)
            case "import" if self.files:
                number = rng.randrange(len(self.files))
                here.take(self.files[number])
                self.add(action, number)
            case "other_browser":
                self.here, self.elsewhere = self.elsewhere, here
                self.add(action)
            case "undo" | "redo" | "restart" | "other_tab":
                self.add(action)


def test_any_mix_counts_as_the_model_does_and_import_loses_no_move(page):
    page.goto("/robots.txt")
    page.evaluate(f"() => {{ {join_modules(Path(__file__).with_name('mixes.js'))} }}")
    hinted = {deal: follow_hints(replay(Record.numbered(deal))) for deal in range(1, 16)}
    lines = {str(deal): list(moves) for deal, (moves, end) in hinted.items() if is_won(end)}
    seen = set()
    for seed in range(60):
        mix = Mix(random.Random(seed), [int(deal) for deal in lines])
        counts = page.evaluate("(given) => playMix(given)", {"lines": lines, "steps": mix.steps})
        for number, wanted in enumerate(mix.expected):
            assert counts[number] == wanted, (seed, mix.steps[: number + 1])
        seen |= {tuple(row[1:]) for row in mix.expected[-1][0]}
    assert len(seen) == 5, "wins of each standing, and losses of all but the coached"
