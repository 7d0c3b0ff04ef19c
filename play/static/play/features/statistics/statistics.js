// Counts the board's games as they end, reports them, and says how they compare.

/** @import { Board } from "../../board/controls.js" */
/** @import { Result } from "../../game/library/results.js" */
import { countEndedGames } from "../../game/library/counting.js";
import { asksNotToShare, sendReports } from "../../game/library/reports.js";
import { readHistory } from "../../game/library/results.js";
import { gettext } from "../../lib/built.js";
import { find } from "../../lib/dom.js";
import { afterFrame } from "../../lib/timing.js";
import { checkOption } from "../ui/fields.js";
import { dailyResults, earlierResult } from "./comparisons.js";

let sending = Promise.resolve();

/** @param {Board} board */
function sendWaiting({ game, playUrl }) {
  sending = sending.then(() => sendReports(`${playUrl}reports/`, game.options));
}

/** The first to read the results finds any damage, and must tell of it. @param {Board} board */
function checkResults({ view }) {
  const words = gettext("Your statistics could not be read. They were set aside, not deleted.");
  readHistory(() => view.say(words, null));
}

/** @param {Board} board @returns The results that are new. */
export function catchUp(board) {
  checkResults(board);
  const fresh = countEndedGames(board.game.save);
  sendWaiting(board);
  return fresh;
}

/**
 * How others did on the last daily deal that is meant.
 * @param {Board} board @param {(result: Result) => boolean} isMeant @param {boolean} [onlyNews]
 */
export function othersOn(board, isMeant, onlyNews) {
  const dailies = readHistory().results.filter((result) => result.day && isMeant(result));
  const daily = dailies.pop();
  return daily ? dailyResults(board, daily, sending, onlyNews) : null;
}

/** Other results on the board's deal. @param {Board} board */
export function comparisons(board) {
  catchUp(board);
  return [earlierResult(board.game), othersOn(board, ({ id }) => id === board.game.save.id, true)];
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

  // A move costs one comparison. The rest waits until the board has been drawn.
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
