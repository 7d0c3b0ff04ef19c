import pytest
from django.urls import reverse
from django.utils import translation

from guides.models import Menu
from guides.navigation import mode_url
from guides.starter.install import find
from tests.guides.editing import (
    add_guide,
    address,
    form,
    heading,
    hrefs,
    link_to,
    publish,
    soup,
    stream,
    text,
    translate,
    visit,
)


@pytest.mark.parametrize(
    ("accepted", "home"),
    [
        ("en-GB,en;q=0.9", "/en/"),
        ("id-ID,en;q=0.5", "/id/"),
        ("fr-FR,fr;q=0.9", "/id/"),
        ("fr,en;q=0.5", "/en/"),
        ("", "/id/"),
        ("\x7f;;q=x", "/id/"),
    ],
)
def test_root_leads_to_the_visitors_language_or_else_indonesian(client, accepted, home):
    response = client.get("/", headers={"Accept-Language": accepted})
    assert (response.status_code, response.url) == (302, home)
    assert "Accept-Language" in response["Vary"]


def test_switch_offers_only_live_translations(client):
    page = add_guide("kartu")
    assert hrefs(visit(client, page), "a.language") == ["/en/"]
    draft = translate(page)
    assert hrefs(visit(client, page), "a.language, [hreflang=en]") == ["/en/"]
    english = publish(draft, slug="cards")
    assert hrefs(visit(client, page), "a.language") == ["/en/cards/"]
    assert hrefs(visit(client, english), "a.language") == ["/id/kartu/"]
    english.unpublish()
    assert hrefs(visit(client, page), "a.language") == ["/en/"]


def test_links_in_a_translation_stay_in_its_language_where_they_can(client, settings):
    settings.PUBLIC_URL = "https://kartu.example"
    both, only_indonesian, drafted = map(add_guide, ["dua", "satu", "draf"])
    publish(translate(both), slug="two")
    translate(drafted)
    typed = ["/id/dua/#akhir", "/id/cari/?q=as", "/id/#aturan", "https://example.org/id/dua/"]
    typed += ["https://kartu.example/id/dua/", "https://kartu.example/play/?deal=7&amp;draw=3"]
    blocks = [link_to(both), link_to(only_indonesian), link_to(drafted)]
    page = add_guide("tautan", *blocks, *(text(f'<a href="{href}">x</a>') for href in typed))
    assert hrefs(visit(client, publish(translate(page))), "article a") == [
        "/en/two/",
        "/id/satu/",
        "/id/draf/",
        "/en/two/#akhir",
        "/en/search/?q=as",
        "/en/#aturan",
        "https://example.org/id/dua/",
        "/en/two/",
        "/en/play/?deal=7&draw=3",
    ]


@pytest.mark.parametrize("remove", ["unpublish", "delete"])
def test_link_to_a_page_that_is_gone_becomes_text(client, remove):
    target = add_guide("tujuan")
    page = add_guide("asal", link_to(target, "ke sana"))
    links = stream(("page", {"page": target.pk, "label": "Tujuan"}))
    publish(find("menu", "id"), header=links)
    getattr(target, remove)()
    shown = visit(client, page)
    assert "ke sana" in shown.article.text
    assert not shown.select("article a, header nav a")


def test_menu_links_to_pages_tools_and_addresses(client):
    page = add_guide("kartu")
    publish(translate(page), slug="cards", title="Cards")
    links = stream(
        ("page", {"page": page.pk, "label": ""}),
        ("tool", {"tool": "search", "label": ""}),
        ("address", {"address": "https://example.org/", "label": "Luar"}),
    )
    publish(find("menu", "id"), footer=links)
    Menu.objects.get(locale__language_code="en").unpublish()  # so English borrows that one
    assert [(a.text, a["href"]) for a in visit(client, "/en/").select("footer a")] == [
        ("Cards", "/en/cards/"),
        ("Search", "/en/search/"),
        ("Luar", "https://example.org/"),
        ("About and contact", "/en/about/"),
        ("All pages", "/en/pages.html"),
    ]


def test_new_translation_starts_as_a_draft_and_edits_never_reach_it(client, editor):
    page = add_guide("kartu", text("<p>Pertama</p>"))
    url = reverse("simple_translation:submit_page_translation", args=[page.pk])
    editor.post(url, {"locales": [find("home", "en").locale_id]})
    english = page.get_translations().get()
    assert client.get(address(english)).status_code == 404
    publish(english, body=stream(text("<p>First</p>")))
    publish(page, body=stream(text("<p>Kedua</p>")))
    assert visit(client, english).article.p.text == "First"


