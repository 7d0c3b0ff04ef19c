import re
import shutil
import signal
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from tests.browser.first_visit import SAVE_DATA, add_articles, counting
from tests.browser.table import Table
from tests.sites import ROOT, free_port, script, serving, wait_until

KEPT = """async () => {
  const all = (await caches.keys()).map(async (name) => (await caches.open(name)).keys());
  return (await Promise.all(all)).flat().map(({ url }) => new URL(url).pathname);
}"""
# Guides that together are past any budget, and articles whose list is gone.
GROW = """
import random
from guides.starter.install import find
from tests.guides.editing import add_guide, text
for n in range(12):
    add_guide(f"panjang-{n}", text(f"<p>{random.Random(n).randbytes(12_000).hex(' ', 4)}</p>"))
find("articles", "id").unpublish()
"""
EDIT = """
from guides.starter.install import find
home = find("home", "id").get_latest_revision_as_object()
home.title = "Judul baru"
home.save_revision().publish()
find("privacy", "id").unpublish()
"""


@pytest.fixture
def port():
    return free_port()


@pytest.fixture
def table(new_page, port):
    return Table(new_page(service_workers="allow", base_url=f"http://127.0.0.1:{port}"))


def wait_until_current(page, site):
    """Until the worker has kept everything that the site lists now."""
    listed = site.get("/id/offline.json")
    complete = "async () => (await (await caches.match('/id/offline.json'))?.json())?.complete"
    for _ in range(600):
        if page.evaluate(complete) == listed.text:
            return listed.json()
        page.wait_for_timeout(100)
    raise AssertionError("the worker never caught up")


def test_after_one_visit_the_games_and_guides_work_with_no_server(table, data_dir, port):
    page = table.page
    with serving(data_dir, port) as site:
        table.open("/id/").play("d")
        listed = wait_until_current(page, site)
        page.goto("/admin/login/")
        table.open("/id/").page.goto("/id/play/session/1/")
        private = page.url
        assert set(page.evaluate(KEPT)) - set(listed["files"]) == {
            *listed["pages"],
            "/id/offline.json",
            "/offline/language",
        }

        site.process.send_signal(signal.SIGSTOP)  # a network that never answers
        try:
            assert table.open("/").moves == ["d"]
        finally:
            site.process.send_signal(signal.SIGCONT)

    for address in listed["modes"]:
        table.open(address).act("hint")
        expect(table.board.locator(".hinted")).to_have_count(1)
    assert len(listed["pages"]) >= 8
    for address in set(listed["pages"]) - {listed["fallback"]}:
        page.goto(f"{address}?from=a-friend")
        expect(page.locator("h1")).not_to_have_text("Tidak ada internet")
    assert table.open("/play/?deal=4711&draw=3&moves=d+d").moves == ["d", "d"]
    assert table.open("/en/play/?deal=5&moves=d").moves == ["d"]
    for address in ("/en/draw-3/", "/en/play/?draw=3"):
        assert table.open(address).moves == ["d", "d"]
    assert table.open("/id/pengambilan-3/").moves == ["d", "d"]
    page.goto(private)
    expect(page.locator("h1")).to_have_text("Tidak ada internet")
    page.get_by_role("link", name="Kembali ke permainan").first.click()
    assert table.ready().moves == ["d", "d"]


def test_an_edit_reaches_a_returning_visitor_without_disturbing_the_game(table, data_dir, port):
    with serving(data_dir, port) as site:
        table.open("/id/").play("d")
        wait_until_current(table.page, site)
        script(data_dir, EDIT)
        table.reload().play("d")
        expect(table.page.locator("h1")).to_have_text("Judul baru")
        table.play("d")
        assert table.moves == ["d", "d", "d"]
        wait_until_current(table.page, site)
        assert table.page.goto("/id/privasi/").status == 404


