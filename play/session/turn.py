"""Takes one turn: refuses a stale request, or else acts, keeps the time and saves."""

import secrets
from dataclasses import replace
from time import time as now
from typing import NamedTuple

from django.http import HttpRequest
from django.utils.translation import gettext as _

from play.diagram.playable import Note
from play.engine.record import Record
from play.reading.records import record_from_query

from .actions import act, with_game
from .allowance import may_keep
from .game import Game
from .store import Save, load, store

LONGEST_THINK = 120  # seconds; the server can't see a player leave, so a longer gap is a break


class Showing(NamedTuple):
    save: Save
    note: Note = Note()
    unsaved: bool = False  # a new deal or a link's game, which the form holds until its first move

    @property
    def start(self) -> str:
        return self.save.game.record.as_query() if self.unsaved else ""


def show(saved: Save | None, draw: int, record: Record | None = None) -> Showing:
    if record and not (saved and saved.game.record == record):
        game = Game.of(record)
        return Showing(with_game(saved, game) if saved else Save(game), unsaved=True)
    return Showing(saved) if saved else Showing(Save(Game.new({"draw": draw})), unsaved=True)


def take_turn(request: HttpRequest, draw: int) -> Showing:
    """Raises `InputError` if the form's `start` is not a valid record."""
    form, saved = request.POST, load(request.session, draw)
    if form.get("turn", "") != (saved.turn if saved else ""):
        return show(saved, draw)._replace(note=stale_note(saved))
    record = record_from_query(str(form["start"])) if form.get("start") else None
    before = show(saved, draw, record if record and record.rules.draw == draw else None)
    save, note = act(before.save, form)
    if save is before.save:
        return before._replace(note=note)
    if not saved and not save.game.is_begun:
        return Showing(Save(save.game), note, unsaved=True)
    if before.unsaved and not may_keep(request, before.save.game.record):
        return show(saved, draw, save.game.record)._replace(note=_with_unsaved_warning(note))
    game = save.game
    same_game = form.get("do") not in ("new", "restart", "back") and not before.unsaved
    if same_game and before.save.game.is_under_way:
        game = replace(game, seconds=game.seconds + thinking_time(before.save))
    save = replace(save, game=game, turn=secrets.token_urlsafe(6), at=now())
    store(request.session, save)
    return Showing(save, note)


def _with_unsaved_warning(note: Note) -> Note:
    text = _(
        "The site can't save more games today. To come back to this one, keep this page's address."
    )
    return note._replace(text=f"{note.text} {text}".strip(), tone="help")


def thinking_time(save: Save) -> float:
    return min(max(now() - save.at, 0), LONGEST_THINK)


def stale_note(saved: Save | None) -> Note:
    if saved:
        return Note(_("The game had already moved on. This is how it stands now."), "help")
    return Note(
        _("Your game wasn't found: it has expired, or this browser refuses the site's cookie."),
        "wrong",
    )
