"""Writers submit; editors approve or send back."""

import io

import pytest
from django.contrib.auth.models import User
from django.core.mail import send_mail
from django.core.management import call_command
from django.db import connection
from django.template.response import TemplateResponse
from django.test import Client
from django.urls import reverse

from guides.models import GuidePage
from guides.starter.install import find, install_starter_content
from tests.guides.editing import address, form, hrefs, save_in_admin, visit


@pytest.fixture
def writer(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("seven columns, four foundations"))
    call_command("addeditor", "writer", "--writer", stdout=io.StringIO())
    client = Client(headers={"Accept-Language": "en"})
    client.force_login(User.objects.get(username="writer"))
    return client


def write(author, action):
    url, *_ = hrefs(visit(author, "/admin/"), "#pages-section a.button")
    author.post(url, form(GuidePage(title="Raja", slug="raja")) | {action: "1"})
    return GuidePage.objects.get(slug="raja")


def decision_url(page, action, view="workflow_action"):
    state = page.workflow_states.latest("created_at").current_task_state
    return reverse(f"wagtailadmin_pages:{view}", args=[page.pk, action, state.pk])


def decide(reviewer, page, action):
    reviewer.post(decision_url(page, action), {"comment": "Too <b>short"})


def test_an_article_is_sent_back_submitted_again_and_approved(client, writer, editor):
    page = write(writer, "action-submit")
    assert "Raja" in visit(editor, "/admin/").select_one("#awaiting-review-section").text
    decide(editor, page, "reject")
    history = reverse("wagtailadmin_pages:history", args=[page.pk])
    assert "Too <b>short" in visit(writer, history).text
    save_in_admin(writer, page, action="action-submit", title="Raja dan Ratu")
    decide(writer, page, "approve")  # which is not theirs to do
    assert client.get("/id/artikel/raja/").status_code == 404
    decide(editor, page, "approve")
    assert visit(client, "/id/artikel/raja/").h1.text == "Raja dan Ratu"


def test_an_editor_publishes_directly(editor):
    assert write(editor, "action-publish").live


def test_a_writer_changes_nothing_that_readers_see(client, writer):
    assert not write(writer, "action-publish").live
    privacy = find("privacy", "id")
    save_in_admin(writer, privacy, title="Diubah")
    for action in ("unpublish", "delete"):
        writer.post(reverse(f"wagtailadmin_pages:{action}", args=[privacy.pk]))
    assert visit(client, address(privacy)).h1.text == "Privasi"
    for url in ("/admin/settings/guides/identity/", "/admin/snippets/guides/menu/"):
        assert writer.get(url, follow=True).redirect_chain[-1][0] == "/admin/"


def test_a_restart_leaves_a_review_under_way(writer):
    page = write(writer, "action-submit")
    install_starter_content()
    assert GuidePage.objects.get(pk=page.pk).workflow_in_progress


def decide_in_editor(reviewer, page, action):
    fields = {"workflow-action-name": action, "title": "Raja"}
    return save_in_admin(reviewer, page, action="action-workflow-action", **fields)


def told(client):
    return [each.text.strip() for each in visit(client, "/admin/").select(".messages li")]


@pytest.mark.parametrize("way", [decide, decide_in_editor])
@pytest.mark.parametrize(
    ("action", "first", "second"),
    [
        ("approve", "was approved and published", "is already approved"),
        ("reject", "was sent back for changes", "has already been sent back for changes"),
    ],
)
def test_a_decision_says_what_happened_and_is_made_once(writer, editor, way, action, first, second):
    page = write(writer, "action-submit")
    way(editor, page, action)
    assert told(editor) == [f"“Raja” {first}."]
    revisions = page.revisions.count()
    way(editor, page, "approve")
    assert told(editor) == [f"“Raja” {second}."]
    assert page.revisions.count() == revisions
    assert GuidePage.objects.get(pk=page.pk).live == (action == "approve")


@pytest.mark.parametrize("view", ["workflow_action", "collect_workflow_action_data"])
def test_a_dialog_opened_too_late_is_answered_as_a_dialog(writer, editor, view):
    page = write(writer, "action-submit")
    url = decision_url(page, "reject", view)
    decide(editor, page, "approve")
    answer = editor.get(url, headers={"X-Requested-With": "XMLHttpRequest"})
    assert answer.json() == {"step": "success", "redirect": "/admin/"}
    assert told(editor) == ["“Raja” is already approved."]


def test_an_old_dashboard_cannot_approve_a_newer_version(writer, editor):
    page = write(writer, "action-submit")
    url = decision_url(page, "approve")
    decide(editor, page, "reject")
    save_in_admin(writer, page, action="action-submit")
    editor.post(url)
    assert told(editor) == ["“Raja” has been submitted again. Read the new version first."]
    assert not GuidePage.objects.get(pk=page.pk).live


def test_a_withdrawn_page_can_be_neither_approved_nor_withdrawn_again(writer, editor):
    page = write(writer, "action-submit")
    for _ in range(2):
        save_in_admin(writer, page, action="action-cancel-workflow")
    decide_in_editor(editor, page, "approve")
    assert told(editor) == told(writer)[-1:] == ["“Raja” is no longer in review."]


def test_the_writers_dashboard_shows_the_comment_until_the_page_is_sent_again(writer, editor):
    page = write(writer, "action-submit")
    decide(editor, page, "reject")
    notice = visit(writer, "/admin/").select_one(".help-warning")
    assert [*notice.stripped_strings] == ["Raja", ": An editor asks for changes.", "Too <b>short"]
    assert not visit(editor, "/admin/").select(".help-warning")
    save_in_admin(writer, page, action="action-submit")
    assert not visit(writer, "/admin/").select(".help-warning")


def test_an_article_is_called_one(writer):
    page = write(writer, "action-draft")
    assert "article" in visit(writer, f"/admin/pages/{page.pk}/edit/").title.text.lower()
    listed = visit(writer, f"/admin/pages/{page.get_parent().pk}/").select_one(".listing tbody")
    assert "Article" in listed.stripped_strings
    assert find("strategy", "id").page_type_display_name in ("Guide", "Panduan")


def test_mail_waits_for_the_commit(settings, django_capture_on_commit_callbacks):
    settings.EMAIL_BACKEND = "guides.editing.mail.Backend"
    with django_capture_on_commit_callbacks() as waiting:
        send_mail("Approved", "", None, ["sari@example.org"])
    assert len(waiting) == 1


def test_only_the_edit_itself_holds_the_write_lock(editor, monkeypatch):
    depths, clean, render = {}, GuidePage.clean, TemplateResponse.render

    def noting(name, function):
        def note(*args):
            depths[name] = len(connection.atomic_blocks) - outside
            return function(*args)

        return note

    page, outside = find("privacy", "id"), len(connection.atomic_blocks)
    monkeypatch.setattr(GuidePage, "clean", noting("check", clean))
    monkeypatch.setattr(TemplateResponse, "render", noting("draw", render))
    save_in_admin(editor, page, slug="cari")
    assert depths == {"check": 1, "draw": 0}
    editor.post(f"/admin/pages/{page.pk}/edit/preview/", form(page))
    assert depths["check"] == 0
