import re
from typing import Any

from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext_lazy as _
from wagtail.admin.forms import WagtailAdminModelForm
from wagtail.contrib.settings.models import BaseGenericSetting, register_setting

from guides.pictures.sizes import sizes

from .fields import picture_field

ICON_SIZE = 512
SHARED = "fill-1200x630|format-jpeg"  # what every chat app shows
# The token alone, or in the tag or the DNS record that Search Console offers to copy.
_TOKEN = re.compile(
    r"""(?:<meta\s[^<>]*content=["']|google-site-verification=)?([\w-]*)(?:["'][^<>]*>)?""",
    re.ASCII,
)


class IdentityForm(WagtailAdminModelForm):
    def clean_icon(self) -> Any:
        icon = self.cleaned_data["icon"]
        if icon and min(icon.width, icon.height) < ICON_SIZE:
            message = _("The icon must be at least %(size)s pixels wide and high.")
            raise ValidationError(message, params={"size": ICON_SIZE})
        return icon

    def clean_search_console_token(self) -> str:
        if found := _TOKEN.fullmatch(self.cleaned_data["search_console_token"]):
            return found[1]
        raise ValidationError(_("Paste the HTML tag from Search Console, or just its code."))


@register_setting(icon="tag", order=100)
class Identity(BaseGenericSetting):
    """What the site is called, who runs it and how it is pictured, in every language."""

    name = models.CharField(
        _("site name"),
        max_length=40,
        blank=True,
        help_text=_(
            "In the header, on the installed app and in shared links. "
            "While it is empty, each language uses the name in its menu."
        ),
    )
    operator_name = models.CharField(
        _("operator's name"),
        max_length=200,
        blank=True,
        help_text=_("Who runs the site. The About and privacy pages show it."),
    )
    operator_address = models.TextField(
        _("operator's address"),
        max_length=500,
        blank=True,
        help_text=_("Where readers can write: an email address, a postal address or both."),
    )
    logo = picture_field(_("logo"), _("Beside the name in the header, which is dark green."))
    icon = picture_field(
        _("app icon"), _("On the browser's tab and the phone's home screen. It is cut square.")
    )
    share_picture = picture_field(
        _("share picture"), _("Shown with a shared link. Best at 1200 × 630 pixels.")
    )
    search_console_token = models.CharField(
        _("Search Console token"),
        max_length=300,
        blank=True,
        help_text=_("Proves to Google that this site is yours. Paste the HTML tag that it gives."),
    )

    base_form_class = IdentityForm
    select_related = ["logo", "icon", "share_picture"]

    class Meta:
        verbose_name = _("site identity")

    @classmethod
    def current(cls) -> "Identity":
        """Unlike Wagtail's `load`, this never writes, so a reader never waits for a lock."""
        found: Identity = cls.base_queryset().first() or cls()
        return found

    def icon_url(self, size: int = 192) -> str | None:
        return next((each.url for each in sizes(self.icon, f"fill-{size}x{size}|format-png")), None)

    def small_logo(self) -> Any:
        return next(iter(sizes(self.logo, "max-192x56|format-webp")), None)

    def share_url(self, own_picture: Any = None) -> str | None:
        found = sizes(own_picture, SHARED) or sizes(self.share_picture, SHARED)
        return found[0].url if found else None
