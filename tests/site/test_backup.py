import hashlib
import json
import os
import re
import shutil
import sqlite3
import subprocess
import sys
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from solitaire.labels.messages import Message
from solitaire.management.commands.backup import _gather_translations
from tests.formats.site_samples import BACKUP
from tests.site.homes import Home, moves, publish, signed_in
from tests.sites import ROOT, SOLITAIRE, Visitor, environment


def test_a_backup_of_a_busy_site_restores_elsewhere(home, empty_home, tmp_path):
    home.add_editor()
    home.script(
        'Identity.objects.create(name="Kartu Kita");'
        'Label.objects.create(language="id", key="Page not found", text="Kesasar")'
    )
    (home.data_dir / "uploads/images").mkdir(parents=True, exist_ok=True)
    (home.data_dir / "uploads/images/kartu ♠.png").write_bytes(b"a picture")
    with home.serving() as site, ThreadPoolExecutor() as threads:
        editor, player = signed_in(site), Visitor(site)
        publish(editor, "zebra", "Zebra")
        board = player.press_stock()
        backup = threads.submit(home.do, "backup", tmp_path)
        while not backup.done():
            board = player.press_stock(board)
            time.sleep(0.1)
    empty_home.variables["SOLITAIRE_UPLOADS_DIR"] = str(tmp_path / "pictures")
    empty_home.do("restore", backup.result().strip())
    with empty_home.serving(port=site.port) as site:
        assert site.get("/media/images/kartu ♠.png").content == b"a picture"
        assert "/id/zebra/" in site.get("/id/cari/?q=zebra").text
        assert re.search("Kartu Kita.*<h1>Kesasar", site.get("/id/tiada/").text, re.DOTALL)
        assert 1 <= len(moves(player.get("/en/play/session/1/"))) <= len(moves(board))
        publish(editor, "sesudahnya")  # still signed in, and new rows get new numbers


def test_nothing_is_overwritten_unasked(home, tmp_path):
    (tmp_path / "old.zip").write_text("an earlier backup")
    assert "--overwrite" in home.run("backup", tmp_path / "old.zip").stderr
    assert (tmp_path / "old.zip").read_text() == "an earlier backup"
    with home.serving() as site:
        refused = home.run("restore", BACKUP)
        assert (refused.returncode, "--overwrite" in refused.stderr) == (1, True)
        assert "/id/contoh/" not in site.get("/sitemap.xml").text
        home.do("restore", BACKUP, "--overwrite")
        assert "/id/contoh/" in site.get("/sitemap.xml").text


def test_a_ruined_database_is_named_and_can_be_restored_over(tmp_path):
    home = Home(tmp_path)
    (tmp_path / "solitaire.sqlite3").write_text("rubbish" * 1000)
    assert home.run("setup").stderr.startswith("SOLITAIRE_DATA_DIR: can't open")
    assert "is damaged" in home.run("backup", tmp_path).stderr
    home.do("restore", BACKUP, "--overwrite")
    assert next(tmp_path.glob("damaged-*.sqlite3")).read_text().startswith("rubbish")
    with closing(sqlite3.connect(tmp_path / "solitaire.sqlite3")) as database:
        assert database.execute("SELECT 1 FROM wagtailcore_page WHERE slug = 'contoh'").fetchall()


def test_a_folder_with_no_site_gives_no_backup(tmp_path):
    assert "There is no site" in Home(tmp_path).run("backup", tmp_path).stderr
    assert not list(tmp_path.iterdir())


# A write that only the log holds, as a crash leaves it.
UNFOLDED = """
import os, sqlite3, sys
database = sqlite3.connect(sys.argv[1], isolation_level=None)
database.execute("CREATE TABLE latest (x)")
os._exit(0)
"""


