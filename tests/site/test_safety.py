import base64
import errno
import hashlib
import io
import ipaddress
import logging
import os
import re
import tempfile
import time
from pathlib import Path

import pytest
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.test import Client
from wagtail.models import Site

from play import limits
from solitaire.config.logs import FewRepeats
from solitaire.middleware.limits import LOCK_SECONDS, WRONG_PASSWORDS
from solitaire.middleware.policy import content_security_policy
from solitaire.server.proxy import behind_proxy
from solitaire.templatetags.assets import inline
from tests.sites import ROOT

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("address", ["/id/", "/en/play/session/1/", "/en/no-such-page/"])
def test_the_policy_allows_exactly_the_inlined_files(client, address):
    response = client.get(address)
    policy = response["Content-Security-Policy"]
    inlined = re.findall(
        rb'<(?:style|script type="text/javascript")>(.*?)</(?:style|script)>',
        response.content,
        re.DOTALL,
    )
    hashes = {base64.b64encode(hashlib.sha256(text).digest()).decode() for text in inlined}
    assert set(re.findall(r"'sha256-(.*?)'", policy)) == hashes != set()
    assert policy.startswith("default-src 'self';")
    assert not re.search(r"unsafe|http|\*", policy)


def test_the_policy_does_not_bless_a_script_that_got_into_a_page(rf):
    def view(request):
        return HttpResponse(f"{inline('play/page.js')}<script>alert(1)</script>")

    response = content_security_policy(view)(rf.get("/id/"))
    assert response["Content-Security-Policy"].count("sha256") == 1


def test_the_admin_may_reach_no_other_host(client):
    policy = client.get("/admin/login/")["Content-Security-Policy"]
    assert policy.startswith("default-src 'self';")
    assert not re.search(r"http|\*", policy)


def test_both_headers_allow_a_frame_only_round_a_preview(admin_client):
    def framing(address):
        response = admin_client.get(address)
        return response["X-Frame-Options"], response["Content-Security-Policy"].split("; ")[-1]

    home = Site.objects.get().root_page.specific
    preview = f"/admin/pages/{home.pk}/edit/preview/"
    assert framing("/id/") == framing("/admin/") == ("DENY", "frame-ancestors 'none'")
    assert framing(preview) == ("SAMEORIGIN", "frame-ancestors 'self'")
    assert home.make_preview_request()["Content-Security-Policy"].endswith("ancestors 'self'")


@pytest.mark.parametrize("address", ["/media/x", "/media/x/", "/static/nope", "/admin/nope/"])
def test_what_is_no_page_is_not_sent_to_a_language(admin_client, address):
    assert admin_client.get(address).status_code == 404


def test_a_refusal_is_logged_as_a_warning_and_a_fault_as_an_error():
    def logged(status):
        details = {"levelno": logging.ERROR, "levelname": "ERROR", "exc_info": (ValueError,)}
        FewRepeats().filter(record := logging.makeLogRecord(details | {"status_code": status}))
        return record.levelname, bool(record.exc_info)

    assert logged(400) == logged(503) == ("WARNING", False)
    assert logged(500) == ("ERROR", True)


