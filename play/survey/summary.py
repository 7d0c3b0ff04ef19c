"""A survey's totals as text for a terminal."""

from .interval import wilson
from .results import PUBLISHED, Totals


def describe(totals: Totals, expert_wins: int | None = None) -> str:
    def row(label: str, count: int, interval: tuple[float, float] | None = None) -> str:
        low, high = interval or wilson(count, totals.deals)
        return f"{label:<26}{count:>9,}{count / totals.deals:>9.2%}{low:>10.2%} to {high:.2%}"

    rules = totals.rules
    title = rules.name() if rules.passes else f"Draw {rules.draw}, {rules.order} order"
    lines = [
        f"{title}, deals 1 to {totals.deals:,}, up to {totals.seconds:g} s each",
        f"{'':<26}{'Deals':>9}{'Share':>9}{'':4}95% interval",
        row("Winnable", totals.winnable, totals.interval),
        row("Unwinnable", totals.unwinnable),
        row("Unknown", totals.unknown),
        *(row(f"Win found in {seconds:g} s", wins) for seconds, wins in totals.found[:-1]),
        row("Won by following hints", totals.hint_wins),
        *([] if expert_wins is None else [row("Won by the expert", expert_wins)]),
        "The winnable interval counts unknown deals both ways.",
    ]
    if rules.passes:
        lines.append("Mean Vegas score of following hints: {} ± {}.".format(*totals.hint_score))
    elif not rules.reverses_packets:
        share, margin = PUBLISHED[rules.draw]
        lines.append(f"Published: {share:.3%} ± {margin:.3%} are winnable (Blake & Gent).")
    return "\n".join(lines)
