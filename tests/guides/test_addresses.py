"""Where old addresses and typed links lead, as pages come and go."""

import pytest
from wagtail.contrib.redirects.models import Redirect

from guides.starter.install import find
from tests.guides.editing import (
    add_guide,
    address,
    hrefs,
    publish,
    save_in_admin,
    stream,
    text,
    translate,
    visit,
)


def ends_at(client, url, language="id"):
    response = client.get(url, follow=True, headers={"Accept-Language": language})
    return response.request["PATH_INFO"] if response.status_code == 200 else response.status_code


def links(client, *typed):
    page = add_guide("asal", *(text(f'<p><a href="{href}">x</a></p>') for href in typed))
    found = hrefs(visit(client, page), "article p a")
    page.delete()
    return found


@pytest.mark.parametrize("url", ["/en/first", "/en/first/", "/first", "/en/first?from=x"])
def test_a_live_page_beats_any_redirect(client, url):
    old = publish(add_guide("first", language="en"), slug="first-old")
    Redirect.add_redirect("/first", old)
    assert ends_at(client, url, "en") == "/en/first-old/"
    add_guide("first", language="en")
    assert ends_at(client, url, "en") == "/en/first/"


def test_a_browser_does_not_keep_a_redirect_that_a_page_may_replace(client):
    publish(add_guide("lama"), slug="baru")
    assert client.get("/id/lama/")["Cache-Control"] == "no-cache"


def test_a_draft_that_was_never_live_leaves_no_redirect(editor):
    english = translate(add_guide("kartu"))
    save_in_admin(editor, english, action="action-draft", slug="car")
    english.move(add_guide("above", language="en"), "last-child")
    save_in_admin(editor, english, slug="cards")
    assert address(english.specific_class.objects.get(pk=english.pk)) == "/en/above/cards/"
    assert not Redirect.objects.exists()


def test_a_moved_page_and_its_children_redirect(client):
    page = add_guide("kartu")
    add_guide("anak-é", parent=page)
    page.refresh_from_db()
    page.move(add_guide("atas"), "last-child")
    assert client.get("/id/kartu/anak-é/").url == "/id/atas/kartu/anak-%C3%A9/"


@pytest.mark.parametrize("by_address", [False, True])
@pytest.mark.parametrize(
    ("url", "browser", "end"),
    [
        ("/lama", "en", "/en/cards/"),
        ("/lama/", "id", "/id/kartu/"),
        ("/en/lama/", "id", "/en/cards/"),
        ("/id/lama?utm_source=x", "en", "/id/kartu/"),
    ],
)
def test_a_redirect_leads_to_the_readers_language(client, by_address, url, browser, end):
    page = add_guide("kartu")
    publish(translate(page), slug="cards")
    Redirect.add_redirect("/lama", "http://testserver/id/kartu/" if by_address else page)
    assert ends_at(client, url, browser) == end


def test_a_redirect_to_a_page_that_is_not_live_is_not_found(client):
    page = publish(add_guide("lama"), slug="baru")
    page.unpublish()
    assert client.get("/id/lama/").status_code == 404


def test_a_redirect_to_another_site_is_followed_and_links_to_it_stay(client):
    Redirect.add_redirect("/luar", "https://example.org/id/a/")
    assert client.get("/en/luar/").url == "https://example.org/id/a/"
    assert links(client, "/id/luar/") == ["/id/luar/"]


@pytest.mark.parametrize("language", ["id", "en"])
def test_an_unpublished_game_page_leaves_its_board_at_its_address(client, language):
    page = find("draw-3", language)
    page.unpublish()
    shown = visit(client, page)
    assert shown.select_one("[data-board]")["data-draw"] == "3"
    assert not shown.article


def test_links_to_the_home_page_follow_it_as_any_link_does(client):
    typed = ["/id/#rules", "/id/", "/id", "/", "http://testserver/id/#rules"]
    assert links(client, *typed) == ["/id/#rules", "/id/", "/id/", "/id/", "/id/#rules"]
    find("home", "id").unpublish()
    assert links(client, *typed) == ["/en/#rules", "/en/", "/en/", "/en/", "/en/#rules"]
    find("home", "en").unpublish()
    assert links(client, *typed) == []


@pytest.mark.parametrize("remove", ["unpublish", "delete"])
@pytest.mark.parametrize(
    "typed",
    ["http://127.0.0.1:8000/id/tujuan/", "HTTP://Kartu.example/id/tujuan", "/id/tujuan/?a=1"],
)
def test_a_link_by_full_address_goes_with_its_page(client, settings, typed, remove):
    settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, "kartu.example"]
    target = add_guide("tujuan")
    publish(find("menu", "id"), footer=stream(("address", {"address": typed, "label": "T"})))

    def found():
        both = links(client, typed) + hrefs(visit(client, "/id/"), "footer nav a")[:-2]
        return [href.partition("?")[0] for href in both]

    assert found() == ["/id/tujuan/"] * 2
    getattr(target, remove)()
    assert found() == []
