"""Wagtail's own Indonesian is partial, and some of its words are never translated at all."""

import json
import re
from pathlib import Path
from urllib.parse import urlsplit

import polib
import pytest
import wagtail
from bs4 import BeautifulSoup, Comment, Doctype
from django.apps import apps
from django.contrib.auth.models import Group, User
from django.test import Client
from django.urls import reverse
from django.utils.translation import trans_real
from wagtail.contrib.redirects.models import Redirect
from wagtail.models import Page, PageLogEntry

from guides.models import Identity
from guides.starter.install import find
from solitaire.labels.messages import players_messages
from tests.guides.editing import add_guide, form, heading, publish, save_in_admin, translate, visit

WAGTAIL = Path(wagtail.__file__).parent
# Names, file formats, keys, and words that are Indonesian too.
NOT_ENGLISH = "english solitaire klondike ctrl shift alt esc avif gif jpeg jpg png webp logo guides"
UNREAD = ("script", "style", "textarea", "code")


def wagtails_messages():
    folders = [Path(app.path) for app in apps.get_app_configs() if app.name.startswith("wagtail")]
    return [
        entry
        for folder in folders
        for entry in polib.pofile(str(folder / "locale/en/LC_MESSAGES/django.po"))
        if not entry.occurrences[0][0].endswith("apps.py")
    ]


def indonesian():
    catalogue, texts = trans_real.translation("id"), {}
    while catalogue:
        texts = dict(catalogue._catalog.items()) | texts
        catalogue = catalogue._fallback
    return texts


def words(text):
    return set(re.findall(r"[^\W\d_]{2,}", re.sub(r"%\(\w+\)|\{\w+\}|<[^>]+>", " ", text).lower()))


@pytest.fixture
def english():
    """The words of Wagtail's and Django's messages that no Indonesian message has."""
    texts = indonesian()
    sources = " ".join(key if isinstance(key, str) else key[0] for key in texts)
    changed = " ".join(text for key, text in texts.items() if key and key != text)
    return (
        (words(sources) | {"none", "root", "editors", "writers"})
        - words(changed)
        - words(NOT_ENGLISH)
    )


def test_every_message_of_wagtail_has_its_indonesian():
    texts, messages = indonesian(), wagtails_messages()
    keys = [(e.msgid_with_context, 0) if e.msgid_plural else e.msgid_with_context for e in messages]
    assert len(keys) > 1000
    assert [key for key in keys if key not in texts] == []


def what_is_read(screen):
    """Each text that is shown or spoken."""
    for text in screen.find_all(string=True):
        is_markup = isinstance(text, Comment | Doctype) or text.parent.name in UNREAD
        if not (is_markup or text.find_parent("select", id=re.compile("time_zone"))):
            yield text
    for name in ("aria-label", "title", "placeholder", "alt", "data-w-tooltip-content-value"):
        yield from (each[name] for each in screen.select(f"[{name}]"))
    yield from (each.get("value", "") for each in screen.select("input[type=submit]"))


def parsed(response):
    is_dialog = "json" in response["Content-Type"]
    html = response.json().get("html", "") if is_dialog else response.text
    return BeautifulSoup(html, "html.parser")


def kind_of(url):
    return re.sub(r"(?<=labels/)\w+|\d+", "", urlsplit(url).path)


def walk(client, urls):
    """These screens, and one of each other kind that their links and menus lead to."""
    kinds = {*map(kind_of, urls), "/admin/logout/"}
    for url in urls:  # which grows
        response = client.get(url, follow=True)
        assert response.status_code in (200, 405), url
        yield url, (screen := parsed(response))
        links = [each["href"] for each in screen.select("a[href^='/admin/']:not([href*='/bulk/'])")]
        links += re.findall(r'"(/admin/[\w/-]+)"', str(screen.find(id="wagtail-sidebar-props")))
        for link in links:
            if kind_of(link) not in kinds:
                kinds.add(kind_of(link))
                urls.append(link)


