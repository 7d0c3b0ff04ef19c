"""The starter content, read as a visitor reads it."""

from collections import Counter
from urllib.parse import urldefrag, urljoin

import pytest
from bs4 import BeautifulSoup
from django.core.management import call_command

from guides.navigation import live_pages
from guides.starter.files import FOLDER
from guides.starter.install import find
from play.practice import Lesson
from tests.guides.editing import page_urls, soup, visit

KEYS = sorted(path.stem for path in (FOLDER / "id").glob("*.md"))


@pytest.mark.slow
@pytest.mark.parametrize("language", ["id", "en"])
def test_crawl_reaches_every_page_and_finds_no_broken_link(client, language):
    pages, waiting = {}, [(f"/{language}/", "the start")]
    while waiting:
        link, found_on = waiting.pop()
        url, anchor = urldefrag(link)
        if url not in pages:
            response = client.get(url)
            while response.status_code in (301, 302):  # a game's link has no `url` to follow
                response = client.get(urljoin(url, response["Location"]))
            assert response.status_code == 200, f"{link} on {found_on}"
            pages[url] = soup(response) if "html" in response["Content-Type"] else None
            for tag in (
                pages[url].select("a[href]:not(.language), link[href], [src]") if pages[url] else []
            ):
                target = urljoin(url, tag.get("href") or tag["src"])
                if target.startswith("/"):
                    assert not target.startswith(("/id/", "/en/")) or target[1:3] == language
                    waiting.append((target, url))
        if anchor and "=" not in anchor:  # a game's fragment is for the board's script
            assert pages[url].find(id=anchor), f"{link} on {found_on}"
    assert set(page_urls(language)) <= pages.keys()


@pytest.mark.slow
@pytest.mark.parametrize("language", ["id", "en"])
def test_every_lesson_is_solved_by_its_moves_and_not_sooner(client, language):
    solved = Counter()
    for page in live_pages(language).specific():
        lessons = [block.value for block in page.body if block.block_type == "practice"]
        for lesson, form in zip(lessons, visit(client, page).select("form.practice"), strict=True):
            for move in Lesson.parse(**lesson).solution:
                assert lesson["success"] not in form.text
                form = play(client, form, move)
            assert lesson["success"] in form.select_one("[role=status]").text
            solved[page.pk] += 1
    assert solved[find("how-to-play", language).pk] >= 8


def play(client, form, move):
    """Press what a reader without JavaScript would, and return the board that comes back."""
    card, _, target = move.partition("-")
    pressed = {"card": card, "to": target} if target else {"do": "draw"}
    assert all(form.find(attrs={"name": name, "value": value}) for name, value in pressed.items())
    hidden = {field["name"]: field["value"] for field in form.select("input[type=hidden]")}
    return soup(client.get(form["action"], hidden | pressed)).select_one("form.practice")


@pytest.mark.slow
def test_every_page_is_public_and_well_formed(client):
    for url in page_urls("id") + page_urls("en"):
        response = client.get(url)
        assert not response.cookies, url
        assert "Cookie" not in response.get("Vary", ""), url
        page = soup(response)
        assert len(page.select("h1")) == 1, url
        assert max(Counter(tag["id"] for tag in page.select("[id]")).values()) == 1, url
        assert not page.select("[style]"), url


@pytest.mark.parametrize("key", KEYS)
def test_both_languages_have_the_same_sections_and_boards(key):
    def outline(page):
        kept = [block for block in page.body if block.block_type != "text"]
        return [(block.block_type, getattr(block.value, "id", None)) for block in kept]

    assert outline(find(key, "id")) == outline(find(key, "en"))


def test_no_paragraph_is_repeated_across_pages():
    paragraphs = Counter(
        paragraph
        for page in live_pages().specific()
        for block in page.body
        if block.block_type == "text"
        for paragraph in block.value.source.split("</p>")
        if len(paragraph) > 80
    )
    assert [paragraph for paragraph, count in paragraphs.most_common(1) if count == 1]


def test_opening_and_saving_a_text_in_the_editor_loses_nothing():
    def gist(html):
        tree = BeautifulSoup(html, "html.parser")
        return tree.text.split(), [(t.name, t.get("href"), t.get("id")) for t in tree.find_all()]

    for page in live_pages().specific():
        for text in (block for block in page.body if block.block_type == "text"):
            editor = text.block.field.widget.converter
            saved = editor.to_database_format(editor.from_database_format(text.value.source))
            assert gist(saved) == gist(text.value.source)


def test_models_match_their_migrations():
    call_command("makemigrations", "--check", "--dry-run", verbosity=0)
