"""Editors' own words for the interface."""

import json
import re
from html import unescape

import pytest
from django.contrib.auth.models import Group, User
from django.db import OperationalError
from django.template import Context, Template
from django.test import Client
from django.utils import translation
from django.utils.translation import gettext, gettext_lazy, ngettext, npgettext, pgettext

from guides.models import Label
from solitaire.assets.build import script_texts
from solitaire.assets.catalogues import texts_for_scripts
from solitaire.labels import live
from solitaire.labels.messages import players_messages
from solitaire.labels.wording import PLACEHOLDER, reworded_by
from solitaire.pagecache.purging import purge
from tests.guides.editing import page_urls, soup, visit

pytestmark = pytest.mark.django_db
AWKWARD = '</script><u>"100% sure" & {x}'
TITLE, WITH_NAME = "Page not found", "By %(name)s"


@pytest.fixture(autouse=True)
def copy(monkeypatch):
    monkeypatch.setattr(live, "copy", live.Copy())
    return live.copy


@pytest.fixture
def announce(copy):
    """What a commit and the server's next request do."""
    return lambda: (purge(), copy.refresh({"PATH_INFO": "/"}))


def signed_in(group):
    client, user = Client(headers={"Accept-Language": "en"}), User.objects.create_user(group)
    user.groups.add(Group.objects.get(name=group))
    client.force_login(user)
    return client


@pytest.fixture
def editor():
    return signed_in("Editors")


def url(key):
    return f"/admin/labels/{players_messages()[key].id}/"


def found(editor, query):
    page = soup(editor.get("/admin/labels/", {"q": query}))
    return [link.text.strip() for link in page.select("td.title a")]


def heading(client, language):
    return soup(client.get(f"/{language}/none/")).h1.text


def test_label_is_reworded_in_one_language_and_reset(client, editor, announce):
    original = heading(client, "id")
    editor.post(url(TITLE), {"id": " Tidak\r\nada ", "en": TITLE})
    announce()
    assert (heading(client, "id"), heading(client, "en")) == ("Tidak ada", TITLE)
    assert Label.objects.count() == 1  # so English still follows upgrades
    editor.post(url(TITLE), {"id": "Tidak ada", "action-reset": ""})
    announce()
    assert heading(client, "id") == original


def test_label_is_found_by_either_language_its_new_words_or_as_it_is_shown(editor):
    Label.objects.create(language="id", key=TITLE, text="Nyasar")
    for query in ("page NOT found", players_messages()[TITLE].originals["id"], "nyasar"):
        assert found(editor, query)[0] == TITLE
    assert found(editor, "Oleh Sari")[0] == WITH_NAME


def test_the_admins_words_and_addresses_are_not_labels():
    assert not players_messages().keys() & {"search/", "byline", "Reset to the original"}


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("Karya", "%(name)s"),
        ("Karya %(name)s %(date)s", "%(date)s"),
        ("Karya %(name)d", "%(name)d"),
        ("Karya %(name)s %(name", "%(name"),
        ("Karya %(name)s %s", "%s"),
    ],
)
def test_missing_or_added_placeholder_is_refused_beside_its_field(editor, text, named):
    page = soup(editor.post(url(WITH_NAME), {"id": text, "en": "From %(name)s"}))
    field = page.select_one("[name=id]")
    assert named in field.find_parent(class_="w-field").select_one(".error-message").text
    assert field.text.strip() == text
    assert not Label.objects.exists()


def test_writers_cannot_reword():
    writer = signed_in("Writers")
    assert writer.post(url(TITLE), {"id": "Hilang"}).url == "/admin/"
    assert writer.get("/admin/labels/").url == "/admin/"
    assert not Label.objects.exists()


def test_words_whose_message_an_upgrade_dropped_are_shown_until_reset(editor):
    Label.objects.create(language="en", key="Gone", text="Mine")
    row = visit(editor, "/admin/labels/").select_one("tbody tr")
    assert list(row.stripped_strings) == ["Mine", "No longer used"]
    editor.post(row.a["href"], {"action-reset": ""})
    assert not Label.objects.exists()


