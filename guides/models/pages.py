from datetime import datetime, time
from functools import cached_property
from typing import Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.paginator import InvalidPage, Paginator
from django.db import models
from django.db.models.functions import Coalesce, TruncDate
from django.http import Http404, HttpRequest, HttpResponse
from django.utils import timezone, translation
from django.utils.text import Truncator, capfirst
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from wagtail.admin.forms import WagtailAdminPageForm
from wagtail.admin.panels import FieldPanel, MultiFieldPanel
from wagtail.models import Page, PagePermissionTester
from wagtail.rich_text import get_text_for_indexing
from wagtail.search import index

from guides.addresses import page_address, view_at
from guides.blocks import Body, FaqBody
from guides.blocks.text import OTHER_WORDS
from guides.editing.expiry import ScheduledForm
from guides.links import Link
from guides.search.roots import roots, words_in

from .fields import BlocksField, picture_field


class PageForm(ScheduledForm, WagtailAdminPageForm):
    pass


class BasePage(Page):
    """What every page of the site has: a body of blocks, shown alike to every visitor."""

    body = BlocksField(Body(), verbose_name=_("article"), blank=True)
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
    base_form_class = PageForm

    class Meta:
        abstract = True

    def clean(self) -> None:
        super().clean()
        if self.locale_id and view_at(f"/{self.locale.language_code}/{self.slug}/"):
            raise ValidationError({"slug": _("The site itself uses this address. Choose another.")})

    @property
    def address(self) -> str:
        return page_address(self.locale.language_code, self.url_path)

    @cached_property
    def summary(self) -> str:
        """For lists and shared links: the description, or else how the text begins."""
        if self.search_description or not (first := self.body.first_block_by_name("text")):
            return str(self.search_description)
        return Truncator(" ".join(get_text_for_indexing(first.value.source).split())).chars(160)

    def word_roots(self) -> str:
        """For the admin's search: no database's own stemming can be relied on for Indonesian."""
        texts = [self.title, *self.body.stream_block.get_searchable_content(self.body)]
        language, words = self.locale.language_code, set(words_in(" ".join(texts)))
        return " ".join(sorted({root for word in words for root in roots(word, language)}))

    def permissions_for_user(self, user: Any) -> PagePermissionTester:
        return PublicPagePermissions(user, self)

    def get_url_parts(self, request: HttpRequest | None = None) -> Any:
        """Full addresses start with the site's own setting, not with Wagtail's Site record."""
        parts = super().get_url_parts(request)
        return parts and (parts[0], settings.PUBLIC_URL or settings.WAGTAILADMIN_BASE_URL, parts[2])

    def serve_preview(self, request: HttpRequest, mode_name: str) -> HttpResponse:
        with translation.override(self.locale.language_code):
            response: HttpResponse = super().serve_preview(request, mode_name).render()
        return response


class GamePage(BasePage):
    """A draw mode's board with its text. Draw 1 is the home page."""

    draw = models.PositiveSmallIntegerField(default=1, editable=False)

    is_creatable = False
    subpage_types = ["GuidePage", "DailyPage", "FaqPage", "IndexPage", "PuzzlesPage"]

    class Meta:
        verbose_name = _("game page")

    def permissions_for_user(self, user: Any) -> PagePermissionTester:
        return GamePagePermissions(user, self)


class PublicPagePermissions(PagePermissionTester):
    def can_set_view_restrictions(self) -> bool:
        return False

    def can_delete(self, ignore_bulk: bool = False) -> bool:
        """A writer may delete only their own draft. Wagtail asks this before a move too."""
        is_own_draft = self.page.owner_id == self.user.pk and not self.page.first_published_at
        return bool(super().can_delete(ignore_bulk) and (is_own_draft or self.can_publish()))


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


class GuidePage(BasePage):
    """A guide. Under the list of articles it is an article, and shows its date."""

    byline = models.CharField(
        _("byline"), max_length=100, blank=True, help_text=_("Who wrote it, if you want to say.")
    )
    date = models.DateField(
        _("article's date"),
        null=True,
        blank=True,
        help_text=_("Leave it empty to use the day that the article was first published."),
    )
    share_picture = picture_field(
        _("share picture"), _("Shown with a shared link. Best at 1200 × 630 pixels.")
    )

    content_panels = [*BasePage.content_panels, "byline", "date"]
    promote_panels = [*BasePage.promote_panels, "share_picture"]
    search_fields = [*BasePage.search_fields, index.AutocompleteField("byline")]
    parent_page_types = ["GamePage", "GuidePage", "IndexPage"]
    page_description = _("An article with text, diagrams and practice boards.")

    class Meta:
        verbose_name = _("article or guide")

    @property
    def page_type_display_name(self) -> str:
        return capfirst(gettext("article") if self.is_article else gettext("guide"))

    @property
    def dated_at(self) -> datetime | None:
        chosen = timezone.make_aware(datetime.combine(self.date, time())) if self.date else None
        return chosen or self.first_published_at

    @cached_property
    def _above(self) -> list[Page]:
        return list(self.get_ancestors().filter(depth__gt=1))

    @property
    def trail(self) -> list[Link]:
        """The live pages from the home page down to this one's parent."""
        language = self.locale.language_code
        return [Link(p.title, page_address(language, p.url_path)) for p in self._above if p.live]

    @property
    def is_article(self) -> bool:
        return any(page.specific_class is IndexPage for page in self._above)


class OnePerLanguage:
    @classmethod
    def can_create_at(cls: Any, parent: Page) -> bool:
        taken = cls.objects.filter(locale=parent.locale_id).exists()
        return bool(super().can_create_at(parent)) and not taken  # type: ignore[misc]


class IndexPage(OnePerLanguage, BasePage):
    """Lists the guides under it, which are the site's articles."""

    PER_PAGE = 10

    parent_page_types = ["GamePage"]
    subpage_types = ["GuidePage"]
    page_description = _("Lists the articles under it, newest first.")

    class Meta:
        verbose_name = _("list of articles")

    def articles(self) -> Any:
        guides = GuidePage.objects.live().descendant_of(self).select_related("locale")
        day = Coalesce("date", TruncDate("first_published_at"))
        return guides.order_by(day.desc(), "-first_published_at", "-pk")

    def get_context(self, request: HttpRequest, *args: Any, **options: Any) -> dict[str, Any]:
        try:
            articles = Paginator(self.articles(), self.PER_PAGE).page(request.GET.get("page", 1))
        except InvalidPage:
            raise Http404 from None
        return {**super().get_context(request, *args, **options), "articles": articles}


class DailyPage(OnePerLanguage, BasePage):
    parent_page_types = ["GamePage"]
    subpage_types: list[str] = []
    page_description = _("Today's deal and the calendar, above your text.")

    class Meta:
        verbose_name = _("daily deal's page")


class PuzzlesPage(OnePerLanguage, BasePage):
    parent_page_types = ["GamePage"]
    subpage_types: list[str] = []
    page_description = _("The puzzle board, above your text.")

    class Meta:
        verbose_name = _("puzzles page")


class FaqPage(OnePerLanguage, BasePage):
    """Holds the questions, which other pages show with the FAQ block."""

    body = BlocksField(FaqBody(), verbose_name=_("article"), blank=True)

    template = "guides/guide_page.html"
    parent_page_types = ["GamePage"]
    subpage_types: list[str] = []
    page_description = _("Questions and answers, which the home page shows too.")

    class Meta:
        verbose_name = _("FAQ page")

    @property
    def questions(self) -> list[Any]:
        return [block.value for block in self.body if block.block_type == "question"]
