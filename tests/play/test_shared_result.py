import re
from datetime import date
from html import unescape

import pytest

from play.survey.daily import daily_deal

pytestmark = pytest.mark.django_db
DAILY = daily_deal(date(2027, 1, 31), 1)


def previewed(response):
    found = re.findall(r'<meta property="og:(\w+)" content="([^"]*)">', response.text)
    return {name: unescape(content) for name, content in found}


def test_a_result_previews_in_its_sender_s_language_and_is_kept_by_no_cache(client):
    link = f"/play/?deal={DAILY}&lang=id&result=247-118-2027-01-31."
    response = client.get(link, headers={"Accept-Language": "en"})
    tags = previewed(response)
    assert tags["title"] == "Tantangan harian: 31 Januari 2027 · Pengambilan 1"
    assert "4:07" in tags["description"]
    assert "118 langkah" in tags["description"]
    assert tags["image"].startswith("http")
    assert "no-store" in response["Cache-Control"]
    assert f'href="/en/#deal={DAILY}' in response.text  # the friend plays in their own


@pytest.mark.parametrize("day", ["2027-02-01", "2027-13-45", "0000-00-00"])
def test_a_day_that_had_another_deal_is_not_named(client, day):
    response = client.get(f"/en/play/?deal={DAILY}&lang=<b>&result=3725-118-{day}")
    assert previewed(response)["title"] == f"Deal {DAILY} · Draw 1"
    assert "1:02:05" in previewed(response)["description"]
    assert "<b>" not in response.text.split("<main")[1].split("<script")[0]


def test_hidden_figures_stay_hidden(client):
    tags = previewed(client.get("/en/play/?deal=5&draw=3&order=fixed&result=0-0"))
    assert tags["title"] == "Deal 5 · Draw 3, fixed"
    assert not re.search(r"\d", tags["description"])


def test_a_vegas_game_is_named_as_one(client):
    tags = previewed(client.get("/en/play/?deal=90&scoring=vegas&result=61-115"))
    assert tags["title"] == "Deal 90 · Draw 1, one pass, Vegas"