def on_a_small_disk(folder, setup, *args, data_dir, program=SOLITAIRE):
    """Run a command with a disk of its own at `folder`, after the shell's `setup`."""
    mount = f"mount -t tmpfs -o size=40m none {folder}"
    unshare = ["unshare", "--map-root-user", "--mount", "sh", "-ec"]
    folder.mkdir()
    if not shutil.which("unshare") or subprocess.run([*unshare, mount]).returncode:
        pytest.skip("no disk can be mounted here")
    command = [*unshare, f'{mount}; {setup}; exec "$@"', "-", *program, *map(str, args)]
    return subprocess.run(command, env=environment(data_dir), capture_output=True, text=True)


@pytest.mark.parametrize("trouble", ["cat /dev/zero >{}/rest || true", "mount -o remount,ro {}"])
def test_a_full_or_read_only_disk_can_be_backed_up(data_dir, tmp_path, trouble):
    subprocess.run([sys.executable, "-c", UNFOLDED, data_dir / "solitaire.sqlite3"], check=True)
    (data_dir / "solitaire.sqlite3-shm").unlink()
    (data_dir / "secret-key").write_text("the key")
    disk, archive = tmp_path / "disk", tmp_path / "backup.zip"
    setup = f"cp -r {data_dir}/s* {disk}; {trouble.format(disk)}"
    result = on_a_small_disk(disk, setup, "backup", archive, data_dir=disk)
    assert result.returncode == 0, result.stderr
    with zipfile.ZipFile(archive) as files:
        assert files.read("secret-key") == b"the key"
        with closing(sqlite3.connect(files.extract("solitaire.sqlite3", tmp_path))) as database:
            assert database.execute("SELECT * FROM latest").fetchall() == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("command", "cause"), [("backup", "Can't write {}/"), ("setup", "DATA_DIR: can't write in {}")]
)
def test_the_disk_that_is_full_is_the_one_named(data_dir, tmp_path, command, cause):
    disk = tmp_path / "disk"
    args, home = ([disk], data_dir) if command == "backup" else ([], disk)
    fill = f"head -c {40 * 2**20 - 50_000} /dev/zero >{disk}/rest"
    result = on_a_small_disk(disk, fill, command, *args, data_dir=home)
    assert cause.format(disk) in result.stderr
    assert re.search("disk is full|No space left", result.stderr)


ON_A_FULL_DISK = """
import sys
from pathlib import Path
from tests.site.homes import signed_in
from tests.sites import serving
disk, label = Path(sys.argv[1]), sys.argv[2]
with serving(disk) as site:
    print(site.get("/id/").status_code, site.get("/id/cari/?q=raja").status_code)
    print(site.get("/health/").status_code)
    (disk / "rest").unlink()
    editor = signed_in(site)
    editor.headers["Accept-Language"] = "en"
    try:
        (disk / "rest").write_bytes(bytes(40 * 2**20))
    except OSError:
        answer = editor.submit(label, id="Kesasar")
    print(answer.status_code, "disk is full" in answer.text)
    (disk / "rest").unlink()
    print(editor.submit(label, id="Kesasar").status_code, "Kesasar" in site.get("/id/tiada/").text)
"""


def test_a_site_restarts_on_a_full_disk_and_tells_its_editors(data_dir, tmp_path):
    Home(data_dir).do("setup")
    Home(data_dir).add_editor()
    disk, label = tmp_path / "disk", f"/admin/labels/{Message('Page not found', {}).id}/"
    setup = f"cp -a {data_dir}/* {disk}; cat /dev/zero >{disk}/rest || true; cd {ROOT}"
    python = [sys.executable, "-c", ON_A_FULL_DISK]
    result = on_a_small_disk(disk, setup, disk, label, data_dir=disk, program=python)
    assert result.stdout.splitlines() == ["200 200", "503", "507 True", "302 True"], result.stderr


