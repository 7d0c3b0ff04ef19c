// The daily deal: the twin of `play/survey/daily.py`.

/** @import { GameRecord } from "../../engine/record.js" */
import { shuffled } from "../../engine/deal.js";
import { assetUrl } from "../../lib/built.js";
import { loadDealFile } from "../deals/files.js";

const MS_PER_DAY = 86_400_000;

/** @typedef {{first_day: string, draws: Record<number, {first_deal: number, gaps: string}>}} Calendar */

/** Rejects if it can't be fetched. @returns {Promise<Calendar>} */
export const loadCalendar = () => loadDealFile(assetUrl("play/deals/daily.json"));

/** A mode's deals, one a day from the first, and then round again. @param {Calendar} calendar @param {number} draw */
function dailyDeals({ draws }, draw) {
  const deals = [draws[draw].first_deal];
  for (const gap of draws[draw].gaps) deals.push(deals[deals.length - 1] + Number(gap));
  return deals;
}

/** @param {Calendar} calendar @param {string} day As in `2027-01-31`. */
function daysSinceFirst(calendar, day) {
  const days = (Date.parse(day) - Date.parse(calendar.first_day)) / MS_PER_DAY;
  if (!Number.isInteger(days)) throw new RangeError(`${day} is not a date like 2027-01-31`);
  return days;
}

/** @param {Calendar} calendar @param {string} day @param {number} draw */
export function dealOfDay(calendar, day, draw) {
  const deals = dailyDeals(calendar, draw);
  return deals[((daysSinceFirst(calendar, day) % deals.length) + deals.length) % deals.length];
}

/** @param {string} day @param {number} draw */
export const dailyDeal = async (day, draw) => dealOfDay(await loadCalendar(), day, draw);

/** The last date up to `latest` that had this record's cards, or "". @param {GameRecord} record @param {string} latest */
export async function dayOfDeal({ deal, deck, draw }, latest) {
  const calendar = await loadCalendar();
  const [deals, days] = [dailyDeals(calendar, draw), daysSinceFirst(calendar, latest)];
  const index = deals.findIndex(
    (each, day) => day <= days && (deal ? each === deal : shuffled(each).join(" ") === deck),
  );
  if (index < 0) return "";
  const daysBack = (days - index) % deals.length;
  return new Date(Date.parse(latest) - daysBack * MS_PER_DAY).toJSON().slice(0, 10);
}
