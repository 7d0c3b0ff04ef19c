import gzip
import io
from datetime import timedelta
from wsgiref.util import setup_testing_defaults

import brotli
import pytest
from django.core.signals import request_finished, request_started
from django.db import close_old_connections, transaction
from django.http import HttpResponse
from django.urls import path
from django.utils import timezone
from django.views.decorators.cache import cache_control

from guides.models import FaqPage, GamePage, GuidePage, Menu
from solitaire import urls
from solitaire.assets.build import asset_url
from solitaire.pagecache import store
from solitaire.pagecache.handler import CachingHandler
from solitaire.pagecache.purging import edition, purge
from solitaire.server.jobs import follow_schedule

pytestmark = pytest.mark.django_db
renders = []


@cache_control(public=True, no_cache=True)
def probe(request, kind):
    renders.append(kind)
    response = HttpResponse(request.get_full_path())
    match kind:
        case "query":
            response.content = request.GET.get("page", "first")
        case "user":
            response.content = str(request.user)
        case "cookie":
            response.set_cookie("seen", "1")
        case "fragment":
            response["Vary"] = "HX-Request"
        case "edited":
            purge()
    return response


urlpatterns = [path("en/probe/<kind>/", probe), *urls.urlpatterns]


@pytest.fixture
def handler(settings, monkeypatch):
    """The site as a server calls it, but inside the test's transaction, which never commits."""
    settings.ROOT_URLCONF = __name__
    renders.clear()
    monkeypatch.setattr(transaction, "on_commit", lambda action, *args, **options: action())
    for signal in (request_started, request_finished):
        signal.disconnect(close_old_connections)
    yield CachingHandler()
    for signal in (request_started, request_finished):
        signal.connect(close_old_connections)


@pytest.fixture
def get(handler):
    def request(address, **environ):
        environ["PATH_INFO"], _, environ["QUERY_STRING"] = address.partition("?")
        setup_testing_defaults(environ)
        started = []
        content = b"".join(handler(environ, lambda *details: started.extend(details)))
        response = HttpResponse(content, status=int(started[0][:3]))
        for name, value in started[1]:
            response[name] = value
        return response

    return request


@pytest.fixture
def english():
    return GamePage.objects.get(locale__language_code="en", depth=2)


@pytest.fixture
def guide(english):
    page = english.add_child(instance=GuidePage(title="First title", slug="tips"))
    page.save_revision().publish()
    page.refresh_from_db()
    return page


@pytest.mark.parametrize("address", ["/id/", "/en/?utm_source=a", "/sitemap.xml", "/robots.txt"])
def test_a_hit_makes_no_query(get, address, django_assert_num_queries):
    first = get(address)
    with django_assert_num_queries(0):
        second = get(address, HTTP_COOKIE="sessionid=x", HTTP_ACCEPT_LANGUAGE="en")
    assert second.status_code == 200
    assert (second.content, second.headers) == (first.content, first.headers)


def test_made_up_results_are_previewed_and_never_kept(get, handler, monkeypatch):
    monkeypatch.setattr(handler.store, "put", lambda *page, **facts: pytest.fail("it was kept"))
    for path_, moves in [("/play/", 100), ("/en/play/", 101), ("/en/play/", 102)]:
        assert f"and {moves} moves" in get(f"{path_}?deal=1&lang=en&result=60-{moves}").text


def test_headers_suit_a_cdn(get):
    response = get("/id/")
    assert response["Cache-Control"] == "public, max-age=0, must-revalidate"
    assert response["Vary"] == "Accept-Encoding"
    assert "Set-Cookie" not in response


@pytest.mark.parametrize(
    ("accepted", "encoding"),
    [("gzip, deflate, br", "br"), ("gzip", "gzip"), ("br;q=0, GZIP;q=0.5", "gzip"), ("zstd", None)],
)
def test_the_best_accepted_encoding_is_sent(get, accepted, encoding):
    response = get("/id/", HTTP_ACCEPT_ENCODING=accepted)
    decode = {"br": brotli.decompress, "gzip": gzip.decompress, None: bytes}[encoding]
    assert response.get("Content-Encoding") == encoding
    assert decode(response.content) == get("/id/").content


