"""The list of articles, their feed and data, and that links lead to every guide."""

import json
from datetime import UTC, datetime
from xml.etree import ElementTree

import pytest

from guides.models import GuidePage, IndexPage
from guides.starter.install import find
from tests.guides.editing import (
    add_guide,
    hrefs,
    page_urls,
    publish,
    save_in_admin,
    stream,
    text,
    visit,
)

ATOM = {"": "http://www.w3.org/2005/Atom"}
AWKWARD = 'Raja & <b>"Ratu"</b></script>'


def add_article(slug, day=1, **fields):
    noon = datetime(2026, 3, day, 5, tzinfo=UTC)
    return add_guide(slug, parent=find("articles", "id"), first_published_at=noon, **fields)


def data(page):
    things = [json.loads(tag.text) for tag in page.select("[type='application/ld+json']")]
    return {thing["@type"]: thing for thing in things}


def entries(client):
    return ElementTree.fromstring(client.get("/id/feed.xml").content).findall("entry", ATOM)


def test_live_articles_are_listed_newest_first_and_paged(client, monkeypatch):
    monkeypatch.setattr(IndexPage, "PER_PAGE", 2)
    for slug, day in {"b": 2, "c": 3, "a": 1}.items():
        add_article(slug, day)
    add_article("withdrawn", 4).unpublish()
    publish(GuidePage.objects.get(slug="a"), title="Corrected")  # which doesn't make it new
    first = visit(client, "/id/artikel/")
    assert hrefs(first, ".teaser a") == ["/id/artikel/c/", "/id/artikel/b/"]
    assert first.time.text == "3 Maret 2026"
    second = visit(client, *hrefs(first, "a[rel=next]"))
    assert hrefs(second, ".teaser a") == ["/id/artikel/a/"]
    assert hrefs(second, "[rel=canonical]")[0].endswith("/id/artikel/?page=2")
    assert hrefs(second, "a[rel=prev]") == ["/id/artikel/"]


@pytest.mark.parametrize("number", ["2", "0", "x", "9" * 30])
def test_a_page_of_the_list_that_is_not_there_is_not_found(client, number):
    assert client.get("/id/artikel/", {"page": number}).status_code == 404


def test_article_has_its_date_byline_picture_and_trail(client, new_image):
    article = add_article("raja", title=AWKWARD, byline="<Tamu>", share_picture=new_image())
    page = visit(client, article)
    assert page.time.parent.text == "1 Maret 2026 · Oleh <Tamu>"
    assert hrefs(page, ".trail a") == ["/id/", "/id/artikel/"]
    told, crumbs = data(page)["Article"], data(page)["BreadcrumbList"]["itemListElement"]
    assert (told["headline"], told["author"]["name"]) == (AWKWARD, "<Tamu>")
    assert told["datePublished"].startswith("2026-03-01")
    assert "felt" in told["image"]
    assert page.select_one("[property='og:image']")["content"] == told["image"]
    assert [crumb["name"] for crumb in crumbs[1:]] == ["Artikel", AWKWARD]


def test_an_article_with_no_description_is_summed_up_by_its_start(client):
    body = stream(text(f"<p>Raja &amp; <b>ratu</b> &lt;3.</p><p>{'Lalu jack. ' * 30}</p>"))
    article = publish(add_article("raja"), body=body)
    summary = visit(client, article).select_one("meta[name=description]")["content"]
    assert summary.startswith("Raja & ratu <3. Lalu jack.")
    assert (len(summary), summary[-1]) == (160, "…")
    assert summary in visit(client, "/id/artikel/").select_one(".teaser").text
    assert entries(client)[0].findtext("summary", namespaces=ATOM).startswith("Raja &amp; ratu")


def test_a_list_is_linked_only_while_it_has_an_article(client):
    def places():
        page, link = visit(client, "/id/"), "a[href='/id/artikel/']"
        found = [page.select(f"{part} {link}") for part in ("header", "footer")]
        return [*map(bool, found), "/id/artikel/" in client.get("/sitemap.xml").text]

    publish(find("menu", "id"), header=stream(("page", {"page": find("articles", "id").pk})))
    add_guide("anak", parent=add_guide("induk"))
    assert places() == [False] * 3
    article = add_article("raja")
    assert places() == [True] * 3
    assert "/en/articles/" not in client.get("/sitemap.xml").text + client.get("/en/").text
    article.unpublish()
    assert places() == [False] * 3


def test_an_editor_sets_an_article_s_date_and_takes_it_back(client, editor):
    article = add_article("raja", day=1)
    add_article("ratu", day=2)
    save_in_admin(editor, article, date="2026-03-09")
    page = visit(client, article)
    assert page.time.text == "9 Maret 2026"
    assert data(page)["Article"]["datePublished"].startswith("2026-03-09")
    assert entries(client)[0].findtext("published", namespaces=ATOM).startswith("2026-03-09")
    save_in_admin(editor, article, date="")
    days = [day.text for day in visit(client, "/id/artikel/").select("time")]
    assert days == ["2 Maret 2026", "1 Maret 2026"]


def test_a_guide_outside_the_list_has_no_date(client):
    assert not visit(client, add_guide("abadi")).time


def test_feed_keeps_text_as_text_and_an_article_its_identity(client):
    article = add_article("raja", title=f"{AWKWARD}\x0b", search_description="1 < 2")
    add_article("ratu", day=2)
    newer, older = entries(client)
    assert newer.find("link", ATOM).get("href").endswith("/id/artikel/ratu/")
    assert older.findtext("title", namespaces=ATOM).strip() == AWKWARD
    assert older.findtext("summary", namespaces=ATOM) == "1 &lt; 2"  # Atom's summary is HTML
    publish(article, slug="king")
    assert entries(client)[1].find("id", ATOM).text == older.find("id", ATOM).text


def test_links_lead_from_home_to_every_guide_whatever_editors_remove(client):
    add_guide("anak", parent=add_article("induk"))
    find("articles", "id").unpublish()
    publish(find("menu", "id"), header="[]", footer="[]")
    _about, listing = hrefs(visit(client, "/id/"), "footer a")
    reached = hrefs(visit(client, listing), "main li a")
    assert reached == page_urls("id")
    assert visit(client, "/id/artikel/induk/anak/").h1.text == "Anak"
    assert "/id/artikel/induk/anak/" in reached


def test_search_finds_a_byline(client):
    add_article("raja", byline="Redaksi Tamu")
    assert hrefs(visit(client, "/id/cari/?q=redaksi"), "h2 a") == ["/id/artikel/raja/"]
