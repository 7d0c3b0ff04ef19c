from itertools import takewhile
from typing import Any, NamedTuple

from django import template
from django.conf import settings
from django.template import Context
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils.safestring import SafeString, mark_safe

from guides import language_switch, navigation, privacy, seo
from guides.addresses import absolute, active_language, page_address
from guides.articles import site_name
from guides.blocks.text import Anchored
from guides.links import Link, menu_links, resolve_links
from guides.models import GuidePage, Identity, Menu
from guides.models.pages import BasePage
from guides.starter.install import translation_key

register = template.Library()
register.filter(seo.faq_data)
register.filter(privacy.names_operator)
register.simple_tag(navigation.guide_with)

MIN_SECTIONS = 3  # for a table of contents


class SiteInfo(NamedTuple):
    """What the head, header and footer of one response share."""

    name: str
    identity: Identity
    header: list[Link]
    footer: list[Link]
    footer_text: str
    versions: dict[str, str]  # language → this page's address in it
    other_languages: list[tuple[str, str, str]]  # each one's code, name and address


@register.simple_tag(takes_context=True)
def site_info(context: Context) -> SiteInfo:
    request: Any = context["request"]
    if not hasattr(request, "site_info"):
        menu = context.get("previewed_menu") or Menu.live_in(active_language())
        header, footer = menu_links(menu, always=translation_key("about"))
        page = context.get("page")
        versions = navigation.translations(page) if isinstance(page, BasePage) else {}
        nearest = language_switch.nearest(context, versions)
        others = [
            (code, str(name), nearest[code])
            for code, name in settings.LANGUAGES
            if code in nearest and code != active_language()
        ]
        identity = Identity.current()
        name = site_name(identity, menu)
        request.site_info = SiteInfo(
            name, identity, header, footer, menu.footer_text, versions, others
        )
    found: SiteInfo = request.site_info
    return found


@register.inclusion_tag("guides/meta.html", takes_context=True)
def meta(context: Context, page: BasePage) -> dict[str, object]:
    request, site = context["request"], site_info(context)
    picture = _share_picture(context, getattr(page, "share_picture", None))
    articles = context.get("articles")
    query = f"?page={articles.number}" if articles and articles.has_previous() else ""
    is_guide = isinstance(page, GuidePage)
    return {
        "page": page,
        "site_name": site.name,
        "canonical": absolute(request, page_address(active_language(), page.url_path)) + query,
        "picture": picture,
        "alternates": {} if query else seo.alternates(request, site.versions),
        "token": site.identity.search_console_token,
        "data": seo.guide_data(request, page, site.name, picture) if is_guide else [],
    }


@register.inclusion_tag("guides/meta.html", takes_context=True)
def view_meta(context: Context, title: str, description: str) -> dict[str, object]:
    """As `meta`, for a Django view that is in the sitemap."""
    request = context["request"]
    return preview_meta(context, title, description) | {
        "canonical": absolute(request, request.path),
        "alternates": seo.alternates(request, seo.view_versions(request.resolver_match.view_name)),
    }


@register.inclusion_tag("guides/meta.html", takes_context=True)
def preview_meta(context: Context, title: str, description: str) -> dict[str, object]:
    """Only what a chat app shows. With no canonical address, it can't preview another page."""
    return {
        "page": {"title": title, "summary": description},
        "site_name": site_info(context).name,
        "picture": _share_picture(context),
    }


def _share_picture(context: Context, own: Any = None) -> str:
    chosen = site_info(context).identity.share_url(own)
    return absolute(context["request"], chosen or static("guides/images/share.jpg"))


@register.simple_tag(takes_context=True)
def page_body(context: Context, page: BasePage) -> SafeString:
    """The page's blocks, with a table of contents before the first section."""
    values = context.flatten()
    drawn = [(block, str(block.render(values))) for block in page.body]
    shown = [pair for at, pair in enumerate(drawn) if not _heads_nothing(pair[0], drawn[at + 1 :])]
    parts = [html for _, html in shown]
    sections = {
        index: block.value
        for index, (block, _) in enumerate(shown)
        if isinstance(block.value, Anchored) and block.value.get("level", "h2") == "h2"
    }
    if len(sections) >= MIN_SECTIONS:
        contents = render_to_string("guides/contents.html", {"sections": sections.values()})
        parts.insert(min(sections), contents)
    return mark_safe(resolve_links("".join(parts)))


def _heads_nothing(block: Any, following: list[tuple[Any, str]]) -> bool:
    """Whether it is a heading whose blocks all show nothing, as the FAQ's do while unpublished."""
    under = takewhile(lambda pair: _level(pair[0]) > _level(block), following)
    contents = [html.strip() for other, html in under if other.block_type != "heading"]
    return block.block_type == "heading" and bool(contents) and not any(contents)


def _level(block: Any) -> int:
    """2 for a section's heading, 3 for a subsection's, and 4 for what stands under either."""
    if not isinstance(block.value, Anchored):
        return 4
    return 3 if block.value.get("level") == "h3" else 2
