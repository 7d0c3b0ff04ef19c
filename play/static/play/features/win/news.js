// What a win has to tell, in as few lines as will do.

/** @import { Board } from "../../board/controls.js" */
/** @import { Game } from "../../game/game.js" */
import { formatTime } from "../../game/clock.js";
import { readHistory } from "../../game/library/results.js";
import { isOwn, standingOf } from "../../game/library/standing.js";
import { gettext } from "../../lib/built.js";
import { h } from "../../lib/dom.js";
import { dailyProgress, daysAgo, runWords } from "../daily/days.js";
import { friendOf } from "../share/friend.js";
import { comparisons } from "../statistics/statistics.js";
import { bestsOf, filtered, summarise } from "../statistics/summary.js";
import { dealName } from "../statistics/wording.js";

/** @param {Board} board */
export function winNews(board) {
  const { game } = board;
  const { save, options } = game;
  const others = comparisons(board); // which also counts this win
  const own = filtered(readHistory().results, { draw: `${game.draw}` });
  const isOwnWin = own.some(({ id }) => id === save.id);
  const friend = friendOf(save);
  const showsFigures = !options.hideFigures;
  const facts = [
    save.day && dealName(save),
    showsFigures && isOwnWin && runOrStreak(game, summarise(own).streak),
    !isOwnWin && !isOwn(save) && standingWords(game),
    friend && !(friend.moves && showsFigures) && gettext("Your friend won it too."),
  ];
  return [
    showsFigures && (friend?.moves ? bothResults(game, friend) : ownFigures(game)),
    h("p", { className: "win-best" }, bestWords(game, own)),
    h("p", { className: "win-facts" }, ...facts.map((fact) => fact && h("span", {}, fact))),
    showsFigures && !friend && h("div", { className: "win-others" }, ...others),
  ];
}

/** @param {Game} game */
function ownFigures({ save, moves, position }) {
  /** @param {string} name @param {string | number} value */
  const figure = (name, value) => h("span", { className: "figure" }, name, h("b", {}, `${value}`));
  return h(
    "p",
    { className: "win-figures" },
    figure(gettext("Time"), formatTime(save.ms)),
    figure(gettext("Moves"), moves.length),
    figure(gettext("Score"), position.score),
  );
}

/** @param {Game} game @param {{seconds: number, moves: number}} friend */
function bothResults({ save, moves }, friend) {
  /** @param {string} name @param {number} ms @param {number} count */
  const row = (name, ms, count) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      h("td", {}, formatTime(ms)),
      h("td", {}, `${count}`),
    );
  const names = [gettext("Time"), gettext("Moves")].map((name) => h("th", { scope: "col" }, name));
  return h(
    "table",
    { className: "win-both" },
    h("tr", {}, h("td"), ...names),
    row(gettext("You"), save.ms, moves.length),
    row(gettext("Your friend"), 1000 * friend.seconds, friend.moves),
  );
}

/** The run of days that this win belongs to, or else the streak. @param {Game} game @param {number} streak */
function runOrStreak(game, streak) {
  const { day = "" } = game.save;
  const { run } = dailyProgress(game);
  const days = day >= daysAgo(run) && runWords(run);
  return days || (streak > 1 && gettext("%(streak)s wins in a row", { streak }));
}

/** @param {Game} game */
const standingWords = ({ save }) =>
  standingOf(save) === "coached"
    ? gettext("With the coach, so it is counted apart.")
    : gettext("Continued from a link, so it is counted apart.");

/** @param {Game} game @param {ReturnType<typeof filtered>} own */
function bestWords({ save, moves }, own) {
  const result = own.find(({ id }) => id === save.id);
  // A game counts as it was first won, not as it is won again after an undo or a restart.
  if (result?.moves !== moves.length) return "";
  const earlier = own.slice(0, own.indexOf(result));
  if (!earlier.some(({ won }) => won)) return gettext("Your first win in this mode!");
  const best = bestsOf(earlier);
  const isFastest = result.seconds < (best.seconds ?? 0);
  const isShortest = result.moves < (best.moves ?? 0);
  if (isFastest && isShortest) return gettext("New bests: fastest win and fewest moves!");
  if (isFastest) return gettext("New best: your fastest win!");
  return isShortest ? gettext("New best: your fewest moves!") : "";
}
