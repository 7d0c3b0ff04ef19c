"""What each data block shows: one panel of rates for each mode."""

from django.utils.formats import number_format
from django.utils.translation import gettext as _

from play.engine.rules import MODES, Rules
from play.survey.expert import read_expert_wins
from play.survey.results import LIMITED_FILE, PUBLISHED, Totals, read_results

from .models import Tally
from .rates import Panel, Rate, Row, grouped
from .totals import LONGEST_MINUTES, total_of

FEWEST_GAMES = 30  # below this an interval is some 35 points wide, and no rate is shown

_PUBLISHED_DEALS = 1_000_000
_LONELYBOT = (7_148, 15_024)  # wins and games, from its README


def surveyed() -> list[Totals]:
    return [read_results().of(rules) for rules in MODES]


def measures(tallies: list[Tally] | None) -> list[Panel]:
    """With no tallies, the players' rows are left for a later request to fill."""
    panels = []
    for mode in surveyed():
        players = Row(_("Players won"), "players")
        if tallies is not None:
            players = _players_row(players.label, _select(tallies, mode.rules, ["random"], False))
        rows = [
            Row(_("A solution exists"), "exists", _winnable(mode)),
            _search_row(mode),
            _expert_row(mode),
            _hints_row(mode),
            players,
            Row(_("You won"), "yours"),
        ]
        panels.append(_panel(mode.rules, rows))
    return panels


def survey() -> list[Panel]:
    panels = []
    for mode in surveyed():
        rows = [
            Row(_("Winnable"), "exists", _winnable(mode)),
            Row(_("Unwinnable"), "exists", _share(mode, mode.unwinnable)),
            Row(_("Unknown"), "exists", _share(mode, mode.unknown)),
            *(
                Row(_("Found in %(time)s") % {"time": _seconds(s)}, "search", _share(mode, n))
                for s, n in mode.found
            ),
            _expert_row(mode),
            _hints_row(mode),
        ]
        panels.append(_panel(mode.rules, rows))
    return panels


def limited() -> list[Panel]:
    panels = []
    for mode in read_results(LIMITED_FILE).modes:
        mean, margin = (number_format(f"{n:.1f}", 1).replace("-", "−") for n in mode.hint_score)
        score = _("Mean Vegas score: %(mean)s ± %(margin)s") % {"mean": mean, "margin": margin}
        rows = [
            Row(_("Winnable"), "exists", _winnable(mode)),
            Row(_("Unknown"), "exists", _share(mode, mode.unknown)),
            _hints_row(mode)._replace(note=score),
        ]
        panels.append(_panel(mode.rules, rows))
    return panels


def published() -> list[Panel]:
    panels = []
    for draw, (share, margin) in PUBLISHED.items():
        mode = read_results().of(Rules(draw, "fixed"))
        sample = _("%(deals)s deals") % {"deals": grouped(_PUBLISHED_DEALS)}
        theirs = Rate(share, share - margin, share + margin, sample, decimals=3)
        rows = [
            Row("Blake & Gent", "exists", theirs, _("A solution exists")),
            Row(_("This site's survey"), "exists", _winnable(mode), _("A solution exists")),
        ]
        if draw == 3:
            note = _("Won without peeking")
            rows.append(Row("lonelybot", "hints", Rate.of_games(*_LONELYBOT), note))
            rows.append(_expert_row(mode)._replace(label=_("This site's expert"), note=note))
        panels.append(Panel(mode.rules.name(_), rows, draw, "fixed"))
    return panels


def players(tallies: list[Tally]) -> list[Panel]:
    winnable = ["winnable", "easy", "hard"]
    groups = [
        (_("Random deals"), ["random"]),
        (_("Winnable-only deals"), winnable),
        (_("Chosen or linked deals"), ["chosen", "continued"]),
    ]
    panels = []
    for rules in [*MODES, *sorted({tally.rules for tally in tallies if tally.passes})]:
        rows: list[Row] = []
        for label, kinds in groups:
            selected = _select(tallies, rules, kinds, False)
            if selected or not rows:
                rows.append(_players_row(label, selected))
        # Only wins are set apart as coached, so they have no rate.
        all_kinds = [kind for _label, kinds in groups for kind in kinds]
        if wins := total_of(_select(tallies, rules, all_kinds, True)).won:
            note = _("Wins counted apart: %(wins)s") % {"wins": grouped(wins)}
            rows.append(Row(_("With the coach"), "players", note=note))
        panels.append(_panel(rules, rows))
    return panels


def _panel(rules: Rules, rows: list[Row]) -> Panel:
    order = rules.order if rules.order_matters and not rules.passes else ""  # shown with either
    return Panel(rules.name(_), rows, rules.draw, order)


def _share(mode: Totals, count: int) -> Rate:
    return Rate.of_deals(count, mode.deals)


def _winnable(mode: Totals) -> Rate:
    low, high = mode.interval
    undecided = mode.unknown / mode.deals
    return _share(mode, mode.winnable)._replace(low=low, high=high, undecided=undecided)


def _seconds(seconds: float) -> str:
    return _("%(seconds)s s") % {"seconds": number_format(f"{seconds:g}")}


def _search_row(mode: Totals) -> Row:
    """The shortest search. The longest would only repeat the share that has a solution."""
    seconds, wins = mode.found[0]
    label = _("A search found one in %(time)s") % {"time": _seconds(seconds)}
    return Row(label, "search", _share(mode, wins))


def _expert_row(mode: Totals) -> Row:
    played = read_expert_wins()
    rate = Rate.of_deals(played.wins[mode.rules.key], played.deals)
    return Row(_("The expert won"), "hints", rate)


def _hints_row(mode: Totals) -> Row:
    return Row(_("Hints alone won"), "hints", _share(mode, mode.hint_wins))


def _select(tallies: list[Tally], rules: Rules, kinds: list[str], coached: bool) -> list[Tally]:
    wanted = (rules, coached)
    return [t for t in tallies if (t.rules, t.coached) == wanted and t.kind in kinds]


def _players_row(label: str, tallies: list[Tally]) -> Row:
    total = total_of(tallies)
    if not total.played:
        return Row(label, "players", note=_("No games have been reported yet"))
    if total.played < FEWEST_GAMES:
        note = _("Too few games so far: %(played)s of the %(needed)s needed")
        return Row(label, "players", note=note % {"played": total.played, "needed": FEWEST_GAMES})
    rate = Rate.of_games(total.won, total.played)
    # A game continued from a link was timed for only part of its moves.
    timed = total_of(tally for tally in tallies if tally.kind != "continued")
    if timed.minutes is None or timed.won < FEWEST_GAMES:
        return Row(label, "players", rate)
    minutes = f"{timed.minutes}{'+' if timed.minutes == LONGEST_MINUTES else ''}"
    return Row(label, "players", rate, _("Usual win: %(minutes)s min") % {"minutes": minutes})
