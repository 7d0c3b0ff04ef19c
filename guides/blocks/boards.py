"""Blocks that the game's engine draws and judges."""

from typing import Any
from urllib.parse import urlencode

from django.core.exceptions import ValidationError
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _
from wagtail import blocks

from play.engine.rules import DRAWS, PASSES, POINTS, Rules
from play.practice import GOALS, Diagram, Lesson, StockOrder, render_practice

_SCORED = {
    "waste_to_foundation": _("A card goes from the waste to a foundation"),
    "column_to_foundation": _("A card goes from a column to a foundation"),
    "waste_to_column": _("A card goes from the waste to a column"),
    "turn_up": _("A face-down card turns up, on top of the move's own points"),
    "turn_over_draw_3": _("The waste is turned over in draw 3 (the score never falls below 0)"),
}


class _LinesBlock(blocks.TextBlock):
    def value_from_form(self, value: str | None) -> str | None:
        """Browsers send CRLF, which a comparison of revisions would show as a change."""
        return value and value.replace("\r\n", "\n")


def _position() -> _LinesBlock:
    return _LinesBlock(
        search_index=False,
        label=_("Position"),
        help_text=_(
            "Play to the position on the site's board, open Options, press the deal's number, "
            "choose “Copy a link to this position” and paste it here. Or sketch it, one pile a "
            "line, with ? for a face-down card: “1: ? 7H”, “2: 8S”, “waste: 5D”, “foundations: AS”."
        ),
    )


class _EngineBlock(blocks.StructBlock):
    """A block that is saved only if the engine accepts it."""

    def parse(self, value: Any) -> Any:
        raise NotImplementedError

    def draw(self, parsed: Any, value: Any, request: Any) -> str:
        raise NotImplementedError

    def clean(self, value: Any) -> Any:
        cleaned = super().clean(value)
        try:
            self.parse(cleaned)
        except ValidationError as error:
            # A draft may be unfinished, but not wrong.
            causes = {
                name: ValidationError(messages)
                for name, messages in error.message_dict.items()
                if cleaned[name] or not self.is_deferred_validation
            }
            if causes:
                raise blocks.StructBlockValidationError(causes) from error
        return cleaned

    def render(self, value: Any, context: Any = None) -> str:
        request = context and context.get("request")
        try:
            parsed = self.parse(value)
        except ValidationError as error:
            if not getattr(request, "is_preview", False):
                return ""
            return format_html('<p class="error">{}: {}</p>', self.label, " ".join(error.messages))
        return self.draw(parsed, value, request)


class DiagramBlock(_EngineBlock):
    position = _position()
    highlight = blocks.CharBlock(
        required=False,
        search_index=False,
        label=_("Highlight"),
        help_text=_("Cards or piles, such as: 7H 8S stock column 3"),
    )
    labels = blocks.BooleanBlock(required=False, label=_("Name the four parts of the board"))
    caption = blocks.CharBlock(required=False, label=_("Caption"))

    class Meta:
        label = _("Board diagram")
        label_format = "{caption}"
        description = _("A position, or a row of cards such as AS 2S 3S, in the game's own cards.")
        icon = "view"

    def parse(self, value: Any) -> Diagram:
        return Diagram.parse(value["position"] or "", value["highlight"] or "")

    def draw(self, parsed: Diagram, value: Any, request: Any) -> str:
        return parsed.render(labels=bool(value["labels"]), caption=value["caption"] or "")


class PracticeBlock(_EngineBlock):
    task = _LinesBlock(label=_("Task"), help_text=_("What the reader is asked to do."))
    position = _position()
    solution = _LinesBlock(
        search_index=False,
        label=_("Solution"),
        help_text=_(
            "Play on from the position until the goal is reached, and paste that link. Or list "
            "the moves: 7H-2 (to column 2), AS-f (to its foundation), d (press the stock)."
        ),
    )
    goal = blocks.ChoiceBlock(
        choices=GOALS,
        default=GOALS[0][0],
        search_index=False,
        label=_("Goal"),
        help_text=_("The reader succeeds by getting as far as the solution does, by any moves."),
    )
    success = _LinesBlock(search_index=False, label=_("Words for success"))

    class Meta:
        label = _("Practice board")
        label_format = "{task}"
        description = _("A small lesson in which the reader moves the cards.")
        icon = "tasks"

    def parse(self, value: Any) -> Lesson:
        return Lesson.parse(**{name: text or "" for name, text in value.items()})

    def draw(self, parsed: Lesson, value: Any, request: Any) -> str:
        return render_practice(parsed, request)


class StockOrderBlock(blocks.StructBlock):
    draw = blocks.IntegerBlock(min_value=2, max_value=3, default=3, label=_("Cards turned at once"))

    class Meta:
        label = _("Stock order step-through")
        description = _("Two passes through a small stock, with a switch between the two orders.")
        icon = "rotate"

    def render(self, value: Any, context: Any = None) -> str:
        return StockOrder(draw=value["draw"] or 3).render(context and context.get("request"))


class ScoreTableBlock(blocks.StaticBlock):
    class Meta:
        label = _("Score table")
        admin_text = _("The points come from the game itself, so they are always right.")
        icon = "table"
        template = "guides/blocks/score_table.html"

    def get_context(self, value: None, parent_context: Any = None) -> dict[str, Any]:
        rows = [(_SCORED[name], f"{n:+}".replace("-", "−")) for name, n in POINTS.items()]
        return {"rows": [*rows, (_("Any other move"), "0")]}


class LimitedGameBlock(blocks.StructBlock):
    text = blocks.CharBlock(label=_("Text"), search_index=False)
    draw = blocks.IntegerBlock(
        min_value=1, max_value=max(DRAWS), default=1, label=_("Cards turned at once")
    )
    passes = blocks.IntegerBlock(
        min_value=1, max_value=max(PASSES), default=1, label=_("Passes through the stock")
    )
    vegas = blocks.BooleanBlock(required=False, label=_("Vegas scoring"))

    class Meta:
        label = _("Button for a game with limited passes")
        label_format = "{text}"
        icon = "arrow-right"

    def render(self, value: Any, context: Any = None) -> str:
        rules = Rules(
            value["draw"], "fixed", value["passes"], "vegas" if value["vegas"] else "standard"
        )
        address = f"{reverse('play')}?{urlencode(rules.as_dict())}"
        link = '<p class="buttons"><a class="button primary" rel="nofollow" href="{}">{}</a></p>'
        return format_html(link, address, value["text"])


class BackToGameBlock(blocks.StaticBlock):
    class Meta:
        label = _("Back to the game")
        admin_text = _("A button that leads to the game the reader last played.")
        icon = "arrow-up"
        template = "guides/blocks/back_to_game.html"
