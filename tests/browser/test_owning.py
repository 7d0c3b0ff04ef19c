"""From a writer's article to a reader's phone, in Indonesian."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.test_offline import wait_until_current
from tests.sites import serving, solitaire

PASSWORD = "tujuh kolom empat fondasi"
TITLE = "Merawat kartu remi"
TEXT = "Kartu yang lengket dibersihkan dengan kain lembap, lalu disimpan di tempat kering."
NAME, BUTTON, IN_SCRIPT = "Kartu <Kita>", "<b>Batal</b>", '</script>Ayo "100%" lagi'


@pytest.fixture(scope="module")
def site(starter_data, tmp_path_factory):
    data_dir = shutil.copytree(starter_data, tmp_path_factory.mktemp("owning") / "data")
    for account in (["editor"], ["penulis", "--writer"]):
        created = solitaire(data_dir, "addeditor", *account, stdin=PASSWORD)
        assert created.returncode == 0, created.stderr
    with serving(data_dir) as site:
        yield site


@pytest.fixture
def sign_in(new_page):
    def open_admin(name):
        page = new_page(locale="id-ID")
        page.goto("/admin/")
        page.locator("[name=username]").fill(name)
        page.locator("[name=password]").fill(PASSWORD)
        page.get_by_role("button", name="Masuk").click()
        return page

    return open_admin


def succeeded(admin):
    expect(admin.locator(".messages .success")).to_be_visible()


def reword(editor, shown, words):
    editor.get_by_role("link", name="Label", exact=True).first.click()
    editor.locator("main [name=q]").fill(shown)
    editor.wait_for_url(re.compile("q=."))
    editor.locator("td.title").get_by_role("link", name=shown, exact=True).first.click()
    editor.locator("[name=id]").fill(words)
    editor.get_by_role("button", name="Simpan").click()
    succeeded(editor)


def open_game(phone):
    phone.goto("/id/")
    phone.locator("[data-board][data-ready]").wait_for()
    return phone.locator("[data-action=undo]")


def pause(phone):
    """A button that only a script knows."""
    phone.locator("[data-action=pause]").click()
    return phone.locator("dialog[open] button.primary")


def test_writer_submits_editor_approves_and_rewords_and_a_reader_sees_it(site, sign_in, new_page):
    writer = sign_in("penulis")
    writer.get_by_role("link", name="Tulis artikel").first.click()
    writer.locator("[name=title]").fill(TITLE)
    writer.locator("[name=byline]").fill("Penulis tamu")
    writer.get_by_role("button", name="Sisipkan blok").first.click()
    writer.get_by_role("option", name="Teks", exact=True).click()
    writer.locator(".public-DraftEditor-content").first.click()
    writer.keyboard.insert_text(TEXT)
    expect(writer.locator("[name=body-0-value]")).to_have_value(re.compile("lengket"))
    writer.get_by_role("button", name="Tindakan lainnya").last.click()
    expect(writer.locator("[name=action-publish]")).to_have_count(0)
    writer.locator("[name=action-submit]").click()
    succeeded(writer)
    assert site.get("/id/artikel/merawat-kartu-remi/").status_code == 404

    editor = sign_in("editor")
    editor.locator("#awaiting-review-section").get_by_role("link", name=TITLE).click()
    editor.get_by_role("button", name="Tindakan lainnya").last.click()
    editor.locator("[data-workflow-action-name=approve]").first.click()
    succeeded(editor)

    before = new_page(**PHONE)
    reword(editor, open_game(before).text_content().strip(), BUTTON)
    reword(editor, pause(before).text_content(), IN_SCRIPT)
    editor.get_by_role("button", name="Pengaturan").click()
    editor.get_by_role("link", name="Identitas situs").click()
    editor.locator("[name=name]").fill(NAME)
    editor.get_by_role("button", name="Simpan").click()
    succeeded(editor)

    phone = new_page(**PHONE, locale="id-ID", service_workers="allow")
    phone.goto("/id/cari/")
    phone.get_by_role("searchbox").fill("gimana membersihkan kartu yang lengket?")
    phone.keyboard.press("Enter")
    phone.locator("main h2 a").first.click()
    expect(phone.locator("h1")).to_have_text(TITLE)
    expect(phone.locator("article")).to_contain_text("Oleh Penulis tamu")
    open_game(phone)
    wait_until_current(phone, site)
    site.process.terminate()  # so what follows is all from the phone's own copy
    site.process.wait()
    expect(open_game(phone)).to_have_text(BUTTON)
    expect(phone.locator(".site-name")).to_have_text(NAME)
    expect(pause(phone)).to_have_text(IN_SCRIPT)
