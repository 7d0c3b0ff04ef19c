import json

from playwright.sync_api import expect

from tests.browser.table import access_faults
from tests.browser.test_practice_boards import tap_move
from tests.sites import ROOT

STORED = "localStorage['solitaire:lessons']"


def test_a_solved_lesson_is_remembered_and_leads_to_the_next(phone):
    phone.goto("/id/strategi/")
    first, second = phone.locator("#practice-1"), phone.locator("#practice-2")
    section = phone.locator(".contents a[href='#turn-cards'] .progress")
    second.locator("[value=show]").tap()
    expect(second.get_by_role("link", name="Lanjut")).to_have_attribute("href", "#wrong-king")
    expect(section).to_have_count(0)  # being shown is not solving

    tap_move(first, "9S", "column-1")
    expect(section).to_have_text("1/2")
    first.get_by_role("link", name="Lanjut").tap()
    expect(second.locator("legend")).to_be_in_viewport()
    second.locator("[value=reset]").tap()
    expect(second.locator(".solved")).to_have_count(0)
    tap_move(second, "7D", "column-2")
    expect(section).to_have_text("✓")
    sample = json.loads((ROOT / "tests/formats/lessons-1.json").read_text())
    assert json.loads(phone.evaluate(STORED)) == sample
    assert not access_faults(phone)


def test_the_first_format_opens_in_either_language(phone):
    sample = (ROOT / "tests/formats/lessons-1.json").read_text()
    phone.add_init_script(f"{STORED} = {json.dumps(sample)}")
    phone.goto("/en/strategy/")
    expect(phone.locator("p.progress")).to_contain_text("2 of 11 solved")
    phone.locator(".contents").get_by_role("link", name="Next lesson").tap()
    expect(phone.locator("#wrong-king")).to_be_in_viewport()
    assert phone.evaluate("document.documentElement.scrollWidth") == 360


def test_a_newer_format_is_set_aside(phone):
    phone.add_init_script(f"""{STORED} = '{{"v": 2}}'""")
    phone.goto("/en/strategy/")
    tap_move(phone.locator("#practice-1"), "9S", "column-1")
    expect(phone.locator("p.progress")).to_contain_text("1 of 11 solved")
    assert '{"v": 2}' in phone.evaluate("Object.values(localStorage)")
