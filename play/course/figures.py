"""The ladder's figures, as the guide shows them."""

from django.template.loader import render_to_string
from django.utils.formats import number_format
from django.utils.safestring import SafeString
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from play.stats.rates import Rate, grouped
from play.survey.ladder import PLANNING, Gain, read_ladders

TOPIC_NAMES = {
    "turn-cards": _("Turn cards up first"),
    "wrong-king": _("Wait for the right king"),
    "needed-card": _("Keep needed cards down"),
    "passed-card": _("Take only what helps"),
    "look-first": _("Look through the stock first"),
    "shifted-packet": _("Shift the packets"),
    PLANNING: _("Plan ahead, as Hint does"),
}


def render_worth(rule: str) -> SafeString:
    """The wins that a rule adds to those before it, in each mode."""
    modes = [
        {"title": ladder.rules.name(gettext), **_per_hundred(ladder.gain(rule))}
        for ladder in read_ladders()
    ]
    return render_to_string("play/course/worth.html", {"modes": modes})


def render_ladder() -> SafeString:
    ladders = read_ladders()
    names = [_("Play every card at once"), *TOPIC_NAMES.values()]
    rates = ([Rate.of_deals(*rung) for rung in ladder.rungs] for ladder in ladders)
    context = {
        "titles": [ladder.rules.name(gettext) for ladder in ladders],
        "rungs": zip(names, zip(*rates, strict=True), strict=True),
        "deals": grouped(ladders[0].deals),
        "hint_deals": grouped(ladders[0].rungs[-1][1]),
        "command": f"solitaire ladder --deals {ladders[0].deals}",
    }
    return render_to_string("play/course/ladder.html", context)


def _per_hundred(gain: Gain) -> dict[str, object]:
    size, margin = (number_format(f"{100 * abs(share):.1f}", 1) for share in gain)
    sign = "−" if gain.share < 0 else "+"
    return {"gain": sign + size, "margin": margin, "is_clear": abs(gain.share) > gain.margin}
