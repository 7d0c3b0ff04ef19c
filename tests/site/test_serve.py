import email
import signal
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.site.homes import moves, publish, signed_in
from tests.sites import Visitor, is_listening, wait_until


@pytest.fixture(scope="module")
def pair(make_home):
    """Two servers of one site, with no Redis."""
    home = make_home()
    home.add_editor()
    home.variables["SOLITAIRE_LANGUAGES"] = "id,en,jv=Basa Jawa"
    with home.serving() as first, home.serving() as second:
        yield home, first, second


def test_the_start_prints_the_address(pair):
    _, site, _ = pair
    assert site.get("/id/").status_code == 200
    assert f"Serving on {site.url}/" in site.log.read_text()


def test_the_health_check_answers_whatever_the_host(pair):
    response = pair[1].get("/health/", headers={"Host": "192.0.2.1"})
    assert (response.status_code, response.json()) == (200, {"database": "ok"})


def test_a_port_in_use_is_said_plainly(pair):
    home, site, _ = pair
    result = home.run("serve", "--port", site.port)
    assert result.returncode == 1
    assert result.stderr.startswith(f"CommandError: Port {site.port} is in use.")


def test_a_link_may_hold_the_longest_game_and_no_more(pair):
    def status(count):
        # By hand, since Python's client refuses a `Location` as long as the answer's.
        with socket.create_connection(("127.0.0.1", pair[1].port)) as connection:
            link = "/en/play/?deal=1&moves=" + "d%2C%20" * count
            connection.sendall(f"GET {link} HTTP/1.0\r\nHost: localhost\r\n\r\n".encode())
            return int(connection.makefile("rb").read().split()[1])

    assert [status(count) for count in (20_000, 20_001, 50_000)] == [302, 400, 414]


@pytest.mark.parametrize(
    ("head", "cause"),
    [
        ("GET / HTTP/1.0\r\nX:" + " " * 300_000 + "\0", "1,000 blanks"),
        ("GET / HTTP/1.0" + "\r\nX:a" * 60_000, "1,000 blanks"),
        ("GET /a://" + "a" * 300_000 + " x", "Start line is invalid"),
    ],
    ids=["spaces", "lines", "address"],
)
def test_a_head_that_is_slow_to_parse_is_refused(pair, head, cause):
    with socket.create_connection(("127.0.0.1", pair[1].port), timeout=60) as connection:
        connection.sendall(f"{head}\r\n\r\n".encode())
        answer = connection.makefile().read()
    assert answer.split()[1] == "400"
    assert cause in answer


def test_a_scheduled_page_goes_live_with_no_request_to_prompt_it(pair):
    home, site, _ = pair
    home.script("""
import time
from datetime import timedelta
from django.utils import timezone
from guides.models import GamePage, GuidePage
page = GuidePage(title="Nanti", slug="nanti", live=False)
GamePage.objects.get(depth=2, locale__language_code="id").add_child(instance=page)
page.go_live_at = timezone.now() + timedelta(seconds=2)
page.save_revision().publish()
for _ in range(600):
    if GuidePage.objects.get(pk=page.pk).live: break
    time.sleep(0.1)
else: raise SystemExit("it never went live")
""")
    wait_until(lambda: site.get("/id/nanti/").status_code == 200)


def test_an_edit_shows_in_every_process_at_the_next_request(pair):
    home, first, second = pair
    assert "/id/baru/" not in second.get("/sitemap.xml").text
    publish(signed_in(first), "baru")
    assert "/id/baru/" in second.get("/sitemap.xml").text
    assert [site.get("/id/baru/").status_code for site in (first, second)] == [200, 200]
    home.script("from wagtail.models import Page; Page.objects.get(slug='baru').unpublish()")
    assert [site.get("/id/baru/").status_code for site in (first, second)] == [404, 404]


def test_concurrent_writers_never_find_the_database_locked(pair):
    _, *sites = pair

    def play(number):
        player, board = Visitor(sites[number % 2]), None
        for _ in range(6):
            board = player.press_stock(board)
            assert board.status_code == 200
        return len(moves(board))

    def edit(number):
        publish(signed_in(sites[number % 2]), f"serentak-{number}")

    with ThreadPoolExecutor(20) as threads:
        edits, games = threads.map(edit, range(4)), threads.map(play, range(16))
        assert set(games) == {6}
        list(edits)
    assert not any("locked" in site.log.read_text() for site in sites)


def test_the_first_start_tidies_advises_and_stops_after_the_request_under_way(home):
    count = "from django.contrib.sessions.models import Session; print(Session.objects.count())"
    home.script(
        "from django.contrib.sessions.backends.db import SessionStore\n"
        "for seconds in (-1, 3600): s = SessionStore(); s.set_expiry(seconds); s.create()"
    )
    with home.serving() as site, socket.create_connection(("127.0.0.1", site.port)) as slow:
        wait_until(lambda: home.script(count) == "1")
        assert "addeditor" in site.log.read_text()
        slow.sendall(b"GET /en/play/session/1/ HTTP/1.1\r\nHost: localhost\r\n")
        site.get("/health/")  # by now the server has read that much
        site.process.send_signal(signal.SIGTERM)
        wait_until(lambda: not is_listening(site.port))
        slow.sendall(b"\r\n")
        answer = slow.makefile("rb").read()
        assert answer.startswith(b"HTTP/1.1 200")
        assert answer.rstrip().endswith(b"</html>")
        assert site.process.wait(60) == 0


def test_a_third_language_is_a_setting(pair):
    page = pair[1].get("/jv/")
    assert page.status_code == 200
    assert '<html lang="jv"' in page.text


def receive_one_mail(mailbox):
    """As much of an SMTP server as one message needs."""
    connection, _ = mailbox.accept()
    with connection, connection.makefile("rb") as lines:
        connection.sendall(b"220 ready\r\n")
        while not next(lines).lower().startswith(b"data"):
            connection.sendall(b"250 ok\r\n")
        connection.sendall(b"354 go on\r\n")
        mail = b"".join(iter(lines.readline, b".\r\n"))
        connection.sendall(b"250 ok\r\n221 bye\r\n")
        next(lines)
    return email.message_from_bytes(mail)


def test_a_mail_server_turns_password_resets_on(pair):
    home, without_mail, _ = pair
    assert without_mail.get("/admin/password_reset/").status_code == 404
    with socket.create_server(("127.0.0.1", 0)) as mailbox, ThreadPoolExecutor() as threads:
        mailbox.settimeout(120)
        url = f"smtp://127.0.0.1:{mailbox.getsockname()[1]}"
        with home.serving(
            SOLITAIRE_MAIL_URL=url, SOLITAIRE_PUBLIC_URL="http://example.org"
        ) as site:
            arrival = threads.submit(receive_one_mail, mailbox)
            Visitor(site).submit("/admin/password_reset/", email="sari@example.org")
    mail = arrival.result()
    assert (mail["From"], mail["To"]) == ("noreply@example.org", "sari@example.org")
    assert b"http://example.org/admin/password_reset/confirm/" in mail.get_payload(decode=True)


def test_a_secret_key_that_cannot_be_read_stops_the_start(home):
    key = home.data_dir / "secret-key"
    key.unlink(missing_ok=True)
    key.mkdir()  # root could read any file
    cause = "SOLITAIRE_DATA_DIR: can't open .*secret-key: "
    with pytest.raises(RuntimeError, match=cause), home.serving():
        pass
