// The daily deals: today's, the calendar, and the mark on their button.

/** @import { Board } from "../../board/controls.js" */
/** @import { Game } from "../../game/game.js" */
import { limitOf } from "../../engine/rules.js";
import { isShelved } from "../../game/library/merging.js";
import { gettext } from "../../lib/built.js";
import { button, h } from "../../lib/dom.js";
import { afterFrame } from "../../lib/timing.js";
import { setAsideGame, wayBack } from "../deals/earlier-games.js";
import { friendOf } from "../share/friend.js";
import { catchUp, othersOn } from "../statistics/statistics.js";
import { closeDialogs, openDialog } from "../ui/dialog.js";
import { dealName } from "../ui/wording.js";
import { dayAction, dayMark, monthCalendar } from "./calendar.js";
import { dailyProgress, daysAgo, runWords, spokenDay } from "./days.js";
import { dailyDeal, dayOfDeal, loadCalendar } from "./deal-of-day.js";
import { starredMonths } from "./months.js";

/** How soon an idle page notices midnight. */
const DATE_CHECK_MS = 10000;

/** Mark the game as a daily deal if a link or a typed number led to one. @param {Game} game */
async function recogniseDaily(game) {
  const { id, record, kind, given, won } = game.save;
  if (kind !== "chosen" || given || won || limitOf(record)) return;
  // A friend's day may be a time zone ahead.
  const latest = daysAgo(friendOf(game.save)?.day === daysAgo(-1) ? -1 : 0);
  const day = await dayOfDeal(record, latest).catch(() => "");
  if (day && id === game.save.id) game.note({ kind: "daily", day });
}

/** @param {Board} board */
export function installDaily(board) {
  const { game, view } = board;
  let markedFor = "";
  let named = "";
  async function mark() {
    const { id, day, started, won } = game.save;
    // Marking reads all results, so a move calls for it only in a daily deal.
    const state = [id, daysAgo(0), day && [day, started, won]].join();
    if (state === markedFor) return;
    markedFor = state;
    await recogniseDaily(game);
    const { save } = game;
    view.markCurrent("daily", !!save.day);
    if (save.day && !save.started && !game.moves.length && named !== save.id) {
      named = save.id;
      // A note would hide the way back, unless it makes that offer itself.
      if (game.replaced || !setAsideGame(game))
        view.sayFirst(h("p", {}, h("b", {}, dealName(save))));
    }
    const waits = !dailyProgress(game).tried.has(daysAgo(0));
    view.flag("daily", waits && gettext("You haven't played today's deal"));
    drawOnPage(board);
  }
  game.onChange(() => afterFrame(mark));
  document.addEventListener("visibilitychange", mark);
  setInterval(mark, DATE_CHECK_MS);
  setTimeout(mark);
  // Fetched now, while there is a connection. A failure is reported only when the list is needed.
  loadCalendar().catch(() => {});
  // An element of its own, so that it is drawn again when an editor's change replaces the page's text.
  customElements.define(
    "daily-calendar",
    class extends HTMLElement {
      connectedCallback() {
        drawOnPage(board);
        document.querySelector(":target")?.scrollIntoView(); // which the calendar pushed down
      }
    },
  );
}

/** The daily page has the calendar below its board. @param {Board} board */
function drawOnPage(board) {
  /** @param {string} day */
  const play = (day) => {
    scrollTo(0, 0);
    board.view.focus();
    openDay(board, day);
  };
  document.querySelector("daily-calendar")?.replaceChildren(daysView(board, play));
}

/** @param {Board} board */
export function showDays(board) {
  const kept = gettext("The same deal for everyone, and it can be won. Your current game is kept.");
  openDialog(
    gettext("Daily deal, draw %(draw)s", { draw: board.game.draw }),
    daysView(
      board,
      (day) => openDay(board, day),
      h("div", { className: "asides" }, wayBack(board)),
    ),
    h("p", {}, h("small", {}, kept)),
  );
}

/** @param {Board} board @param {(day: string) => void} play @param {HTMLElement} [back] */
function daysView(board, play, back) {
  const { save } = board.game;
  catchUp(board);
  const progress = dailyProgress(board.game);
  const today = daysAgo(0);
  const label = dayAction(progress, today);
  const [kind, words] = dayMark(progress, today);
  const news = [kind !== "begun" && words, runWords(progress.run)].filter(Boolean).join(" · ");
  // Someone who is filling in an earlier month goes on there.
  const shown = save.day && save.day < daysAgo(1) ? save.day : today;
  return h(
    "div",
    { className: "days" },
    h(
      "div",
      { className: "today" },
      h(
        "div",
        {},
        h("b", {}, gettext("Today")),
        h("small", {}, spokenDay(today)),
        h("strong", {}, news),
      ),
      button(
        label,
        () => play(today),
        kind === "won" ? "" : "primary",
        `${label}: ${gettext("Today")}`,
      ),
    ),
    h("small", {}, !board.game.options.hideFigures && othersOn(board, today)),
    back,
    monthCalendar(progress, shown, play),
    starredMonths(progress.won),
  );
}

/** @param {Board} board @param {string} day */
export async function openDay({ game, view }, day) {
  closeDialogs();
  const begun = dailyProgress(game).openGame(day);
  try {
    if (begun) return isShelved(begun) && game.bringBack(begun);
  } catch {
    // It is damaged, so the day is dealt afresh.
  }
  if (game.save.day === day && !game.save.started) return;
  const deal = await dailyDeal(day, game.draw).catch(() => 0);
  const record = { deal, ...game.usualRules, moves: "" };
  if (deal) game.start(record, { kind: "daily", day });
  else view.say(gettext("That part has not loaded. Check your connection and try again."));
}
