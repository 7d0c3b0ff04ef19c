import io
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageColor, ImageStat
from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.decks import SMALL, arranged
from tests.browser.table import Table, winning_game

BACKS = ["Kawung", "Parang", "Mega mendung", "Truntum"]
FELTS = ["Green", "Blue", "Brown", "Plum"]
WHITE = (255, 255, 255)


def picture(locator):
    return Image.open(io.BytesIO(locator.screenshot())).convert("RGB")


def luminance(colour):
    linear = [v / 3294.6 if v <= 10 else ((v / 255 + 0.055) / 1.055) ** 2.4 for v in colour]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    dark, light = sorted([luminance(one), luminance(other)])
    return (light + 0.05) / (dark + 0.05)


def lightest(image):
    return max((colour for _, colour in image.getcolors(1 << 16)), key=luminance)


def difference(one, other):
    return sum(ImageStat.Stat(ImageChops.difference(one, other)).mean) / 3


def choose(table, *labels):
    table.act("options")
    for label in labels:
        table.page.get_by_label(label, exact=True).check()
    table.page.keyboard.press("Escape")


def test_a_phone_has_a_figure_for_each_court_card(phone_table):
    table = phone_table.open(arranged(["KH", "QH", "JH", "4H", "", "", ""]))
    choose(table)  # waits for the features
    bodies = [picture(table.card(f"{rank}H")).crop((2, 26, 44, 62)) for rank in "KQJ4"]
    assert min(difference(*pair) for pair in combinations(bodies, 2)) > 25


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_every_back_and_felt_is_its_own_and_has_contrast(phone_table, theme):
    table = phone_table.with_options(theme=theme).open(SMALL)
    gold = table.board.evaluate("(board) => getComputedStyle(board).getPropertyValue('--gold')")
    backs, felts, edges = [], [], []
    for back, felt in zip(BACKS, FELTS, strict=True):
        choose(table, back, felt)
        card, cloth = picture(table.pile("stock")), picture(table.board)
        backs.append(card.crop((3, 3, 43, 61)))
        edges.append(card.getpixel((0, 32)))
        felts.append(lightest(cloth.crop((0, cloth.height - 110, 360, cloth.height - 50))))
    for felt in felts:  # at its lightest, which is its border's line
        assert contrast(felt, WHITE) >= 4.5
        assert min(contrast(felt, mark) for mark in [ImageColor.getrgb(gold), *edges]) >= 3
    for back in backs:
        assert contrast(ImageStat.Stat(back).mean, WHITE) >= 3
    assert len(set(felts)) == len(FELTS)
    assert min(difference(*pair) for pair in combinations(backs, 2)) > 25


def test_a_chosen_felt_has_its_colour_before_the_features_load(phone_table):
    table = phone_table.open(SMALL)
    choose(table, "Parang", "Blue")
    assert table.stored("options").items() >= {"back": "parang", "felt": "blue"}.items()
    table.page.route("**/features.*", lambda route: route.abort())
    expect(table.reload().page.locator(".table")).to_have_css(
        "background-color", "rgb(20, 54, 102)"
    )


def win(table):
    game = winning_game(1)
    table.open(game.with_moves(game.moves[:-1])).play(game.moves[-1])
    return table.page.locator(".win")


def test_the_cards_circle_a_wins_heading_until_a_press_opens_it(phone_table):
    phone_table.page.add_init_script(
        """const { animate } = Element.prototype;
        Element.prototype.animate = function (frames, timing) {
          const animation = animate.call(this, frames, timing);
          if (timing.duration > 2000) {
            animation.pause();
            animation.currentTime = timing.duration / 2;
          }
          return animation;
        };"""
    )
    panel = win(phone_table)
    expect(panel.get_by_role("heading").first).to_be_visible()
    covered = panel.evaluate(
        """(panel) => [...document.querySelectorAll("[data-card] .face")].map((face) => {
          const [card, over] = [face.getBoundingClientRect(), panel.getBoundingClientRect()];
          return card.left < over.right && card.right > over.left
            && card.top < over.bottom && card.bottom > over.top;
        })"""
    )
    assert covered == [False] * 52
    expect(panel.get_by_role("button", name="New Game")).to_be_hidden()
    panel.tap()
    expect(panel.get_by_role("button", name="New Game")).to_be_visible()


def test_with_reduced_motion_a_win_is_whole_at_once(new_page):
    panel = win(Table(new_page(**PHONE, reduced_motion="reduce")))
    panel.wait_for()
    assert panel.get_by_role("button", name="New Game").is_visible()
    assert panel.evaluate("document.getAnimations().length") == 0


def test_sound_is_off_until_asked_for_and_is_then_a_short_noise(table):
    table.page.add_init_script(
        """window.AudioContext = function () {
          window.recording = new OfflineAudioContext(1, 44100, 44100);
          return Object.assign(recording, { resume() {} });
        };"""
    )
    later = "new Promise((end) => requestAnimationFrame(() => setTimeout(end, 50)))"
    choose(table.open(SMALL))
    table.play("d")
    table.page.evaluate(later)
    assert table.page.evaluate("!window.recording")
    choose(table, "Sound effects")
    sample = table.page.evaluate("recording.startRendering().then(r => [...r.getChannelData(0)])")
    assert max(sample) > 0.05
    choose(table.reload())
    table.play("d")
    table.page.evaluate(later)
    samples = table.page.evaluate("recording.startRendering().then(r => [...r.getChannelData(0)])")
    assert 0.05 < max(map(abs, samples)) < 0.6
    assert not any(samples[44100 // 4 :])
    # A tone is like itself one period later, and noise is not.
    flick = samples[:1500]
    likeness = [sum(a * b for a, b in zip(flick, flick[n:], strict=False)) for n in range(300)]
    assert max(likeness[20:]) < likeness[0] / 2


def test_turning_the_waste_over_is_heard_as_a_riffle(table):
    table.page.add_init_script(
        """window.delays = [];
        AudioBufferSourceNode.prototype.start = function (when) {
          delays.push(when - this.context.currentTime);
        };"""
    )
    choose(table.open("/en/play/?deal=1&draw=3&moves=" + "+".join("d" * 8)), "Sound effects")
    table.page.evaluate("delays.length = 0")
    table.play("d")
    table.page.evaluate("new Promise((end) => requestAnimationFrame(() => setTimeout(end, 50)))")
    assert table.page.evaluate("delays.length") == 7  # six flicks and a pat
