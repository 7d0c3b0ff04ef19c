// What a win has to tell, in as few lines as will do.

/** @import { Board } from "../../board/controls.js" */
/** @import { Game } from "../../game/game.js" */
/** @import { Result } from "../../game/library/results.js" */
import { isVegas, limitOf } from "../../engine/rules.js";
import { formatTime } from "../../game/clock.js";
import { winOf } from "../../game/library/counting.js";
import { readHistory } from "../../game/library/results.js";
import { isOwn, standingOf } from "../../game/library/standing.js";
import { gettext } from "../../lib/built.js";
import { h } from "../../lib/dom.js";
import { dailyProgress, daysAgo, runWords } from "../daily/days.js";
import { monthWords } from "../daily/months.js";
import { friendOf } from "../share/friend.js";
import { comparisons } from "../statistics/statistics.js";
import { bestsOf, filtered, summarise } from "../statistics/summary.js";
import { vegasWords } from "../statistics/vegas-total.js";
import { dealName } from "../ui/wording.js";

/** @param {Board} board */
export function winNews(board) {
  const { game } = board;
  const { save, options } = game;
  const others = comparisons(board); // which also counts this win
  const own = filtered(readHistory().results, { draw: game.draw, passes: limitOf(save.record) });
  const win = winOf(save);
  const isFirstWin = win.moves === game.moves.length && win.seconds === Math.floor(save.ms / 1000);
  const friend = friendOf(save);
  const showsFigures = !options.hideFigures;
  const facts = [
    save.day && dealName(save),
    showsFigures && isOwn(win) && runOrStreak(game, summarise(own).streak),
    save.day && isOwn(win) && monthWords(dailyProgress(game).won, save.day),
    showsFigures && isVegas(save.record) && vegasWords(game.draw),
    !isOwn(win) && standingWords(win),
    !isFirstWin && gettext("This game counts as you first won it."),
    friend && !(friend.moves && showsFigures) && gettext("Your friend won it too."),
  ];
  return [
    showsFigures && (friend?.moves ? bothResults(win, friend) : ownFigures(win, game)),
    h("p", { className: "win-best" }, isFirstWin && bestWords(win, own)),
    h("p", { className: "win-facts" }, ...facts.map((fact) => fact && h("span", {}, fact))),
    showsFigures && !friend && h("div", { className: "win-others" }, ...others),
  ];
}

/** @param {Result} win @param {Game} game */
function ownFigures({ seconds, moves }, { position }) {
  /** @param {string} name @param {string | number} value */
  const figure = (name, value) => h("span", { className: "figure" }, name, h("b", {}, `${value}`));
  return h(
    "p",
    { className: "win-figures" },
    figure(gettext("Time"), formatTime(1000 * seconds)),
    figure(gettext("Moves"), moves),
    figure(gettext("Score"), position.score),
  );
}

/** @param {Result} win @param {Pick<Result, "seconds" | "moves">} friend */
function bothResults(win, friend) {
  /** @param {string} name @param {typeof friend} result */
  const row = (name, { seconds, moves }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      h("td", {}, formatTime(1000 * seconds)),
      h("td", {}, `${moves}`),
    );
  const names = [gettext("Time"), gettext("Moves")].map((name) => h("th", { scope: "col" }, name));
  return h(
    "table",
    { className: "win-both" },
    h("tr", {}, h("td"), ...names),
    row(gettext("You"), win),
    row(gettext("Your friend"), friend),
  );
}

/** The run of days that this win belongs to, or else the streak. @param {Game} game @param {number} streak */
function runOrStreak(game, streak) {
  const { day = "" } = game.save;
  const { run } = dailyProgress(game);
  const days = day >= daysAgo(run) && runWords(run);
  return days || (streak > 1 && gettext("%(streak)s wins in a row", { streak }));
}

/** @param {Result} win */
const standingWords = (win) =>
  standingOf(win) === "coached"
    ? gettext("With the coach, so it is counted apart.")
    : gettext("Continued from a link, so it is counted apart.");

/** @param {Result} result @param {Result[]} own */
function bestWords(result, own) {
  if (!own.includes(result)) return "";
  const earlier = own.slice(0, own.indexOf(result));
  if (!earlier.some(({ won }) => won)) return gettext("Your first win in this mode!");
  const best = bestsOf(earlier);
  const isFastest = result.seconds < (best.seconds ?? 0);
  const isShortest = result.moves < (best.moves ?? 0);
  if (isFastest && isShortest) return gettext("New bests: fastest win and fewest moves!");
  if (isFastest) return gettext("New best: your fastest win!");
  return isShortest ? gettext("New best: your fewest moves!") : "";
}
