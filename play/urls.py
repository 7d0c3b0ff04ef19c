from django.urls import URLPattern, URLResolver, include, path

from . import links

site_wide = [path("play/", links.open_link, {"guessed": True})]

per_language: list[URLPattern | URLResolver] = [
    path("", links.open_link, name="play"),
    path("", include("play.coach.urls")),
    path("", include("play.practice.urls")),
    path("", include("play.session.urls")),
    path("", include("play.stats.urls")),
]
