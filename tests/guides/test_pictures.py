import io
import logging
import struct
from contextlib import nullcontext
from datetime import timedelta
from pathlib import Path

import pytest
from django.contrib.auth.models import Group, User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client
from django.utils import timezone
from PIL import ExifTags, ImageCms
from PIL import Image as Picture
from wagtail.images.models import Image

from guides.editing import publishing, uploads
from guides.models import Identity
from guides.pictures import normalise
from guides.pictures.earlier import normalise_earlier_pictures
from tests.guides.editing import add_guide, publish, save_in_admin, stream, visit

SECRET = b"Jalan Rahasia"
WAYS_IN = {"add": "file", "multiple/add": "files[]", "chooser/create": "image-chooser-upload-file"}


@pytest.fixture(autouse=True)
def folder(settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path
    return tmp_path


def picture(size, kind="JPEG", mode="L", colour=0, **options):
    content = io.BytesIO()
    Picture.new(mode, size, colour).save(content, kind, **options)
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


def photo(size=(800, 600), kind="JPEG"):
    """Taken with the phone on its side, and telling where in every way that it can."""
    exif = Picture.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSAreaInformation: SECRET}
    notes = {"exif": exif.tobytes(), "xmp": b"<x>%s</x>" % SECRET, "comment": SECRET}
    content = picture(size, kind, "RGB", "teal", **notes)
    assert SECRET in content
    return content + SECRET * (kind == "JPEG")


def telling(folder):
    return [path.name for path in folder.glob("*images/*") if SECRET in path.read_bytes()]


def test_a_phones_photo_is_kept_small_upright_and_without_its_place(client, editor):
    upload(editor, photo((8160, 6120)))
    image = Image.objects.get()
    assert (image.width, image.height, image.renditions.count()) == (1530, 2040, 2)
    assert not Picture.open(image.file.path).getexif().get_ifd(ExifTags.IFD.GPSInfo)
    assert shown(client, editor, image) == (1280, 1706)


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


@pytest.mark.parametrize("way", WAYS_IN)
@pytest.mark.parametrize(
    ("make", "name", "cause"),
    [
        (lambda: picture((900, 900))[:-3000], "a.jpg", "cut short"),
        (lambda: picture((900, 900), "PNG")[:-300], "a.png", "cut short"),
        (lambda: picture((90, 90), "GIF")[:-1] + b"!", "a.gif", "cut short"),
        (lambda: picture((90, 90), "GIF")[:-1] + b",", "a.gif", "cut short"),
        (lambda: picture((6000, 6000), "PNG", "1"), "a.png", "HEIC may have 25"),
        (lambda: picture((5100, 5000), progressive=True), "a.jpg", "a progressive JPEG"),
        (lambda: picture((4000, 3300), "WEBP", method=0), "a.webp", "any other picture 13"),
        (lambda: picture((90, 90), "TIFF"), "a.jpg", "not a picture in JPEG, PNG"),
        (lambda: picture((14000, 14000), "PNG", "1"), "a.png", "too large"),
        (lambda: b"words", "a.jpg", "not a picture"),
    ],
)
def test_a_picture_that_cannot_be_used_is_refused_with_its_cause(editor, way, make, name, cause):
    assert cause in upload(editor, make(), name, way).text
    assert not Image.objects.exists()


@pytest.mark.parametrize(
    ("mode", "chroma", "kept"), [("RGB", 420, 1), ("RGB", 444, 0), ("RGBA", 420, 0)]
)
def test_a_heic_that_takes_more_memory_has_the_lower_limit(editor, monkeypatch, mode, chroma, kept):
    monkeypatch.setitem(normalise.MOST_MEGAPIXELS, "heavy", 0.001)
    answer = upload(editor, picture((64, 64), "HEIF", mode, chroma=chroma), "a.heic")
    assert (Image.objects.count(), "too large" in answer.text) == (kept, not kept)


