// Runs just before the daily page's board, and hands it today's deal as a link would.
// The page is the same for everyone, so only the browser knows the date.

import { asQuery } from "./engine/record.js";
import { rulesOf } from "./engine/rules.js";
import { daysAgo } from "./features/daily/days.js";
import { dealOfDay } from "./features/daily/deal-of-day.js";
import { keptGames } from "./game/library/counting.js";
import { readOptions } from "./game/library/options.js";
import { find } from "./lib/dom.js";

const list = find("#daily-deals");
const today = daysAgo(0);
const games = keptGames().filter(({ record }) => record.draw === 1);
const onBoard = games.find(({ left }) => !left);
const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
// A reload, or Back, must not take away a game that was chosen on this page.
const carriesOn = visit && visit.type !== "navigate" && onBoard?.started && !onBoard.won;

if (!location.hash.includes("=") && onBoard?.day !== today && !carriesOn) {
  const calendar = JSON.parse(`${list.textContent}`);
  const begun = games.find(({ day }) => day === today);
  const order = begun?.record.order ?? (readOptions().order || calendar.order);
  const record = { deal: dealOfDay(calendar, today, 1), ...rulesOf({ draw: 1, order }), moves: "" };
  const section = location.hash;
  if (section) addEventListener("DOMContentLoaded", () => location.replace(section));
  history.replaceState(null, "", `#${asQuery(record)}`);
}
