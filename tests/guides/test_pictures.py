import io
from pathlib import Path

import pytest
from django.core.files.images import ImageFile
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from PIL import ExifTags
from PIL import Image as Picture
from wagtail.images.models import Image

from guides.editing import uploads
from guides.models import Identity
from tests.guides.editing import add_guide, publish, save_in_admin, visit

WAYS_IN = {"add": "file", "multiple/add": "files[]", "chooser/create": "image-chooser-upload-file"}


def picture(size, kind="JPEG", mode="L", **options):
    content = io.BytesIO()
    Picture.new(mode, size).save(content, kind, **options)
    return content.getvalue()


def upload(editor, content, name="photo.jpg", way="add"):
    form = {"title": "Photo", "image-chooser-upload-title": "Photo"}
    form[WAYS_IN[way]] = SimpleUploadedFile(name, content)
    return editor.post(f"/admin/images/{way}/", form)


def shown(client, editor, image):
    page = add_guide("foto")
    save_in_admin(editor, page, ("image", {"image": image.pk, "alt": "Foto"}))
    found = visit(client, page).article.img
    return found and (int(found["width"]), int(found["height"]))


def test_a_phones_photo_is_kept_small_upright_and_without_its_place(client, editor):
    exif = Picture.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.IFD.GPSInfo] = (
        6,
        {ExifTags.GPS.GPSLatitudeRef: "S"},
    )
    upload(editor, picture((8160, 6120), exif=exif))
    image = Image.objects.get()
    assert (image.width, image.height, image.renditions.count()) == (2828, 2121, 2)
    assert not Picture.open(image.file.path).getexif().get_ifd(ExifTags.IFD.GPSInfo)
    assert shown(client, editor, image) == (1280, 1706)


def test_a_small_picture_is_kept_as_it_came(editor):
    upload(editor, content := picture((800, 600)))
    assert Path(Image.objects.get().file.path).read_bytes() == content


@pytest.mark.parametrize(
    ("size", "kind", "mode"),
    [
        ((1080, 20000), "JPEG", "L"),
        ((1, 30000), "PNG", "P"),
        ((30000, 1), "PNG", "RGBA"),
        ((17000, 20), "GIF", "P"),
        ((17000, 20), "JPEG", "CMYK"),
        ((17000, 20), "PNG", "I;16"),
        ((20, 17000), "PNG", "LA"),
    ],
)
def test_a_picture_of_any_shape_is_shown(client, editor, size, kind, mode):
    upload(editor, picture(size, kind, mode), f"photo.{kind.lower()}")
    assert shown(client, editor, Image.objects.get())
    assert editor.get("/admin/images/").status_code == 200


def test_a_tall_picture_that_is_in_the_library_whole_is_shown(client, editor):
    image = Image.objects.create(
        title="T", file=ImageFile(io.BytesIO(picture((1080, 20000))), "t.jpg")
    )
    assert shown(client, editor, image) == (569, 10540)


def test_a_picture_whose_file_is_gone_leaves_its_page_readable(client, editor, new_image):
    image = new_image()
    image.renditions.all().delete()
    Path(image.file.path).unlink()
    assert shown(client, editor, image) is None


def use_everywhere(image):
    Identity.objects.create(logo=image, icon=image, share_picture=image)
    return publish(add_guide("foto"), share_picture=image)


def test_the_logo_icon_and_share_picture_are_sized_before_a_reader_comes(
    client, new_image, committed
):
    with committed():
        page = use_everywhere(image := new_image())
    made = {rendition.url for rendition in image.renditions.all()}
    found = visit(client, page)
    icons = client.get("/id/app.webmanifest").json()["icons"]
    used = {found.select_one(".site-name img")["src"], *(icon["src"] for icon in icons)}
    used.add(found.select_one("[property='og:image']")["content"].removeprefix("http://testserver"))
    assert len(used) == 4
    assert used <= made


@pytest.mark.parametrize("size", [(1, 16000), (16000, 1), None])
def test_a_logo_or_share_picture_that_cannot_be_sized_leaves_the_site_readable(
    client, editor, size
):
    upload(editor, picture(size or (600, 600), "PNG"), "logo.png")
    image = Image.objects.get()
    if not size:
        Path(image.file.path).unlink()
    assert visit(client, use_everywhere(image)).select_one("[property='og:image']")["content"]
    assert client.get("/id/app.webmanifest").status_code == 200
    assert editor.get("/admin/images/").status_code == 200


def test_a_whole_photo_in_the_library_is_cut_around_its_focal_point():
    photo, content = Picture.new("L", (2000, 12000)), io.BytesIO()
    photo.paste(255, (0, 5000, 2000, 7000))
    photo.save(content, "JPEG")
    point = {"x": 1000, "y": 6000, "width": 100, "height": 100}
    point = {f"focal_point_{name}": value for name, value in point.items()}
    image = Image.objects.create(title="T", file=ImageFile(content, "t.jpg"), **point)
    Identity(share_picture=image).share_url()
    shared = image.renditions.get(filter_spec__startswith="fill")
    assert Picture.open(shared.file.path).convert("L").getextrema()[0] > 200


@pytest.mark.parametrize("way", WAYS_IN)
@pytest.mark.parametrize(
    ("make", "name", "cause"),
    [
        (lambda: picture((900, 900))[:-3000], "a.jpg", "cut short"),
        (lambda: picture((900, 900), "PNG")[:-300], "a.png", "cut short"),
        (lambda: picture((6000, 6000), "PNG", "1"), "a.png", "and any other 25"),
        (lambda: picture((14000, 14000), "PNG", "1"), "a.png", "too large"),
        (lambda: b"words", "a.jpg", "not a picture"),
    ],
)
def test_a_picture_that_cannot_be_used_is_refused_with_its_cause(editor, way, make, name, cause):
    assert cause in upload(editor, make(), name, way).text
    assert not Image.objects.exists()


def test_an_upload_is_read_outside_the_edits_transaction(editor, monkeypatch):
    depths, lightened = [], uploads.lightened
    monkeypatch.setattr(
        uploads, "lightened", lambda f: depths.append(len(connection.atomic_blocks)) or lightened(f)
    )
    upload(editor, picture((80, 60)))
    assert depths == [len(connection.atomic_blocks)]


def test_an_editors_own_picture_is_checked_and_served(editor):
    def send(content):
        form = {"theme-theme": "system", "theme-contrast": "system", "theme-density": "default"}
        form["avatar-avatar"] = SimpleUploadedFile("me.jpg", content)
        return editor.post("/admin/account/", form)

    assert "cut short" in send(picture((900, 900))[:-3000]).text
    assert "too narrow" in send(picture((2, 900))).text
    send(picture((900, 900)))
    source = visit(editor, "/admin/account/").select_one("img[src*=avatar_images]")["src"]
    assert b"JFIF" in editor.get(source).getvalue()
