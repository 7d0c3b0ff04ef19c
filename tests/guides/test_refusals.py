"""No action in the admin ends in a server error or a dead address, whichever way it is reached."""

import csv
import io
import json
from datetime import timedelta

import openpyxl
import pytest
from django.contrib.messages import get_messages
from django.db import connection
from django.utils import timezone
from wagtail.models import GroupApprovalTask, Locale, Page, Workflow, WorkflowTask

from guides.models import GuidePage, Menu
from guides.starter.install import find
from tests.guides.editing import (
    LESSON,
    add_guide,
    address,
    publish,
    save_in_admin,
    soup,
    stream,
    translate,
    visit,
)

UNFINISHED = ("practice", LESSON | {"solution": ""})


def said(response):
    assert response.status_code < 400
    return " ".join(str(message) for message in get_messages(response.wsgi_request))


def draft(slug, *blocks, parent=None, **fields):
    page = GuidePage(title=slug.title(), slug=slug, body=stream(*blocks), live=False, **fields)
    (parent or find("home", "id")).add_child(instance=page).save_revision(clean=False)
    return page


def bulk(client, action, *pages, **form):
    ids = "&".join(f"id={page.pk}" for page in pages)
    return client.post(f"/admin/bulk/wagtailcore/page/{action}/?{ids}", form)


def copy(client, page, parent, **form):
    form = {"new_title": "X", "new_slug": "x", "new_parent_page": parent.pk} | form
    return client.post(f"/admin/pages/{page.pk}/copy/", form)


def is_live(page):
    return Page.objects.get(pk=page.pk).live


def test_bulk_publish_refuses_what_the_form_would_and_publishes_the_rest(editor):
    unfinished, reserved, good = draft("separuh", UNFINISHED), draft("cari"), draft("baik")
    below, fine = draft("bawah", UNFINISHED, parent=good), draft("utuh", parent=good)
    later = draft("nanti", UNFINISHED, go_live_at=timezone.now() + timedelta(days=1))
    alias = good.create_alias(update_slug="alias")
    chosen = [unfinished, reserved, later, alias, good]
    message = said(bulk(editor, "publish", *chosen, include_descendants="on"))
    for title in ("Separuh", "Bawah", "Nanti"):
        assert f"“{title}” was left as it is. It is unfinished (Practice board)" in message
    assert "uses this address" in message
    assert "1 page and 1 child page have been published" in message
    assert [p for p in (unfinished, reserved, later, good, below, fine) if is_live(p)] == [
        good,
        fine,
    ]
    assert not later.scheduled_revision


@pytest.mark.parametrize("in_dialog", [False, True])
@pytest.mark.parametrize("cause", ["unfinished", "already in use"])
def test_approving_a_page_that_cannot_go_live_leaves_it_in_review(
    editor, admin_user, cause, in_dialog
):
    page = add_guide("lama")
    page.body, page.slug = stream(*[UNFINISHED] * (cause == "unfinished")), "tips"
    page.save_revision()
    workflow, task = Workflow.objects.create(name="W"), GroupApprovalTask.objects.create(name="T")
    task.groups.set(editor.get("/admin/").wsgi_request.user.groups.all())
    WorkflowTask.objects.create(workflow=workflow, task=task, sort_order=0)
    state = workflow.start(page, admin_user)
    if cause != "unfinished":
        add_guide("tips")
    url = f"/admin/pages/workflow/action/{page.pk}/approve/{state.current_task_state_id}/"
    response = editor.post(url, headers={"X-Requested-With": "XMLHttpRequest"} if in_dialog else {})
    assert cause in said(response)
    assert (response.json()["redirect"] if in_dialog else response.url) == "/admin/"
    state.refresh_from_db()
    assert (state.status, Page.objects.get(pk=page.pk).slug) == ("in_progress", "lama")


@pytest.mark.parametrize("how", [{}, {"publish_copies": "on"}, {"alias": "on"}])
def test_a_copy_to_the_other_language_is_refused_and_points_to_translate(editor, how):
    assert "“Translate”" in said(copy(editor, add_guide("kartu"), find("home", "en"), **how))
    assert not Page.objects.filter(slug="x").exists()


