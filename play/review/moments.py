"""A move worth a word, and that word. Reviews, attempts and *Take me back* all speak from here."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from play.engine.errors import gettext_noop
from play.engine.hint import hint
from play.engine.moves import Move
from play.engine.names import card_name
from play.engine.position import Position
from play.strategy.topics import Topic

from .causes import IN_STOCK, TOPICS, why
from .judgement import Fall
from .words import Translate, line_in_words

Kind = Literal["mistake", "slip", "close_call", "bad_luck"]
Link = Callable[[Topic], str | None]

_VERDICTS: dict[Kind, str] = {
    "mistake": gettext_noop("Another move was clearly better, by the cards that you had seen."),
    "slip": gettext_noop("Another move was a little better, by the cards that you had seen."),
    "close_call": gettext_noop(
        "The game couldn't be won after this move. Another looked a little better, but not clearly."
    ),
    "bad_luck": gettext_noop(
        "This was a sound move. It left no way to win only because of how the unseen cards lay."
    ),
}
_COMPARISON = gettext_noop(
    "With strong play, the chance to win was %(before)s before your move and %(after)s after it."
)
_HINTED = gettext_noop("Hint misses this too.")


@dataclass(frozen=True)
class Moment:
    number: int  # of the move, from 1
    position: Position  # before it
    move: Move
    fall: Fall | None = None
    lost_game: bool = False  # as the solver proved, with every card in sight

    @property
    def cost(self) -> int:
        return self.fall.cost if self.fall else 0

    @property
    def kind(self) -> Kind:
        if not self.fall:
            return "bad_luck"
        if self.fall.is_mistake:
            return "mistake"
        return "close_call" if self.lost_game else "slip"

    def as_dict(self, translate: Translate, link: Link) -> dict[str, object]:
        fields: dict[str, object] = {
            "move": self.number,
            "kind": self.kind,
            "played": self.move,
            "saw_hidden": self.kind in ("close_call", "bad_luck"),
            "you": translate(gettext_noop("Your choice: %(moves)s"))
            % {"moves": line_in_words(self.position, [self.move], translate)},
            "why": translate(_VERDICTS[self.kind]),
        }
        if not self.fall:
            return fields
        _, before, after, better, _ = self.fall
        fields |= {
            "better": " ".join(better),
            "instead": translate(gettext_noop("Instead: %(moves)s"))
            % {"moves": line_in_words(self.position, better, translate)},
            "before": before / 100,
            "after": after / 100,
            "comparison": translate(_COMPARISON) % {"before": f"{before}%", "after": f"{after}%"},
        }
        if self.kind != "close_call":
            fields |= self._cause(better, translate, link)
        advised = hint(self.position)
        if advised and advised.move == self.move:
            fields |= {"hinted": True, "why": f"{fields['why']} {translate(_HINTED)}"}
        return fields

    def _cause(
        self, better: tuple[Move, ...], translate: Translate, link: Link
    ) -> dict[str, object]:
        if not (found := why(self.position, self.move, better)):
            return {}
        cause, card, other = found
        names = {k: card_name(c, translate) for k, c in [("card", card), ("other", other)] if c}
        fields: dict[str, object] = {"why": translate(cause.value) % names, "topic": TOPICS[cause]}
        if url := link(TOPICS[cause]):
            fields["lesson"] = url
        if cause in IN_STOCK:
            fields["stock_card"] = other or card
        return fields
