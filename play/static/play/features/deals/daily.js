// The daily deal: the twin of `play/survey/daily.py`.

import { assetUrl } from "../../lib/built.js";
import { loadDealFile } from "./files.js";

const MS_PER_DAY = 86_400_000;

/** A mode's deals, one a day from `first`, and then round again. @param {number} draw */
async function dailyDeals(draw) {
  const calendar = await loadDealFile(assetUrl("play/deals/daily.json"));
  const { first_deal: firstDeal, gaps } = calendar.draws[draw];
  /** @type {number[]} */
  const deals = [firstDeal];
  for (const gap of gaps) deals.push(deals[deals.length - 1] + Number(gap));
  return { first: Date.parse(calendar.first_day), deals };
}

/**
 * The deal number for a date. Rejects if the list can't be fetched.
 * @param {string} day as in "2027-01-31"
 * @param {number} draw
 */
export async function dailyDeal(day, draw) {
  const { first, deals } = await dailyDeals(draw);
  const days = (Date.parse(day) - first) / MS_PER_DAY;
  if (!Number.isInteger(days)) throw new RangeError(`${day} is not a date like 2027-01-31`);
  return deals[((days % deals.length) + deals.length) % deals.length];
}

/**
 * The last date up to `latest` whose deal this was, or "". Rejects if the list can't be fetched.
 * @param {number} deal @param {number} draw @param {string} latest
 */
export async function dayOfDeal(deal, draw, latest) {
  const { first, deals } = await dailyDeals(draw);
  const index = deals.indexOf(deal);
  const since = (Date.parse(latest) - first) / MS_PER_DAY - index;
  if (index < 0 || since < 0) return "";
  return new Date(Date.parse(latest) - (since % deals.length) * MS_PER_DAY).toJSON().slice(0, 10);
}
