// Figures and results in the reader's language.

/** @import { Rules } from "../../engine/rules.js" */
/** @import { Result } from "../../game/library/results.js" */
import { isVegas, limitOf } from "../../engine/rules.js";
import { formatTime } from "../../game/clock.js";
import { gettext } from "../../lib/built.js";
import { wilson } from "./summary.js";

/** Below this an interval is some 35 points wide. The server has the same bound. */
export const FEWEST_GAMES = 30;

const readerLanguage = () => document.documentElement.lang;

/** @param {number} count */
export const grouped = (count) => count.toLocaleString(readerLanguage());

/** @param {number} score */
export const signed = (score) => `${score > 0 ? "+" : ""}${grouped(score).replace("-", "−")}`;

/** A limited game's rules, or nothing for others. @param {Rules} rules */
export function limitName(rules) {
  const { draw } = rules;
  const name = [
    "",
    gettext("Draw %(draw)s, one pass", { draw }),
    gettext("Draw %(draw)s, two passes", { draw }),
    gettext("Draw %(draw)s, three passes", { draw }),
  ][limitOf(rules)];
  return isVegas(rules) ? `${name}, Vegas` : name;
}

/** @param {number} share */
const points = (share) =>
  (100 * share).toLocaleString(readerLanguage(), {
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  });

/** With a decimal only where rounding would give a false 0 or 100. @param {number} won @param {number} played */
export function wholePercent(won, played) {
  const share = won / played;
  const rounded = Math.round(100 * share);
  return `${share % 1 && !(rounded % 100) ? points(share) : rounded}%`;
}

/** @param {number} won @param {number} played */
export function rateWords(won, played) {
  const [low, high] = wilson(won, played);
  return {
    share: `${points(won / played)}%`,
    interval: gettext("95% interval %(interval)s", { interval: `${points(low)}–${points(high)}%` }),
    sample: gettext("%(won)s of %(played)s games", { won: grouped(won), played: grouped(played) }),
  };
}

/** @param {number | string} at */
export const dateWords = (at) =>
  new Date(at).toLocaleDateString(readerLanguage(), { dateStyle: "medium" });

/**
 * @param {{deal?: number | string, day?: string}} game
 * @param {string} [kind] Where the deal came from, if the name should say so.
 */
export function dealName({ deal, day }, kind) {
  if (day) return gettext("Daily deal: %(date)s", { date: dateWords(`${day}T12:00`) });
  if (typeof deal !== "number") return gettext("Own deck");
  if (!kind) return gettext("Deal %(number)s", { number: deal });
  if (kind === "continued") return gettext("Deal %(deal)s, from a link", { deal });
  if (kind === "random") return gettext("Random deal %(deal)s", { deal });
  if (kind === "winnable") return gettext("Winnable deal %(deal)s", { deal });
  if (kind === "easy") return gettext("Easy deal %(deal)s", { deal });
  if (kind === "hard") return gettext("Hard deal %(deal)s", { deal });
  return gettext("Deal number %(deal)s", { deal });
}

/** @param {Pick<Result, "won" | "seconds" | "moves"> & Partial<Result>} result @param {boolean} [noFigures] */
export const resultFacts = ({ won, seconds, moves, kind, coached, score }, noFigures) =>
  [
    won ? gettext("Won") : gettext("Given up"),
    moves && !noFigures ? `${gettext("Moves")}:\u00a0${grouped(moves)}` : "",
    moves && !noFigures ? `${gettext("Time")}:\u00a0${formatTime(1000 * seconds)}` : "",
    score && !noFigures ? `Vegas:\u00a0${signed(score)}` : "",
    kind === "continued" ? gettext("continued from a link") : "",
    coached ? gettext("with the coach") : "",
  ].filter(Boolean);
