"""A site that the first release made, and that editors then worked on, is upgraded.

`database-1-edited.sqlite3.xz` is that release's `setup`, then `addeditor sari`, then `EDITS`.
"""

import lzma
from pathlib import Path

import pytest

from tests.site.homes import Home, signed_in

SAMPLE = Path(__file__).with_name("database-1-edited.sqlite3.xz")
EDITS = """
from guides.starter.install import find
from tests.guides.editing import add_guide, publish, stream, text

publish(find("how-to-play", "id"), slug="belajar", body=stream(text("<p>Teks kami sendiri.</p>")))
publish(find("menu", "id"), site_name="Kartu Kita")
draft = find("faq", "id")
draft.title = "Belum selesai"
draft.save_revision()
find("features", "en").delete()
find("draw-2", "en").unpublish()
add_guide("artikel", text("<p>Orangutan kami.</p>"))
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    home = Home(tmp_path_factory.mktemp("edited"))
    (home.data_dir / "solitaire.sqlite3").write_bytes(lzma.decompress(SAMPLE.read_bytes()))
    with home.serving() as site:
        yield site


def test_every_edit_is_kept(site):
    assert "Teks kami sendiri." in site.get("/id/belajar/").text
    assert site.get("/id/cara-main/").headers["Location"].endswith("/id/belajar/")
    assert site.get("/id/app.webmanifest").json()["name"] == "Kartu Kita"
    assert "Belum selesai" in signed_in(site).get("/admin/").text
    assert "Belum selesai" not in site.get("/id/tanya-jawab/").text
    assert site.get("/en/features/").status_code == 404
    assert "/en/draw-2/" not in site.get("/sitemap.xml").text
    assert "Orangutan kami." in site.get("/id/artikel/").text


def test_unedited_pages_get_the_new_text(site):
    assert "kelompok tiga kartu" in site.get("/id/pengambilan-3/").text
    assert 'id="searches"' in site.get("/en/privacy/").text


def test_puzzles_arrive_and_join_the_menu_that_nobody_edited(site):
    assert site.get("/id/play/guide/puzzles/").headers["Location"] == "/id/teka-teki/"
    assert "data-board" in site.get("/id/teka-teki/").text
    assert 'href="/en/puzzles/"' in site.get("/en/").text.partition("</header>")[0]


def test_its_editors_and_readers_get_what_is_new(site):
    editor = signed_in(site)
    assert editor.get("/admin/labels/").status_code == 200
    assert "/identity/" in editor.get("/admin/settings/guides/identity/").headers["Location"]
    assert "/id/artikel/" in site.get("/id/cari/?q=orangutan").text
    assert "<daily-calendar>" in site.get("/id/harian/").text
    assert "/en/daily/" in site.get("/sitemap.xml").text
    assert 'href="/id/tentang/"' in site.get("/id/").text  # though the menu was edited
    assert "/id/artikel-1/" in site.get("/id/pages.html").text  # beside the editors' own page
