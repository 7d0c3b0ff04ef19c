"""The measured worth of the strategy guide's rules."""

from typing import Any

from django.utils.translation import gettext_lazy as _
from wagtail import blocks

from play.course.figures import RULE_NAMES, render_ladder, render_worth


class RuleWorthBlock(blocks.StructBlock):
    rule = blocks.ChoiceBlock(choices=list(RULE_NAMES.items()), search_index=False, label=_("Rule"))

    class Meta:
        label = _("What a rule is worth")
        description = _("The wins that a rule of strategy adds, as the site has measured them.")
        icon = "table"

    def render(self, value: Any, context: Any = None) -> str:
        return render_worth(value["rule"]) if value["rule"] in RULE_NAMES else ""


class LadderBlock(blocks.StaticBlock):
    class Meta:
        label = _("Wins with each rule of strategy")
        admin_text = _("The site fills in the figures. Put this under a section's heading.")
        icon = "table"

    def render(self, value: None, context: Any = None) -> str:
        return render_ladder()
