"""One saved game per draw mode, in the Django session."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.contrib.sessions.backends.base import SessionBase
from django.contrib.sessions.middleware import SessionMiddleware
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import F
from django.http import HttpRequest, HttpResponse

from play.engine.position import Position
from play.engine.rules import DRAWS
from play.reading.records import parse_record

from .game import Game

VERSION = 2  # 1 is the same, but its readers would ignore a limit on passes
# The stored names of a position's fields, after its rules. The last is its turn-overs.
_POSITION = ("stock", "waste", "foundations", "columns", "hidden", "score", "passes")


@dataclass(frozen=True)
class Save:
    game: Game
    turn: str = ""  # a token that changes with the game, so that a stale form can be refused
    at: float = 0  # when it last changed
    replaced: Game | None = None  # the last unfinished game that another took the place of


def load(session: SessionBase, draw: int) -> Save | None:
    """None also for a save that this release can't read."""
    data = session.get(_key(draw), {})
    try:
        if data["version"] in (1, VERSION):
            replaced = _load_game(data["replaced"]) if data["replaced"] else None
            return Save(_load_game(data["game"]), data["turn"], data["at"], replaced)
    except (KeyError, TypeError, ValueError):
        pass
    return None


def last_played(session: SessionBase) -> int | None:
    """The mode of the last move. Without a cookie it reads nothing, so no `Vary` is set."""
    saves = [save for draw in DRAWS if session.session_key and (save := load(session, draw))]
    return max(saves, key=lambda save: save.at).game.record.rules.draw if saves else None


def store(session: SessionBase, save: Save) -> None:
    draw = save.game.record.rules.draw
    if _key(draw) in session and not load(session, draw):
        session[f"{_key(draw)}-set-aside"] = session[_key(draw)]
    session[_key(draw)] = {
        "version": VERSION,
        "turn": save.turn,
        "at": save.at,
        "game": _dump_game(save.game),
        "replaced": save.replaced and _dump_game(save.replaced),
    }


def one_at_a_time(
    request: HttpRequest, view: Callable[[HttpRequest], HttpResponse]
) -> HttpResponse:
    """Read, change and write the session under its row's lock, so requests can't interleave."""
    with transaction.atomic():
        # A write that changes nothing locks on SQLite too, which has no SELECT FOR UPDATE.
        row = Session.objects.filter(pk=request.session.session_key)
        row.update(expire_date=F("expire_date"))
        response = SessionMiddleware(view)(request)
    request.session.modified = False  # or the site's own middleware would write it again, unlocked
    assert isinstance(response, HttpResponse)
    return response


def _key(draw: int) -> str:
    return f"game-{draw}"


def _dump_game(game: Game) -> dict[str, object]:
    return {
        "record": game.record.as_dict(),
        "position": dict(zip(_POSITION, game.position[1:], strict=True)),
        "seconds": game.seconds,
        "undone": " ".join(game.undone),
    }


def _load_game(data: dict[str, Any]) -> Game:
    # The session is signed and its moves were checked when they were played.
    record = parse_record((data["record"] | {"moves": ""}).items())
    record = record.with_moves(data["record"]["moves"].split())
    position = Position(record.rules, *(_frozen(data["position"][name]) for name in _POSITION))
    return Game(record, position, data["seconds"], tuple(data["undone"].split()))


def _frozen(value: object) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
