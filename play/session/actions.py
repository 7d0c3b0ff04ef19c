"""What each press does to a saved game. A press that changes nothing gives the same save back."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import reduce

from django.utils.translation import gettext as _

from play.diagram.playable import Note, focus_after, requested_move
from play.diagram.scene import Scene
from play.diagram.speech import describe_move, describe_refusal
from play.engine.autoplay import certain_win
from play.engine.errors import InputError
from play.engine.hint import hint
from play.engine.moves import DRAW, Move, split_move
from play.engine.names import instruction

from .game import Game
from .store import Save

Outcome = tuple[Save, Note]


def act(save: Save, form: Mapping[str, object]) -> Outcome:
    try:
        if control := _CONTROLS.get(pressed := str(form.get("do"))):
            save, note = control(save)
            # The pressed button keeps the focus, except “back”, which may be gone now.
            return save, note._replace(focus="" if pressed == "back" else pressed)
        return _move(save, requested_move(form))
    except InputError as error:
        return save, Note(error.explain(_), "wrong")


def with_game(save: Save, game: Game) -> Save:
    """Put another game on the board, keeping an unfinished one to be brought back."""
    return replace(save, game=game, replaced=save.game if save.game.is_under_way else save.replaced)


def _move(save: Save, move: Move) -> Outcome:
    before = save.game.position
    try:
        game = save.game.played(move)
    except InputError as error:
        return save, Note(describe_refusal(Scene(before), move, error), "wrong", focus_after(move))
    said = describe_move(before, move, game.position)
    return replace(save, game=game), Note(said, focus=focus_after(move))


def _undo(save: Save) -> Outcome:
    if not save.game.record.moves:
        return save, Note(_("There is no move to undo."), "help")
    return replace(save, game=save.game.taken_back()), Note(_("The last move is undone."))


def _redo(save: Save) -> Outcome:
    if not save.game.undone:
        return save, Note(_("There is no move to redo."), "help")
    return _move(save, save.game.undone[0])


def _finish(save: Save) -> Outcome:
    if not (moves := certain_win(save.game.position)):
        return save, Note(_("The win is not certain yet."), "help")
    return replace(save, game=reduce(Game.played, moves, save.game)), Note()


def _hint(save: Save) -> Outcome:
    position = save.game.position
    if not (found := hint(position)):
        text = _(
            "There is no hint to give. Hints go only by the cards you have seen, "
            "so this doesn't prove that the deal was unwinnable."
        )
        return save, Note(text, "help")
    if found.move == DRAW:
        return save, Note(found.explain(_), "help", marked=("stock",))
    card, column = split_move(found.move)
    if column is None:
        target = f"foundation-{card[1]}"
    else:
        target = (position.columns[column] or [f"column-{column + 1}"])[-1]
    text = f"{instruction(found.move, position, _)} {found.explain(_)}"
    return save, Note(text, "help", marked=(card, target))


def _restart(save: Save) -> Outcome:
    game = Game.of(save.game.record.with_moves(()))
    return with_game(save, game), Note(_("The same deal starts again."), "help")


def _new(save: Save) -> Outcome:
    choices = save.game.record.rules.as_dict()
    del choices["order"]  # a link may have set it, for that game alone
    return with_game(save, Game.new(choices)), Note(_("A new game is dealt."), "help")


def _bring_back(save: Save) -> Outcome:
    if not save.replaced:
        return save, Note(_("There is no earlier game to bring back."), "help")
    restored = with_game(replace(save, replaced=None), save.replaced)
    return restored, Note(_("The earlier game is back."), "help")


_CONTROLS: dict[str, Callable[[Save], Outcome]] = {
    "undo": _undo,
    "redo": _redo,
    "finish": _finish,
    "hint": _hint,
    "restart": _restart,
    "new": _new,
    "back": _bring_back,
}
