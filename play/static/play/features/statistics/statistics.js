// Counts the board's games as they end, reports them, and says how they compare.

/** @import { Board } from "../../board/controls.js" */
import { countEndedGames } from "../../game/library/counting.js";
import { asksNotToShare, sendReports } from "../../game/library/reports.js";
import { readHistory } from "../../game/library/results.js";
import { gettext } from "../../lib/built.js";
import { find } from "../../lib/dom.js";
import { afterFrame } from "../../lib/timing.js";
import { checkOption } from "../ui/fields.js";
import { earlierResult, othersOnDaily } from "./comparisons.js";

let sending = Promise.resolve();

/** @param {Board} board */
function sendWaiting({ game, playUrl }) {
  sending = sending.then(() => sendReports(`${playUrl}reports/`, game.options));
}

/** Reading sets damaged results aside, so read them here first and tell the player. @param {Board} board */
function checkResults({ view }) {
  const words = gettext("Your statistics could not be read. They were set aside, not deleted.");
  readHistory(() => view.say(words, null));
}

/** Count and report the games that have ended. @param {Board} board */
export function catchUp(board) {
  checkResults(board);
  countEndedGames(board.game.save);
  sendWaiting(board);
}

/** How others did on a day's deal, once the player has ended it. @param {Board} board @param {string} [day] */
export function othersOn(board, day) {
  const { results } = readHistory();
  const ended = results
    .filter((result) => result.day === day && result.rules.draw === board.game.draw)
    .pop();
  return day && ended ? othersOnDaily(board, ended, sending) : null;
}

/** Other results on the board's deal. @param {Board} board */
export function comparisons(board) {
  catchUp(board);
  return [earlierResult(board.game), othersOn(board, board.game.save.day)];
}

/** @param {Board} board */
export function installStatistics(board) {
  const { game, view } = board;
  let countedAs = "";

  function onNewGameOrWin() {
    catchUp(board);
    const earlier = !game.save.record.moves && !game.save.started && earlierResult(game);
    if (earlier) view.alsoSay(earlier);
  }

  // An ordinary move changes neither the id nor the win, and so costs nothing more.
  function notice() {
    const state = game.save.id + game.save.won;
    if (countedAs === state) return;
    countedAs = state;
    afterFrame(onNewGameOrWin);
  }

  // Firefox alone asks the player first. Elsewhere this quietly guards the saves from eviction.
  if (!navigator.userAgent.includes("Firefox")) navigator.storage?.persist?.().catch(() => {});
  checkResults(board);
  game.onChange(notice);
  addEventListener("online", () => sendWaiting(board));
  notice();
}

/** @param {Board} board */
export function reportOption(board) {
  const help = asksNotToShare()
    ? gettext("Your browser sends Global Privacy Control, so nothing is reported.")
    : gettext("Sends the deal, moves and time for the site's totals, with no cookie or name.");
  const row = checkOption(board.game, "report", gettext("Report my ended games"), help);
  if (asksNotToShare()) Object.assign(find("input", row), { checked: false, disabled: true });
  row.onchange = () => sendWaiting(board);
  return row;
}
