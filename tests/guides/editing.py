"""What an editor does, for tests to repeat."""

import json

from bs4 import BeautifulSoup
from django.urls import reverse
from wagtail.models import Locale
from wagtail.test.utils.form_data import nested_form_data, streamfield

from guides.addresses import page_address
from guides.models import GuidePage
from guides.navigation import live_pages
from guides.starter.install import find

LESSON = {
    "task": "Uncover the card.",
    "position": "1: ? 7H\n2: 8S\n3: 8D",
    "solution": "7H-2",
    "goal": "turn_up",
    "success": "Well done.",
}


def stream(*blocks):
    return json.dumps([{"type": kind, "value": value} for kind, value in blocks])


def text(html):
    return "text", html


def link_to(page, words="there"):
    return text(f'<p><a linktype="page" id="{page.pk}">{words}</a></p>')


def heading(words, anchor=""):
    return "heading", {"text": words, "level": "h2", "anchor": anchor}


def publish(page, **fields):
    page = type(page).objects.get(pk=page.pk).get_latest_revision_as_object()
    for name, value in fields.items():
        setattr(page, name, value)
    page.save_revision().publish()
    return type(page).objects.get(pk=page.pk)


def add_guide(slug, *blocks, language="id", parent=None, **fields):
    page = GuidePage(**{"title": slug.title(), "slug": slug, "body": stream(*blocks)} | fields)
    return publish((parent or find("home", language)).add_child(instance=page))


def translate(page, language="en"):
    return page.copy_for_translation(Locale.objects.get(language_code=language))


def address(page):
    return page_address(page.locale.language_code, page.url_path)


def page_urls(language):
    return [address(page) for page in live_pages(language).order_by("path")]


def form(page, *blocks, **fields):
    data = {"title": page.title, "slug": page.slug, "body": streamfield(list(blocks))}
    return nested_form_data(data) | fields


def save_in_admin(client, page, *blocks, action="action-publish", **fields):
    url = reverse("wagtailadmin_pages:edit", args=[page.pk])
    return client.post(url, form(page, *blocks, **fields) | {action: action})


def soup(response):
    return BeautifulSoup(response.content, "html.parser")


def visit(client, target):
    response = client.get(target if isinstance(target, str) else address(target))
    assert response.status_code == 200, target
    return soup(response)


def hrefs(page, selector):
    return [link["href"] for link in page.select(selector)]
