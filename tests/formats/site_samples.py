"""The samples of a site's database and backup.

`python -m tests.formats.site_samples` makes them. Those of a release are never made again: a
later format gets a new number beside them.
"""

import lzma
import tempfile
from pathlib import Path

from tests.site.homes import Home, signed_in

BACKUP = Path(__file__).with_name("backup-1.zip")
DATABASE = Path(__file__).with_name("database-1.sqlite3.xz")

_EDITS = """
from io import BytesIO
from django.core.files.images import ImageFile
from PIL import Image as Picture
from wagtail.images.models import Image
from guides.models import GamePage, GuidePage

home = GamePage.objects.get(depth=2, locale__language_code="id")
page = home.add_child(instance=GuidePage(title="Contoh ♠ terbit", slug="contoh"))
page.save_revision().publish()
page.refresh_from_db()
page.title = "Contoh draf"
page.save_revision()
Picture.new("RGB", (4, 4), "green").save(file := BytesIO(), "PNG")
Image.objects.create(title="Meja", file=ImageFile(file, "meja.png"))
"""


def check_sample_site(home, uploads=True):
    with home.serving() as site:
        assert "Contoh ♠ terbit" in site.get("/id/contoh/").text
        assert "data-board" in site.get("/en/").text
        assert 'href="/id/strategi/"' in site.get("/id/contoh/").text, "the upgrade adds new pages"
        assert "Contoh draf" in signed_in(site).get("/admin/pages/search/?q=contoh").text
        if uploads:
            assert site.get("/media/original_images/meja.png").content.startswith(b"\x89PNG")


def make_samples():
    with tempfile.TemporaryDirectory() as folder:
        home = Home(folder)
        home.do("setup")
        home.add_editor()
        home.script(_EDITS)
        home.do("backup", BACKUP, "--overwrite")
        DATABASE.write_bytes(lzma.compress(Path(folder, "solitaire.sqlite3").read_bytes()))


if __name__ == "__main__":
    make_samples()
