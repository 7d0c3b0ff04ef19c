"""Random mixes of all that a player can do, against a plain model of the counts."""

import random
from copy import deepcopy
from dataclasses import dataclass, field
from pathlib import Path

from solitaire.assets.modules import join_modules
from tests.browser.table import winning_game

HELP = ["own", "coached", "played", "watched"]
STEPS = ["play", "play", "win", "undo", "restart", "new", "new", "daily", "link", "watch", "ask"]
STEPS += ["play_out", "bring_back", "bring_back", "export", "import", "import", "other_browser"]


@dataclass
class Played:
    help: str = "own"
    continued: bool = False
    day: str = ""
    begun: bool = False
    won: bool = False
    given_up: bool = False


@dataclass
class Browser:
    board: str = ""
    games: dict = field(default_factory=dict)
    results: dict = field(default_factory=dict)  # (won, standing, day) by id

    def put_on_board(self, name, game, giving_up=False):
        if old := self.games.get(self.board):
            old.given_up = giving_up
            if not (old.begun or old.continued):
                del self.games[self.board]
        self.board, self.games[name], game.given_up = name, game, False

    def take(self, file):
        for name, filed in deepcopy(file.games).items():
            board = self.games[self.board]
            if mine := self.games.get(name):
                mine.won |= filed.won
                mine.begun |= filed.begun
                mine.help = max(mine.help, filed.help, key=HELP.index)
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
            if game.begun and game.help in ("own", "coached") and (game.won or game.given_up):
                if game.won or name not in self.results:
                    standing = "continued" if game.continued else game.help
                    self.results[name] = (game.won, standing, game.day)
            else:
                self.results.pop(name, None)
        rows = sorted([name, won, standing] for name, (won, standing, _) in self.results.items())
        days = {f"{day}/1" for *how, day in self.results.values() if day and how == [True, "own"]}
        return [rows, sorted(days)]


def mix(rng):
    """Steps for `mixes.js`, each with the counts that must follow it."""
    here, elsewhere, files = Browser(), Browser(), []
    for number in range(40):
        name, step = f"g{number:02}", [rng.choice(STEPS) if here.board else "new"]
        game = here.games.get(here.board)
        shelved = [other for other in here.games if other != here.board]
        match step[0]:
            case "play":
                step += [rng.randint(1, 6), rng.randint(0, 2)]
                game.begun = True
            case "win":
                game.begun = game.won = True
            case "new" | "watch":
                step += [name]
                help = "own" if step[0] == "new" else "watched"
                here.put_on_board(name, Played(help), giving_up=step[0] == "new")
            case "daily":
                step += [name, f"2027-01-0{rng.randint(1, 3)}"]
                here.put_on_board(name, Played(day=step[2]))
            case "link":
                here.put_on_board(name, Played(continued=True, begun=True))
                yield [*step, name], here.counts()
                step = ["play", 2]
            case "ask" | "play_out":
                help = "coached" if step[0] == "ask" else "played"
                game.help = max(game.help, help, key=HELP.index)
            case "bring_back" if shelved:
                step += [rng.choice(shelved)]
                here.put_on_board(step[1], here.games[step[1]])
            case "export" if game.begun:
                files.append(deepcopy(here))
            case "import" if files:
                step += [rng.randrange(len(files))]
                here.take(files[step[1]])
            case "other_browser":
                here, elsewhere = elsewhere, here
            case "bring_back" | "export" | "import":
                continue
        yield step, here.counts()


def test_any_mix_counts_as_the_model_does_and_import_loses_no_move(page):
    page.goto("/robots.txt")
    page.evaluate(f"() => {{ {join_modules(Path(__file__).with_name('mixes.js'))} }}")
    seen = set()
    for seed in range(60):
        steps, expected = zip(*mix(random.Random(seed)), strict=True)
        case = {"record": winning_game(1).as_dict(), "steps": steps}
        counts = page.evaluate("(given) => playMix(given)", case)
        for number, wanted in enumerate(expected):
            assert counts[number] == wanted, (seed, steps[: number + 1])
        seen |= {tuple(row[1:]) for row in expected[-1][0]}
    assert len(seen) == 6, "wins and losses of each standing that counts"
