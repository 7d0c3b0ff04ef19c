import json
from html import escape

import pytest
from django.urls import reverse
from wagtail.test.utils.form_data import rich_text

from guides.blocks.figures import StatisticsBlocks
from guides.models import GuidePage
from guides.starter.install import find
from play.engine.rules import POINTS
from tests.guides.editing import (
    LESSON,
    add_guide,
    address,
    form,
    heading,
    hrefs,
    publish,
    save_in_admin,
    soup,
    stream,
    text,
    visit,
)

MARKUP = """</script><x-evil onclick="alert(1)">'&amp;{{ 7 }}<a linktype="page" id="3">"""


@pytest.mark.parametrize("action", ["action-publish", "action-draft"])
@pytest.mark.parametrize(
    ("block", "field", "cause"),
    [
        (("practice", LESSON | {"position": "1: 7H\n2: 7H"}), "position", "7H"),
        (("practice", LESSON | {"solution": "7H-3"}), "solution", "must alternate"),
        (("practice", LESSON | {"goal": "king"}), "goal", "doesn't reach"),
        (("diagram", {"position": "1: 7H 9S", "highlight": ""}), "position", "9S"),
        (("diagram", {"position": "1: 7H", "highlight": "KS"}), "highlight", "KS"),
    ],
)
def test_wrong_board_is_refused_with_the_cause_at_its_field(editor, action, block, field, cause):
    page = add_guide("pelajaran")
    response = save_in_admin(editor, page, block, action=action)
    [error] = response.context["form"].errors.as_data()["body"]
    [(name, found)] = error.as_json_data()["blockErrors"][0]["blockErrors"].items()
    assert name == field
    assert cause in found["messages"][0]
    assert page.revisions.count() == 1


def test_unfinished_board_may_be_a_draft_and_its_preview_says_what_is_missing(editor):
    page, unfinished = add_guide("pelajaran"), ("practice", LESSON | {"solution": ""})
    assert save_in_admin(editor, page, unfinished, action="action-draft").status_code == 302
    preview = soup(editor.get(reverse("wagtailadmin_pages:view_draft", args=[page.pk])))
    assert "langkah" in preview.select_one("article .error").text
    assert save_in_admin(editor, page, unfinished).context["form"].errors


def test_lesson_made_of_two_pasted_links_shows_in_preview(editor):
    page, link = add_guide("pelajaran"), "https://kartu.example/play/?deal=4711&draw=3&moves=d"
    lesson = LESSON | {"position": link, "solution": f"{link}+d", "goal": "last_move"}
    url = reverse("wagtailadmin_pages:preview_on_edit", args=[page.pk])
    assert editor.post(url, form(page, ("practice", lesson))).json()["is_valid"]
    assert len(soup(editor.get(url)).select("form.practice [data-pile^=column]")) == 7


def test_score_table_shows_the_engines_points(client, monkeypatch):
    monkeypatch.setitem(POINTS, "turn_up", 77)
    cells = visit(client, add_guide("skor", ("score_table", None))).select("td:last-child")
    assert [cell.text for cell in cells] == ["+15", "+10", "+5", "+77", "−20", "0"]


@pytest.mark.parametrize("name", StatisticsBlocks.base_blocks)
def test_each_statistics_block_shows_its_data(client, name):
    article = visit(client, add_guide("data", heading("Data"), (name, None))).article
    assert len(article.text.split()) > 5


def test_anchors_are_unique_and_outlast_a_reworded_heading(client, editor):
    page = add_guide("isi")
    save_in_admin(editor, page, heading("Raja"), heading("Main"), heading("Ratu", "raja"))
    assert hrefs(visit(client, page), ".contents a") == ["#raja-2", "#main-2", "#raja"]
    stored = GuidePage.objects.get(pk=page.pk).body[0].value["anchor"]
    save_in_admin(editor, page, heading("Kolom kosong", stored))
    assert visit(client, page).select_one("#raja-2").text == "Kolom kosong"


