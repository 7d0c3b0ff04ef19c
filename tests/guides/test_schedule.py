from datetime import timedelta

import pytest
from django.db import OperationalError
from django.utils import timezone
from wagtail.models import Page

from guides.editing.schedule import is_due, publish_and_expire
from guides.models import GuidePage
from guides.starter.install import find
from tests.guides.editing import add_guide, publish, save_in_admin, soup, visit


@pytest.fixture
def soon():
    return timezone.now() + timedelta(hours=1)


@pytest.fixture
def follow_schedule(soon, monkeypatch):
    def follow():
        clock = timezone.now
        monkeypatch.setattr(timezone, "now", lambda: clock() + timedelta(hours=2))
        publish_and_expire()

    return follow


def warnings(editor):
    return [each.text.strip() for each in visit(editor, "/admin/").select(".help-critical")]


def test_a_failing_page_holds_up_no_other_and_its_editors_are_told(
    client, editor, soon, follow_schedule
):
    failing = publish(add_guide("lama"), slug="tips", go_live_at=soon)
    add_guide("tips")
    later = publish(add_guide("lain"), title="Baru", go_live_at=soon + timedelta(minutes=1))
    publish(add_guide("usang"), expire_at=soon)
    publish(find("menu", "id"), footer_text="Kaki baru", go_live_at=soon)
    assert warnings(editor) == []
    follow_schedule()
    assert not is_due()
    assert visit(client, later).h1.text == "Baru"
    assert "Kaki baru" in visit(client, "/id/lama/").footer.text
    assert client.get("/id/usang/").status_code == 404
    [warning] = warnings(editor)
    assert warning.startswith("Lama: It was not published as scheduled. The slug 'tips' is already")
    assert "could not be followed" in visit(editor, f"/admin/pages/{failing.pk}/history/").text
    publish(failing, slug="kiat")
    assert warnings(editor) == []


def test_a_page_that_fails_to_expire_holds_up_no_other(editor, soon, follow_schedule, monkeypatch):
    publish(add_guide("macet"), expire_at=soon)
    later = publish(add_guide("lain"), title="Baru", go_live_at=soon)
    monkeypatch.setattr(Page, "unpublish", lambda *args, **options: 1 / 0)
    follow_schedule()
    assert (Page.objects.get(pk=later.pk).title, is_due()) == ("Baru", False)
    assert warnings(editor) == ["Macet: It did not expire as scheduled. Unpublish it yourself."]


def test_the_databases_own_trouble_drops_no_schedule(soon, follow_schedule, monkeypatch):
    def full(*args, **options):
        raise OperationalError("database or disk is full")

    publish(add_guide("nanti"), go_live_at=soon)
    monkeypatch.setattr(GuidePage, "save", full)
    with pytest.raises(OperationalError):
        follow_schedule()
    assert is_due()


@pytest.mark.parametrize("way", ["fresh form", "form opened earlier", "bulk"])
def test_an_expired_page_can_be_published_again(client, editor, soon, follow_schedule, way):
    date = timezone.localtime(soon).replace(second=0, microsecond=0)
    page = publish(add_guide("usang"), expire_at=date)
    follow_schedule()
    if way == "bulk":
        editor.post(f"/admin/bulk/wagtailcore/page/publish/?id={page.pk}")
    else:
        shown = editor.get(f"/admin/pages/{page.pk}/edit/").context["form"]["expire_at"].value()
        assert shown is None
        sent = "" if way == "fresh form" else f"{date:%Y-%m-%d %H:%M}"
        assert save_in_admin(editor, page, expire_at=sent).status_code == 302
    publish_and_expire()
    assert visit(client, page).h1.text == "Usang"


def test_a_wrong_date_is_named_outside_its_closed_panel(editor):
    refused = soup(save_in_admin(editor, add_guide("usang"), expire_at="2020-01-01 10:00"))
    assert "must be in the future" in refused.select_one(".messages").text