@pytest.mark.parametrize(
    ("form", "cause"),
    [
        ({"new_slug": "cari", "publish_copies": "on"}, "uses this address"),
        ({"new_slug": "play", "alias": "on"}, "uses this address"),
        ({"new_slug": "x" * 300}, "at most 255"),
        ({"new_title": "x" * 300}, "at most 255"),
    ],
)
def test_a_copy_that_could_not_be_served_is_refused(editor, form, cause):
    page, before = add_guide("kartu"), Page.objects.count()
    assert cause in said(copy(editor, page, find("home", "id"), **form))
    assert Page.objects.count() == before


@pytest.mark.parametrize("key", ["articles", "faq"])
def test_a_page_that_a_language_has_one_of_cannot_be_copied(editor, key):
    response = copy(editor, find(key, "id"), find("home", "id"), publish_copies="on")
    assert response.status_code < 400
    assert not Page.objects.filter(slug="x").exists()


def test_a_copy_in_its_own_language_is_served_with_its_subpages(client, editor):
    page = add_guide("kartu")
    add_guide("anak", parent=page)
    copy(editor, page, find("home", "id"), publish_copies="on", copy_subpages="on")
    assert visit(client, "/id/x/anak/").h1.text == "Anak"


def test_bulk_move_of_a_parent_its_child_and_a_namesake_leaves_every_page_served(client, editor):
    target, parent, other = add_guide("tujuan"), add_guide("induk"), add_guide("lain")
    child, namesake = add_guide("anak", parent=parent), add_guide("anak", parent=other)
    message = said(bulk(editor, "move", parent, child, namesake, chooser=target.pk))
    assert "already in use" in message
    assert "2 pages have been moved" in message
    moved = [Page.objects.get(pk=page.pk) for page in (parent, child, namesake)]
    assert [*map(address, moved)] == ["/id/tujuan/induk/", "/id/tujuan/anak/", "/id/lain/anak/"]
    assert all(visit(client, page) for page in moved)
    assert not any(Page.find_problems())


@pytest.mark.parametrize("action", ["delete", "unpublish"])
def test_a_parent_and_its_child_go_together_in_bulk(admin_client, action):
    parent = add_guide("induk")
    assert said(bulk(admin_client, action, parent, add_guide("anak", parent=parent)))
    assert not Page.objects.live().filter(slug__in=["induk", "anak"]).exists()
    assert not any(Page.find_problems())


def test_a_page_cannot_be_moved_to_the_other_language(editor):
    page, home = add_guide("kartu"), find("home", "en")
    bulk(editor, "move", page, chooser=home.pk)
    editor.post(f"/admin/pages/{page.pk}/move/{home.pk}/confirm/")
    assert Page.objects.get(pk=page.pk).get_parent().locale == page.locale


def test_translating_below_an_untranslated_page_is_refused(editor):
    child = add_guide("anak", parent=add_guide("induk"))
    english = {"locales": [find("home", "en").locale_id]}
    response = editor.post(f"/admin/translation/submit/page/{child.pk}/", english)
    assert "Translate the page above this one first" in said(response)


def test_a_translation_whose_address_the_site_uses_waits_as_a_draft(editor):
    english = translate(add_guide("search"))
    assert "uses this address" in said(bulk(editor, "publish", english))


def test_a_menu_can_be_added_only_where_there_is_none(editor):
    menus, add = "/admin/snippets/guides/menu/", "a[href*='/menu/add/']"
    assert not visit(editor, f"{menus}?locale=en").select(add)
    assert editor.get(f"{menus}add/?locale=en").url == f"{menus}edit/{find('menu', 'en').pk}/"
    form = {"site_name": "Dua", "header-count": 0, "footer-count": 0}
    assert "already has a menu" in said(editor.post(f"{menus}add/?locale=en", form))
    find("menu", "en").delete()
    assert visit(editor, f"{menus}?locale=en").select(add)
    editor.post(f"{menus}add/?locale=en", form)
    assert Menu.objects.count() == 2
    translating = f"/admin/translation/submit/snippet/guides/menu/{find('menu', 'id').pk}/"
    english = {"locales": [Locale.objects.get(language_code="en").pk]}
    assert "already has a menu" in said(editor.post(translating, english))