def test_renamed_page_and_its_children_redirect_in_each_language(client, committed):
    for language in ("id", "en"):
        page = add_guide("old", language=language)
        add_guide("child", parent=page)
        with committed():
            publish(page, slug="new")
        for tail in ("", "child/"):
            response = client.get(f"/{language}/old/{tail}")
            assert (response.status_code, response.url) == (301, f"/{language}/new/{tail}")


def test_page_given_its_old_address_back_never_redirects_to_itself(client, committed):
    page = add_guide("old")
    for slug in ("new", "old"):
        with committed():
            page = publish(page, slug=slug)
    page.unpublish()
    assert client.get("/id/old/").status_code == 404


def test_preview_is_in_the_pages_language_not_the_editors(editor):
    page = add_guide("kartu")
    url = reverse("wagtailadmin_pages:preview_on_edit", args=[page.pk])
    data = form(page, heading("Draf"), ("back_to_game", ""))
    assert editor.post(url, data).json()["is_valid"]
    preview = soup(editor.get(url))
    assert preview.html["lang"] == "id"
    assert preview.h2.text == "Draf"
    assert preview.select_one("[data-back-to-game]").text == "Kembali ke permainan"
    assert all(href.startswith("/id/") for href in hrefs(preview, "header nav a"))


def test_page_can_be_previewed_before_it_is_first_saved(editor):
    home = find("home", "id")
    url = reverse("wagtailadmin_pages:preview_on_add", args=["guides", "guidepage", home.pk])
    assert editor.post(url, form(home, heading("Baru"), slug="")).json()["is_valid"]
    assert visit(editor, url).article.h2.text == "Baru"


def test_menu_preview_shows_the_draft_in_its_language(editor):
    menu = find("menu", "id")
    url = reverse("wagtailsnippets_guides_menu:preview_on_edit", args=[menu.pk])
    editor.post(url, {"site_name": "Draf", "header-count": 0, "footer-count": 0})
    preview = soup(editor.get(url))
    assert (preview.html["lang"], preview.select_one(".site-name").text) == ("id", "Draf")


@pytest.mark.parametrize(("key", "draw"), [("home", 1), ("draw-3", 3)])
def test_every_mode_stays_playable_when_its_page_is_unpublished(client, key, draw):
    find(key, "id").unpublish()
    with translation.override("id"):
        assert visit(client, mode_url(draw)).select("[data-board]")
    assert visit(client, "/id/").select("[data-board]")


@pytest.mark.parametrize(
    ("language", "title"), [("id", "Halaman tidak ditemukan"), ("en", "Page not found")]
)
def test_404_page_is_translated(client, language, title):
    response = client.get(f"/{language}/nothing/here/")
    assert (response.status_code, soup(response).h1.text) == (404, title)


def test_500_page_is_translated_and_needs_no_database(
    client, monkeypatch, django_assert_num_queries
):
    monkeypatch.setattr("guides.views.live_pages", lambda language: 1 / 0)
    client.raise_request_exception = False
    with django_assert_num_queries(0):
        response = client.get("/id/privasi/")
    assert (response.status_code, soup(response).h1.text) == (500, "Terjadi kesalahan")


def test_link_to_a_section_follows_its_page_as_a_page_link_does(client, committed):
    target = add_guide("tujuan")
    english = publish(translate(target), slug="target")
    page = add_guide("asal", text('<p><a href="/id/tujuan/#akhir">ke sana</a></p>'))

    def links():
        shown = visit(client, page)
        assert "ke sana" in shown.article.text
        return hrefs(shown, "article a")

    assert links() == ["/id/tujuan/#akhir"]
    with committed():
        target = publish(target, slug="sasaran")
    assert links() == ["/id/sasaran/#akhir"]
    target.unpublish()
    assert links() == ["/en/target/#akhir"]
    english.unpublish()
    assert links() == []
    target.delete()
    assert links() == []


def test_a_game_page_names_the_live_guide_that_compares_the_measures(client):
    def named(language):
        return [m["content"] for m in visit(client, f"/{language}/").select("[name=statistics]")]

    assert named("en") == ["/en/win-statistics/"]
    find("statistics", "id").unpublish()
    assert named("id") == []
    add_guide("angka", ("stats_measures", None))
    assert named("id") == ["/id/angka/"]
