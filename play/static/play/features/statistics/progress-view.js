// What the player's reviews add up to: the cost of each game, and the cause that comes up most.

/** @import { Reviewed } from "../../game/library/training.js" */
import { readTraining } from "../../game/library/training.js";
import { gettext } from "../../lib/built.js";
import { buttonRow, h, linkButton } from "../../lib/dom.js";
import { puzzlesUrl, TOPIC_NAMES } from "../puzzles/topics.js";
import { dateWords } from "../ui/wording.js";

const CHARTED_GAMES = 10;
/** The chart is at least this many points high, so that small costs look small. */
const LEAST_SCALE = 40;

/** @param {number} draw Costs differ by mode, so a mixture would show no trend. @param {string} playUrl */
export function progressView(draw, playUrl) {
  const reviews = readTraining().reviews.filter(({ record }) => record.draw === draw);
  const invitation = gettext("Review a game in this mode to see here what your choices cost.");
  return [
    reviews[0] ? costChart(reviews) : h("p", {}, invitation),
    ...commonestCause(reviews.slice(-2 * CHARTED_GAMES), playUrl),
  ];
}

/** @param {Reviewed[]} reviews */
function costChart(reviews) {
  const latest = reviews.slice(-CHARTED_GAMES);
  const before = reviews.slice(-2 * CHARTED_GAMES, -CHARTED_GAMES);
  const scale = Math.max(LEAST_SCALE, ...latest.map(({ cost }) => cost));
  const bars = latest.map(({ at, cost }) => {
    const date = h("span", { className: "visually-hidden" }, `${dateWords(at)}: `);
    const bar = h("li", { title: dateWords(at) }, date, `${cost}`);
    bar.style.borderBottomWidth = `${1 + (56 * cost) / scale}px`;
    return bar;
  });
  /** @param {Reviewed[]} games */
  const meanOf = (games) => ({
    played: games.length,
    mean: Math.round(games.reduce((sum, { cost }) => sum + cost, 0) / games.length),
  });
  const words = [
    latest[1] && gettext("Average: %(mean)s.", meanOf(latest)),
    before.length === CHARTED_GAMES &&
      gettext("The %(played)s games before: %(mean)s.", meanOf(before)),
  ];
  return h(
    "div",
    {},
    h("b", {}, gettext("Cost of each reviewed game")),
    h("ol", { className: "costs" }, ...bars),
    ...words.map((line) => h("div", {}, line)),
    h(
      "small",
      {},
      gettext("Points of win chance lost by your choices, newest last. Lower is better."),
    ),
  );
}

/** @param {Reviewed[]} reviews @param {string} playUrl */
function commonestCause(reviews, playUrl) {
  const faults = reviews.flatMap(({ faults }) => faults);
  const [{ topic, name, times }] = [...TOPIC_NAMES]
    .map(([topic, name]) => ({
      topic,
      name,
      times: faults.filter((f) => f.topic === topic).length,
    }))
    .sort((a, b) => b.times - a.times);
  if (!times) return [buttonRow(linkButton(gettext("Puzzles"), puzzlesUrl(playUrl)))];
  const share = gettext("Behind %(times)s of your last %(all)s costly moves.", {
    times,
    all: faults.length,
  });
  return [
    h(
      "p",
      {},
      h("b", {}, gettext("Practise most: %(name)s", { name })),
      h("br"),
      h("small", {}, share),
    ),
    buttonRow(
      linkButton(gettext("Read the lesson"), `${playUrl}guide/strategy/#${topic}`),
      linkButton(gettext("Puzzles"), puzzlesUrl(playUrl, `topic=${topic}`)),
    ),
  ];
}
