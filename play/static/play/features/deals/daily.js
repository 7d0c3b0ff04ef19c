// The daily deal: the twin of `play/survey/daily.py`.

import { assetUrl } from "../../lib/built.js";
import { loadDealFile } from "./files.js";

const MS_PER_DAY = 86_400_000;

/**
 * The deal number for a date. Rejects if the list can't be fetched.
 * @param {string} day as in "2027-01-31"
 * @param {number} draw
 * @returns {Promise<number>}
 */
export async function dailyDeal(day, draw) {
  const calendar = await loadDealFile(assetUrl("play/deals/daily.json"));
  const { first_deal: firstDeal, gaps } = calendar.draws[draw];
  const days = (Date.parse(day) - Date.parse(calendar.first_day)) / MS_PER_DAY;
  if (!Number.isInteger(days)) throw new RangeError(`${day} is not a date like 2027-01-31`);
  const length = gaps.length + 1;
  const passed = gaps.slice(0, ((days % length) + length) % length);
  return [...passed].reduce((deal, gap) => deal + Number(gap), firstDeal);
}
