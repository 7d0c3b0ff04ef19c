from django.urls import path, re_path, register_converter
from django.urls.converters import IntConverter

from .coach.reviews import review_game
from .coach.views import ask_best_move, ask_coach, judge_attempt
from .links import open_link
from .own_deal.views import solve_my_deal
from .practice.views import practice_board
from .session.views import board
from .stats.views import daily_figures, figures, take_report


class DrawConverter(IntConverter):
    regex = "[123]"


register_converter(DrawConverter, "draw")

site_wide = [path("play/", open_link, {"language_guessed": True})]

per_language = [
    path("", open_link, name="play"),
    path("coach/", ask_coach, name="coach"),
    path("coach/best-move/", ask_best_move, name="best-move"),
    path("coach/attempt/", judge_attempt, name="attempt"),
    path("coach/review/", review_game, name="review"),
    path("solve-my-deal/", solve_my_deal, name="solve-my-deal"),
    path("practice/", practice_board, name="practice"),
    path("session/<draw:draw>/", board, name="session-board"),
    path("reports/", take_report),
    path("figures/", figures, name="figures"),
    path("figures/<slug:part>/", figures, name="figures"),
    re_path(
        r"^figures/daily/(?P<day>[0-9]{4}-[0-9]{2}-[0-9]{2})/(?P<draw>[123])/"
        r"(?P<order>alternating|fixed)/$",
        daily_figures,
    ),
]