def test_an_upload_is_read_outside_the_edits_transaction(editor, monkeypatch):
    depths, read = [], uploads.Normalised
    monkeypatch.setattr(
        uploads, "Normalised", lambda f: depths.append(len(connection.atomic_blocks)) or read(f)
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


@pytest.mark.parametrize(
    ("kind", "name"),
    [
        ("JPEG", "a.jfif"),
        ("PNG", "a.png"),
        ("GIF", "a.gif"),
        ("WEBP", "misnamed.jpg"),
        ("AVIF", "a.avif"),
        ("HEIF", "IMG_0001.HEIC"),
    ],
)
def test_every_format_is_kept_upright_with_nothing_but_its_pixels(
    editor, folder, committed, kind, name
):
    upload(editor, photo((160, 120), kind), name)
    with committed():
        use_everywhere(image := Image.objects.get())
    assert (image.width, image.height) == ((160, 120) if kind == "GIF" else (120, 160))
    assert image.renditions.count() == 6
    assert not telling(folder)
    assert not any(Picture.open(path).getexif() for path in folder.glob("*images/*"))


def test_an_upload_whose_title_comes_later_is_normalised_too(editor, folder, monkeypatch):
    depths, read = [], uploads.Normalised.__init__
    monkeypatch.setattr(
        uploads.Normalised,
        "__init__",
        lambda *args: depths.append(len(connection.atomic_blocks)) or read(*args),
    )
    sent = {"title": "", "files[]": SimpleUploadedFile("a.heic", photo((160, 120), "HEIF"))}
    number = editor.post("/admin/images/multiple/add/", sent).json()["uploaded_file_id"]
    title = {f"uploaded-image-{number}-title": "Photo"}
    editor.post(f"/admin/images/multiple/create_from_uploaded_image/{number}/", title)
    assert Picture.open(Image.objects.get().file.path).size == (120, 160)
    assert not telling(folder)
    assert set(depths) == {len(connection.atomic_blocks)}  # outside the edits' transaction


SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
SWAPPED = SRGB.replace(b"rXYZ", b"----").replace(b"bXYZ", b"rXYZ").replace(b"----", b"bXYZ")


def grey_press():
    """A CMYK profile in which any inks print middle grey."""
    ramp, matrix = bytes(range(256)), struct.pack(">9i", *[65536, 0, 0, 0] * 2, 65536)
    table = b"mft1\0\0\0\0\4\3\2\0" + matrix + ramp * 4 + bytes([137, 128, 128]) * 16 + ramp * 3
    header = struct.pack(">I4xI", 144 + len(table), 0x04300000) + b"prtrCMYKLab " + SRGB[24:128]
    return header + struct.pack(">I4sII", 1, b"A2B0", 144, len(table)) + table


@pytest.mark.parametrize(
    ("kind", "mode", "colour", "options", "seen"),
    [
        ("JPEG", "CMYK", (0, 255, 255, 0), {}, (255, 0, 0, 255)),
        ("JPEG", "CMYK", (0, 255, 255, 0), {"icc_profile": SRGB}, (255, 0, 0, 255)),
        ("JPEG", "CMYK", (0, 255, 255, 0), {"icc_profile": grey_press()}, (128, 128, 128, 255)),
        ("JPEG", "RGB", "red", {"icc_profile": b"broken"}, (255, 0, 0, 255)),
        ("JPEG", "RGB", "red", {"exif": b"Exif\0\0broken"}, (255, 0, 0, 255)),
        ("PNG", "RGB", "red", {"exif": b"Exif\0\0II*\0\10"}, (255, 0, 0, 255)),
        ("PNG", "RGBA", (255, 0, 0, 99), {"icc_profile": SWAPPED}, (0, 0, 255, 99)),
        ("PNG", "I;16", 0x8080, {}, (128, 128, 128, 255)),
        ("PNG", "LA", (50, 99), {}, (50, 50, 50, 99)),
        ("PNG", "RGB", "black", {"transparency": (0, 0, 0)}, (0, 0, 0, 0)),
    ],
)
def test_colours_are_kept_in_srgb(editor, kind, mode, colour, options, seen):
    upload(editor, picture((40, 30), kind, mode, colour, **options))
    Identity(share_picture=(image := Image.objects.get())).share_url()
    kept = Picture.open(image.file.path)
    assert kept.convert("RGBA").getpixel((9, 9)) == pytest.approx(seen, abs=3)
    assert "icc_profile" not in kept.info
    shared = image.renditions.get(filter_spec__startswith="fill")
    assert Picture.open(shared.file.path).mode == "RGB"


@pytest.mark.parametrize("way", WAYS_IN)
def test_the_editor_is_told_that_an_animation_becomes_a_still(editor, way):
    frames = {"save_all": True, "append_images": [Picture.new("RGB", (40, 30), "red")]}
    answer = upload(editor, picture((40, 30), "GIF", "RGB", **frames), "a.gif", way)
    assert "a still" in (editor.get(answer.url) if answer.status_code == 302 else answer).text
    upload(editor, picture((40, 30), "MPO", "RGB", **frames))
    assert Image.objects.latest("pk").title == "Photo"


def test_an_address_never_gets_another_content(editor, committed):
    addresses = []
    for colour in ("red", "blue"):
        upload(editor, picture((600, 400), "PNG", "RGB", colour), f"{'chart' * 30}.png")
        image = Image.objects.get()
        addresses += [image.file.url, *(each.url for each in image.renditions.all())]
        with committed():
            editor.post(f"/admin/images/{image.pk}/delete/")
        assert editor.get(image.file.url).status_code == 404
    assert len(set(addresses)) == 6


def test_only_a_picture_that_needs_its_memory_stops_the_solver(editor, monkeypatch):
    stops = []
    monkeypatch.setattr(
        normalise.solvers,
        "making_room",
        lambda even_if_ready: nullcontext(stops.append(even_if_ready)),
    )
    upload(editor, picture((8160, 6120)))
    upload(editor, picture((800, 600), "WEBP"))
    upload(editor, picture((3000, 2400), "WEBP", method=0))
    assert stops == [False, False, True]


def test_a_failure_to_size_is_logged_and_the_rest_runs(new_image, committed, monkeypatch, caplog):
    image, tried = new_image(), []
    monkeypatch.setattr(publishing, "sizes", lambda *args: tried.append(args) or 1 / 0)
    with caplog.at_level(logging.ERROR), committed():
        add_guide("foto", ("image", {"image": image.pk, "alt": "Foto"}))
    assert len(tried) == 2
    assert "division by zero" in caplog.text


@pytest.fixture
def writer():
    client = Client(headers={"Accept-Language": "en"})
    user = User.objects.create_user("writer")
    user.groups.add(Group.objects.get(name="Writers"))
    client.force_login(user)
    return client


def change_in_every_way(client, image):
    """Yields the picture as it is stored after each."""
    point = {f"focal_point_{name}": 9 for name in ("x", "y", "width", "height")}
    for path, form in [
        (f"images/{image.pk}/", {"title": "A", "file": SimpleUploadedFile("b.jpg", photo())}),
        (f"images/{image.pk}/", {"title": "A"} | point),
        (f"images/multiple/{image.pk}/", {f"image-{image.pk}-title": "B"}),
        (f"bulk/wagtailimages/image/delete/?id={image.pk}", {}),
        (f"images/multiple/{image.pk}/delete/", {}),
        (f"images/{image.pk}/delete/", {}),
    ]:
        yield client.post(f"/admin/{path}", form, follow=True), list(Image.objects.values())


@pytest.mark.parametrize("use", ["body", "share", "icon", "scheduled", "dropped in a draft"])
def test_a_writer_cannot_change_a_picture_that_is_live(writer, use):
    upload(writer, picture((80, 60)))
    image, before, page = Image.objects.get(), list(Image.objects.values()), add_guide("foto")
    body = stream(("image", {"image": image.pk, "alt": "Foto"}))
    if use == "icon":
        Identity.objects.create(icon=image)
    elif use == "share":
        publish(page, share_picture=image)
    elif use == "scheduled":
        publish(page, body=body, go_live_at=timezone.now() + timedelta(days=1))
    else:
        page = publish(page, body=body)
    if use == "dropped in a draft":
        save_in_admin(writer, page, action="action-save")
    for answer, stored in change_in_every_way(writer, image):
        assert stored == before
        assert "only an editor" in answer.text
    assert Path(image.file.path).exists()


@pytest.mark.parametrize("who", ["writer", "editor"])
def test_a_writer_changes_a_drafts_picture_and_an_editor_a_live_one(request, who):
    upload(client := request.getfixturevalue(who), picture((80, 60)))
    image = Image.objects.get()
    block = "image", {"image": image.pk, "alt": "Foto"}
    action = "action-publish" if who == "editor" else "action-save"
    save_in_admin(client, add_guide("foto"), block, action=action)
    stored = [stored for _, stored in change_in_every_way(client, image)]
    assert (stored[0][0]["width"], stored[1][0]["focal_point_x"], stored[3]) == (600, 9, [])


def stored_earlier(folder, name, content):
    (path := folder / name).parent.mkdir(exist_ok=True)
    path.write_bytes(content)
    return path


def test_earlier_files_are_normalised_once_and_again_when_a_backup_brings_them_back(folder):
    names = {"original_images/a.webp": "WEBP", "images/a.png": "PNG", "avatar_images/a.jpg": "JPEG"}
    for _ in range(2):
        paths = [stored_earlier(folder, name, photo(kind=kind)) for name, kind in names.items()]
        normalise_earlier_pictures()
        assert not telling(folder)
    assert [Picture.open(path).format for path in paths] == list(names.values())
    times = [path.stat().st_mtime_ns for path in paths]
    normalise_earlier_pictures()
    assert times == [path.stat().st_mtime_ns for path in paths]


@pytest.mark.parametrize("length", [-900, 300])
def test_an_earlier_file_that_is_cut_short_is_kept_but_not_served(folder, length):
    stored_earlier(folder, "original_images/a.jpg", content := photo()[:length])
    assert telling(folder)
    normalise_earlier_pictures()
    assert not telling(folder)
    assert (folder / "unreadable-a.jpg").read_bytes() == content


def test_a_whole_photo_stored_earlier_keeps_its_focal_point(folder):
    whole, content = Picture.new("L", (2000, 8000)), io.BytesIO()
    whole.paste(255, (0, 3000, 2000, 5000))
    whole.save(content, "JPEG")
    stored_earlier(folder, name := "original_images/t.jpg", content.getvalue())
    point = {"x": 1000, "y": 4000, "width": 100, "height": 100}
    point = {f"focal_point_{name}": value for name, value in point.items()}
    Image.objects.bulk_create([Image(title="T", file=name, width=2000, height=8000, **point)])
    normalise_earlier_pictures()
    Identity(share_picture=(image := Image.objects.get())).share_url()
    assert (image.width, image.height) == (1000, 4000)
    shared = image.renditions.get(filter_spec__startswith="fill")
    assert Picture.open(shared.file.path).convert("L").getextrema()[0] > 200
