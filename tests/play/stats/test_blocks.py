import re
from dataclasses import replace

import pytest
from django.template import Context, Template
from django.utils import translation
from django.utils.html import strip_tags

from play.models import Tally
from play.stats import charts, panels
from play.stats.rates import Rate
from play.survey.results import read_results

pytestmark = pytest.mark.django_db

BLOCKS = ("measures", "survey", "chance", "published", "players", "yours")


def rendered(*blocks, language="en", request=None):
    tags = "".join(f"{{% stats_{block} %}}" for block in blocks)
    with translation.override(language):
        return Template("{% load statistics %}" + tags).render(Context({"request": request}))


def words(html):
    return " ".join(strip_tags(html.replace("<", " <")).split())


def tally(played, won, **key):
    key = {"draw": 3, "order": "fixed", "kind": "random", "coached": False} | key
    Tally.objects.create(**key, played=played, won=won, minutes=[0, 0, 0, won])


def figures(client, part, language="en"):
    return words(client.get(f"/{language}/play/figures/{part}/").text)


@pytest.mark.parametrize(
    ("won", "played", "interval"),
    # Newcombe's worked examples (Statistics in Medicine 17, 1998).
    [(81, 263, "25.5–36.6%"), (15, 148, "6.2–16.0%"), (0, 20, "0.0–16.1%"), (1, 29, "0.6–17.2%")],
)
def test_intervals_match_known_values(won, played, interval):
    with translation.override("en"):
        assert Rate.of_games(won, played).interval == interval


def test_blocks_need_no_query_and_load_their_files_once(rf, django_assert_num_queries):
    with django_assert_num_queries(0):
        html = rendered(*BLOCKS, "measures", request=rf.get("/"))
    assert html.count("<script") == 2
    ids = re.findall(r' id="([^"]+)"', html)
    assert len(ids) == len(set(ids)) == 9


def test_the_survey_block_shows_the_shipped_results_and_their_command():
    text, results = words(rendered("survey")), read_results()
    assert results.command in text
    for mode in results.modes:
        for count in (mode.winnable, mode.unwinnable, mode.unknown, mode.hint_wins):
            assert f"{count:,} of {mode.deals:,} deals" in text


def test_numbers_are_written_the_reader_s_way_but_geometry_is_not():
    html = rendered(*BLOCKS, language="id")
    assert "81,945% selang kepercayaan 95%: 81,861–82,029% 1.000.000 pembagian" in words(html)
    assert not re.search(r' (width|x|y|x1|x2|y1|y2)="[^"]*,', html)


def test_too_few_games_give_no_rate(client):
    tally(29, 29)
    text = figures(client, "players")
    assert "Too few games so far: 29 of the 30 needed" in text
    assert "%" not in text


def test_a_rate_comes_with_its_interval_and_sample(client):
    tally(263, 81)
    row = "Players won 30.8% 95% interval 25.5–36.6% 81 of 263 games Usual win: 3 min"
    assert row in figures(client, "measures")
    assert "30,8% selang kepercayaan 95%: 25,5–36,6% 81 dari 263" in figures(
        client, "players", "id"
    )


def test_coached_wins_are_counted_apart_with_no_rate(client):
    tally(1200, 1100, coached=True)
    text = figures(client, "players")
    assert "Wins counted apart: 1,100" in text
    assert "1,200" not in text


def test_only_random_deals_without_the_coach_stand_beside_the_survey(client):
    tally(100, 40)
    for other in ({"coached": True}, {"kind": "easy"}, {"kind": "continued"}):
        tally(1000, 1000, **other)
    tally(1000, 1000, kind="daily", day="2027-01-31")
    assert re.findall(r"[\d,]+ of [\d,]+ games", figures(client, "measures")) == ["40 of 100 games"]
    assert figures(client, "players").count("1,000 of 1,000 games") == 2


def test_without_a_script_a_link_leads_to_the_players_figures(client):
    tally(263, 81)
    link = re.search(r'<a href="([^"]+)">See the players', rendered("players"))[1]
    assert words(client.get(link).text).count("81 of 263 games") == 2


@pytest.mark.parametrize("path", ["measures/", "players/", "daily/2027-01-31/3/fixed/"])
def test_figures_take_one_query_and_no_browser_keeps_them(client, django_assert_num_queries, path):
    with django_assert_num_queries(1):
        response = client.get(f"/en/play/figures/{path}")
    assert "no-store" in response["Cache-Control"]
    assert not response.cookies


def test_readers_in_one_language_share_a_drawing_of_the_totals(client, django_assert_num_queries):
    tally(263, 81)
    with django_assert_num_queries(2):
        shown = [figures(client, "players", language) for language in ("en", "id", "en", "id")]
    assert shown[0] == shown[2] != shown[1] == shown[3]


def test_no_games_are_not_called_too_few(client):
    assert "Belum ada permainan yang dilaporkan" in figures(client, "players", "id")


def test_the_search_measure_is_the_shortest_search():
    text = words(rendered("measures"))
    for mode in panels.surveyed():
        seconds, wins = mode.found[0]
        assert f"A search found one in {seconds:g} s {wins / mode.deals:.1%}" in text


def test_the_budget_chart_fits_its_data_and_hides_no_line():
    with translation.override("en"):
        lines = charts.budget_chart()["lines"]
    assert lines[0]["title"] == "Draw 1 = Draw 2, alternating"
    assert len({line["points"] for line in lines}) == len(lines)
    heights = [float(point.split(",")[1]) for line in lines for point in line["points"].split()]
    assert max(heights) - min(heights) > (charts._BOTTOM - charts._TOP) / 2


def test_the_chance_block_draws_the_fit_s_bands_and_leaves_out_small_ones(monkeypatch):
    bands = [
        {"positions": 29, "said": 0.11, "won": 0.0},
        {"positions": 30, "said": 0.25, "won": 0.2},
        {"positions": 1234, "said": 0.9, "won": 1.0},
    ]
    shipped = charts.read_fit
    monkeypatch.setattr(charts, "read_fit", lambda rules: replace(shipped(rules), bands=bands))
    html = rendered("chance", language="id")
    assert 'points="113.0,146.0 292.4,10.0"' in html
    assert "Posisi 25% 20% 30 90% 100% 1.234" in words(html)
