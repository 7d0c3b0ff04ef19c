"""Export, import and reset."""

import json
import random

import pytest
from playwright.sync_api import expect

from tests.browser.stats.player import FORMATS, Player, history, nearly_won, row, save

SAMPLE = (FORMATS / "export-1.json").read_text(encoding="utf-8")
IMPORTED = "Imported. New results: 3. New saved games: 3."
NOTHING_NEW = "Imported. New results: 0. New saved games: 0."


def changed(**parts):
    return json.dumps(json.loads(SAMPLE) | parts).encode()


def test_the_first_export_format_opens_and_twice_changes_nothing(page):
    player = Player(page).open()
    assert player.import_(SAMPLE.encode()) == IMPORTED
    player.expect_moves(["d", "d"])
    assert player.figures() == ["2", "1", "4:07", "0", "1"]
    assert player.stored("options")["oneTap"] is False
    assert player.stored("daily")["won"] == ["2026-12-24/3"]
    before = player.storage()
    assert player.import_(SAMPLE.encode()) == NOTHING_NEW
    assert player.storage() == before
    assert player.reports == []


def test_lessons_a_friend_s_result_and_the_coach_s_games_come_in_and_go_out_whole(page):
    sample = (FORMATS / "export-1-lessons.json").read_bytes()
    player = Player(page).with_stored({"lessons": {"v": 1, "solved": ["mine"]}}).open()
    player.import_(sample)
    assert player.figures()[0] == "0"
    filed, exported = json.loads(sample), json.loads(player.export())
    assert exported["lessons"]["solved"] == ["mine", "1a2b3c4d"]
    assert exported["shelf"] == filed["shelf"]
    assert exported["games"][0] | {"ms": 42000} == filed["games"][0]


def test_an_export_moves_everything_to_another_browser(new_page):
    stored = {"game:1": nearly_won(), "game:3": nearly_won(3), "stats": history([row(1, False)])}
    first = Player(new_page()).with_stored(stored).open()
    first.win()
    file = first.export()
    second = Player(new_page()).open()
    second.import_(file)
    second.expect_won()
    assert second.figures() == first.figures()
    assert json.loads(second.export()) == json.loads(file)
    assert second.reports == []


def test_an_export_carries_every_try_of_a_restarted_game(new_page):
    first = Player(new_page()).open()
    for presses in (3, 2):
        first.play(*["d"] * presses)
        first.act("restart")
    first.play("d")
    second = Player(new_page()).open()
    for _ in range(2):
        second.import_(first.export())
        assert second.stored("shelf") == first.stored("shelf")
    assert len(second.stored("shelf")["games"]) == 2


def test_import_keeps_the_game_in_progress_and_leaves_reporting_off(page):
    player = Player(page).with_options(report=False).open()
    player.play("d")
    assert player.import_(SAMPLE.encode()) == IMPORTED
    player.expect_moves(["d"])
    assert player.stored("options")["report"] is False
    assert [g["record"]["moves"] for g in player.stored("shelf")["games"][:1]] == ["d d"]
    assert player.import_(SAMPLE.encode()) == NOTHING_NEW


@pytest.mark.parametrize(
    ("here", "filed", "shelved"),
    [
        ("d", "d d", []),
        ("d d d", "d d", []),
        ("d d", "AH-f d d", ["d d"]),
        ("AH-f d d", "d d", ["d d"]),
    ],
)
def test_of_two_lines_of_a_game_the_further_takes_the_board_whatever_the_clocks(
    page, here, filed, shelved
):
    record = {"deal": 1, "draw": 1, "order": "fixed"}
    mine = save(record | {"moves": here}, ms=900_000)
    file = changed(games=[mine | {"record": record | {"moves": filed}, "ms": 1}], shelf=[])
    player = Player(page).with_stored({"game:1": mine}).open()
    for _ in range(2):
        player.import_(file)
        player.expect_moves(max(here, filed, key=len).split())
        assert [game["record"]["moves"] for game in player.stored("shelf")["games"]] == shelved


def test_imported_options_choose_the_first_deal_of_a_mode(page):
    player = Player(page).open()
    player.import_(changed(games=[], options={"v": 1, "deals3": "easy"}))
    assert player.open("/en/play/?draw=3").stored("game:3")["kind"] == "easy"


def test_with_no_file_the_export_goes_out_and_in_as_text(new_page):
    first = Player(new_page()).with_stored({"game:1": nearly_won()}).open()
    second = Player(new_page()).open()
    for player in (first, second):
        player.show_data_tools()
        player.dialog.get_by_text("Move it as text").click()
    first.press("Copy my data")
    second.dialog.locator("textarea").fill(first.dialog.locator("textarea").input_value())
    second.press("Import this text")
    second.expect_moves(first.moves)


def test_a_full_shelf_keeps_its_own_games(page):
    record = {"deal": 1, "draw": 1, "order": "fixed", "moves": "d"}
    shelf = {"v": 1, "games": [save(record, left="set-aside") for _ in range(30)]}
    player = Player(page).with_stored({"shelf": shelf}).open()
    assert player.import_(SAMPLE.encode()).endswith("found no room: 1.")
    assert player.stored("shelf") == shelf


def test_files_as_other_editors_save_them_read_like_clean_ones(page):
    player = Player(page).open()
    files = [SAMPLE.encode(name) for name in ("utf-8-sig", "utf-16")]
    texts = [SAMPLE.replace("\n", "\r\n"), SAMPLE.replace("\n", "\r"), f"\n\n{SAMPLE}"]
    outcomes = []
    for file in [SAMPLE.encode(), *files, *(text.encode() for text in texts)]:
        page.evaluate("localStorage.clear()")
        assert player.import_(file) == IMPORTED
        outcomes.append(player.storage())
    assert all(outcome == outcomes[0] for outcome in outcomes)


