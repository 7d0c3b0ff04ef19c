// Picks deals from the tables of verdicts that `play/survey/tables.py` writes.

/** @import { Rules } from "../../engine/rules.js" */
import { rulesKey } from "../../engine/rules.js";
import { assetUrl } from "../../lib/built.js";
import { loadDealFile } from "./files.js";

/** @typedef {"unwinnable" | "unknown" | "hard" | "easy"} Grade */

/** @type {Grade[]} */
const DEAL_GRADES = ["unwinnable", "unknown", "hard", "easy"];

/** @type {Record<string, string>} */
const GRADE_TABLES = {
  "draw-1": assetUrl("play/deals/draw-1.json"),
  "draw-2-alternating": assetUrl("play/deals/draw-2-alternating.json"),
  "draw-2-fixed": assetUrl("play/deals/draw-2-fixed.json"),
  "draw-3-alternating": assetUrl("play/deals/draw-3-alternating.json"),
  "draw-3-fixed": assetUrl("play/deals/draw-3-fixed.json"),
  "draw-1-passes-1": assetUrl("play/deals/draw-1-passes-1.json"),
  "draw-3-passes-3": assetUrl("play/deals/draw-3-passes-3.json"),
};

/** Of the limits on passes, only the two usual ones have a table. @param {Rules} rules */
export const areGraded = (rules) => rulesKey(rules) in GRADE_TABLES;

/**
 * The grades of deals 1, 2, 3 and on. Rejects if the table can't be fetched.
 * @param {Rules} rules
 * @returns {Promise<Grade[]>}
 */
export async function dealGrades(rules) {
  const table = await loadDealFile(GRADE_TABLES[rulesKey(rules)]);
  const packed = atob(table.grades);
  return Array.from(
    { length: table.deals },
    (_, index) => DEAL_GRADES[(packed.charCodeAt(index >> 2) >> (2 * (index & 3))) & 3],
  );
}

/**
 * A random deal number that can be won: by following the hints if easy, and not so if hard.
 * @param {Rules} rules
 * @param {"winnable" | "easy" | "hard"} level
 * @returns {Promise<number>}
 */
export async function winnableDeal(rules, level) {
  const wanted = level === "winnable" ? ["easy", "hard"] : [level];
  const grades = await dealGrades(rules);
  const deals = grades.flatMap((grade, index) => (wanted.includes(grade) ? [index + 1] : []));
  return deals[Math.floor(Math.random() * deals.length)];
}
