import { gettext } from "../../lib/built.js";

/** The twin of `TOPIC_NAMES` in `play/course/figures.py`. @type {Map<string | undefined, string>} */
export const TOPIC_NAMES = new Map([
  ["turn-cards", gettext("Turn cards up first")],
  ["wrong-king", gettext("Wait for the right king")],
  ["needed-card", gettext("Keep needed cards down")],
  ["passed-card", gettext("Take only what helps")],
  ["look-first", gettext("Look through the stock first")],
  ["shifted-packet", gettext("Shift the packets")],
  ["plan-ahead", gettext("Plan ahead, as Hint does")],
]);

/** The server knows where editors have put the page. @param {string} playUrl @param {string} [group] */
export const puzzlesUrl = (playUrl, group) => `${playUrl}guide/puzzles/${group ? `#${group}` : ""}`;
