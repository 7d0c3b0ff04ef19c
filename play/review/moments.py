"""A move worth a word, and that word. The review and *Take me back* both speak from here."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import accumulate
from typing import Literal

from play.engine.errors import gettext_noop
from play.engine.moves import DRAW, Move, play, split_move
from play.engine.names import card_name
from play.engine.position import Position, is_won
from play.strategy.topics import Topic

from .causes import TOPICS, why
from .judgement import Judgement

Kind = Literal["mistake", "close_call", "bad_luck"]
Translate = Callable[[str], str]

_KINDS: dict[str, Kind] = {"mistake": "mistake", "close": "close_call", "sound": "bad_luck"}
_VERDICTS = {
    "mistake": gettext_noop("Another move was clearly better, by the cards that you had seen."),
    "close_call": gettext_noop(
        "The game couldn't be won after this move. Another looked a little better, but not clearly."
    ),
    "bad_luck": gettext_noop(
        "This was a sound move. It left no way to win only because of how the unseen cards lay."
    ),
}
_COMPARISON = gettext_noop(
    "A computer search then wins %(better)s of %(layouts)s ways that the unseen cards could lie; "
    "after your move, %(played)s."
)
_PROOF = gettext_noop(
    "Every card was known by then. The game could be won before this move, and not after it."
)
_MOVES_TOLD = 4


@dataclass(frozen=True)
class Moment:
    """A mistake, or else the move after which the game was lost."""

    number: int  # of the move, from 1
    position: Position  # before it
    move: Move
    judgement: Judgement

    @property
    def kind(self) -> Kind:
        return _KINDS[self.judgement.grade]

    def as_dict(
        self,
        translate: Translate = gettext_noop,
        link: Callable[[Topic], str | None] = lambda topic: None,
    ) -> dict[str, object]:
        better = self.judgement.better
        fields: dict[str, object] = {
            "move": self.number,
            "kind": self.kind,
            "played": self.move,
            "saw_hidden": self.kind != "mistake",
            "you": translate(gettext_noop("Your move: %(moves)s."))
            % {"moves": _phrase(self.position, self.move, translate)},
            "why": translate(_VERDICTS[self.kind]),
        }
        if not better:
            return fields
        fields |= {
            "better": " ".join(better),
            "instead": _told(self.position, better, translate),
            "comparison": self._comparison(translate),
        }
        if self.kind == "mistake" and (reason := why(self.position, self.move, better)):
            cards = {"card": reason.card, "other": reason.other}
            names = {key: card_name(card, translate) for key, card in cards.items() if card}
            fields["why"] = translate(reason.cause.value) % names
            if topic := TOPICS.get(reason.cause):
                fields |= {"topic": topic} | ({"lesson": url} if (url := link(topic)) else {})
        return fields

    def _comparison(self, translate: Translate) -> str:
        _, _, layouts, played, better = self.judgement
        if layouts == 1:
            return translate(_PROOF)
        return translate(_COMPARISON) % {"layouts": layouts, "played": played, "better": better}


def _told(position: Position, line: tuple[Move, ...], translate: Translate) -> str:
    *befores, end = accumulate(line, play, initial=position)
    phrases = []
    for index, (at, move) in enumerate(zip(befores, line, strict=True)):
        if move != DRAW or index == len(line) - 1:
            drawn = move != DRAW and line[index - 1 : index] == (DRAW,)
            template = translate(gettext_noop("from the stock, %(move)s")) if drawn else "%(move)s"
            phrases.append(template % {"move": _phrase(at, move, translate)})
    moves = "; ".join(phrases[:_MOVES_TOLD])
    if len(phrases) > _MOVES_TOLD:
        moves = translate(gettext_noop("%(moves)s; and so on")) % {"moves": moves}
    if is_won(end):
        sentence = gettext_noop("Instead: %(moves)s. That wins.")
    elif end.hidden != position.hidden:
        sentence = gettext_noop("Instead: %(moves)s. That turns a card up.")
    else:
        sentence = gettext_noop("Instead: %(moves)s.")
    return translate(sentence) % {"moves": moves}


def _phrase(position: Position, move: Move, translate: Translate) -> str:
    """A move by its cards, so that nobody has to count columns."""
    if move == DRAW:
        return translate(gettext_noop("draw from the stock"))
    card, column = split_move(move)
    names = {"card": card_name(card, translate)}
    if column is None:
        return translate(gettext_noop("the %(card)s to its foundation")) % names
    if not position.columns[column]:
        return translate(gettext_noop("the %(card)s to an empty column")) % names
    names["host"] = card_name(position.columns[column][-1], translate)
    return translate(gettext_noop("the %(card)s onto the %(host)s")) % names
