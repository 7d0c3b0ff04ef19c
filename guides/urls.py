from django.urls import path, re_path
from django.utils.translation import gettext_lazy as _
from django.views.generic import RedirectView

from . import articles, course, seo, views
from .addresses import PAGE_VIEW
from .search.views import search

site_wide = [
    path("", views.choose_language),
    path("robots.txt", seo.robots),
    path("sitemap.xml", seo.sitemap),
]

per_language = [
    re_path(r"^play/draw-0+([0-9])/$", RedirectView.as_view(pattern_name="bare-game")),
    path("play/draw-<int:draw>/", views.bare_game, name="bare-game"),
    re_path(r"^play/guide/(strategy|puzzles)/$", course.open_guide),
    path(_("search/"), search, name="search"),
    # A page's address can't hold a full stop, so these two never clash with one.
    path("feed.xml", articles.feed, name="feed"),
    path("pages.html", articles.all_pages, name="all-pages"),
    # Last, since it takes every other address. Wagtail builds page addresses from its name.
    re_path(r"^((?:[\w-]+/)*)$", views.serve_page, name=PAGE_VIEW),
]
