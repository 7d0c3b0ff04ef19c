from django.urls import path

from . import reviews, views

urlpatterns = [
    path("coach/", views.ask_coach, name="coach"),
    path("coach/best-move/", views.ask_best_move, name="best-move"),
    path("coach/attempt/", views.judge_attempt, name="attempt"),
    path("coach/review/", reviews.review_game, name="review"),
]
