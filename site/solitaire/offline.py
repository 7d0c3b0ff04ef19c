"""The installable app: its manifest, its service worker, and the list of what that keeps."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import path, reverse
from django.utils.translation import get_language, gettext, override
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from guides.addresses import languages
from guides.articles import guide_urls, site_name
from guides.models import Identity
from play.engine.rules import DRAWS
from play.links import mode_url

from .assets.build import asset_text, asset_url, asset_urls, release
from .pagecache.purging import edition

_WORKER = "site/service-worker.js"
# A first visit stays under 400 kB: this, the page itself, and the guide that no longer fits.
ROOM_BYTES = 340_000
MOST_GUIDES = 30
_public = cache_control(public=True, no_cache=True)


@require_safe
@_public
def manifest(request: HttpRequest) -> HttpResponse:
    identity = Identity.current()
    icons = [
        {
            "src": identity.icon_url(size) or asset_url(f"site/icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "purpose": purpose,
        }
        for size in (192, 512)
        # A phone cuts the edges off a maskable icon, and only our own is known to allow for that.
        for purpose in (["any"] if identity.icon else ["any", "maskable"])
    ]
    app = {
        "id": "/",
        "name": site_name(identity),
        "description": gettext("Klondike solitaire: free, with no ads, and it works offline."),
        "lang": get_language(),
        "start_url": mode_url(1),
        "scope": "/",
        "display": "standalone",
        "theme_color": "#0b3d2a",
        "background_color": "#146746",
        "icons": [icon | {"type": "image/png"} for icon in icons],
    }
    return JsonResponse(app, content_type="application/manifest+json")


@require_safe
@_public
def service_worker(request: HttpRequest) -> HttpResponse:
    """Not a static file: a worker's address must stay the same, and above all that it serves."""
    return HttpResponse(asset_text(_WORKER), content_type="text/javascript; charset=utf-8")


@require_safe
@_public
def contents(request: HttpRequest) -> HttpResponse:
    """What to keep in one language. It changes with every release and every edit."""
    modes, fallback = [mode_url(draw) for draw in DRAWS], reverse("offline")
    pages = [*modes, fallback, *guide_urls(MOST_GUIDES), reverse("all-pages")]
    twins: dict[str, str] = {}
    for language in languages():
        with override(language):
            twins.update(zip(map(mode_url, DRAWS), modes, strict=True))
    return JsonResponse(
        {
            "release": release(),
            "edition": str(edition()),
            "modes": modes,
            "twins": twins,
            "fallback": fallback,
            "pages": list(dict.fromkeys(pages)),
            "files": list(asset_urls().values()),
            "room": ROOM_BYTES,
        }
    )


@require_safe
@_public
def fallback_page(request: HttpRequest) -> HttpResponse:
    return render(request, "offline.html")


site_wide = [path("service-worker.js", service_worker)]
per_language = [
    path("app.webmanifest", manifest, name="app-manifest"),
    path("offline.json", contents),
    path("play/offline/", fallback_page, name="offline"),
]