@pytest.mark.parametrize(
    "source",
    [
        '{% translate "a" %} 2',
        '{% translate "a" as text %}{{ text }} 2',
        '{% translate "a" context "c" %} 2',
        '{{ _("a") }} 2',
        "{% blocktranslate %}a{% endblocktranslate %} 2",
        "{% blocktranslate %}b {{ n }}{% endblocktranslate %}",
        '{% blocktranslate context "c" %}b {{ n }}{% endblocktranslate %}',
        "{% blocktranslate count n=n %}one{% plural %}b {{ n }}{% endblocktranslate %}",
        "{{ lazy }} 2",
    ],
)
def test_markup_and_percent_signs_stay_text_in_templates(source):
    texts = {"a": AWKWARD, "b %(n)s": f"{AWKWARD} %(n)s"}
    texts |= {f"c\x04{key}": text for key, text in texts.items()}
    with reworded_by({"en": texts}), translation.override("en"):
        html = Template("{% load i18n %}" + source).render(
            Context({"n": 2, "lazy": gettext_lazy("a")})
        )
    assert unescape(html) == f"{AWKWARD} 2"
    assert not set(html) & set('<>"')


def test_python_gets_the_words_as_typed_with_or_without_values():
    texts = {"a": "5% off", "c\x04a": "6% off", "many": "%(n)s% more", "c\x04one": "just one"}
    with reworded_by({"en": texts}), translation.override("en"):
        assert gettext("a") == gettext("a") % {"n": 1} == gettext_lazy("a") % {} == "5% off"
        assert pgettext("c", "a") == "6% off"
        assert ngettext("one", "many", 3) % {"n": 3} == "3% more"
        assert ngettext("one", "many", 1) == "one"
        assert npgettext("c", "one", "many", 1) == "just one"


def test_a_language_without_plurals_has_one_label_for_any_number():
    [one, *_] = [m for m in players_messages().values() if "id" not in m.originals]
    keys = list(players_messages())
    many = keys[keys.index(one.key) - 1]
    with reworded_by({"id": {many: "banyak"}}), translation.override("id"):
        assert ngettext(one.key, many, 1) == ngettext(one.key, many, 2) == "banyak"


def test_a_third_plural_form_gets_the_label_for_many(monkeypatch):
    forms = {1: "карта", 2: "карты", 5: "карт"}
    monkeypatch.setattr(translation.trans_real, "ngettext", lambda one, many, n: forms[n])
    with reworded_by({"en": {"card": "one", "cards": "many"}}), translation.override("en"):
        assert [ngettext("card", "cards", n) for n in forms] == ["one", "many", "many"]


def test_every_page_survives_awkward_words_in_every_label(client, editor, announce):
    Label.objects.bulk_create(
        Label(language="en", key=key, text=" ".join([AWKWARD, *PLACEHOLDER.findall(text)]))
        for key, message in players_messages().items()
        if (text := message.originals.get("en"))
    )
    announce()
    tools = ["search/?q=king", "search/?q=zzzz", "play/?deal=0", "play/session/3/", "pages.html"]
    for address in [*page_urls("en"), *(f"/en/{tool}" for tool in tools)]:
        response = client.get(address)
        page = soup(response)
        assert AWKWARD in page.body.text, address
        assert "<u>" not in response.text, address
        assert not re.search(r"&amp;(lt|quot|#37);", response.text), address
    texts = json.loads(page.select_one("script#labels").string)
    assert all(texts[built].startswith(AWKWARD) for built in script_texts().values())
    assert " sure&quot;" not in editor.get("/admin/").text


def test_a_page_carries_no_labels_until_one_is_reworded(client):
    assert not visit(client, "/id/").select("#labels")


def test_script_messages_with_one_translation_can_be_told_apart():
    messages = texts_for_scripts({})
    built = texts_for_scripts(dict.fromkeys(messages, "sama")).values()
    assert len(set(built)) == len(messages) > 1
    assert {text.split("¦")[0] for text in built} == {"sama"}


def test_labels_are_read_once_an_edition_and_outlast_a_failure(
    copy, announce, monkeypatch, django_assert_num_queries
):
    Label.objects.create(language="id", key=TITLE, text="Nyasar")
    announce()
    with django_assert_num_queries(0):
        copy.refresh({"PATH_INFO": "/"})

    def fail():
        raise OperationalError

    monkeypatch.setattr(live, "stored_labels", fail)
    announce()
    assert copy.labels == {"id": {TITLE: "Nyasar"}}
