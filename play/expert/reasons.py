"""Why the expert makes each move of its line."""

from collections.abc import Callable, Sequence
from itertools import accumulate

from play.engine.errors import gettext_noop
from play.engine.hint import Reason
from play.engine.lookahead import is_safe
from play.engine.moves import DRAW, Move, move_of, play
from play.engine.names import card_name
from play.engine.position import Position, is_won, knows_stock

_FREES = gettext_noop("This turns up the card under the %(freed)s.")
_HELPS_FREE = gettext_noop("The aim is to free the card under the %(freed)s.")
_WINS = gettext_noop("No card is unknown any more, and this leads to a win.")
_BEFORE_DRAWING = gettext_noop("Play the %(card)s before you draw past it.")
_GOES_ON = gettext_noop("This keeps the game going.")
_DRAW_FOR = gettext_noop("Draw until you reach the %(card)s.")


def explained(
    position: Position, line: Sequence[Move], translate: Callable[[str], str] = gettext_noop
) -> list[dict[str, str | None]]:
    """Each `move` with its `reason`, and for a press the known card to `draw_for`."""
    *befores, end = accumulate(line, play, initial=position)
    steps = []
    for index, (at, move) in enumerate(zip(befores, line, strict=True)):
        card = next((later[:2] for later in line[index:] if later != DRAW), None)
        if is_won(end):
            reason = _WINS
        elif move == move_of(move[:2]) and is_safe(at, move[:2]):
            reason = Reason.SAFE.value
        elif end.hidden != position.hidden:
            reason = _FREES if index == len(line) - 1 else _HELPS_FREE
        elif knows_stock(at):
            reason = _GOES_ON
        else:
            reason = _BEFORE_DRAWING if card else Reason.DRAW_TO_SEE.value
        draw_for = card if move == DRAW else None
        cards = {"card": card, "freed": line[-1][:2] if line[-1] != DRAW else None}
        names = {key: card_name(named, translate) for key, named in cards.items() if named}
        # Each sentence is filled by itself: an editor's wording may hold a percent sign.
        sentences = [_DRAW_FOR, reason] if draw_for else [reason]
        text = " ".join(translate(sentence) % names for sentence in sentences)
        steps.append({"move": move, "reason": text, "draw_for": draw_for})
    return steps