def test_an_unchanged_page_is_not_sent_again_even_after_a_purge(get):
    etag = get("/id/")["ETag"]
    for _ in range(2):
        response = get("/id/", HTTP_IF_NONE_MATCH=f'"other", {etag}')
        assert (response.status_code, response.content, response["ETag"]) == (304, b"", etag)
        purge()
    assert get("/en/", HTTP_IF_NONE_MATCH=etag).status_code == 200


def test_head_has_the_headers_alone_and_leaves_the_page_whole(get):
    head = get("/id/", REQUEST_METHOD="HEAD")
    assert head.content == b""
    assert int(head["Content-Length"]) == len(get("/id/").content) > 1000
    assert get("/admin/login/", REQUEST_METHOD="HEAD").content == b""


def test_an_uncached_page_is_compressed_too(get):
    response = get("/en/play/session/1/", HTTP_ACCEPT_ENCODING="gzip, br")
    assert b"data-board" in gzip.decompress(response.content)


def test_a_draft_never_shows_and_a_publish_shows_at_once(get, guide):
    etag = get("/en/tips/")["ETag"]
    guide.title = "Second title"
    draft = guide.save_revision()
    assert "Second title" in guide.make_preview_request().text
    assert "Second title" not in get("/en/tips/").text
    draft.publish()
    assert "Second title" in get("/en/tips/", HTTP_IF_NONE_MATCH=etag).text


@pytest.mark.parametrize("change", ["unpublish", "delete", "move"])
def test_a_page_that_has_gone_is_gone_at_once(get, guide, english, change):
    other = english.add_child(instance=GuidePage(title="Other", slug="other"))
    assert get("/en/tips/").status_code == 200
    assert "/en/tips/" in get("/sitemap.xml").text
    getattr(guide, change)(*([other, "last-child"] if change == "move" else []))
    assert get("/en/tips/").status_code != 200
    assert "/en/tips/" not in get("/sitemap.xml").text


def test_a_change_to_the_menu_shows_at_once(get, english):
    get("/en/")
    menu = Menu.objects.get(locale=english.locale)
    menu.footer_text = "A new footer"
    menu.save_revision().publish()
    assert "A new footer" in get("/en/").text


def test_a_change_to_the_faq_shows_on_the_home_page_at_once(get, english):
    faq = FaqPage.objects.get(locale=english.locale)
    question = next(block.value for block in faq.body if block.block_type == "question")
    get("/en/")
    question["question"] = "Is this question new?"
    faq.save_revision().publish()
    assert "Is this question new?" in get("/en/").text


def test_a_schedule_takes_effect_at_once(get, guide, monkeypatch):
    start = timezone.now()

    def go_to(minute):
        now = start + timedelta(minutes=minute)
        monkeypatch.setattr(timezone, "now", lambda: now)
        follow_schedule()

    guide.title = "Second title"
    guide.go_live_at, guide.expire_at = start + timedelta(minutes=2), start + timedelta(minutes=4)
    guide.save_revision().publish()
    go_to(1)
    assert "Second title" not in get("/en/tips/").text
    go_to(3)
    assert "Second title" in get("/en/tips/").text
    go_to(5)
    assert get("/en/tips/").status_code == 404


