from typing import Any

from django.conf import settings
from django.contrib.contenttypes.fields import GenericRelation
from django.db import models
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import translation
from django.utils.translation import gettext_lazy as _
from wagtail.admin.forms import WagtailAdminModelForm
from wagtail.models import DraftStateMixin, PreviewableMixin, RevisionMixin, TranslatableMixin

from guides.blocks.menu import MenuLinks
from guides.editing.expiry import ScheduledForm

from .fields import BlocksField
from .identity import Identity


class MenuForm(ScheduledForm, WagtailAdminModelForm):
    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        if self.instance.site_name and Identity.current().name:  # readers see that name instead
            del self.fields["site_name"]


class Menu(TranslatableMixin, DraftStateMixin, RevisionMixin, PreviewableMixin, models.Model):
    """The header and footer of every page in one language."""

    site_name = models.CharField(_("site name"), max_length=40)
    header = BlocksField(MenuLinks(), verbose_name=_("menu links"), blank=True)
    footer = BlocksField(MenuLinks(), verbose_name=_("footer links"), blank=True)
    footer_text = models.CharField(_("footer text"), max_length=300, blank=True)
    _revisions = GenericRelation("wagtailcore.Revision", related_query_name="menu")

    panels = ["site_name", "header", "footer", "footer_text"]
    base_form_class = MenuForm

    class Meta(TranslatableMixin.Meta):
        verbose_name = verbose_name_plural = _("menu and footer")
        constraints = [models.UniqueConstraint(fields=["locale"], name="one_menu_per_language")]

    def __str__(self) -> str:
        return str(self.locale)

    @classmethod
    def live_in(cls, language: str) -> "Menu":
        """A language with no menu of its own borrows the default one; its links are localised."""
        wanted = (language, settings.LANGUAGE_CODE)
        menus = cls.objects.filter(live=True, locale__language_code__in=wanted)
        return min(
            menus.select_related("locale"),
            key=lambda menu: wanted.index(menu.locale.language_code),
            default=cls(site_name=settings.WAGTAIL_SITE_NAME),
        )

    @property
    def full_url(self) -> str:
        """The address that Wagtail requests to preview the menu."""
        return f"{settings.WAGTAILADMIN_BASE_URL}/{self.locale.language_code}/"

    def serve_preview(self, request: HttpRequest, mode_name: str) -> HttpResponse:
        with translation.override(self.locale.language_code):
            return render(request, "guides/bare_game.html", {"draw": 1, "previewed_menu": self})
