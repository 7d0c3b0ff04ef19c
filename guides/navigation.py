"""Where the live pages are."""

from collections.abc import Collection, Iterable
from typing import Any, NamedTuple
from urllib.parse import unquote
from uuid import UUID

from django.apps import apps
from django.db.models import Exists, FilteredRelation, OuterRef, Q, Subquery, TextField, Value
from django.db.models.functions import Cast, Concat
from django.urls import reverse
from wagtail.contrib.redirects.models import Redirect
from wagtail.models import Locale, Page

from .addresses import active_language, language_of, languages, page_address, path_under_home


class Version(NamedTuple):
    """One language's version of a page."""

    id: int
    translation_key: UUID
    language: str
    url_path: str
    title: str
    live: bool

    @property
    def address(self) -> str:
        return page_address(self.language, self.url_path)


def live_pages(language: str | None = None) -> Any:
    pages = _with_language(Page.objects.live())
    return pages.filter(depth__gt=1, language__in=[language] if language else languages())


def live_pages_of_type(model: str, language: str | None = None, **fields: object) -> Any:
    chosen = apps.get_model("guides", model).objects.filter(**fields).values("pk")
    return live_pages(language).filter(pk__in=chosen)


def empty_lists() -> Any:
    """The lists that have no live article. Menus and the sitemap leave them out."""
    path = OuterRef("path")
    below = Page.objects.live().filter(path__gt=path, path__lt=Concat(path, Value("~")))
    return live_pages_of_type("IndexPage").filter(~Exists(below))


def mode_url(draw: int) -> str:
    """A mode's page in the active language or, if it isn't live, its board without the text."""
    found = _versions(live_pages_of_type("GamePage", active_language(), draw=draw))
    return found[0].address if found else reverse("bare-game", args=[draw])


def draw_at(path: str) -> int | None:
    """The mode whose page, live or not, has a path under the active language's home."""
    if not path:
        return 1
    pages = _with_language(apps.get_model("guides", "GamePage").objects)
    found = pages.filter(language=active_language()).values_list("url_path", "draw")
    return next((draw for url_path, draw in found if path_under_home(url_path) == path), None)


def guide_with(block: str) -> str | None:
    """The address of the oldest live guide in the active language that holds a kind of block."""
    guides = _with_language(apps.get_model("guides", "GuidePage").objects.live())
    holders = guides.annotate(stored=Cast("body", TextField())).filter(
        language=active_language(), stored__contains=f'"{block}"'
    )
    found = _versions(holders.order_by("pk")[:1])
    return found[0].address if found else None


def translations(page: Page) -> dict[str, str]:
    """Language → address of a page's live versions, in the order of the LANGUAGES setting."""
    return _addresses(_versions(live_pages().filter(translation_key=page.translation_key)))


def homes() -> dict[str, str]:
    return _addresses(_versions(live_pages_of_type("GamePage", draw=1)))


def nearest_above(page: Page, language: str) -> str | None:
    """The address in a language of the closest of a page's ancestors that is live in it."""
    keys = page.get_ancestors().values("translation_key")
    found = _versions(live_pages(language).filter(translation_key__in=keys).order_by("-depth")[:1])
    return found[0].address if found else None


def old_paths(address: str) -> list[str]:
    """Each way that a redirect from this address may be stored: with its language or without."""
    language = language_of(address)
    spellings = [address, address.removeprefix(f"/{language}")] if language else [address]
    return [
        Redirect.normalise_path(spelling, decode_unicode=decoded)
        for spelling in spellings
        for decoded in (True, False)
    ]


def _with_language(pages: Any) -> Any:
    """By a subquery and unsorted: with a join or a sort, SQLite reads the whole language."""
    code = Locale.objects.filter(pk=OuterRef("locale")).values("language_code")
    return pages.annotate(language=Subquery(code)).order_by()


def _versions(pages: Any) -> list[Version]:
    return [Version(*row) for row in pages.values_list(*Version._fields)]


def _addresses(found: list[Version]) -> dict[str, str]:
    addresses = {version.language: version.address for version in found}
    return {code: addresses[code] for code in languages() if code in addresses}


class Destinations:
    """Where links to some pages lead for this reader. It costs one query however many they are."""

    def __init__(
        self,
        ids: Iterable[int],
        paths: Collection[str] = (),
        key: UUID | None = None,
        hidden: Any = (),
    ) -> None:
        slugs = {unquote(path).rstrip("/").rpartition("/")[2] for path in paths}
        former = {old for path in paths for old in old_paths(path)}
        renamed = Redirect.objects.filter(old_path__in=former).values("redirect_page")
        linked = Q(id__in=set(ids)) | Q(slug__in=slugs) | Q(id__in=renamed)
        linked |= Q(translation_key=key) if key else Q()
        if slugs.intersection(languages()):  # a home page, whose slug is not in its address
            linked |= Q(id__in=apps.get_model("guides", "GamePage").objects.values("pk"))
        wanted = Page.objects.filter(linked, depth__gt=1)
        pages = Page.objects.filter(translation_key__in=wanted.values("translation_key"))
        # The "" is there because Django drops every row if this list is empty.
        asked = FilteredRelation("redirect", condition=Q(redirect__old_path__in={"", *former}))
        rows = _with_language(pages.exclude(pk__in=hidden)).annotate(asked=asked)
        found = [
            (old_path, Version(*fields))
            for old_path, *fields in rows.values_list("asked__old_path", *Version._fields)
        ]
        self._versions = [version for _, version in found]
        self._formerly = dict(found)

    def by_id(self, page_id: int) -> Version | None:
        return self._best(next((p for p in self._versions if p.id == page_id), None))

    def by_key(self, key: UUID) -> Version | None:
        return self._best(next((p for p in self._versions if p.translation_key == key), None))

    def page_at(self, path: str) -> Version | None:
        """The page, live or not, at an address, with or without its last slash and %-escapes."""
        wanted = unquote(path).rstrip("/") + "/"
        return next((each for each in self._versions if unquote(each.address) == wanted), None)

    def page_meant_by(self, path: str) -> Version | None:
        """The live page at an address, else the one that it redirects to, else a draft there."""
        here = self.page_at(path)
        if here and here.live:
            return here
        return next(filter(None, map(self._formerly.get, old_paths(path))), here)

    def _best(self, linked: Version | None) -> Version | None:
        """The live version in the reader's language, else the one linked, else any."""
        if linked is None:
            return None
        live = [
            version
            for version in self._versions
            if version.translation_key == linked.translation_key
            and version.live
            and version.language in languages()
        ]
        return min(live, key=lambda p: (p.language != active_language(), p != linked), default=None)
