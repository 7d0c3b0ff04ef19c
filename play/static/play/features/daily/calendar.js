// A month of daily deals. Every day up to today is a button.

/** @import { Progress } from "./days.js" */
import { gettext } from "../../lib/built.js";
import { button, h, setAttribute } from "../../lib/dom.js";
import { dayAt, daysAgo, daysOfMonth, spokenDay } from "./days.js";
import { monthProgress } from "./months.js";

/** Where the list of daily deals begins. */
const FIRST_DAY = "2026-01-01";

/** @param {Progress} progress @param {string} day */
export function dayAction({ openGame, tried }, day) {
  if (openGame(day)) return gettext("Continue");
  return tried.has(day) ? gettext("Play again") : gettext("Play");
}

/** @param {Progress} progress @param {string} day @returns {[kind: string, words: string] | []} */
export function dayMark({ won, wonWithCoach, openGame }, day) {
  if (won.has(day)) return ["won", gettext("Won")];
  if (wonWithCoach.has(day)) return ["coached", gettext("Won with the coach")];
  return openGame(day) ? ["begun", gettext("Begun")] : [];
}

/** @param {Progress} progress @param {string} shown A day of the month to begin with. @param {(day: string) => void} play */
export function monthCalendar(progress, shown, play) {
  const today = daysAgo(0);
  const year = Number(shown.slice(0, 4));
  let month = Number(shown.slice(5, 7)) - 1;
  const title = h("b", { "aria-live": "polite" });
  const goal = h("div", { className: "goal" });
  const grid = h("div", { className: "month" });
  const legend = h("p", { className: "day-key", "aria-hidden": "true" });
  const earlier = button("‹", () => turn(-1), "", gettext("Previous month"));
  const later = button("›", () => turn(1), "", gettext("Next month"));

  /** @param {number} by */
  const hasMonth = (by) =>
    by < 0 ? dayAt(year, month, 0) >= FIRST_DAY : dayAt(year, month + by, 1) <= today;

  /** @param {string} day @param {number} index */
  function cell(day, index) {
    if (day > today) return h("span", { "aria-hidden": "true" }, `${index + 1}`);
    const [kind, words] = dayMark(progress, day);
    const name = `${dayAction(progress, day)}: ${spokenDay(day)}${words ? `. ${words}` : ""}`;
    const element = button(`${index + 1}`, () => play(day), `day ${kind ?? ""}`, name);
    setAttribute(element, "aria-current", day === today && "date");
    return element;
  }

  /** @param {number} by */
  function turn(by) {
    if (by && !hasMonth(by)) return;
    month += by;
    const days = daysOfMonth(dayAt(year, month, 1));
    const blanks = new Date(days[0]).getUTCDay();
    const weekdays = Array.from({ length: 7 }, (_, index) =>
      spokenDay(dayAt(year, month, index + 1 - blanks), { weekday: "short" }),
    );
    const cells = days.map(cell);
    cells[0].style.gridColumn = `${blanks + 1}`;
    title.textContent = spokenDay(days[0], { month: "long", year: "numeric" });
    grid.replaceChildren(
      ...weekdays.map((name) => h("small", { "aria-hidden": "true" }, name)),
      ...cells,
    );
    const marks = Object.fromEntries(
      days.map((day) => dayMark(progress, day)).filter(([kind]) => kind),
    );
    goal.replaceChildren(monthProgress(progress.won, days[0]));
    legend.replaceChildren(
      ...Object.keys(marks).map((kind) =>
        h("span", {}, h("i", { className: `day ${kind}` }), marks[kind]),
      ),
    );
    setAttribute(earlier, "aria-disabled", !hasMonth(-1));
    setAttribute(later, "aria-disabled", !hasMonth(1));
  }

  turn(0);
  return h(
    "section",
    { className: "calendar" },
    h("div", { className: "months" }, earlier, title, later),
    goal,
    grid,
    legend,
  );
}
