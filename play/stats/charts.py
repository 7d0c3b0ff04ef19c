"""The geometry of the survey's two charts. Fractions are text, or templates would localise them."""

from math import ceil, floor, log

from django.utils.formats import number_format
from django.utils.translation import gettext as _

from play.survey.results import Totals

from .panels import surveyed
from .rates import Rate, percent, percent_range, svg_percent

_LEFT, _RIGHT, _TOP, _BOTTOM = 44, 320, 10, 180  # the plot within the SVG's view box
_MOST_STEPS = 5  # between the lowest and the highest share


def verdict_bars() -> list[dict[str, str]]:
    """For each mode, a bar of winnable, unknown and unwinnable deals."""
    return [
        {
            "title": mode.rules.name(_),
            "winnable": svg_percent(mode.winnable / mode.deals),
            "unknown": svg_percent(mode.unknown / mode.deals),
            "text": _("%(winnable)s winnable, %(unknown)s unknown")
            % {
                "winnable": percent(mode.winnable / mode.deals),
                "unknown": percent(mode.unknown / mode.deals),
            },
            "interval": percent_range(*mode.interval),
            "sample": Rate.of_deals(mode.winnable, mode.deals).sample,
        }
        for mode in surveyed()
    ]


def budget_chart() -> dict[str, object]:
    """The share of deals with a win found, against the search's time on a logarithmic axis."""
    modes = surveyed()
    budgets = sorted({seconds for mode in modes for seconds, _wins in mode.found})
    ticks = _ticks([100 * wins / mode.deals for mode in modes for _seconds, wins in mode.found])

    def x(seconds: float) -> str:
        span = log(budgets[-1] / budgets[0]) or 1
        return f"{_LEFT + (_RIGHT - _LEFT) * log(seconds / budgets[0]) / span:.1f}"

    def y(percentage: float) -> str:
        height = (percentage - ticks[0]) / (ticks[-1] - ticks[0])
        return f"{_BOTTOM - (_BOTTOM - _TOP) * height:.1f}"

    # Modes with the same results share a line, since one would hide the other.
    lines: dict[str, list[Totals]] = {}
    for mode in modes:
        points = " ".join(f"{x(time)},{y(100 * wins / mode.deals)}" for time, wins in mode.found)
        lines.setdefault(points, []).append(mode)

    return {
        "left": _LEFT,
        "right": _RIGHT,
        "bottom": _BOTTOM,
        "middle": (_LEFT + _RIGHT) // 2,
        "times": [(x(seconds), number_format(f"{seconds:g}")) for seconds in budgets],
        "shares": [(y(step), percent(step / 100, 0)) for step in ticks],
        "lines": [
            {
                "title": " = ".join(mode.rules.name(_) for mode in alike),
                "style": f"draw-{alike[0].rules.draw} {alike[0].rules.order}",
                "points": points,
            }
            for points, alike in lines.items()
        ],
    }


def _ticks(percentages: list[float]) -> range:
    """Round percentages that just enclose the data."""
    low, high = min(percentages), max(percentages)
    step = next(step for step in (1, 2, 5, 10, 20) if high - low <= _MOST_STEPS * step)
    first = floor(low / step)
    return range(step * first, step * max(ceil(high / step), first + 1) + 1, step)
