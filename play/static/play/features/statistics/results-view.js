// The player's own figures with their filter, for the board's dialog and the statistics page.

/** @import { GameRecord } from "../../engine/record.js" */
/** @import { Rules } from "../../engine/rules.js" */
/** @import { Result } from "../../game/library/results.js" */
import { asQuery } from "../../engine/record.js";
import { DRAWS, isVegas, limitOf, orderMatters, rulesOf } from "../../engine/rules.js";
import { keptGames, playedFor } from "../../game/library/counting.js";
import { peekCost } from "../../game/library/peeks.js";
import { readHistory } from "../../game/library/results.js";
import { wholeRecord } from "../../game/library/saves.js";
import { gettext } from "../../lib/built.js";
import { button, h, linkButton } from "../../lib/dom.js";
import { costNote } from "../coach/offers.js";
import { fold } from "../ui/fold.js";
import { dateWords, dealName, grouped, limitName, resultFacts } from "../ui/wording.js";
import { mainFigures, rateWithInterval, trend } from "./figures-view.js";
import { progressView } from "./progress-view.js";
import { filtered } from "./summary.js";
import { vegasRow } from "./vegas-total.js";

/**
 * @typedef {object} Place
 * @property {string} playUrl Where links to games lead.
 * @property {string} [guide] The address of a page that compares the figures with others'.
 * @property {(record: GameRecord) => boolean} [replay] Opens a game with no link, if it can.
 * @property {(record: GameRecord) => unknown} [review]
 */

const RECENT_GAMES = 10;

/** @param {Rules} first The mode and limit shown first. @param {Place} place */
export function resultsView(first, place) {
  const mode = selectOf("mode", modeChoices(), modeValue(first));
  const games = selectOf("games", gameChoices(), "");
  const figures = h("div", { "aria-live": "polite" });
  const [rate, recent, progress] = [h("div"), h("div"), h("div")];
  const progressFold = fold(gettext("Your progress"), progress);
  const recentFold = fold(gettext("Recent games"), recent);
  const comparison = gettext("Compare with the computer and other players");
  const filterFold = fold(
    gettext("Filter and compare"),
    h(
      "div",
      { className: "filters" },
      h("label", {}, gettext("Draw mode"), mode),
      h("label", {}, gettext("Which games"), games),
    ),
    rate,
    place.guide && h("p", {}, h("a", { href: place.guide }, comparison)),
  );

  function refresh() {
    const [draw, order, passes] = mode.value.split(" ");
    const all = readHistory().results;
    const [results, ...others] = [games.value, "coached", "continued"].map((games) =>
      filtered(all, { draw, order, passes, games }),
    );
    const apart = others.flat().length;
    const rulesPlayed = [first, ...all.map(({ rules }) => rules)];
    const modesPlayed = new Set(rulesPlayed.map(modeValue));
    for (const option of mode.options) {
      option.hidden = !!option.value.split(" ")[2] && !modesPlayed.has(option.value);
    }
    const hasVegas = rulesPlayed.some((rules) => rules.draw === +draw && isVegas(rules));
    const apartWords = gettext("Coached or continued games, counted apart: %(games)s.", {
      games: grouped(apart),
    });
    // The title names the filters, since their fold may be closed.
    const chosen = [mode, games].filter(({ value }) => value);
    figures.replaceChildren(
      h("b", {}, chosen.map(({ selectedOptions }) => selectedOptions[0].text).join(" · ")),
      ...mainFigures(results),
      h("small", { hidden: !apart || !!games.value }, apartWords),
      hasVegas ? vegasRow(+draw) : "",
    );
    rate.replaceChildren(rateWithInterval(results));
    progressFold.hidden = !!passes; // with a limit, a review has no cost
    progress.replaceChildren(...progressView(+draw, place.playUrl));
    const latest = results.slice(-RECENT_GAMES).reverse();
    recentFold.hidden = !latest.length;
    recent.replaceChildren(
      trend(results),
      h("ul", { className: "rows recent" }, ...latest.map((result) => recentRow(result, place))),
    );
  }

  filterFold.onchange = refresh;
  refresh();
  return {
    element: h("div", { className: "results" }, figures, progressFold, filterFold, recentFold),
    refresh,
  };
}

/** @param {string} name @param {string[][]} choices Values and labels. @param {string} current */
const selectOf = (name, choices, current) =>
  h(
    "select",
    { className: "field", name },
    ...choices.map(([value, label]) => h("option", { value, selected: value === current }, label)),
  );

/** A choice's value is “draw order passes”. This one leaves the order empty, for either. @param {Rules} rules */
const modeValue = (rules) => rules.draw + (limitOf(rules) ? `  ${limitOf(rules)}` : "");

/** Each draw, where it matters each of its stock orders, and each limit on passes. */
const modeChoices = () =>
  DRAWS.flatMap((draw) => {
    const choices = [
      [`${draw}`, gettext("Draw %(draw)s", { draw })],
      [`${draw} alternating`, gettext("Draw %(draw)s, alternating", { draw })],
      [`${draw} fixed`, gettext("Draw %(draw)s, fixed", { draw })],
    ];
    const limits = [1, 2, 3].map((passes) => rulesOf({ draw, passes }));
    const limited = limits.map((rules) => [modeValue(rules), limitName(rules)]);
    return [...(orderMatters({ draw }) ? choices : [choices[0]]), ...limited];
  });

const gameChoices = () => [
  ["", gettext("Your own games")],
  ["random", gettext("Random")],
  ["winnable", gettext("Winnable")],
  ["daily", gettext("Daily")],
  ["chosen", gettext("Chosen or linked")],
  ["coached", gettext("Coached wins")],
  ["continued", gettext("Continued")],
];

/** @param {Result} result @param {Place} place */
function recentRow(result, { playUrl, replay, review }) {
  const { deal, rules } = result;
  const record = { ...(typeof deal === "number" ? { deal } : { deck: deal }), ...rules, moves: "" };
  const name = dealName(result);
  const [again, back] = [gettext("Replay"), gettext("Review")];
  const link = linkButton(again, `${playUrl}?${asQuery(record)}`, `${again}: ${name}`);
  link.onclick = () => !replay?.(record);
  const played = review && playedFor(keptGames(), result);
  const moves = played && (result.won ? wholeRecord(played) : played.record);
  const toReview = moves && button(back, () => review?.(moves), "", `${back}: ${name}`);
  toReview?.setAttribute("data-action", "review");
  const facts = [!result.day && dateWords(result.at), ...resultFacts(result)];
  return h(
    "li",
    {},
    h("span", {}, name, h("small", {}, facts.filter(Boolean).join(" · "))),
    toReview,
    link,
    moves && costNote(peekCost("review", moves)),
  );
}
