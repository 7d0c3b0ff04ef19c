"""The site's name and pictures, which editors set."""

import re

import pytest
from django.urls import reverse

from guides.models import Identity
from guides.starter.install import find
from tests.guides.editing import hrefs, publish, soup, stream, text, visit

NAME = 'Kartu <b>"Kita"</b>'


def save(editor, **fields):
    url = reverse("wagtailsettings:edit", args=["guides", "identity", Identity.load().pk])
    return editor.post(url, fields)


def meta(page, name):
    return page.select_one(f"meta[property='{name}'], meta[name='{name}']")["content"]


@pytest.mark.parametrize("language", ["id", "en"])
def test_it_reaches_the_header_the_manifest_and_shared_links(client, editor, new_image, language):
    picture = new_image().pk
    save(editor, name=NAME, logo=picture, icon=picture, share_picture=picture)
    page, app = visit(client, f"/{language}/"), client.get(f"/{language}/app.webmanifest").json()
    assert page.select_one(".site-name").text == meta(page, "og:site_name") == app["name"] == NAME
    assert soup(editor.get("/admin/")).h1.text.strip() == NAME
    assert "felt" in page.select_one(".site-name img")["src"]
    assert re.search("felt.*1200x630", meta(page, "og:image"))
    assert [icon["sizes"] for icon in app["icons"] if "felt" in icon["src"]] == [
        "192x192",
        "512x512",
    ]
    assert hrefs(page, "[rel=icon]") == [app["icons"][0]["src"]]


@pytest.mark.parametrize("url", ["/id/tentang/", "/en/about/", "/id/privasi/", "/en/privacy/"])
def test_the_operator_is_named_once_known_even_on_an_edited_page(client, editor, url):
    publish(find("privacy", "en"), body=stream(text("<p>Our own words.</p>")))
    assert not visit(client, url).select("[data-operator]")
    save(editor, operator_name=NAME, operator_address="halo@example.org\r\n<i>Jalan</i> 1")
    shown = visit(client, url).select_one("[data-operator]")
    assert NAME in shown.text
    assert "<i>Jalan</i> 1" in shown.text
    assert hrefs(shown, "a") == ["mailto:halo@example.org"]


def test_the_dashboard_asks_for_the_operator_until_it_has_both(editor):
    for fields, asks in [({}, 1), ({"operator_address": "halo@example.org"}, 0)]:
        save(editor, operator_name=NAME, **fields)
        assert len(visit(editor, "/admin/").select("[data-no-operator]")) == asks


def test_the_about_page_is_in_any_footer_once_while_it_is_live(client):
    about = find("about", "id")
    for links in (stream(), stream(("page", {"page": about.pk}))):
        publish(find("menu", "id"), footer=links)
        assert hrefs(visit(client, "/id/"), "footer a") == ["/id/tentang/", "/id/pages.html"]
    for key in ("id", "en"):
        find("about", key).unpublish()
    assert hrefs(visit(client, "/id/"), "footer a") == ["/id/pages.html"]


@pytest.mark.parametrize(
    ("search", "url"),
    [("/id/cari/?q=hubungi kami", "/id/tentang/"), ("/en/search/?q=contact", "/en/about/")],
)
def test_search_finds_the_about_page(client, search, url):
    assert hrefs(visit(client, search), "h2 a")[0] == url


def test_a_deleted_picture_gives_way_to_the_shipped_one(client, editor, new_image):
    picture = new_image()
    save(editor, logo=picture.pk, icon=picture.pk, share_picture=picture.pk)
    picture.delete()
    page = visit(client, "/id/")
    assert page.select_one(".site-name").decode_contents() == "Solitaire"
    assert "/static/" in meta(page, "og:image")


def test_a_small_icon_is_refused(editor, new_image):
    picture = new_image()
    type(picture).objects.update(height=511)
    assert "512" in soup(save(editor, icon=picture.pk)).select_one(".error-message").text


@pytest.mark.parametrize(
    "pasted",
    [
        " a-B_9 ",
        '<meta name="google-site-verification" content="a-B_9" />',
        "google-site-verification=a-B_9",
    ],
)
def test_the_token_is_read_as_search_console_gives_it(client, editor, pasted):
    save(editor, search_console_token=pasted)
    assert meta(visit(client, "/id/"), "google-site-verification") == "a-B_9"


def test_a_script_is_no_token(editor):
    refused = soup(save(editor, search_console_token="<script>alert(1)</script>"))
    assert "Search Console" in refused.select_one(".error-message").text
    assert not Identity.current().search_console_token


def test_solve_my_deal_has_the_share_picture(client, editor, new_image):
    save(editor, share_picture=new_image().pk)
    home, tool = visit(client, "/id/"), visit(client, "/id/play/solve-my-deal/")
    assert "/media/" in meta(tool, "og:image") == meta(home, "og:image")


def test_the_admin_keeps_no_former_name(editor):
    save(editor, name="Kartu Kita")
    menus = "/admin/snippets/guides/menu/"
    for url in (menus, f"{menus}edit/{find('menu', 'id').pk}/"):
        assert "Solitaire" not in visit(editor, url).main.text, url
    assert "Kartu Kita" in visit(editor, "/admin/pages/").title.text
