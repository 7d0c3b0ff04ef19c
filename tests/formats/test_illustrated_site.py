"""A site that release 1.1.0 made, with pictures, a label and reported games, is upgraded.

`database-3.sqlite3.xz` and `backup-3.zip` are that release's `setup`, then `addeditor sari`, then
`EDITS`, a visit to the article, `SEARCH` and one reported game.
"""

import io
import lzma
import re
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from tests.site.homes import Home, signed_in

DATABASE = Path(__file__).with_name("database-3.sqlite3.xz")
BACKUP = Path(__file__).with_name("backup-3.zip")
SEARCH = "/id/cari/?q=trenggiling"
# Or the site would delete it for its age.
SEARCHED_TODAY = """
from django.utils import timezone
from guides.models import MissedSearch
MissedSearch.objects.update(last_day=timezone.localdate())
"""
EDITS = """
from io import BytesIO
from django.core.files.images import ImageFile
from PIL import ExifTags, Image as Picture
from wagtail.images.models import Image
from guides.models import GuidePage, Identity, Label
from guides.starter.install import find
from tests.guides.editing import publish, stream, text

exif = Picture.Exif()
exif[ExifTags.Base.Model] = "Kamera Contoh"
exif[ExifTags.IFD.GPSInfo] = {1: "S", 2: (6.0, 10.0, 31.0), 3: "E", 4: (106.0, 49.0, 37.0)}
Picture.new("RGB", (640, 520), "teal").save(file := BytesIO(), "JPEG", exif=exif)
photo = Image.objects.create(title="Taman", file=ImageFile(file, "taman.jpg"))
picture = "image", {"image": photo.pk, "alt": "Taman kota", "caption": ""}
article = GuidePage(title="Main di taman", slug="taman", byline="Redaksi", share_picture=photo)
publish(find("articles", "id").add_child(instance=article), body=stream(picture))
publish(find("privacy", "en"), body=stream(text("<p>We keep nothing at all.</p>")))
Identity.objects.create(name="Kartu Kita", icon=photo)
Label.objects.create(language="id", key="Undo", text="Batalkan langkah")
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    home = Home(tmp_path_factory.mktemp("illustrated"))
    home.do("restore", BACKUP)
    home.script(SEARCHED_TODAY)
    with home.serving() as site:
        yield site


def test_its_article_keeps_its_picture(site):
    article = site.get("/id/artikel/taman/").text
    assert "Redaksi" in article
    picture = re.search(r'<img[^>]*alt="Taman kota"[^>]*>', article)[0]
    answer = site.get(re.search(r'src="([^"]+)"', picture)[1])
    assert answer.headers["Content-Type"].startswith("image/")


def test_its_pictures_keep_their_addresses_and_lose_their_metadata(site):
    with zipfile.ZipFile(BACKUP) as backup:
        names = [name for name in backup.namelist() if name.startswith("uploads/")]
        assert sum(b"Kamera Contoh" in backup.read(name) for name in names) >= 3
    addresses = {name.replace("uploads/", "/media/") for name in names}
    pages = site.get("/id/artikel/taman/").text + site.get("/id/app.webmanifest").text
    for address in addresses | set(re.findall(r'/media/[^" ]+', pages)):
        content = site.get(address).content
        assert b"Kamera Contoh" not in content
        assert not Image.open(io.BytesIO(content)).getexif()


def test_a_start_cleans_the_pictures_of_a_site_upgraded_in_place(tmp_path):
    (tmp_path / "solitaire.sqlite3").write_bytes(lzma.decompress(DATABASE.read_bytes()))
    with zipfile.ZipFile(BACKUP) as backup:
        photo = Path(backup.extract("uploads/original_images/taman.jpg", tmp_path))
    Home(tmp_path).do("setup")
    assert b"Kamera Contoh" not in photo.read_bytes()


def test_its_name_label_and_missed_search_are_kept(site):
    assert site.get("/id/app.webmanifest").json()["name"] == "Kartu Kita"
    assert "Batalkan langkah" in site.get("/id/").text
    assert "trenggiling" in signed_in(site).get("/admin/").text


def test_no_search_is_stored_while_its_privacy_page_denies_it(site):
    site.get("/id/cari/?q=kasuari")
    dashboard = signed_in(site).get("/admin/").text
    assert "kasuari" not in dashboard
    assert "data-paused" in dashboard


def test_its_database_opens_with_the_reported_game(tmp_path):
    (tmp_path / "solitaire.sqlite3").write_bytes(lzma.decompress(DATABASE.read_bytes()))
    home = Home(tmp_path)
    home.do("migrate")
    code = "from play.models import Tally; print(*Tally.objects.values_list('played', 'won'))"
    assert home.script(code) == "(1, 0)"


def test_the_vegas_guide_arrives_and_is_found(site):
    assert "/id/solitaire-vegas/#passes" in site.get("/id/cari/?q=sekali+putar").text
    guide = site.get("/en/vegas-solitaire/").text
    assert "scoring=vegas" in guide
    assert "Mean Vegas score" in guide
