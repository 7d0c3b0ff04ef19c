"""`kill -9` at the worst moments."""

import json
import secrets
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import requests

from solitaire.backup.scratch import scratch_folder
from tests.formats.site_samples import BACKUP
from tests.site.homes import moves, publish, signed_in
from tests.sites import Visitor, wait_until

# Runs `ACTION`, and dies at the given call of a method, before it does anything.
DIE_IN = """
import itertools, os, signal
from django.core.management import call_command
from {module} import {owner}
original, calls = {owner}.{method}, itertools.count(1)
def dying(*args, **kwargs):
    if next(calls) == {call}:
        os.kill(os.getpid(), signal.SIGKILL)
    return original(*args, **kwargs)
{owner}.{method} = dying
{action}
"""
PAGES = "from wagtail.models import Page; print(Page.objects.count(), Page.find_problems())"
REPORTS = """
import json
from play.models import Receipt, Tally
tokens = [receipt.pk for receipt in Receipt.objects.all()]
print(json.dumps([tokens, sum(tally.played for tally in Tally.objects.all())]))
"""


def die_in(home, method, call, action="call_command('setup')"):
    module, owner, method = method.rsplit(".", 2)
    code = DIE_IN.format(module=module, owner=owner, method=method, call=call, action=action)
    result = home.run("shell", "-v0", "-c", code)
    assert result.returncode == -signal.SIGKILL, result.stderr


def test_a_first_start_killed_again_and_again_is_finished_by_two_at_once(empty_home, home):
    recording = "django.db.migrations.recorder.MigrationRecorder.record_applied"
    die_in(empty_home, "pathlib.Path.replace", 2)  # while building the static files
    die_in(empty_home, recording, 1)  # with the tables made, and the migration not yet noted
    die_in(empty_home, "django.contrib.contenttypes.models.ContentTypeManager.clear_cache", 1)
    die_in(empty_home, "wagtail.models.Page.save_revision", 3)  # among the starter pages
    with ExitStack() as stack, ThreadPoolExecutor() as threads:
        sites = list(threads.map(stack.enter_context, [empty_home.serving(), empty_home.serving()]))
        assert [site.get("/id/").status_code for site in sites] == [200, 200]
        player = Visitor(sites[0])
        board = player.press_stock()
        player.site = sites[1]  # which must have the same secret key
        assert moves(player.press_stock(board)) == ["d", "d"]
    assert empty_home.script(PAGES) == home.script(PAGES)


def test_a_publish_killed_half_way_leaves_no_trace(home):
    home.add_editor()
    before = home.script(PAGES)
    action = """
from django.contrib.auth.models import User
from django.test import Client
from wagtail.models import Page
editor = Client(HTTP_HOST="localhost")
editor.force_login(User.objects.get())
form = {"title": "Half", "slug": "half", "body-count": 0, "action-publish": "1"}
editor.post(f"/admin/pages/add/guides/guidepage/{Page.objects.filter(depth=2)[0].pk}/", form)
"""
    die_in(home, "wagtail.models.Revision.publish", 1, action)
    assert home.script(PAGES) == before


def test_everything_acknowledged_before_a_kill_is_there_after_it(home):
    home.add_editor()
    published, played, reported = [], {}, []

    def until_killed(work):
        with suppress(requests.RequestException):
            while True:
                work()

    def edit():
        publish(editor, slug := f"halaman-{len(published)}")
        published.append(slug)

    def play():
        played[player] = moves(player.press_stock())

    def report():
        token = secrets.token_hex(8)
        if Visitor(site).report(token).status_code == 200:
            reported.append(token)

    with home.serving() as site, ThreadPoolExecutor(5) as threads:
        editor, player = signed_in(site), Visitor(site)
        work = threads.map(until_killed, [edit, play, report, report, report])
        try:
            wait_until(lambda: len(published) >= 2 and played and len(reported) >= 20)
        finally:
            site.process.kill()
        list(work)
    with home.serving(port=site.port) as site:
        assert {site.get(f"/id/{slug}/").status_code for slug in published} == {200}
        assert len(moves(player.get("/en/play/session/1/"))) >= len(played[player])
        publish(editor, "sesudahnya")
    tokens, counted = json.loads(home.script(REPORTS))
    assert set(reported) <= set(tokens)
    assert counted == len(tokens)


def test_a_killed_backup_leaves_nothing(home, tmp_path):
    die_in(home, "zipfile.ZipFile.write", 2, f"call_command('backup', '{tmp_path}/')")
    wait_until(lambda: not list(tmp_path.iterdir()))
    assert not list(home.data_dir.glob("*/**/secret-key"))


def test_a_killed_restore_leaves_no_copy_and_can_be_tried_again(empty_home):
    # By then the uploads and the database are in place, but not the secret key.
    die_in(empty_home, "pathlib.Path.chmod", 1, f"call_command('restore', '{BACKUP}')")
    wait_until(lambda: not list(empty_home.data_dir.rglob("secret-key")))
    empty_home.do("restore", BACKUP)
    assert "There is a site here already" in empty_home.run("restore", BACKUP).stderr


def test_a_start_says_that_a_restore_was_cut_short_and_guards_the_site_from_then_on(home):
    (home.data_dir / "restoring").touch()
    (left := home.data_dir / ".solitaire-scratch-1/work").mkdir(parents=True)
    assert "A restore was cut short" in home.run("setup").stderr
    assert not left.parent.exists()
    assert "There is a site here already" in home.run("restore", BACKUP).stderr


def test_what_a_power_cut_left_is_swept_but_not_what_is_in_use(tmp_path):
    (tmp_path / ".solitaire-scratch-1/work").mkdir(parents=True)
    (tmp_path / "backup-20260101").mkdir()
    with scratch_folder(tmp_path) as first, scratch_folder(tmp_path) as second:
        assert set(tmp_path.glob("*/work")) == {first, second}
    assert [path.name for path in tmp_path.iterdir()] == ["backup-20260101"]
