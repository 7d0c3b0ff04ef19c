// The player's own figures with their filter, for the board's dialog and the statistics page.

import { asQuery } from "../../engine/record.js";
/** @import { GameRecord } from "../../engine/record.js" */
/** @import { Result } from "../../game/library/results.js" */
/** @import { Filter } from "./summary.js" */
import { orderMatters } from "../../engine/rules.js";
import { keptGames, playedFor } from "../../game/library/counting.js";
import { peekCost } from "../../game/library/peeks.js";
import { readHistory } from "../../game/library/results.js";
import { isOwn, wholeRecord } from "../../game/library/standing.js";
import { gettext } from "../../lib/built.js";
import { button, h, linkButton } from "../../lib/dom.js";
import { costNote } from "../coach/cost.js";
import { atAGlance, inDetail } from "./figures-view.js";
import { filtered } from "./summary.js";
import { dateWords, dealName, grouped, resultFacts } from "./wording.js";

/**
 * @typedef {object} Place
 * @property {string} playUrl Where links to games lead.
 * @property {(record: GameRecord) => boolean} [replay] Opens a game with no link, if it can.
 * @property {(record: GameRecord) => unknown} [review]
 * @property {(Node | null)[]} [more] What else belongs with the filters.
 */

const RECENT_GAMES = { closed: 3, open: 10 };

/** @param {number} draw The mode shown first. @param {Place} place */
export function resultsView(draw, place) {
  const ownGames = { draw: `${draw}`, deals: "", order: "", coach: "without" };
  /** @type {Filter} */
  const filter = { ...ownGames };
  const [glance, detail] = [0, 1].map(() => h("div", { "aria-live": "polite" }));
  const recent = h("div");
  const selects = filterChoices().map(([name, label, choices]) => {
    const options = choices.map(([value, text]) => h("option", { value }, text));
    const select = h("select", { className: "field", name }, ...options);
    select.onchange = () => {
      filter[name] = select.value;
      refresh();
    };
    return { name, select, label: h("label", {}, label, select) };
  });
  const filters = h("div", { className: "filters" }, ...selects.map(({ label }) => label));
  const summary = h("summary", {}, gettext("Win rate and filters"));
  const more = h("details", {}, summary, filters, detail, ...(place.more ?? []));
  more.ontoggle = () => {
    // A filter that is out of sight must not narrow the figures.
    if (!more.open) Object.assign(filter, ownGames, { draw: filter.draw });
    refresh();
  };

  function refresh() {
    for (const { name, select } of selects) {
      select.value = filter[name];
      select.disabled = name === "order" && !orderMatters({ draw: +filter.draw });
    }
    const all = readHistory().results;
    const results = filtered(all, filter);
    const apart = all.filter(
      (result) => result.rules.draw === +filter.draw && !isOwn(result),
    ).length;
    const apartWords = gettext("Coached or continued games, counted apart: %(games)s.", {
      games: grouped(apart),
    });
    glance.replaceChildren(
      h("b", {}, gettext("Draw %(draw)s", filter)),
      ...atAGlance(results),
      h("small", { hidden: !apart || !results.every(isOwn) }, apartWords),
    );
    detail.replaceChildren(...inDetail(results));
    const latest = results.slice(-RECENT_GAMES[more.open ? "open" : "closed"]).reverse();
    recent.hidden = !latest.length;
    recent.replaceChildren(
      h("h3", {}, gettext("Recent games")),
      h("ul", { className: "recent" }, ...latest.map((result) => recentRow(result, place))),
    );
  }

  refresh();
  return { element: h("div", { className: "results" }, glance, more, recent), refresh };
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
      ["without", gettext("Your own games")],
      ["with", gettext("Coached wins")],
    ],
  ],
];

/** @param {Result} result @param {Place} place */
function recentRow(result, { playUrl, replay, review }) {
  const { deal, rules } = result;
  const record = { ...(typeof deal === "number" ? { deal } : { deck: deal }), ...rules, moves: "" };
  const name = dealName(result);
  const [again, back] = [gettext("Replay"), gettext("Review it")];
  const link = linkButton(again, `${playUrl}?${asQuery(record)}`, `${again}: ${name}`);
  link.onclick = () => !replay?.(record);
  const played = review && playedFor(keptGames(), result);
  const moves = played && (result.won ? wholeRecord(played) : played.record);
  const facts = [!result.day && dateWords(result.at), ...resultFacts(result)];
  return h(
    "li",
    {},
    h("b", {}, name),
    h("div", {}, ...facts.map((fact) => fact && h("small", {}, fact))),
    moves && button(back, () => review?.(moves), "", `${back}: ${name}`),
    link,
    moves && costNote(peekCost("review", moves)),
  );
}
