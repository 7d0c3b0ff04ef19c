"""The site's name and pictures, which editors set."""

import re

import pytest
from django.urls import reverse

from guides.models import Identity
from guides.starter.install import find
from tests.guides.editing import hrefs, soup, visit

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