def test_a_site_s_own_translations_are_in_its_backup(data_dir, tmp_path, settings):
    """One lies in the data folder, and one beside the shipped ones, as in a checkout."""
    settings.DATA_DIR, settings.CATALOGUE_DIR = data_dir, tmp_path / "checkout"
    for root, language in [("data/locale", "id"), ("checkout", "id"), ("checkout", "jv")]:
        (folder := tmp_path / root / language / "LC_MESSAGES").mkdir(parents=True)
        (folder / "django.po").write_text(f"# {root}")
    _gather_translations(tmp_path / "gathered")
    gathered = {p.parts[-3]: p.read_text() for p in (tmp_path / "gathered").rglob("*.po")}
    assert gathered == {"id": "# data/locale", "jv": "# checkout"}
    with zipfile.ZipFile(Home(data_dir).do("backup", tmp_path).strip()) as archive:
        assert archive.read("locale/id/LC_MESSAGES/django.po") == b"# data/locale"


def test_a_trailing_separator_names_a_folder(home, tmp_path):
    archive = Path(home.do("backup", f"{tmp_path}/new/backups/").strip())
    assert archive.parent == tmp_path / "new/backups"
    assert zipfile.is_zipfile(archive)


def test_a_check_needs_no_site_and_makes_none(tmp_path):
    assert "is a sound backup" in Home(tmp_path / "data").do("restore", "--check", BACKUP)
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give files away")
def test_root_restores_for_the_owner_of_the_data_folder(empty_home, tmp_path):
    data, uploads, outside = empty_home.data_dir, tmp_path / "pictures", tmp_path / "outside"
    data.mkdir()
    os.chown(data, 4711, 4712)
    outside.touch()
    (data / "link").symlink_to(outside)
    empty_home.do("restore", BACKUP, SOLITAIRE_UPLOADS_DIR=str(uploads))
    made = [data / "secret-key", *data.rglob("*"), uploads, *uploads.rglob("*")]
    assert {(path.lstat().st_uid, path.lstat().st_gid) for path in made} == {(4711, 4712)}
    assert outside.stat().st_uid == 0


def repacked(path, members=None, manifest=None, sign=True):
    with zipfile.ZipFile(BACKUP) as sample:
        files = {name: sample.read(name) for name in sample.namelist()} | (members or {})
    listing = json.loads(files.pop("manifest.json")) | (manifest or {})
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            if content is not None:
                archive.writestr(name, content)
                if sign:
                    listing["files"][name] = hashlib.sha256(content).hexdigest()
        archive.writestr("manifest.json", json.dumps(listing))


def from_the_future(path):
    with zipfile.ZipFile(BACKUP) as sample:
        file = Path(sample.extract("solitaire.sqlite3", path.parent))
    with closing(sqlite3.connect(file)) as database, database:
        database.execute("INSERT INTO django_migrations VALUES (9999, 'guides', '9999_x', '')")
    repacked(path, {file.name: file.read_bytes()})


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: None, "No such file"),
        (lambda path: path.write_text("hello"), "not a backup"),
        (lambda path: path.write_bytes(BACKUP.read_bytes()[:-500]), "damaged"),
        (lambda path: zipfile.ZipFile(path, "w").close(), "no manifest.json"),
        (lambda path: repacked(path, {"secret-key": b"other"}, sign=False), "has changed"),
        (lambda path: repacked(path, {"solitaire.sqlite3": None}), "sqlite3 is missing"),
        (lambda path: repacked(path, {"solitaire.sqlite3": b"rubbish" * 99}), "database in"),
        (lambda path: repacked(path, {"uploads/../../x": b""}), "has no place"),
        (lambda path: repacked(path, {"locale/../x": b""}), "has no place"),
        (lambda path: repacked(path, manifest={"format": 3}), "newer release"),
        (lambda path: repacked(path, manifest={"files": 7}, sign=False), "can't be understood"),
        (from_the_future, "guides.9999_x"),
    ],
)
def test_a_bad_archive_is_refused_with_its_cause(tmp_path, spoil, cause):
    spoil(tmp_path / "backup.zip")
    with pytest.raises(CommandError, match=cause):
        call_command("restore", tmp_path / "backup.zip", "--overwrite")
