from django.urls import URLPattern, URLResolver, include, path

from . import links
from .own_deal.views import solve_my_deal

site_wide = [path("play/", links.open_link, {"guessed": True})]

per_language: list[URLPattern | URLResolver] = [
    path("", links.open_link, name="play"),
    path("solve-my-deal/", solve_my_deal, name="solve-my-deal"),
    path("", include("play.coach.urls")),
    path("", include("play.practice.urls")),
    path("", include("play.session.urls")),
    path("", include("play.stats.urls")),
]
