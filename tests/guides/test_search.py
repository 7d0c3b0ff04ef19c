import re

import pytest
from django.urls import reverse
from django.utils import translation
from django.utils.http import urlencode

from guides.starter.install import find
from play import limits
from tests.guides.editing import (
    add_guide,
    heading,
    hrefs,
    publish,
    save_in_admin,
    stream,
    text,
    visit,
)
from tests.guides.questions import QUESTIONS


def search(client, query, language="id"):
    with translation.override(language):
        return visit(client, f"{reverse('search')}?{urlencode({'q': query})}")


def found(client, query, language="id"):
    return hrefs(search(client, query, language), "h2 a")


@pytest.fixture
def guide(committed):
    with committed():
        add_guide("zoo", text("<p>An orangutan shuffles.</p>"), language="en")
        blocks = [heading("Awal"), text("<p>Kucing.</p>"), heading("Hutan")]
        return add_guide("satwa", *blocks, text("<p>Seekor <b>orangutan</b> mengocok daun.</p>"))


@pytest.mark.parametrize("query", ["orangutan", "ORANGUTAN daun", "oranguta", '"orangutan*'])
def test_result_leads_to_the_section_in_the_readers_language(client, guide, query):
    page = search(client, query)
    assert hrefs(page, "h2 a") == ["/id/satwa/#hutan"]
    assert page.mark.text.startswith("oranguta")


def test_drafts_and_unpublished_pages_are_not_found(client, guide, committed):
    with committed():
        guide.body = stream(text("<p>Komodo</p>"))
        guide.save_revision()
    assert not hrefs(search(client, "komodo"), "h2 a")
    with committed():
        guide = publish(guide)
    assert hrefs(search(client, "komodo"), "h2 a") == ["/id/satwa/"]
    guide.unpublish()
    assert not hrefs(search(client, "komodo"), "h2 a")


def test_starter_pages_are_indexed(client):
    assert hrefs(search(client, "foundation", "en"), "h2 a")
    assert hrefs(search(client, "fondasi"), "h2 a")


@pytest.mark.parametrize(
    "query",
    ["", " ", "\0", "'", "a AND", "NOT", "OR x", "NEAR(", "x:y", "_", "♠", "é 漢", "İ", "a " * 200],
)
def test_any_query_gets_an_answer(client, query):
    assert search(client, query).select("form[role=search]")


def test_search_is_rate_limited(client, lower_limit):
    lower_limit(limits.SEARCH, 2)
    assert [client.get("/en/search/?q=king").status_code for _ in range(3)] == [200, 200, 429]


@pytest.mark.parametrize(
    ("root", "form"),
    [
        ("sulap", "disulap"),
        ("sulap", "menyulapnya"),
        ("kukus", "mengukus"),
        ("timbun", "tertimbun"),
        ("timbun", "penimbunan"),
        ("lebar", "diperlebar"),
    ],
)
def test_an_indonesian_root_finds_its_affixed_forms(client, committed, root, form):
    with committed():
        add_guide("imbuhan", heading("Awal"), heading("Akhir"), text(f"<p>Kucing {form}.</p>"))
    page = search(client, f"kucing {root}")
    assert hrefs(page, "h2 a") == ["/id/imbuhan/#akhir"]
    assert [mark.text for mark in page.select("mark")] == ["Kucing", form]


def test_a_rare_word_outweighs_a_common_one(client):
    assert "dark" in [mark.text for mark in search(client, "dark mode", "en").select("mark")]


@pytest.mark.parametrize("query", ["orangtan", "orangutann", "orangitan", "oranguatn", "Orángutan"])
def test_a_slip_of_one_letter_is_forgiven(client, guide, query):
    page = search(client, query)
    assert hrefs(page, "h2 a") == ["/id/satwa/#hutan"]
    assert page.mark.text == "orangutan"


def test_two_slips_are_another_word(client, guide):
    assert not found(client, "orengitan")


