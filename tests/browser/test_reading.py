"""The header, the contents and the printed guide."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE

NARROW = PHONE | {"viewport": {"width": 320, "height": 568}}


def test_menu_and_language_switch_need_no_script(new_page):
    page = new_page(**NARROW, java_script_enabled=False)
    page.goto("/id/")
    page.locator("header summary").tap()
    page.get_by_role("banner").get_by_role("link", name="Cara main").tap()
    page.get_by_role("link", name="English").tap()
    expect(page).to_have_url("/en/how-to-play/")


@pytest.mark.parametrize("text_size", ["100%", "200%"])
def test_header_is_one_row_and_no_page_overflows(new_page, text_size):
    page = new_page(**NARROW)
    sitemap = page.request.get("/sitemap.xml").text()
    urls = [part.partition("<")[0] for part in sitemap.split("<loc>")[1:]]
    for url in [*urls, "/id/cari/?q=kartu", "/id/tidak-ada/"]:
        page.goto(url)
        page.evaluate("size => document.documentElement.style.fontSize = size", text_size)
        page.locator("header summary").tap()
        assert page.locator(".site-header").bounding_box()["height"] == 40, url
        assert page.evaluate("document.documentElement.scrollWidth") == 320, url


def test_the_statistics_page_fits_a_phone_at_double_zoom(new_page):
    page = new_page(viewport={"width": 180, "height": 320})
    page.goto("/id/statistik-kemenangan/")
    assert page.evaluate("document.documentElement.scrollWidth") == 180


@pytest.mark.parametrize(("anchor", "kept"), [("#no-autoplay", True), ("#baru", False)])
def test_language_switch_keeps_an_anchor_that_the_translation_has(page, anchor, kept):
    page.goto("/id/tanya-jawab/")
    page.evaluate("hash => location.hash = hash", anchor)
    expect(page.locator("a.language")).to_have_attribute("href", re.compile(anchor))
    page.locator("a.language").click()
    page.wait_for_url(re.compile("/en/"))
    expect(page).to_have_url(f"/en/faq/{anchor * kept}")


def test_contents_lead_to_a_section(page):
    page.goto("/en/how-to-play/")
    entry = page.get_by_role("navigation", name="On this page").get_by_role("link").last
    entry.click()
    expect(page.get_by_role("heading", name=entry.inner_text())).to_be_in_viewport()


def test_printed_guide_is_black_on_white_without_controls(new_page):
    page = new_page(color_scheme="dark")
    page.goto("/en/how-to-play/")
    page.emulate_media(media="print")
    expect(page.locator("body")).to_have_css("color", "rgb(0, 0, 0)")
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")
    expect(page.locator("nav:visible, button:visible, .button:visible")).to_have_count(0)
    expect(page.locator("article figure").last).to_be_visible()
    expect(page.locator(".diagram .cloth").last).to_have_css("background-color", "rgba(0, 0, 0, 0)")
    expect(page.locator("#physical-cards")).to_have_css("break-before", "page")


def test_language_switch_keeps_the_section(page):
    page.goto("/id/cara-main/#stock")
    page.get_by_role("link", name="English").click()
    expect(page).to_have_url("/en/how-to-play/#stock")
    page.locator("a[href='#kings']").first.click()
    expect(page.locator("a.language")).to_have_attribute(
        "href", re.compile("/id/cara-main/#kings$")
    )


def test_language_switch_is_named_by_what_it_shows(page):
    page.goto("/id/cara-main/")
    # Not in brackets, which axe-core skips when it compares the two.
    expect(page.locator("a.language", has_text="EN")).to_have_accessible_name("EN, English")
