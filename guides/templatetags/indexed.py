from django import template
from django.template import Context
from django.templatetags.static import static

from guides import seo
from guides.addresses import absolute

from .pages import chrome

register = template.Library()


@register.inclusion_tag("guides/meta.html", takes_context=True)
def view_meta(context: Context, title: str, description: str) -> dict[str, object]:
    """What a page tells search engines, for a plain view that is in the sitemap."""
    request, shared = context["request"], chrome(context)
    return {
        "page": {"title": title, "summary": description},
        "site_name": shared.site_name,
        "canonical": absolute(request, request.path),
        "picture": absolute(
            request, shared.identity.share_url() or static("guides/images/share.jpg")
        ),
        "alternates": seo.alternates(request, seo.view_versions(request.resolver_match.view_name)),
    }