@pytest.mark.parametrize(
    ("language", "written", "asked"),
    [
        ("id", "sulap", "menyulapnya"),
        ("id", "dikukus", "mengukus"),
        ("id", "menimbun", "timbunin"),
        ("en", "juggle", "juggling"),
        ("en", "ponies", "pony"),
    ],
)
def test_the_words_of_the_question_are_reduced_too(client, language, written, asked):
    add_guide("forms", text(f"<p>{written}</p>"), language=language)
    assert found(client, asked, language) == [f"/{language}/forms/"]


def test_a_short_root_is_not_taken_apart(client):
    add_guide("damai", text("<p>Tenang dan senang.</p>"), title="Tenang")
    assert "/id/damai/" not in found(client, "menang")


def test_some_words_may_be_missing_but_not_most(client, guide):
    assert found(client, "di mana ada orangutan sumatra?") == ["/id/satwa/#hutan"]
    assert not found(client, "harga tiket pesawat orangutan sumatra")


def test_greetings_are_no_part_of_the_question(client, guide):
    asked = "halo kak selamat siang, maaf permisi numpang tanya sedikit nih soal orangutan"
    assert found(client, asked) == ["/id/satwa/#hutan"]


def test_a_close_answer_is_listed_beside_one_that_holds_every_word(client):
    add_guide("semua", heading("Satwa"), text("<p>Komodo, tapir, anoa, kasuari.</p>"))
    add_guide("hampir", heading("Komodo di pulau kecil"), text("<p>Tapir, anoa.</p>"))
    add_guide("jauh", text("<p>Tapir, anoa.</p>"))
    results = found(client, "komodo tapir anoa kasuari")
    assert [address.partition("#")[0] for address in results] == ["/id/semua/", "/id/hampir/"]


def test_a_heading_counts_more_than_the_text(client):
    add_guide("satu", heading("Awal"), text("<p>Komodo, komodo, komodo.</p>"), heading("Komodo"))
    assert found(client, "komodo") == ["/id/satu/#komodo", "/id/satu/#awal"]


def test_editors_give_pages_and_sections_other_words(client, editor, guide):
    forest = "heading", {"text": "Hutan", "level": "h2", "other_words": "rimba; belantara"}
    save_in_admin(editor, guide, forest, other_words="fauna,\r\nbinatang liar")
    assert found(client, "binatang liar") == ["/id/satwa/"]
    assert found(client, "belantara") == ["/id/satwa/#hutan"]
    assert "belantara" not in visit(client, guide).text


def test_results_follow_a_renamed_parent_and_a_deletion(client, guide, committed):
    child = add_guide("kadal", text("<p>Komodo</p>"), parent=guide)
    assert found(client, "komodo") == ["/id/satwa/kadal/"]
    with committed():
        publish(guide, slug="hewan")
    assert found(client, "komodo") == ["/id/hewan/kadal/"]
    child.delete()
    assert not found(client, "komodo")


def test_a_long_section_is_quoted_around_the_match(client):
    add_guide("panjang", text(f"<p>{'awal ' * 99}komodo {'akhir ' * 99}komodo</p>"))
    excerpt = search(client, "komodo").select_one("h2 + p")
    assert re.fullmatch("… (awal )+komodo (akhir )+…", excerpt.text)
    assert len(excerpt.text) < 240


@pytest.mark.slow
@pytest.mark.parametrize("language", ["id", "en"])
def test_nine_questions_in_ten_lead_first_to_their_answer(client, language):
    def address_of(place):
        key, mark, anchor = place.partition("#")
        page = find(key, language)
        return page and page.address + mark + anchor

    asked = {question: places for code, question, places in QUESTIONS if code == language}
    wrong = {
        question: first
        for question, places in asked.items()
        if (first := found(client, question, language)[:1])
        not in [[address_of(place)] for place in places.split()]
    }
    assert len(asked) >= 30
    assert len(wrong) <= len(asked) / 10, wrong


def test_everyday_words_of_like_meaning_find_each_other(client):
    add_guide("mirip", text("<p>Komodo mengganti ponselnya.</p>"))
    marks = search(client, "komodo ubah hp").select("h2:has([href='/id/mirip/']) + p mark")
    assert [mark.text for mark in marks] == ["Komodo", "mengganti", "ponselnya"]
