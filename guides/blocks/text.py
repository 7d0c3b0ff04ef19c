import re
from typing import Any

from django.db.models import prefetch_related_objects
from django.utils.html import strip_tags
from django.utils.safestring import SafeString, mark_safe
from django.utils.text import slugify
from django.utils.translation import gettext_lazy as _
from wagtail import blocks
from wagtail.contrib.table_block.blocks import TableBlock as WagtailTableBlock
from wagtail.images.blocks import ImageChooserBlock

from guides.addresses import active_language
from guides.editing.characters import check_characters
from guides.navigation import live_pages_of_type
from guides.pictures.sizes import sizes

IMAGE_SIZES = ["width-480|format-webp", "width-1280|format-webp"]
OTHER_WORDS: dict[str, Any] = {
    "max_length": 1000,
    "help_text": _(
        "What readers might type in the site's search to find this, with commas between: "
        "stuck, no moves left. Readers don't see them."
    ),
}
_EDITOR_KEY = re.compile(r' data-block-key="\w*"(?=>)')


class TextBlock(blocks.RichTextBlock):
    """Renders its links as stored: `guides.links` then resolves those of the whole article."""

    def __init__(self, **options: Any) -> None:
        super().__init__(features=["bold", "italic", "code", "link", "ol", "ul"], **options)

    def clean(self, value: Any) -> Any:
        check_characters(strip_tags(value.source))
        return super().clean(value)

    def render(self, value: Any, context: Any = None) -> SafeString:
        # The editor gives each paragraph a random key, which readers need not download.
        return mark_safe(_EDITOR_KEY.sub("", value.source))


class Anchored(blocks.StructValue):
    """A heading or question that a link can point to."""

    @property
    def title(self) -> str:
        return str(self.get("text") or self.get("question") or "")

    @property
    def id(self) -> str:
        return str(self["anchor"] or slugify(self.title, allow_unicode=True)[:60] or "section")


def _anchor() -> blocks.RegexBlock:
    return blocks.RegexBlock(
        r"^[\w-]+\Z",
        required=False,
        max_length=80,
        search_index=False,
        label=_("Anchor"),
        help_text=_("The part after # in links to this place. It is filled in for you."),
        error_messages={"invalid": _("Use only letters, digits and hyphens.")},
    )


def _other_words() -> blocks.TextBlock:
    return blocks.TextBlock(
        required=False, search_index=False, label=_("Other words for it"), **OTHER_WORDS
    )


class HeadingBlock(blocks.StructBlock):
    text = blocks.CharBlock(label=_("Heading"))
    level = blocks.ChoiceBlock(
        choices=[("h2", _("Section, listed in the contents")), ("h3", _("Subsection"))],
        default="h2",
        search_index=False,
        label=_("Level"),
    )
    anchor = _anchor()
    other_words = _other_words()

    class Meta:
        label = _("Heading")
        label_format = "{text}"
        icon = "title"
        template = "guides/blocks/heading.html"
        value_class = Anchored
        form_layout = blocks.BlockGroup(
            children=["text"], settings=["level", "anchor", "other_words"]
        )


class QuestionBlock(blocks.StructBlock):
    question = blocks.CharBlock(label=_("Question"))
    answer = TextBlock(label=_("Answer"))
    featured = blocks.BooleanBlock(
        required=False, default=True, label=_("Show it on the home page too")
    )
    anchor = _anchor()
    other_words = _other_words()

    class Meta:
        label = _("Question")
        label_format = "{question}"
        icon = "help"
        template = "guides/blocks/question.html"
        value_class = Anchored
        form_layout = blocks.BlockGroup(
            children=["question", "answer", "other_words", "featured"], settings=["anchor"]
        )


class FaqBlock(blocks.StaticBlock):
    class Meta:
        label = _("Questions from the FAQ page")
        admin_text = _("The questions are edited on the FAQ page.")
        icon = "help"
        template = "guides/blocks/faq.html"

    def get_context(self, value: None, parent_context: Any = None) -> dict[str, Any]:
        pages = live_pages_of_type("FaqPage", active_language())
        return {
            "questions": [q for page in pages for q in page.specific.questions if q["featured"]]
        }


class NoteBlock(blocks.StructBlock):
    text = TextBlock(label=_("Text"))

    class Meta:
        label = _("Note")
        description = _("A tip or a warning, set apart from the text.")
        icon = "info-circle"
        template = "guides/blocks/note.html"


class TableBlock(WagtailTableBlock):
    MENU = {
        "row_above": _("Add a row above"),
        "row_below": _("Add a row below"),
        "col_left": _("Add a column on the left"),
        "col_right": _("Add a column on the right"),
        "remove_row": _("Delete the row"),
        "remove_col": _("Delete the column"),
    }

    def __init__(self, **options: Any) -> None:
        # The grid has no Indonesian of its own, and complains if asked for it.
        menu = {"items": {action: {"name": name} for action, name in self.MENU.items()}}
        grid = {"language": "en-US", "startCols": 2, "contextMenu": menu}
        super().__init__(table_options=grid, **options)

    def clean(self, value: Any) -> Any:
        if value:
            value["table_header_choice"] = value.get("table_header_choice") or "row"
            for text in [value.get("table_caption"), *self.get_searchable_content(value)]:
                check_characters(str(text))
        return super().clean(value)

    class Meta:
        label = _("Table")
        template = "guides/blocks/table.html"


class _ImageChooser(ImageChooserBlock):
    def bulk_to_python(self, values: Any) -> list[Any]:
        images: list[Any] = super().bulk_to_python(values)
        prefetch_related_objects([image for image in images if image], "renditions")
        return images


class ImageBlock(blocks.StructBlock):
    image = _ImageChooser(label=_("Image"))
    alt = blocks.CharBlock(
        label=_("Text alternative"), help_text=_("What it shows, for readers who can't see it.")
    )
    caption = blocks.CharBlock(required=False, label=_("Caption"))

    class Meta:
        label = _("Image")
        icon = "image"
        template = "guides/blocks/image.html"

    def get_context(self, value: Any, parent_context: Any = None) -> dict[str, Any]:
        found = sizes(value["image"], *IMAGE_SIZES)
        return {"value": value, "small": found[0], "large": found[1]} if found else {}
