import io
import re
from contextlib import contextmanager
from datetime import timedelta
from importlib import import_module

import pytest
from django.apps import apps
from django.contrib.auth.models import Group, User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.urls import reverse
from django.utils import timezone
from wagtail.images.models import Image
from wagtail.models import Revision

from guides.editing.accounts import create_editors_group, first_account_advice, set_up_workflow
from guides.editing.schedule import publish_and_expire
from guides.editing.translations import outdated_translations
from guides.models import FaqPage
from guides.starter.install import find
from tests.guides.editing import (
    add_guide,
    heading,
    hrefs,
    publish,
    save_in_admin,
    stream,
    translate,
    visit,
)

PASSWORD = "tujuh kolom empat fondasi"


@pytest.fixture
def add_editor(monkeypatch):
    def run(*args, password=PASSWORD):
        monkeypatch.setattr("sys.stdin", io.StringIO(f"{password}\r\n"))
        call_command("addeditor", *args, stdout=io.StringIO())

    return run


def test_there_is_no_account_until_the_operator_makes_one(client, add_editor):
    assert not User.objects.exists()
    assert "solitaire addeditor NAME" in first_account_advice("solitaire")
    add_editor("editor")
    assert first_account_advice("solitaire") == ""
    assert client.login(username="editor", password=PASSWORD)
    assert client.get("/admin/").status_code == 200
    assert not User.objects.get().is_superuser


@pytest.mark.parametrize(
    ("name", "password", "cause"),
    [
        ("new", "", "empty"),
        ("new", "12345", "too short"),
        ("a b", PASSWORD, "valid username"),
        ("editor", PASSWORD, "changepassword"),
    ],
)
def test_bad_account_is_refused_with_its_cause(editor, add_editor, name, password, cause):
    with pytest.raises(CommandError, match=cause):
        add_editor(name, password=password)
    assert User.objects.count() == 1


def test_password_is_reset_by_mail(client, editor, settings, mailoutbox):
    settings.WAGTAIL_PASSWORD_RESET_ENABLED = True
    settings.WAGTAILADMIN_BASE_URL = "https://kartu.example"
    client.post(reverse("wagtailadmin_password_reset"), {"email": "editor@example.org"})
    [path] = re.findall(r"https://kartu\.example(/admin/\S+)", mailoutbox[0].body)
    client.post(client.get(path).url, {"new_password1": PASSWORD, "new_password2": PASSWORD})
    assert client.login(username="editor", password=PASSWORD)


def test_password_is_reset_without_mail_as_the_login_page_says(client, editor, monkeypatch):
    command = visit(client, "/admin/login/").code.text
    monkeypatch.setattr("getpass.getpass", lambda prompt: PASSWORD)
    call_command(command, "editor", stdout=io.StringIO())
    assert client.login(username="editor", password=PASSWORD)


def test_editors_reach_the_content_and_nothing_else(editor):
    home, menu = find("home", "en").pk, find("menu", "id").pk
    allowed = [f"pages/{home}/edit", f"pages/{home}/history", f"pages/add/guides/guidepage/{home}"]
    allowed += [f"snippets/guides/menu/edit/{menu}", "images/multiple/add", "redirects"]
    refused = ["users", "groups", "locales", "collections", f"snippets/guides/menu/delete/{menu}"]
    statuses = {path: editor.get(f"/admin/{path}/").status_code for path in allowed + refused}
    assert statuses == dict.fromkeys(allowed, 200) | dict.fromkeys(refused, 302)


@pytest.mark.parametrize("key", ["home", "draw-2"])
@pytest.mark.parametrize("action", ["delete", "move", "copy"])
def test_nobody_can_delete_move_or_copy_a_game_page(admin_client, key, action):
    page = find(key, "id")
    url = reverse(f"wagtailadmin_pages:{action}", args=[page.pk])
    assert admin_client.get(url).url == "/admin/"
    admin_client.post(f"/admin/bulk/wagtailcore/page/delete/?id={page.pk}")
    assert find(key, "id")