def test_the_schedule_names_its_time_zone(editor):
    page = visit(editor, f"/admin/pages/{add_guide('jadwal').pk}/edit/")
    assert str(page).count("Time zone: Asia/Jakarta (WIB)") == 2


@pytest.mark.parametrize("field", ["go_live_at", "expire_at"])
@pytest.mark.parametrize("when", ["0001-01-01 00:00", "9999-12-31 23:59"])
def test_a_date_at_the_end_of_time_is_refused_beside_its_field(editor, field, when):
    response = save_in_admin(editor, add_guide("jadwal"), **{field: when})
    assert response.context["form"].errors[field] == ["Choose a year from 1900 to 2999."]


def test_a_report_filtered_by_such_a_date_says_so(editor):
    response = editor.get("/admin/reports/site-history/?timestamp_from=0001-01-01")
    if connection.vendor == "postgresql":  # which can compare with it
        assert (response.status_code, said(response)) == (200, "")
    else:
        assert "out of range" in said(response)


def test_a_table_with_no_header_choice_has_a_header_row(client, editor):
    page = add_guide("tabel")
    save_in_admin(editor, page, ("table", json.dumps({"data": [["Kartu"], ["As"]]})))
    assert visit(client, page).select_one("thead th").text == "Kartu"


@pytest.mark.parametrize("query", ['"a', '"', 'kartu" OR', "a'b", "%s", "\\", "a\0", "* :("])
def test_any_search_in_the_admin_is_answered(editor, query):
    for url in ("choose-page/search", "pages/search", "images", "images/chooser", "redirects"):
        assert editor.get(f"/admin/{url}/", {"q": query}).status_code == 200, url


def test_a_quoted_search_finds_its_page(editor):
    add_guide("gajah")
    assert "Gajah" in editor.get("/admin/choose-page/search/", {"q": '"gajah'}).text


@pytest.mark.parametrize("odd", ["\ud83d", "\0"])
@pytest.mark.parametrize("action", ["action-publish", "action-draft"])
def test_a_character_that_cannot_be_stored_is_pointed_out(editor, odd, action):
    words = f"satu{odd}dua"
    paragraph = {"key": "a", "type": "unstyled", "text": words, "depth": 0}
    paragraph |= {"inlineStyleRanges": [], "entityRanges": []}
    rich, table = {"blocks": [paragraph], "entityMap": {}}, {"data": [[words]]}
    page = add_guide("aneh")
    for block in (("text", json.dumps(rich)), ("table", json.dumps(table))):
        response = save_in_admin(editor, page, block, action=action)
        assert response.status_code == 200
        assert r"satu\u25a1dua" in response.text or "satu□dua" in response.text


def test_a_control_code_in_a_title_is_pointed_out(editor):
    response = save_in_admin(editor, add_guide("aneh"), title="satu\vdua")
    assert "“satu□dua”" in soup(response).select_one(".error-message").text


@pytest.mark.parametrize("report", ["site-history", "aging-pages"])
def test_titles_stay_text_in_a_downloaded_report(editor, report):
    for number, title in enumerate(["=1+1", "@SUM(1)", "satu\vdua"]):
        publish(add_guide(f"judul-{number}"), title=title)

    def download(kind):
        return b"".join(editor.get(f"/admin/reports/{report}/?export={kind}").streaming_content)

    cells = {cell for row in csv.reader(io.StringIO(download("csv").decode())) for cell in row}
    assert {"'=1+1", "'@SUM(1)", "satu dua"} <= cells
    sheet = openpyxl.load_workbook(io.BytesIO(download("xlsx"))).active
    texts = {cell.value for row in sheet for cell in row if cell.data_type == "s"}
    assert {"=1+1", "satu dua"} <= texts
