// Numbers, dates, deals and results in the reader's language.

/** @import { Rules } from "../../engine/rules.js" */
/** @import { Result } from "../../game/library/results.js" */
import { isVegas, limitOf } from "../../engine/rules.js";
import { formatTime } from "../../game/clock.js";
import { gettext } from "../../lib/built.js";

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

/** @param {number | string} at @param {Intl.DateTimeFormatOptions} [parts] */
export const dateWords = (at, parts = { dateStyle: "medium" }) =>
  new Date(at).toLocaleDateString(readerLanguage(), parts);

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
