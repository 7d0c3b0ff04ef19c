import json
from xml.etree import ElementTree

import pytest

from guides.starter.install import find
from tests.guides.editing import add_guide, hrefs, page_urls, publish, soup, translate, visit

PUBLIC = "https://kartu.example"


@pytest.fixture(autouse=True)
def _public(settings):
    settings.PUBLIC_URL = PUBLIC


def sitemap(client):
    """Address → its alternates."""
    return {
        url.findtext("{*}loc"): {a.get("hreflang"): a.get("href") for a in url.findall("{*}link")}
        for url in ElementTree.fromstring(client.get("/sitemap.xml").content)
    }


def test_sitemap_has_every_live_page_with_its_alternates(client):
    publish(translate(add_guide("dua")), slug="two")
    translate(add_guide("satu"))
    listed = sitemap(client)
    tools = ["/id/play/solve-my-deal/", "/en/play/solve-my-deal/"]
    urls = {*page_urls("id"), *page_urls("en"), *tools} - {"/id/artikel/", "/en/articles/"}
    assert listed.keys() == {PUBLIC + url for url in urls}
    assert listed[f"{PUBLIC}/en/two/"] == {
        "id": f"{PUBLIC}/id/dua/",
        "en": f"{PUBLIC}/en/two/",
        "x-default": f"{PUBLIC}/id/dua/",
    }
    assert "en" not in listed[f"{PUBLIC}/id/satu/"]


@pytest.mark.slow
def test_each_page_names_its_public_address_and_alternates(client):
    for url, alternates in sitemap(client).items():
        page = visit(client, url.removeprefix(PUBLIC) + "?utm_source=x")
        assert hrefs(page, "link[rel=canonical]") == [url]
        assert page.select_one("[property='og:url']")["content"] == url
        assert {a["hreflang"]: a["href"] for a in page.select("link[hreflang]")} == alternates
        assert page.select_one("meta[name=description]")["content"]
        assert not page.select("meta[name=robots]")


def test_shared_links_have_a_picture(client):
    picture = visit(client, "/id/").select_one("[property='og:image']")["content"]
    assert picture.startswith(PUBLIC)
    assert client.get(picture.removeprefix(PUBLIC))["Content-Type"] == "image/jpeg"


def test_robots_and_the_admins_links_use_the_public_address(client):
    assert f"Sitemap: {PUBLIC}/sitemap.xml" in client.get("/robots.txt").text
    assert find("home", "en").full_url == f"{PUBLIC}/en/"


def test_without_a_public_address_links_keep_the_requests_port(client, settings):
    settings.PUBLIC_URL = ""
    page = soup(client.get("/id/", headers={"Host": "127.0.0.1:8123"}))
    assert hrefs(page, "link[rel=canonical]") == ["http://127.0.0.1:8123/id/"]


@pytest.mark.parametrize("url", ["/en/search/?q=king", "/id/play/draw-2/", "/id/tidak-ada/"])
def test_what_is_not_in_the_sitemap_is_noindex(client, url):
    assert soup(client.get(url)).select_one("meta[name=robots]")["content"] == "noindex"


def test_faq_page_has_structured_data_for_each_question(client):
    page = visit(client, find("faq", "id"))
    data = json.loads(page.select_one("script[type='application/ld+json']").string)
    assert data["@type"] == "FAQPage"
    assert [entry["name"] for entry in data["mainEntity"]] == [
        question.text for question in page.select("h2.question")
    ]
    assert len(data["mainEntity"]) >= 7
    assert all(entry["acceptedAnswer"]["text"] for entry in data["mainEntity"])
