"""The geometry of the charts. Fractions are text, or templates would localise them."""

from collections.abc import Callable
from math import ceil, floor, log

from django.utils.formats import number_format
from django.utils.translation import gettext as _

from play.engine.rules import Rules
from play.expert.fit import EXPERT_MODES, Band, read_fit

from .panels import FEWEST_GAMES, surveyed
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
    found = {m.rules: [(time, 100 * wins / m.deals) for time, wins in m.found] for m in surveyed()}
    budgets = sorted({seconds for points in found.values() for seconds, _share in points})
    span = log(budgets[-1] / budgets[0]) or 1
    return _line_chart(
        found,
        lambda seconds: log(seconds / budgets[0]) / span,
        {seconds: number_format(f"{seconds:g}") for seconds in budgets},
        _ticks([share for points in found.values() for _seconds, share in points]),
    )


def chance_bands() -> dict[Rules, list[Band]]:
    """The check of the win chance, without the bands that are too small to say anything."""
    return {
        rules: [band for band in read_fit(rules).bands if band["positions"] >= FEWEST_GAMES]
        for rules in EXPERT_MODES
    }


def chance_chart() -> dict[str, object]:
    """How often the expert went on to win, against the chance that was said."""
    won = {
        rules: [(band["said"], 100 * band["won"]) for band in bands]
        for rules, bands in chance_bands().items()
    }
    steps = range(0, 101, 20)
    labels = {step / 100: percent(step / 100, 0) for step in steps}
    return _line_chart(won, lambda said: said, labels, steps) | {"diagonal": True}


def _line_chart(
    modes: dict[Rules, list[tuple[float, float]]],
    across: Callable[[float], float],
    labels: dict[float, str],
    ticks: range,
) -> dict[str, object]:
    """A point is a value, which `across` places from 0 to 1, and a percentage."""

    def x(value: float) -> str:
        return f"{_LEFT + (_RIGHT - _LEFT) * across(value):.1f}"

    def y(percentage: float) -> str:
        height = (percentage - ticks[0]) / (ticks[-1] - ticks[0])
        return f"{_BOTTOM - (_BOTTOM - _TOP) * height:.1f}"

    # Modes with the same results share a line, since one would hide the other.
    lines: dict[str, list[Rules]] = {}
    for rules, points in modes.items():
        path = " ".join(f"{x(value)},{y(percentage)}" for value, percentage in points)
        lines.setdefault(path, []).append(rules)

    return {
        "left": _LEFT,
        "right": _RIGHT,
        "top": _TOP,
        "bottom": _BOTTOM,
        "middle": (_LEFT + _RIGHT) // 2,
        "values": [(x(value), label) for value, label in labels.items()],
        "shares": [(y(step), percent(step / 100, 0)) for step in ticks],
        "lines": [
            {
                "title": " = ".join(rules.name(_) for rules in alike),
                "style": f"draw-{alike[0].draw} {alike[0].order}",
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
