"""Figures that the site has measured, for editors to place in their own text."""

from typing import Any

from django.template import Context, Template
from django.utils.translation import gettext_lazy as _
from wagtail import blocks

from play.course.figures import TOPIC_NAMES, render_ladder, render_worth


class FiguresBlock(blocks.StaticBlock):
    """Shows the template tag of the same name as the block."""

    class Meta:
        admin_text = _("The site fills in the figures. Put this under a section's heading.")
        group = _("Statistics")
        icon = "table"

    def render(self, value: None, context: Any = None) -> str:
        return Template(f"{{% load statistics %}}{{% {self.name} %}}").render(Context(context))


class StatisticsBlocks(blocks.StreamBlock):
    stats_measures = FiguresBlock(label=_("The three measures side by side"))
    stats_survey = FiguresBlock(label=_("The solver's survey"))
    stats_chance = FiguresBlock(label=_("How well the win chance comes true"))
    stats_published = FiguresBlock(label=_("Published figures"))
    stats_limited = FiguresBlock(label=_("Win rates with limited passes"))
    stats_players = FiguresBlock(label=_("This site's players"))
    stats_yours = FiguresBlock(label=_("The reader's own results"))


class LadderBlock(FiguresBlock):
    def render(self, value: None, context: Any = None) -> str:
        return render_ladder()


class RuleWorthBlock(blocks.StructBlock):
    rule = blocks.ChoiceBlock(
        choices=list(TOPIC_NAMES.items()), search_index=False, label=_("Rule")
    )

    class Meta:
        label = _("What a rule is worth")
        description = _("The wins that a rule of strategy adds, as the site has measured them.")
        icon = "table"

    def render(self, value: Any, context: Any = None) -> str:
        return render_worth(value["rule"]) if value["rule"] in TOPIC_NAMES else ""
