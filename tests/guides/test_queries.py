"""What an uncached page costs. The test client goes past the page cache."""

import pytest
from django.core.cache import cache
from django.db import connection
from django.test.utils import CaptureQueriesContext

from guides.blocks.figures import StatisticsBlocks
from guides.starter.install import find
from tests.guides.editing import (
    LESSON,
    add_guide,
    address,
    heading,
    link_to,
    page_urls,
    publish,
    stream,
    text,
)

BUDGET = 15


def queries(client, url):
    cache.clear()
    with CaptureQueriesContext(connection) as captured:
        assert client.get(url).status_code == 200
    return [query["sql"] for query in captured]


@pytest.mark.slow
def test_every_starter_page_is_within_the_budget(client):
    for url in page_urls("id") + page_urls("en"):
        assert len(queries(client, url)) <= BUDGET, url


@pytest.mark.slow
def test_cost_does_not_grow_with_links_blocks_or_depth(client, new_image):
    def cost(targets):
        blocks = [(name, None) for name in ["faq", *StatisticsBlocks.base_blocks]]
        for target in targets:
            blocks += [link_to(target), text(f'<a href="{address(target)}#a">a</a>')]
            blocks += [heading(target.title), ("practice", LESSON), ("back_to_game", None)]
            blocks += [("diagram", {"position": "1: 7H"}), ("stock_order", {"draw": 3})]
            blocks += [("image", {"image": new_image().pk, "alt": "x"}), ("score_table", None)]
        links = stream(*(("page", {"page": target.pk}) for target in targets))
        publish(find("menu", "en"), header=links, footer=links)
        return len(queries(client, address(publish(find("draw-3", "en"), body=stream(*blocks)))))

    pages = [add_guide("page")]
    for _ in range(5):
        pages.append(add_guide("page", parent=pages[-1]))
    assert cost(pages) == cost(pages[:1]) <= BUDGET
    assert len(queries(client, address(pages[-1]))) == len(queries(client, address(pages[0])))


@pytest.mark.slow
def test_rows_read_do_not_grow_with_the_number_of_pages(client):
    def rows(url):
        statements = queries(client, url)
        with connection.cursor() as cursor:
            return sum(len((cursor.execute(sql), cursor.fetchall())[1]) for sql in statements)

    urls = ["/en/", address(find("how-to-play", "en"))]
    before = [rows(url) for url in urls]
    for number in range(20):
        add_guide(f"extra-{number}", language="en")
    assert [rows(url) for url in urls] == before
