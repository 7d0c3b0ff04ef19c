"""What the session board's templates need."""

from django.utils.translation import gettext as _

from play.diagram.playable import playable_piles
from play.diagram.scene import Scene
from play.engine.autoplay import certain_win
from play.engine.position import is_won
from play.engine.rules import DRAWS

from .turn import LONGEST_THINK, Showing, thinking_time


def format_time(seconds: int) -> str:
    """Such as `4:07` or `1:04:07`."""
    minutes = f"{seconds // 3600}:{seconds // 60 % 60:02}" if seconds >= 3600 else seconds // 60
    return f"{minutes}:{seconds % 60:02}"


def board_context(showing: Showing) -> dict[str, object]:
    save, game = showing.save, showing.save.game
    running = game.is_under_way and not showing.unsaved
    thought = thinking_time(save) if running else 0
    seconds = int(game.seconds + thought)
    return {
        "id": "session",
        "save": save,
        "game": game,
        "draw": game.record.rules.draw,
        "draws": DRAWS,
        "rules": game.record.rules,
        "note": showing.note,
        "start": showing.start,
        "moves": " ".join(game.record.moves),
        "piles": playable_piles(Scene(game.position), showing.note.marked),
        "controls": [
            ("new", _("New Game"), False),
            ("restart", _("Restart"), False),
            ("hint", _("Hint"), is_won(game.position)),
            ("undo", _("Undo"), not game.record.moves),
            ("redo", _("Redo"), not game.undone),
        ],
        "won": is_won(game.position),
        "can_finish": bool(certain_win(game.position)),
        "time": format_time(seconds),
        "clock": f"{seconds} {int(game.seconds + LONGEST_THINK) if running else seconds}",
    }
