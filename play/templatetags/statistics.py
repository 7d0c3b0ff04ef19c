"""The statistics blocks. None queries the database, so a page that holds them can be cached."""

from django import template
from django.conf import settings
from django.template import Context
from django.utils.translation import gettext

from play.expert.fit import read_fit
from play.practice.placing import number_on_page
from play.stats import charts, panels
from play.stats.models import Tally
from play.survey.expert import read_expert_wins
from play.survey.results import LIMITED_FILE, read_results

register = template.Library()


@register.inclusion_tag("play/stats/measures.html", takes_context=True)
def stats_measures(context: Context, tallies: list[Tally] | None = None) -> dict[str, object]:
    """What can be won, what a computer wins, and what players and the reader win."""
    return _block(context, panels=panels.measures(tallies), later=tallies is None)


@register.inclusion_tag("play/stats/survey.html", takes_context=True)
def stats_survey(context: Context) -> dict[str, object]:
    return _block(
        context,
        bars=charts.verdict_bars(),
        chart=charts.budget_chart(),
        panels=panels.survey(),
        command=read_results().command,
        expert_command=read_expert_wins().command,
    )


@register.inclusion_tag("play/stats/chance.html", takes_context=True)
def stats_chance(context: Context) -> dict[str, object]:
    modes = charts.chance_bands()
    return _block(
        context,
        chart=charts.chance_chart(),
        modes=[(rules.name(gettext), bands) for rules, bands in modes.items()],
        games=sum(read_fit(rules).games for rules in modes),
        fewest=panels.FEWEST_GAMES,
    )


@register.inclusion_tag("play/stats/published.html", takes_context=True)
def stats_published(context: Context) -> dict[str, object]:
    return _block(context, panels=panels.published())


@register.inclusion_tag("play/stats/limited.html", takes_context=True)
def stats_limited(context: Context) -> dict[str, object]:
    return _block(context, panels=panels.limited(), command=read_results(LIMITED_FILE).command)


@register.inclusion_tag("play/stats/players.html", takes_context=True)
def stats_players(context: Context, tallies: list[Tally] | None = None) -> dict[str, object]:
    later = tallies is None
    return _block(context, panels=[] if tallies is None else panels.players(tallies), later=later)


@register.inclusion_tag("play/stats/yours.html", takes_context=True)
def stats_yours(context: Context) -> dict[str, object]:
    return _block(context)


def _block(context: Context, **values: object) -> dict[str, object]:
    number = number_on_page(context.get("request"), "statistics")
    return {"number": number, "order": settings.PLAY_STOCK_ORDER, **values}