def test_a_release_arrives_whole_at_the_next_visit(table, data_dir, port, tmp_path):
    page, release = table.page, tmp_path / "release"
    for folder in ("site", "play", "guides", "locale"):
        shutil.copytree(ROOT / folder, release / folder, ignore=shutil.ignore_patterns("__pyc*"))
    shutil.copy(ROOT / "manage.py", release)
    for name, part in [("styles/table.css", ".toolbar"), ("features/ui/dialogs.css", "dialog")]:
        with (release / "play/static/play" / name).open("a") as styles:
            styles.write(f"{part} {{ --edition: new; }}")

    def editions():
        table.act("options")
        expect(page.get_by_role("dialog")).to_be_visible()
        read = "(part) => getComputedStyle(part).getPropertyValue('--edition')"
        found = [page.locator(part).evaluate(read) for part in (".toolbar", "dialog")]
        page.keyboard.press("Escape")
        return found

    with serving(data_dir, port) as site:
        table.open("/id/").play("d")
        wait_until_current(page, site)
    shutil.rmtree(data_dir / "build")  # as on a new machine, the old files are gone
    with serving(data_dir, port, [sys.executable, str(release / "manage.py")]) as site:
        table.reload()
        wait_until_current(page, site)
        assert editions() == ["", ""]
    assert table.reload().moves == ["d"]
    assert editions() == ["new", "new"]


def test_a_worker_that_takes_over_from_another_is_told_of_the_visit(new_page, site):
    table = Table(new_page(service_workers="allow")).open("/id/")
    page = table.page
    wait_until_current(page, site)
    table.reload().page.wait_for_function("() => navigator.serviceWorker.oncontrollerchange")
    page.evaluate("caches.delete('solitaire-1')")
    page.evaluate("void navigator.serviceWorker.register('/service-worker.js?next')")
    wait_until_current(page, site)


def test_the_browser_can_install_the_app(page):
    Table(page).open("/id/")
    session = page.context.new_cdp_session(page)
    assert session.send("Page.getAppManifest")["errors"] == []
    errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}


def test_a_shared_link_opens_whatever_ails_the_server(table, data_dir, port):
    with serving(data_dir, port) as site:
        table.open("/id/")
        wait_until_current(table.page, site)
        site.process.send_signal(signal.SIGSTOP)
        try:
            assert table.open("/play/?deal=5&moves=d").moves == ["d"]
        finally:
            site.process.send_signal(signal.SIGCONT)

    class Gateway(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_error(502)

    with ThreadingHTTPServer(("127.0.0.1", port), Gateway) as gateway:
        Thread(target=gateway.serve_forever, daemon=True).start()
        assert table.open("/play/?deal=6&draw=3&moves=d+d.").moves == ["d", "d"]
        gateway.shutdown()
    assert table.open("/id").moves == ["d"]


def test_a_first_visit_is_light_and_articles_are_kept_once_viewed(new_page, data_dir, port):
    add_articles(data_dir, 3)
    script(data_dir, GROW)
    with serving(data_dir) as site, counting(site, port) as sent:
        page = new_page(service_workers="allow", base_url=f"http://127.0.0.1:{port}")
        Table(page).open("/id/")
        wait_until_current(page, site)
        assert 250_000 < sent.bytes <= 400_000
        kept = page.evaluate(KEPT)
        assert {"/id/privasi/", "/id/panjang-0/"} <= set(kept)
        assert not [path for path in kept if path.startswith(("/media/", "/id/artikel/"))]
        page.goto("/id/artikel/tulisan-1/")
        wait_until(lambda: sum("/media/" in path for path in page.evaluate(KEPT)) == 2)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.set_viewport_size({"width": 320, "height": 640})
    page.goto("/id/artikel/tulisan-1/")
    expect(page.locator("figure img")).not_to_have_js_property("naturalWidth", 0)
    page.goto("/id/artikel/tulisan-2/")
    expect(page.locator("h1")).to_have_text("Tidak ada internet")


def test_with_save_data_the_game_alone_is_kept(table, data_dir, port):
    table.page.add_init_script(SAVE_DATA)
    with serving(data_dir, port) as site:
        table.open("/id/")
        listed = wait_until_current(table.page, site)
    pages = set(table.page.evaluate(KEPT)) & set(listed["pages"])
    assert pages == {*listed["modes"], listed["fallback"]}
    table.open(listed["modes"][2]).act("new")
    table.act("options")
    expect(table.page.get_by_role("dialog")).to_be_visible()


@pytest.mark.parametrize("language", ["id", "en"])
def test_the_guide_says_to_export_before_installing_on_an_iphone(site, language):
    guide = site.get({"id": "/id/fitur/", "en": "/en/features/"}[language]).text
    assert re.search(r'iPhone[^<]*<a href="#export">', guide)
