import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import DESKTOP, PHONE, launch
from tests.sites import serving

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright, light=True)


@pytest.fixture(scope="session")
def site(starter_data, tmp_path_factory):
    """One real server for all browser tests. A test that edits content starts its own."""
    with serving(shutil.copytree(starter_data, tmp_path_factory.mktemp("site") / "data")) as site:
        yield site


@pytest.fixture
def new_page(browser, site):
    """Opens a page in a fresh profile. A script error or a blocked resource fails the test."""
    contexts, errors = [], []

    def note_blocked(message):
        if "Content Security Policy" in message.text:
            errors.append(message.text)

    def open_page(**options):
        defaults = DESKTOP | {"base_url": site.url, "service_workers": "block"}
        context = browser.new_context(**defaults | options)
        context.on("weberror", lambda error: errors.append(error.error))
        context.on("console", note_blocked)
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def phone(new_page):
    return new_page(**PHONE)
