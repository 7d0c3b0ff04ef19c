"""The language switch leads to the nearest thing in the other language."""

import pytest

from guides.starter.install import find
from tests.guides.editing import LESSON, add_guide, address, hrefs, publish, translate, visit


def switch(client, target):
    return hrefs(visit(client, target), "a.language")


def test_an_untranslated_guide_leads_to_the_closest_page_above_it(client):
    parent = add_guide("kartu")
    child = add_guide("anak", parent=parent)
    assert switch(client, child) == ["/en/"]
    publish(translate(parent), slug="cards")
    assert switch(client, child) == ["/en/cards/"]
    assert not visit(client, child).select("link[hreflang=en]")


def test_search_results_lead_to_the_best_answers_translation(client):
    publish(translate(add_guide("gajah")), slug="elephant", title="Elephant")
    add_guide("jerapah")
    assert switch(client, "/id/cari/?q=gajah") == ["/en/elephant/"]
    for words in ("jerapah", "zzzzzz", ""):
        assert switch(client, f"/id/cari/?q={words}") == ["/en/search/"]


@pytest.mark.parametrize(("translated", "end"), [(True, "/en/lesson/#practice-1"), (False, "/en/")])
def test_a_lesson_without_script_leads_to_that_lesson_in_its_guide(client, translated, end):
    page = add_guide("latihan", ("practice", LESSON))
    if translated:
        publish(translate(page), slug="lesson")
    ticket = visit(client, page).select_one("[name=lesson]")["value"]
    assert switch(client, f"/id/play/practice/?lesson={ticket}&do=reset") == [end]


def test_a_tool_keeps_its_query(client):
    assert switch(client, "/en/play/session/3/?deal=5") == ["/id/play/session/3/?deal=5"]


def test_a_board_without_its_text_leads_to_the_same_mode(client):
    page = find("draw-3", "id")
    page.unpublish()
    assert switch(client, address(page)) == ["/en/draw-3/"]
    assert switch(client, "/en/draw-3/") == ["/id/play/draw-3/"]