def test_home_page_shows_the_faq_pages_published_questions(client):
    def question(words, featured=True):
        return "question", {"question": words, "answer": "<p>Ya.</p>", "featured": featured}

    faq = publish(find("faq", "id"), body=stream(question("Gratis?"), question("Lain?", False)))
    faq.body = stream(question("Draf?"))
    faq.save_revision()
    assert [entry.text for entry in visit(client, "/id/").select(".faq summary")] == ["Gratis?"]
    assert [entry.text for entry in visit(client, faq).select(".question")] == ["Gratis?", "Lain?"]


def test_image_has_sizes_and_its_page_outlives_it(client, new_image):
    image = new_image()
    page = add_guide("gambar", ("image", {"image": image.pk, "alt": "Meja", "caption": ""}))
    shown = visit(client, page).select_one("article img")
    assert (shown["alt"], shown["width"], shown["height"]) == ("Meja", "1280", "853")
    assert client.get(shown["src"])["Content-Type"] == "image/webp"
    image.delete()
    assert not visit(client, page).select("article img")


def test_markup_in_any_field_shows_as_text(client, editor, new_image, committed):
    faq, typed = find("faq", "en"), rich_text(f"<p>{escape(MARKUP)}</p>")
    table = {"data": [[MARKUP]] * 2, "table_header_choice": "row", "table_caption": MARKUP}
    blocks = [
        heading(MARKUP),
        ("text", typed),
        ("note", {"text": typed}),
        ("question", {"question": MARKUP, "answer": typed, "featured": "on", "anchor": ""}),
        ("table", json.dumps(table)),
        ("image", {"image": new_image().pk, "alt": MARKUP, "caption": MARKUP}),
        ("diagram", {"position": "1: 7H", "caption": MARKUP}),
        ("practice", LESSON | {"task": MARKUP, "success": MARKUP}),
        heading("Third"),
    ]
    fields = dict.fromkeys(["title", "seo_title", "search_description"], MARKUP)
    with committed():
        assert save_in_admin(editor, faq, *blocks, **fields).status_code == 302
    links = stream(("page", {"page": faq.pk}), ("tool", {"tool": "search", "label": MARKUP}))
    publish(find("menu", "en"), site_name="<x-evil>", header=links, footer_text=MARKUP)

    for url in (address(faq), "/en/", "/en/search/?q=onclick", "/en/search/?q=<x-evil>"):
        assert not visit(client, url).select("x-evil, [onclick]")
    page = visit(client, faq)
    selectors = "title h1 h2 .callout th td caption figcaption legend .contents header footer"
    for selector in selectors.split():
        assert MARKUP in page.select_one(selector).text, selector
    assert page.select_one("meta[name=description]")["content"] == page.img["alt"] == MARKUP
    [entry] = json.loads(page.select_one("[type='application/ld+json']").string)["mainEntity"]
    assert entry["name"] == entry["acceptedAnswer"]["text"] == MARKUP


def test_script_addresses_never_become_links(client, editor):
    page = add_guide("tautan")
    save_in_admin(editor, page, ("text", rich_text('<p><a href="javascript:alert(1)">x</a></p>')))
    assert "javascript:" not in str(visit(client, page).article)
    menu = find("menu", "id")
    data = {"site_name": "x", "footer-count": 0, "header-count": 1, "header-0-type": "address"}
    data |= {"header-0-deleted": "", "header-0-order": 0, "header-0-value-label": "x"}
    url = reverse("wagtailsnippets_guides_menu:edit", args=[menu.pk])
    response = editor.post(url, data | {"header-0-value-address": "javascript:alert(1)"})
    assert "header" in response.context["form"].errors


def test_a_heading_goes_when_all_under_it_shows_nothing(client):
    def sub(words):
        return "heading", {"text": words, "level": "h3"}

    gone = ("image", {"image": None, "alt": "x"})
    blocks = [heading("A"), gone, sub("B"), text("<p>x</p>"), heading("C"), sub("D"), gone]
    page = visit(client, add_guide("kosong", *blocks, heading("E"), heading("F"), gone))
    assert [each.text for each in page.select("article h2, article h3")] == ["A", "B", "E"]
    assert visit(client, "/id/").select("#faq, [href='#faq']")
    find("faq", "id").unpublish()
    assert not visit(client, "/id/").select("#faq, [href='#faq']")