def test_an_upload_cannot_run_script(client, settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path
    Path(tmp_path, "images").mkdir()
    Path(tmp_path, "images/card.svg").write_text("<svg onload='alert(1)'/>")
    Path(tmp_path, "private").write_text("secret")
    response = client.get("/media/images/card.svg")
    assert response["Content-Security-Policy"] == "sandbox; default-src 'none'"
    assert response["X-Content-Type-Options"] == "nosniff"
    for name in ("private", "images/../private", "images/%00", f"images/{'x' * 300}"):
        assert client.get(f"/media/{name}", follow=True).status_code == 404


@pytest.fixture
def sign_in():
    User.objects.create_superuser("sari", password="right")

    def attempt(password, address="192.0.2.1", name="sari"):
        form = {"username": name, "password": password}
        return Client().post("/admin/login/", form, REMOTE_ADDR=address).status_code

    return attempt


def test_a_guesser_locks_out_only_their_own_address(sign_in):
    assert {sign_in("wrong") for _ in range(WRONG_PASSWORDS)} == {200}
    assert [sign_in("right"), sign_in("right", name=" ｓari ")] == [429, 429]
    assert sign_in("right", address="192.0.2.2") == 302


def test_the_lock_ends_by_itself(sign_in, monkeypatch):
    for _ in range(WRONG_PASSWORDS + 1):
        sign_in("wrong")
    later = time.time() + LOCK_SECONDS + 1
    monkeypatch.setattr(time, "time", lambda: later)
    assert sign_in("right") == 302


def test_right_passwords_are_not_held_against_an_editor(sign_in):
    assert {sign_in("right") for _ in range(WRONG_PASSWORDS + 2)} == {302}


def test_guessing_at_many_accounts_is_limited_too(sign_in, lower_limit):
    lower_limit(limits.SIGN_IN, 2)
    assert [sign_in("wrong", name=name) for name in "abc"] == [200, 200, 429]


def test_an_address_with_no_limit_of_its_own_gets_the_default(client, lower_limit):
    assert client.post("/id/", "x" * 9000, "text/plain").status_code == 413
    lower_limit(limits.UNCACHED_PAGES, 0)
    assert [client.get(path).status_code for path in ("/id/", "/x.php")] == [429, 429]
    assert client.get("/play/?deal=1").status_code == 302


def test_the_manual_states_every_limit():
    manual = (ROOT / "docs/limits.md").read_text().lower()
    for limit in vars(limits).values():
        if isinstance(limit, limits.Limit):
            figures = f"{limit.per_minute:,} | {limit.max_bytes // 1000:,} kB |".lower()
            assert re.search(rf"\| {limit.name}[^|]*\| {re.escape(figures)}", manual), limit


def through_proxy(**environ):
    behind_proxy(lambda environ, start_response: [])(environ, None)
    return environ


@pytest.mark.parametrize(
    ("peer", "forwarded", "visitor"),
    [
        ("192.0.2.9", "198.51.100.1", "192.0.2.9"),
        ("10.0.0.1", "198.51.100.1", "198.51.100.1"),
        ("::ffff:10.0.0.1", "2001:db8::1", "2001:db8::1"),
        ("10.0.0.1", "10.0.0.7, 192.0.2.5, 198.51.100.1, 10.0.0.2", "198.51.100.1"),
        ("10.0.0.1", "192.0.2.5, rubbish", "10.0.0.1"),
        ("10.0.0.1", "", "10.0.0.1"),
    ],
)
def test_only_a_configured_proxy_can_name_the_visitor(settings, peer, forwarded, visitor):
    settings.TRUSTED_PROXIES = [ipaddress.ip_network("10.0.0.0/8")]
    environ = through_proxy(REMOTE_ADDR=peer, HTTP_X_FORWARDED_FOR=forwarded)
    assert environ["REMOTE_ADDR"] == visitor


@pytest.mark.parametrize(("peer", "scheme"), [("10.0.0.1", "http"), ("192.0.2.9", "https")])
def test_only_a_configured_proxy_can_name_the_scheme(settings, peer, scheme):
    settings.TRUSTED_PROXIES = [ipaddress.ip_network("10.0.0.1")]
    settings.PUBLIC_URL = "https://example.org"
    environ = through_proxy(
        REMOTE_ADDR=peer, HTTP_X_FORWARDED_PROTO="http", HTTP_HOST="EXAMPLE.org.:81"
    )
    assert (environ["wsgi.url_scheme"], environ["HTTP_HOST"]) == (scheme, "example.org")


def test_a_flood_of_one_warning_hides_no_other(monkeypatch):
    monkeypatch.setattr(time, "monotonic", lambda: 100)
    few = FewRepeats()

    def passes(status):
        details = {"name": "django.request", "levelno": logging.WARNING, "status_code": status}
        return few.filter(logging.makeLogRecord(details))

    assert sum(passes(404) for _ in range(100)) == 10
    assert passes(429)


def test_a_strangers_form_for_the_admin_is_not_parsed(monkeypatch):
    monkeypatch.setattr(HttpRequest, "parse_file_upload", lambda *_: pytest.fail("it was parsed"))
    stranger = Client(enforce_csrf_checks=True)
    stranger.cookies["csrftoken"] = "a" * 32
    response = stranger.post("/admin/images/add/", {"title": "x"})
    assert response["Location"] == "/admin/login/?next=/admin/images/add/"


@pytest.mark.parametrize("number", [errno.ENOSPC, errno.EROFS])
def test_health_names_a_disk_that_takes_no_write(client, monkeypatch, caplog, settings, number):
    class Full(io.BytesIO):
        def write(self, content):
            raise OSError(number, os.strerror(number))

    assert client.get("/health/").status_code == 200
    monkeypatch.setattr(tempfile, "TemporaryFile", lambda dir: Full())
    response = client.get("/health/")
    assert response.status_code == 503
    assert response.json()["disk"] == f"SOLITAIRE_DATA_DIR: {os.strerror(number)}"
    assert f"can't write in {settings.DATA_DIR}" in caplog.text
