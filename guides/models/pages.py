from typing import Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import models
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.translation import gettext_lazy as _
from wagtail.admin.panels import FieldPanel, MultiFieldPanel
from wagtail.models import Page, PagePermissionTester
from wagtail.search import index

from guides.addresses import view_at
from guides.blocks import Article, FaqArticle
from guides.blocks.text import OTHER_WORDS
from guides.roots import roots, words_in

from .fields import BlocksField


class ArticlePage(Page):
    """What every page of the site has: an article, and the same answer for every visitor."""

    body = BlocksField(Article(), verbose_name=_("article"), blank=True)
    other_words = models.TextField(_("Other words for it"), blank=True, **OTHER_WORDS)

    content_panels = [*Page.content_panels, "body"]
    promote_panels = [
        MultiFieldPanel(
            [
                FieldPanel("slug", heading=_("Address")),
                FieldPanel("seo_title", heading=_("Title in search engines")),
                FieldPanel("search_description", heading=_("Description")),
            ],
            _("For search engines and shared links"),
        ),
        "other_words",
    ]
    search_fields = [
        *Page.search_fields,
        index.SearchField("search_description"),
        index.SearchField("body"),
        index.SearchField("word_roots"),
        index.AutocompleteField("body"),
    ]
    private_page_options: list[str] = []

    class Meta:
        abstract = True

    def clean(self) -> None:
        super().clean()
        if self.locale_id and view_at(f"/{self.locale.language_code}/{self.slug}/"):
            raise ValidationError({"slug": _("The site itself uses this address. Choose another.")})

    def word_roots(self) -> str:
        """For the admin's search: no database's own stemming can be relied on for Indonesian."""
        texts = [self.title, *self.body.stream_block.get_searchable_content(self.body)]
        language, words = self.locale.language_code, set(words_in(" ".join(texts)))
        return " ".join(sorted({root for word in words for root in roots(word, language)}))

    def permissions_for_user(self, user: Any) -> PagePermissionTester:
        return PublicPagePermissions(user, self)

    def get_view_restrictions(self) -> Any:
        """Nobody can set one, and Wagtail would look at two queries a page."""
        return self.view_restrictions.none()

    def get_url_parts(self, request: HttpRequest | None = None) -> Any:
        """The public address is a setting, so Wagtail's Site record needs no upkeep."""
        parts = super().get_url_parts(request)
        return parts and (parts[0], settings.PUBLIC_URL or parts[1], parts[2])

    def serve_preview(self, request: HttpRequest, mode_name: str) -> HttpResponse:
        with translation.override(self.locale.language_code):
            response: HttpResponse = super().serve_preview(request, mode_name).render()
        return response


class GamePage(ArticlePage):
    """A draw mode's board with its text. Draw 1 is the home page."""

    draw = models.PositiveSmallIntegerField(default=1, editable=False)

    is_creatable = False
    subpage_types = ["GuidePage", "FaqPage"]

    class Meta:
        verbose_name = _("game page")

    def permissions_for_user(self, user: Any) -> PagePermissionTester:
        return GamePagePermissions(user, self)


class PublicPagePermissions(PagePermissionTester):
    def can_set_view_restrictions(self) -> bool:
        return False


class GamePagePermissions(PublicPagePermissions):
    """Each language has one page for each mode, and nobody can make another."""

    def can_delete(self, ignore_bulk: bool = False) -> bool:
        is_translation = self.page.locale.language_code != settings.LANGUAGE_CODE
        return bool(is_translation and self.user.is_active and self.user.is_superuser)

    def can_move(self) -> bool:
        return False

    def can_move_to(self, destination: Page) -> bool:
        # Reordering the children of a page counts as moving them.
        return bool(self.page.is_child_of(destination) and self.can_publish())


class GuidePage(ArticlePage):
    parent_page_types = ["GamePage", "GuidePage"]
    page_description = _("An article with text, diagrams and practice boards.")

    class Meta:
        verbose_name = _("guide")


class FaqPage(ArticlePage):
    """Holds the questions, which other pages show with the FAQ block."""

    body = BlocksField(FaqArticle(), verbose_name=_("article"), blank=True)

    template = "guides/guide_page.html"
    parent_page_types = ["GamePage"]
    subpage_types: list[str] = []
    page_description = _("Questions and answers, which the home page shows too.")

    class Meta:
        verbose_name = _("FAQ page")

    @classmethod
    def can_create_at(cls, parent: Page) -> bool:
        taken = cls.objects.filter(locale=parent.locale_id).exists()
        return bool(super().can_create_at(parent)) and not taken

    @property
    def questions(self) -> list[Any]:
        return [block.value for block in self.body if block.block_type == "question"]
