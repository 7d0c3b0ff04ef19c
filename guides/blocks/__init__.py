"""The blocks that a page's body is made of."""

from typing import Any

from django.utils.translation import gettext_lazy as _
from wagtail import blocks

from .boards import (
    BackToGameBlock,
    DiagramBlock,
    LimitedGameBlock,
    PracticeBlock,
    ScoreTableBlock,
    StockOrderBlock,
)
from .figures import LadderBlock, RuleWorthBlock, StatisticsBlocks
from .text import (
    Anchored,
    FaqBlock,
    HeadingBlock,
    ImageBlock,
    NoteBlock,
    QuestionBlock,
    TableBlock,
    TextBlock,
)

# Ids that the page's own markup uses.
_RESERVED_ANCHORS = {"main", "board", "contents"}
_WRITING = _("Text and images")


class _CommonBlocks(blocks.StreamBlock):
    heading = HeadingBlock(group=_WRITING)
    text = TextBlock(label=_("Text"), group=_WRITING)
    note = NoteBlock(group=_WRITING)
    table = TableBlock(group=_WRITING)
    image = ImageBlock(group=_WRITING)
    diagram = DiagramBlock(group=_("Cards"))
    practice = PracticeBlock(group=_("Cards"))
    stock_order = StockOrderBlock(group=_("Cards"))
    score_table = ScoreTableBlock(group=_("Cards"))
    rule_worth = RuleWorthBlock(group=_("Cards"))
    ladder = LadderBlock(label=_("Wins with each rule of strategy"), group=_("Cards"))
    limited_game = LimitedGameBlock(group=_("Cards"))
    back_to_game = BackToGameBlock(group=_("Cards"))

    def clean(self, value: Any) -> Any:
        """Store an anchor for each heading, so that rewording it later breaks no link."""
        cleaned = super().clean(value)
        targets = [block.value for block in cleaned if isinstance(block.value, Anchored)]
        taken = set(_RESERVED_ANCHORS)
        # Those that have an anchor come first, so that a new heading can't take it.
        for target in sorted(targets, key=lambda target: not target["anchor"]):
            if target.title:
                anchor, number = target.id, 1
                while anchor in taken:
                    number += 1
                    anchor = f"{target.id}-{number}"
                target["anchor"] = anchor
                taken.add(anchor)
        return cleaned


class Body(StatisticsBlocks, _CommonBlocks):  # editors are offered the last base's blocks first
    faq = FaqBlock(group=_WRITING)

    class Meta:
        block_counts = {name: {"max_num": 1} for name in ["faq", *StatisticsBlocks.base_blocks]}


class FaqBody(_CommonBlocks):
    question = QuestionBlock(group=_WRITING)