def test_no_page_can_be_made_private(admin_client):
    page = add_guide("umum")
    url = reverse("wagtailadmin_pages:set_privacy", args=[page.pk])
    admin_client.post(url, {"restriction_type": "login"})
    assert not page.view_restrictions.exists()


def test_each_language_has_one_faq_page():
    assert not FaqPage.can_create_at(find("home", "id"))
    find("faq", "id").delete()
    assert FaqPage.can_create_at(find("home", "id"))


def test_address_that_the_site_uses_is_refused(editor):
    for slug in ("play", "cari"):
        response = save_in_admin(editor, add_guide(f"not-{slug}"), slug=slug)
        assert "uses this address" in response.context["form"].errors["slug"][0]


@pytest.mark.parametrize("name", ["x.svg", "x.html", "x.png"])
def test_only_real_bitmaps_can_be_uploaded(editor, name):
    script = b'<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>'
    data = {"title": "x", "file": SimpleUploadedFile(name, script)}
    assert "file" in editor.post("/admin/images/add/", data).context["form"].errors
    assert not Image.objects.exists()
    assert editor.get("/admin/documents/", follow=True).status_code == 404


def test_scheduled_text_goes_live_when_due(client, editor):
    page = add_guide("jadwal", heading("Lama"))
    tomorrow = f"{timezone.now() + timedelta(days=1):%Y-%m-%d %H:%M}"
    save_in_admin(editor, page, heading("Baru"), go_live_at=tomorrow)
    publish_and_expire()
    assert visit(client, page).article.h2.text == "Lama"
    revision, past = Revision.objects.get(approved_go_live_at__isnull=False), timezone.now()
    revision.approved_go_live_at = revision.content["go_live_at"] = past
    revision.save()
    publish_and_expire()
    assert visit(client, page).article.h2.text == "Baru"


def test_report_lists_a_translation_from_its_sources_change_until_it_is_published(editor):
    assert outdated_translations() == []
    page = add_guide("kartu")
    save_in_admin(editor, page, heading("Lama"))
    english = publish(translate(page.specific_class.objects.get(pk=page.pk)))
    save_in_admin(editor, page, heading("Baru"), action="action-draft")
    assert outdated_translations() == []
    publish(page)
    edit, changes = hrefs(visit(editor, reverse("outdated-translations")), "tbody a")
    assert edit == reverse("wagtailadmin_pages:edit", args=[english.pk])
    assert {"Lama", "Baru"} <= set(visit(editor, changes).stripped_strings)
    publish(english)
    assert outdated_translations() == []


def test_report_follows_the_direction_of_translation_and_includes_the_menu():
    english = add_guide("cards", language="en")
    indonesian = publish(translate(english, "id"))
    publish(english)
    publish(find("menu", "id"), header=stream())
    listed = [row.translation.pk for row in outdated_translations()]
    assert listed == [indonesian.pk, find("menu", "en").pk]


def test_addeditor_waits_for_a_start_that_is_preparing_the_database(add_editor, monkeypatch):
    @contextmanager
    def lock_held_by_a_start(name):
        assert name == "setup"
        Group.objects.filter(name="Not yet").update(name="Editors")
        yield

    Group.objects.filter(name="Editors").update(name="Not yet")
    monkeypatch.setattr("solitaire.management.commands.addeditor.exclusive", lock_held_by_a_start)
    add_editor("sari")
    assert User.objects.get().has_perm("guides.publish_menu")


@pytest.mark.parametrize("when", ["first start", "upgrade"])
def test_editors_who_came_before_the_first_start_get_their_rights(editor, when):
    def rights():
        on_pages = group.page_permissions.values_list("permission", flat=True)
        return {*group.permissions.all()}, {*on_pages}, group.groupapprovaltask_set.count()

    group = Group.objects.get(name="Editors")
    whole = rights()
    # As Wagtail's sample group of that name is.
    group.permissions.set(group.permissions.filter(codename="access_admin"))
    group.page_permissions.filter(permission__codename="publish_page").delete()
    group.groupapprovaltask_set.clear()
    if when == "upgrade":
        import_module("guides.migrations.0004_mend_editors_and_name_menus").mend_editors(apps, None)
    else:
        create_editors_group()
        set_up_workflow()
    assert rights() == whole
