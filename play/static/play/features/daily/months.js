// What there is to aim for: a star for each month with every day won.

import { gettext } from "../../lib/built.js";
import { h } from "../../lib/dom.js";
import { daysOfMonth, spokenDay } from "./days.js";

/** @param {Set<string>} won @param {string} day Any day of the month. */
function monthCount(won, day) {
  const days = daysOfMonth(day);
  return { won: days.filter((each) => won.has(each)).length, days: days.length };
}

/** @param {Set<string>} won @param {string} day */
export function monthWords(won, day) {
  const count = monthCount(won, day);
  const values = { ...count, month: spokenDay(day, { month: "long" }) };
  return count.won === count.days
    ? `★ ${gettext("Every day of %(month)s won!", values)}`
    : gettext("%(month)s: %(won)s of %(days)s days won", values);
}

/** @param {Set<string>} won @param {string} day */
export function monthProgress(won, day) {
  const { won: value, days: max } = monthCount(won, day);
  return h("label", {}, h("progress", { max, value }), h("small", {}, monthWords(won, day)));
}

/** @param {Set<string>} won */
export function starredMonths(won) {
  const starred = [...won].filter(
    (day) => day.endsWith("-01") && daysOfMonth(day).every((each) => won.has(each)),
  );
  const stars = starred.map((day) =>
    h("li", {}, `★ ${spokenDay(day, { month: "short", year: "numeric" })}`),
  );
  const name = gettext("Months with every day won");
  return stars[0] && h("ul", { className: "stars", "aria-label": name }, ...stars);
}