def test_only_a_change_that_readers_can_see_starts_an_edition(
    handler, guide, english, admin_client
):
    def changed_by(url, **form):
        before = edition()
        assert admin_client.post(f"/admin/{url}/", form).status_code == 302
        return edition() != before

    page, menu = f"pages/{guide.pk}", Menu.objects.get(locale=english.locale).pk
    form = {"title": "Second title", "slug": "hints", "body-count": 0}
    links = {"header-count": 0, "footer-count": 0, "site_name": "Draft"}
    publish = {"action-publish": "1"}
    assert not changed_by(f"pages/add/guides/guidepage/{english.pk}", **form | {"slug": "new"})
    assert not changed_by(f"pages/{GuidePage.objects.get(slug='new').pk}/delete")
    assert not changed_by(f"{page}/edit", **form)
    assert not changed_by(f"{page}/lock")
    assert not changed_by(f"{page}/unlock")
    assert not changed_by(f"snippets/guides/menu/edit/{menu}", **links)
    assert changed_by(f"snippets/guides/menu/edit/{menu}", **links, **publish)
    assert changed_by(f"{page}/edit", **form, **publish)
    assert changed_by(f"{page}/unpublish")
    assert not changed_by(f"{page}/edit", **form | {"title": "Third title"})
    assert changed_by(f"{page}/edit", **form, **publish)
    assert not changed_by(f"{page}/edit", **form, **publish, go_live_at="2100-01-01 10:00")
    assert changed_by("redirects/add", old_path="/old", redirect_page=english.pk)


def test_an_edit_during_the_rendering_outdates_it(get):
    get("/en/probe/edited/")
    get("/en/probe/edited/")
    assert len(renders) == 2


@pytest.mark.parametrize(
    "address",
    [
        "/admin/login/",
        "/en/play/session/1/",
        "/en/no-such-page/",
        "/",
        "/health/",
        "/en/probe/user/",
        "/en/probe/cookie/",
        "/en/probe/fragment/",
        "/en/probe/query/?page=2",
    ],
)
def test_what_is_not_the_same_for_all_is_not_kept(get, handler, address):
    get(address)
    assert not handler.store.pages


@pytest.mark.parametrize("kind", ["user", "cookie"])
def test_a_cdn_is_told_that_a_personal_answer_is_private(get, kind):
    assert "public" not in get(f"/en/probe/{kind}/")["Cache-Control"]


def test_made_up_queries_share_one_page_and_leave_no_trace_in_it(get, handler):
    answers = {get(f"/en/probe/plain/?made-up={n}").text for n in range(50)}
    assert answers == {"/en/probe/plain/"}
    assert (len(handler.store.pages), len(renders)) == (1, 2)


def test_a_view_that_reads_the_query_gets_it(get):
    assert [get(f"/en/probe/query/{q}").text for q in ("", "?page=2")] == ["first", "2"]


def test_a_host_has_one_page_however_it_is_spelt(get, handler):
    assert get("/sitemap.xml", HTTP_HOST="elsewhere.example").status_code == 400
    hosts = [*(f"localhost:{port}" for port in range(1, 60)), "LocalHost.:8000", "localhost:08000"]
    (answer,) = {get("/sitemap.xml", HTTP_HOST=host, SERVER_PORT="8000").text for host in hosts}
    assert "<loc>http://localhost:8000/id/</loc>" in answer
    assert len(handler.store.pages) == 1
    assert get("/sitemap.xml", HTTP_HOST="localhost:x", SERVER_PORT="8000").status_code == 400


@pytest.mark.parametrize(
    "address",
    [
        *("/en/play/draw-01/", "/en/play/draw-003/", "/en/play/draw-١/", "/en/play/session/01/"),
        *("/EN/", "/en-us/", "/en//", "/en/./", "/en/FAQ/", "/en/faq//", "/en/faq/\n"),
    ],
)
def test_a_page_has_no_second_address(get, handler, address):
    assert get(address.encode().decode("latin-1")).status_code in (301, 302, 404)
    assert not handler.store.pages


def test_a_padded_mode_leads_to_its_one_address(get):
    assert get("/en/play/draw-003/")["Location"] == "/en/play/draw-3/"


def test_the_least_used_pages_make_room(get, handler, monkeypatch):
    monkeypatch.setattr(store, "MAX_BYTES", 50_000)
    handler.store = store.Store()
    for number in range(60):
        get("/en/probe/often/")
        get(f"/en/probe/{number}/")
    assert 0 < len(handler.store.pages) < 20
    assert renders.count("often") == 1
    assert get("/id/").status_code == 200, "a page too large to keep is still served"