def test_no_english_is_left_on_an_editors_or_writers_screens(client, editor, new_image, english):
    writer, user = Client(), User.objects.create_user("penulis")
    user.groups.add(Group.objects.get(name="Writers"))
    writer.force_login(user)
    for browser in (client, editor, writer):
        browser.defaults["HTTP_ACCEPT_LANGUAGE"] = "id"
    Page.objects.filter(locale__language_code="en").update(title="Inggris", draft_title="Inggris")
    PageLogEntry.objects.filter(page__title="Inggris").update(label="Inggris")
    home, image = find("home", "id"), new_image()
    Identity.objects.create(logo=image)
    page, later, sent, returned = map(add_guide, ["satu", "dua", "tiga", "empat"])
    Redirect.add_redirect("/lama", add_guide("anak", parent=page))
    publish(translate(page))
    save_in_admin(editor, page, heading("Terbit"), slug="esa")
    save_in_admin(editor, later, go_live_at="2100-01-01 10:00")
    for each in (sent, returned):
        save_in_admin(writer, each, heading("Usul"), action="action-submit")
    task = Page.objects.get(pk=returned.pk).current_workflow_task_state.pk
    editor.post(f"/admin/pages/workflow/action/{returned.pk}/reject/{task}/", {"comment": "Ulang"})
    task = Page.objects.get(pk=sent.pk).current_workflow_task_state.pk

    common = ["", "account/", "choose-page/", "choose-external-link/", "choose-anchor-link/"]
    common += ["choose-email-link/", "choose-phone-link/", "images/chooser/"]
    common += [f"pages/{each.pk}/edit/" for each in (sent, returned)]
    own = [f"pages/{each.pk}/{end}/" for each in (page, later) for end in ("edit", "history")]
    own += [
        f"bulk/wagtailcore/page/{action}/?id={page.pk}"
        for action in ("delete", "move", "publish", "unpublish")
    ]
    own += [
        f"bulk/wagtailimages/image/{action}/?id={image.pk}"
        for action in ("delete", "add_tags", "add_to_collection")
    ]
    own += [f"pages/add/guides/guidepage/{home.pk}/"]
    own += [f"pages/add/guides/guidepage/{home.pk}/preview/", "pages/search/?q=zzz"]
    own += [f"pages/workflow/action/{sent.pk}/reject/{task}/", f"pages/{returned.pk}/history/"]
    own += [f"pages/workflow/confirm_cancellation/{sent.pk}/", f"pages/{page.pk}/"]
    unsigned = page.revisions.earliest("pk")  # as a starter page's is
    own += [f"pages/{page.pk}/revisions/{unsigned.pk}/revert/"]
    screens = dict(walk(editor, [f"/admin/{path}" for path in common + own]))
    assert len(screens) > 60
    screens |= {f"writer {path}": visit(writer, f"/admin/{path}") for path in ("", *common[-2:])}
    screens["login"] = visit(client, "/admin/login/")
    refused = {
        "wrong password": client.post("/admin/login/", {"username": "editor", "password": "x"}),
        "empty heading": save_in_admin(editor, page, heading("")),
        "empty title": editor.post(f"/admin/pages/{page.pk}/edit/", form(page, title="")),
    }
    screens |= {name: parsed(each) for name, each in refused.items()}
    labels = {message.originals["en"] for message in players_messages().values()}
    found = {
        f"{text.strip()[:80]} {words(text) & english}": url
        for url, screen in screens.items()
        if not screen.select_one("[lang=en] .site-header")  # the preview of English text
        for text in what_is_read(screen)
        if words(text) & english and not ("/labels/" in url and text.strip() in labels)
    }
    assert found == {}


def test_the_admins_scripts_are_all_in_indonesian(editor):
    url = reverse("wagtailadmin_javascript_catalog")
    script = editor.get(url, headers={"Accept-Language": "id"}).text
    source = polib.pofile(str(WAGTAIL / "admin/locale/en/LC_MESSAGES/djangojs.po"))
    assert [e.msgid for e in source if f"{json.dumps(e.msgid_with_context)}:" not in script] == []


def test_a_new_editor_can_choose_a_language_without_giving_a_name_or_email(editor):
    chosen = {"locale-preferred_language": "id", "theme-theme": "system"}
    chosen |= {"theme-contrast": "system", "theme-density": "default"}
    assert editor.post("/admin/account/", chosen).status_code == 302
    assert visit(editor, "/admin/").html["lang"] == "id"


def test_labels_that_wagtail_never_translates(client, editor):
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = editor.defaults["HTTP_ACCEPT_LANGUAGE"] = "id"
    assert "Kata sandi" in visit(client, "/admin/login/").select_one("[for=id_password]").text
    for url in ("/admin/pages/", f"/admin/pages/{find('home', 'id').pk}/"):
        assert not re.search("Root|halaman-halaman", visit(editor, url).text), url


def test_a_tables_menu_is_in_the_editors_language(editor):
    url = f"/admin/pages/{add_guide('tabel').pk}/edit/"
    assert "Add a row above" in editor.get(url).text
    assert "Tambah baris di atas" in editor.get(url, HTTP_ACCEPT_LANGUAGE="id").text
