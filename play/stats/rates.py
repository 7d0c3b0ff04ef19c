"""A share with its interval and sample, written the reader's way."""

from typing import NamedTuple

from django.utils.formats import number_format
from django.utils.translation import gettext as _

from play.survey.interval import wilson


def percent(share: float, decimals: int = 1) -> str:
    return f"{number_format(f'{100 * share:.{decimals}f}', decimals)}%"


def percent_range(low: float, high: float, decimals: int = 1) -> str:
    return f"{percent(low, decimals)[:-1]}–{percent(high, decimals)}"


def grouped(number: int) -> str:
    return number_format(number, force_grouping=True)


def svg_percent(share: float) -> str:
    """A place on an SVG bar. It is text, since templates would give a number a decimal comma."""
    return f"{100 * share:.2f}%"


class Rate(NamedTuple):
    share: float
    low: float
    high: float
    sample: str  # such as "of 10,000 deals"
    decimals: int = 1
    undecided: float = 0  # the share of deals that the solver couldn't decide

    @classmethod
    def of_deals(cls, count: int, deals: int) -> "Rate":
        counts = {"count": grouped(count), "deals": grouped(deals)}
        return cls(count / deals, *wilson(count, deals), _("%(count)s of %(deals)s deals") % counts)

    @classmethod
    def of_games(cls, won: int, played: int) -> "Rate":
        sample = _("%(won)s of %(played)s games") % {"won": grouped(won), "played": grouped(played)}
        return cls(won / played, *wilson(won, played), sample)

    @property
    def text(self) -> str:
        if percent(self.share) != percent(self.share + self.undecided):
            return percent_range(self.share, self.share + self.undecided)
        return percent(self.share, self.decimals)

    @property
    def interval(self) -> str:
        return percent_range(self.low, self.high, self.decimals)

    @property
    def bar(self) -> dict[str, str]:
        ends = {"share": self.share, "low": self.low, "high": self.high}
        return {name: svg_percent(end) for name, end in ends.items()}


class Row(NamedTuple):
    label: str
    measure: str  # its colour: exists, search, hints, players or yours
    rate: Rate | None = None
    note: str = ""


class Panel(NamedTuple):
    title: str
    rows: list[Row]
    draw: int
    order: str