@pytest.mark.parametrize("address", ["/en/", "/en/play/session/1/", "/admin/login/"])
@pytest.mark.parametrize("accepted", ["gzip;q=0", "GZIP ;\tq=0.000, br;q=0", "not-gzip"])
def test_a_refused_encoding_is_not_sent(get, address, accepted):
    assert "Content-Encoding" not in get(address, HTTP_ACCEPT_ENCODING=accepted)


def test_a_static_file_obeys_a_refusal_too(get):
    def encoding(accepted):
        return get(asset_url("play/page.js"), HTTP_ACCEPT_ENCODING=accepted).get("Content-Encoding")

    assert [encoding(each) for each in ("br", "br;q=0, gzip", "gzip;q=0")] == ["br", "gzip", None]


@pytest.mark.parametrize(
    ("header", "value", "cause"),
    [
        ("CONTENT_TYPE", 'a/b;"' + ";" * 50_000, "Content-Type header is longer than 1,000 bytes"),
        ("HTTP_ACCEPT", 'a/b;"' + ";" * 1_000, "Accept header is longer than 1,000 bytes"),
        ("HTTP_COOKIE", "a=b;" * 4_000, "longer than 16,000 bytes"),
        ("HTTP_" + "X" * 16_000, "", "longer than 16,000 bytes"),
    ],
    ids=["type", "accept", "cookies", "name"],
)
def test_long_headers_are_refused_before_django_reads_them(get, handler, header, value, cause):
    handler.request_class = None
    response = get("/id/", **{header: value})
    assert response.status_code == 431
    assert cause in response.text


def test_a_long_path_is_refused(get):
    assert get("/en/" + "a/" * 2_000).status_code == 414


def test_a_page_whose_address_holds_a_long_game_can_still_ask(get):
    address = "http://127.0.0.1/en/play/session/1/?deal=1&moves=" + "d+" * 20_000
    headers = {"HTTP_HX_CURRENT_URL": address, "HTTP_REFERER": address}
    assert get("/en/play/session/1/", **headers).status_code == 200


@pytest.mark.parametrize(
    "parameter", ["charset=rot13", "CHARSET=hex", "charset=utf-16", "x*=bad''y", "charset=\0"]
)
def test_a_named_character_set_is_ignored(get, parameter):
    response = get("/en/probe/query/?page=%E2%99%A0", CONTENT_TYPE=f"text/plain; {parameter}")
    assert response.text == "♠"


def test_a_form_with_files_keeps_its_boundary(get):
    body = b'--=b\r\nContent-Disposition: form-data; name="do"\r\n\r\ndraw\r\n--=b--\r\n'
    form = {
        "REQUEST_METHOD": "POST",
        "CONTENT_TYPE": 'multipart/form-data; charset=rot13; boundary="=b"',
        "CONTENT_LENGTH": str(len(body)),
        "wsgi.input": io.BytesIO(body),
    }
    assert 'data-moves="d"' in get("/en/play/session/1/", HTTP_HX_REQUEST="true", **form).text


@pytest.mark.parametrize(
    ("boundary", "part"),
    [
        ("", 'name="do"'),
        ("; boundary=é", 'name="do"'),
        ("; boundary=b", 'name="do"; x="' + "x" * 2000),
        ("; boundary=b", "name*=do; name*0=do"),
        ("; boundary=b", 'name="f"; filename="f"\r\nContent-Transfer-Encoding: base64'),
    ],
    ids=["no boundary", "odd boundary", "long header", "two spellings", "not base64"],
)
def test_a_malformed_form_is_refused_with_no_traceback(get, caplog, boundary, part):
    body = f"--b\r\nContent-Disposition: form-data; {part}\r\n\r\na\r\n--b--\r\n".encode()
    form = {
        "REQUEST_METHOD": "POST",
        "CONTENT_TYPE": f"multipart/form-data{boundary}",
        "CONTENT_LENGTH": str(len(body)),
        "wsgi.input": io.BytesIO(body),
    }
    for address in ("/en/play/session/1/", "/admin/login/"):
        form["wsgi.input"].seek(0)
        assert get(address, **form).status_code == 400
    assert [record.exc_info for record in caplog.records] == [None, None]
