"""A picture of a position or of a few cards, with a text alternative."""

import re
from dataclasses import dataclass

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import gettext_noop

from play.engine.cards import Cards
from play.engine.errors import InputError, excerpt
from play.reading.notation import parse_cards, words
from play.reading.piles import pile_named
from play.reading.spelling import CARD, FLAGS, plain

from .fields import field, parse_scene
from .piles import Face, Pile, piles_of, slots_of
from .scene import Scene
from .speech import describe, describe_cards

MOST_LOOSE_CARDS = 13


@dataclass(frozen=True)
class Diagram:
    subject: Scene | Cards
    highlight: tuple[str, ...] = ()  # cards and names of piles

    @classmethod
    def parse(cls, position: str, highlight: str = "") -> "Diagram":
        """Raises a `ValidationError` keyed by the name of the argument at fault."""
        with field("position"):
            subject = _loose_cards(position) or parse_scene(position)
        with field("highlight"):
            return cls(subject, _parse_highlight(highlight, subject))

    def render(self, *, labels: bool = False, caption: str = "") -> SafeString:
        if isinstance(self.subject, Scene):
            piles, slots = piles_of(self.subject, self.highlight), slots_of(self.subject)
            alternative = describe(self.subject, self.highlight)
        else:
            piles = [Pile("loose", [Face(c, marked=c in self.highlight)]) for c in self.subject]
            slots, labels = min(len(piles), 7), False
            alternative = describe_cards(self.subject, self.highlight)
        context = {"piles": piles, "slots": slots, "labels": labels}
        context |= {"alternative": alternative, "caption": caption}
        return render_to_string("play/diagram/diagram.html", context)


def _loose_cards(text: str) -> Cards:
    """The cards of a text that starts with a card rather than with the name of a pile."""
    if not re.match(CARD, plain(text).lstrip(), FLAGS):
        return ()
    cards = parse_cards(text)
    if len(cards) > MOST_LOOSE_CARDS:
        raise InputError(gettext_noop("A row has at most 13 cards."))
    for card in cards:
        if cards.count(card) > 1:
            raise InputError(gettext_noop("%(card)s appears more than once."), card=card)
    return cards


def _parse_highlight(text: str, subject: Scene | Cards) -> tuple[str, ...]:
    on_show = (*subject.visible, *subject.shown) if isinstance(subject, Scene) else subject
    marks = []
    for word in words(re.sub(r"(?i)\b(column|kolom)\b-?", " ", text)):
        if (mark := pile_named(word) or word.upper().replace("10", "T")) not in on_show:
            template = gettext_noop("“%(text)s” is not a face-up card or a pile in this diagram.")
            raise InputError(template, text=excerpt(word))
        marks.append(mark)
    return tuple(dict.fromkeys(marks))