def test_a_wrong_file_is_refused_with_its_cause_and_changes_nothing(page):
    player = Player(page).with_stored({"stats": history([row(1, True)])}).open()
    player.show_statistics()
    before = player.storage()
    game = json.loads(SAMPLE)["games"][0]
    for file, cause in [
        (b"", "is empty"),
        (b"\x89PNG\r\n", "not a file that was exported"),
        (b'{"deal": 4711}', "not a file that was exported"),
        (SAMPLE[:-40].encode(), "cut short"),
        (SAMPLE.replace('"', "”").encode(), "cut short or changed"),
        (SAMPLE.lower().encode(), "damaged: the games in progress"),
        (changed(options={"v": 1, "theme": "Dark"}), "damaged: the options"),
        (changed(v=3), "newer version"),
        (changed(games=[game | {"redo": "KS-f"}]), "damaged: the games in progress"),
        (changed(games=[game, game]), "damaged: the games in progress"),
        (changed(shelf=[game]), "damaged: the earlier games"),
        (changed(options=None), "damaged: the options"),
        (changed(statistics=history([row(1, True, draw=4)])), "damaged: the statistics"),
        (changed(daily={}), "damaged: the daily deals won"),
    ]:
        outcome = player.import_(file)
        assert cause in outcome
        assert outcome.endswith("Nothing was changed.")
        assert player.storage() == before


def test_an_import_that_does_not_fit_changes_nothing(page):
    player = Player(page).open()
    player.show_statistics()
    # Room for the statistics, which are written first, but not for the rest.
    page.evaluate("""() => {
      let filler = "";
      for (let size = 1 << 22; size; size >>= 1) {
        try { filler = localStorage.filler = filler + "x".repeat(size) } catch {}
      }
      localStorage.filler = filler.slice(500);
    }""")
    before = player.storage()
    assert "storage is full" in player.import_(SAMPLE.encode())
    assert player.storage() == before


def test_reset_asks_first_and_ended_games_do_not_count_again(page):
    days = {"v": 1, "since": 0, "won": ["2026-12-24/1"]}
    player = Player(page).with_stored({"game:1": nearly_won(), "daily": days}).open()
    player.win()
    player.show_data_tools()
    player.press("Reset statistics")
    player.press("Keep them")
    expect(page.locator("dialog")).to_have_count(1)
    assert player.figures()[0] == "1"
    player.press("Reset statistics")
    player.press("Delete them")
    assert player.stored("daily")["won"] == []
    player.reload().expect_won()
    player.act("new")
    assert player.counted() == (0, 0)


def damaged(rng, value):
    """A copy with one part, at any depth, replaced or dropped."""
    odd = [None, True, -1, 1.5, 1e300, "", "<b>", "__proto__", "length", [], {}, [[]], 4, "d"]
    if not isinstance(value, dict | list) or not value or rng.random() < 0.1:
        return rng.choice(odd)
    copy = value.copy()
    key = rng.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
    if rng.random() < 0.1:
        del copy[key]
    else:
        copy[key] = damaged(rng, copy[key])
    return copy


def test_fuzzed_files_are_imported_whole_or_not_at_all(page):
    rng = random.Random(6)
    files = [json.dumps(damaged(rng, json.loads(SAMPLE))) for _ in range(200)] + ["[" * 99_999]
    Player(page).open().show_statistics()
    outcomes = page.evaluate(
        """async (files) => {
          const picker = document.querySelector("[type=file]");
          const outcomes = [];
          for (const text of files) {
            localStorage.clear();
            const chosen = new DataTransfer();
            chosen.items.add(new File([text], "x.json"));
            picker.files = chosen.files;
            await picker.onchange();
            outcomes.push([picker.nextSibling.textContent, Object.keys(localStorage)]);
          }
          return outcomes;
        }""",
        files,
    )
    refused = [keys for words, keys in outcomes if words.endswith("Nothing was changed.")]
    imported = [keys for words, keys in outcomes if words.startswith("Imported.")]
    assert len(refused) + len(imported) == len(files)
    assert min(len(refused), len(imported)) > 10
    assert not any(refused)
    assert not [key for keys in imported for key in keys if "unreadable" in key]


def test_fuzzed_storage_never_stops_the_statistics(page):
    rng, sample = random.Random(6), json.loads(SAMPLE)
    won = nearly_won(3, won=1_790_000_000_000)
    stored = {
        "stats": sample["statistics"],
        "shelf": {"v": 1, "games": sample["shelf"]},
        "game:3": won,
        "reports": json.loads((FORMATS / "browser-reports-1.json").read_bytes()),
    }
    cases = []
    for key in rng.choices(list(stored), k=200):
        cases.append({name: json.dumps(value) for name, value in stored.items()})
        cases[-1][key] = json.dumps(damaged(rng, stored[key]))
    page.route("**/play/{reports,figures}/**", lambda route: route.abort())
    Player(page).open().counted()
    shown = page.evaluate(
        """async (cases) => {
          const shown = [];
          for (const texts of cases) {
            localStorage.clear();
            for (const key in texts) localStorage[`solitaire:${key}`] = texts[key];
            document.querySelector("dialog")?.remove();
            document.querySelector("[data-action=stats]").click();
            await null;
            shown.push(document.querySelector("dialog .results").textContent);
          }
          return shown;
        }""",
        cases,
    )
    assert not [text for text in shown if "NaN" in text or "undefined" in text or "Invalid" in text]
