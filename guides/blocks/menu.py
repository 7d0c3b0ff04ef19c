from django.core.validators import RegexValidator
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from wagtail import blocks

# Django views, by URL name. They are not Wagtail pages, so the page chooser can't offer them.
TOOLS = {
    "search": _("Search"),
    "solve-my-deal": _("Solve my deal"),
    "session-board": _("Basic board"),
}


def tool_address(name: str) -> str:
    return reverse(name, args=[1] if name == "session-board" else [])


def _optional_label() -> blocks.CharBlock:
    return blocks.CharBlock(
        required=False,
        max_length=60,
        label=_("Link text"),
        help_text=_("Leave it empty to use the page's title."),
    )


class PageLinkBlock(blocks.StructBlock):
    page = blocks.PageChooserBlock(label=_("Page"))
    label = _optional_label()


class ToolLinkBlock(blocks.StructBlock):
    tool = blocks.ChoiceBlock(choices=list(TOOLS.items()), label=_("Tool"))
    label = _optional_label()


class AddressLinkBlock(blocks.StructBlock):
    address = blocks.CharBlock(
        label=_("Address"),
        validators=[
            RegexValidator(
                r"^(https?://|mailto:|/(?![/\\]))\S*\Z",
                _("An address starts with https://, mailto: or /, and has no spaces."),
            )
        ],
    )
    label = blocks.CharBlock(max_length=60, label=_("Link text"))


class MenuLinks(blocks.StreamBlock):
    page = PageLinkBlock(label=_("Page"), icon="doc-empty")
    tool = ToolLinkBlock(label=_("Tool"), icon="cogs")
    address = AddressLinkBlock(label=_("Address"), icon="link-external")
