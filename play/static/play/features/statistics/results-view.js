// The player's own figures with their filter, for the board's dialog and the statistics page.

/** @import { GameRecord } from "../../engine/record.js" */
/** @import { Result } from "../../game/library/results.js" */
/** @import { Filter } from "./summary.js" */
import { orderThatCounts } from "../../engine/position.js";
import { asQuery } from "../../engine/record.js";
import { formatTime } from "../../game/clock.js";
import { readHistory } from "../../game/library/results.js";
import { gettext } from "../../lib/built.js";
import { h, linkButton } from "../../lib/dom.js";
import { showRate } from "./bar.js";
import { filtered, summarise } from "./summary.js";
import { dateWords, grouped, resultFacts } from "./wording.js";

/**
 * @typedef {object} Place
 * @property {string} playUrl Where links to games lead.
 * @property {(record: GameRecord) => boolean} [replay] Opens a game with no link, if it can.
 */

const RECENT_GAMES = 10;

/** @param {number} draw The mode shown first. @param {Place} place */
export function resultsView(draw, place) {
  /** @type {Filter} */
  const filter = { draw: `${draw}`, deals: "", order: "", coach: "without" };
  const figures = h("div", { "aria-live": "polite" });
  const recent = h("div");
  const selects = filterChoices().map(([name, label, choices]) => {
    const options = choices.map(([value, text]) => h("option", { value }, text));
    const select = h("select", { className: "field", name }, ...options);
    select.value = filter[name];
    select.onchange = () => {
      filter[name] = select.value;
      refresh();
    };
    return { name, select, label: h("label", {}, label, select) };
  });

  function refresh() {
    for (const { name, select } of selects)
      select.disabled = name === "order" && !orderThatCounts(+filter.draw, name);
    const results = filtered(readHistory().results, filter);
    figures.replaceChildren(...summaryParts(results));
    const rows = results.slice(-RECENT_GAMES).map((result) => recentRow(result, place));
    recent.hidden = !rows.length;
    recent.replaceChildren(
      h("h3", {}, gettext("Recent games")),
      h("ul", { className: "recent" }, ...rows.reverse()),
    );
  }

  refresh();
  const filters = h("div", { className: "filters" }, ...selects.map(({ label }) => label));
  return { element: h("div", { className: "results" }, filters, figures, recent), refresh };
}

/** @returns {[keyof Filter, string, string[][]][]} */
const filterChoices = () => [
  [
    "draw",
    gettext("Draw mode"),
    ["1", "2", "3"].map((draw) => [draw, gettext("Draw %(draw)s", { draw })]),
  ],
  [
    "deals",
    gettext("Kind of deal"),
    [
      ["", gettext("From the start")],
      ["random", gettext("Random")],
      ["winnable", gettext("Winnable only")],
      ["daily", gettext("Daily")],
      ["chosen", gettext("Chosen or linked")],
      ["continued", gettext("Continued")],
    ],
  ],
  [
    "order",
    gettext("Stock order"),
    [
      ["", gettext("All")],
      ["alternating", gettext("Alternating")],
      ["fixed", gettext("Fixed")],
    ],
  ],
  [
    "coach",
    gettext("Coach"),
    [
      ["without", gettext("Not asked")],
      ["with", gettext("Asked")],
    ],
  ],
];

/** @param {Result[]} results */
function summaryParts(results) {
  const summary = summarise(results);
  const { played, won, streak, bestStreak, usualSeconds } = summary;
  const tiles = [
    [gettext("Played"), grouped(played)],
    [gettext("Won"), grouped(won)],
    [gettext("Usual time"), usualSeconds === null ? "–" : formatTime(1000 * usualSeconds)],
    [gettext("Current streak"), grouped(streak)],
    [gettext("Best streak"), grouped(bestStreak)],
  ].map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value)));
  const rate = h(
    "div",
    { className: "rate yours" },
    h("b", {}, gettext("Win rate")),
    h("span", { className: "share" }),
    h("div", { className: "detail" }),
  );
  showRate(rate, summary);
  return [h("dl", {}, ...tiles), rate];
}

/** @param {Result} result @param {Place} place */
function recentRow(result, { playUrl, replay }) {
  const { deal, draw, order } = result;
  const numbered = typeof deal === "number";
  const record = { ...(numbered ? { deal } : { deck: deal }), draw, order, moves: "" };
  const name = numbered ? gettext("Deal %(number)s", { number: deal }) : gettext("Own deck");
  const label = gettext("Replay");
  const link = linkButton(label, `${playUrl}?${asQuery(record)}`, `${label}: ${name}`);
  link.onclick = () => !replay?.(record);
  const facts = [dateWords(result.at), ...resultFacts(result)].map((fact) => h("small", {}, fact));
  return h("li", {}, h("div", {}, h("div", {}, name), ...facts), link);
}
