"""Writers submit; editors approve or send back."""

import io

import pytest
from django.contrib.auth.models import User
from django.core.management import call_command
from django.test import Client
from django.urls import reverse

from guides.models import GuidePage
from guides.starter import install_starter_content
from guides.starter.install import find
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


def decide(reviewer, page, action):
    state = GuidePage.objects.get(pk=page.pk).current_workflow_task_state
    url = reverse("wagtailadmin_pages:workflow_action", args=[page.pk, action, state.pk])
    reviewer.post(url, {"comment": "Too short"})


def test_an_article_is_sent_back_submitted_again_and_approved(client, writer, editor):
    page = write(writer, "action-submit")
    assert "Raja" in visit(editor, "/admin/").select_one("#awaiting-review-section").text
    decide(editor, page, "reject")
    history = reverse("wagtailadmin_pages:history", args=[page.pk])
    assert "Too short" in visit(writer, history).text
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
