"""A line of moves in sentences. Moves are told by their cards, so nobody has to count columns."""

from collections.abc import Callable, Sequence

from play.engine.errors import gettext_noop
from play.engine.moves import DRAW, Move, play
from play.engine.names import instruction
from play.engine.position import Position, is_won

Translate = Callable[[str], str]

_MOST_SENTENCES = 9


def line_in_words(position: Position, line: Sequence[Move], translate: Translate) -> str:
    sentences, presses = [], 0
    for move, following in zip(line, [*line[1:], None], strict=True):
        presses = presses + 1 if move == DRAW else 0
        if move != DRAW:
            sentences.append(instruction(move, position, translate))
        elif following != DRAW:
            once, often = gettext_noop("Draw once."), gettext_noop("Draw %(count)s times.")
            sentences.append(translate(once if presses == 1 else often) % {"count": presses})
        position = play(position, move)
    if len(sentences) > _MOST_SENTENCES:
        sentences[_MOST_SENTENCES - 1 :] = [translate(gettext_noop("And so on."))]
    if is_won(position):
        sentences.append(translate(gettext_noop("That wins.")))
    return " ".join(sentences)
