// The win chance through a game. A slider lies over it, so keys and screen readers work it too.

/** @import { Findings } from "./pages.js" */
import { gettext } from "../../lib/built.js";
import { h, shape } from "../../lib/dom.js";
import { percent } from "./moment.js";

/** A finger this near a moment means that moment. */
const SNAP_PX = 10;

/**
 * @param {Findings} findings @param {number} last The number of moves in the game.
 * @param {(played: number) => void} onPick
 */
export function chanceGraph({ chances = [], costs = [], moments }, last, onPick) {
  /** @param {number} played */
  const across = (played) => `${(100 * played) / (last || 1)}%`;
  /** @param {number} chance */
  const down = (chance) => `${100 - 100 * chance}%`;
  /** @param {string} kind @param {number[]} from @param {number[]} to */
  const line = (kind, [x1, y1], [x2, y2]) =>
    shape("line", { class: kind, x1: across(x1), y1: down(y1), x2: across(x2), y2: down(y2) });

  const costOf = new Map(costs);
  const areas = chances.slice(1).map(([played], index) => {
    const [since, was] = chances[index];
    const [x, width] = [across(since), across(played - since)];
    return shape("rect", { x, width, y: down(was), height: percent(was) });
  });
  const steps = chances.slice(1).flatMap(([played, chance], index) => {
    const [since, was] = chances[index];
    const left = [played, was - (costOf.get(played) ?? 0)];
    const start = costOf.has(played) ? [played - 1, was] : left;
    return [
      line("level", [since, was], start),
      line("luck", left, [played, chance]),
      ...(start === left ? [] : [line("play", start, left)]),
    ];
  });
  const dots = moments.map(({ move, kind }) =>
    shape("circle", {
      class: kind,
      r: 4,
      cx: across(move - 1),
      cy: down(chanceAt(chances, move - 1)),
    }),
  );
  const cursor = shape("line", { class: "cursor", y2: "100%" });
  const picture = shape("svg", { "aria-hidden": "true" });
  picture.append(...areas, line("half", [0, 0.5], [last, 0.5]), cursor, ...steps, ...dots);

  const slider = h("input", {
    type: "range",
    max: `${last}`,
    "aria-label": gettext("Moves of the game"),
    oninput: () => onPick(slider.valueAsNumber),
    onkeydown: (event) => event.stopPropagation(), // the board would take the arrows
  });
  const plot = h("div", { className: "plot" }, slider, picture);
  plot.onpointerdown = plot.onpointermove = ({ buttons, clientX }) => {
    if (buttons !== 1) return;
    const { left, width } = plot.getBoundingClientRect();
    const at = (last * Math.min(Math.max(clientX - left, 0), width)) / width;
    const [near] = moments
      .map(({ move }) => move - 1)
      .filter((played) => Math.abs(played - at) * width < SNAP_PX * last)
      .sort((a, b) => Math.abs(a - at) - Math.abs(b - at));
    const played = near ?? Math.round(at);
    if (played !== slider.valueAsNumber) onPick(played);
  };
  const figure = h("b");
  const key = h(
    "small",
    {},
    figure,
    h("span", { className: "play" }, gettext("your play")),
    h("span", { className: "luck" }, gettext("luck")),
  );
  const element = h("div", { className: "graph" }, ...(chances[0] ? [plot, key] : [slider]));

  return {
    element,
    /** @param {number} played @param {string} where That point in words. */
    point(played, where) {
      const chance = percent(chanceAt(chances, played));
      element.hidden = false;
      figure.textContent = gettext("Win chance: %(chance)s", { chance });
      slider.valueAsNumber = played;
      slider.setAttribute("aria-valuetext", chances[0] ? `${where}: ${chance}` : where);
      for (const end of ["x1", "x2"]) cursor.setAttribute(end, across(played));
    },
  };
}

/** @param {[number, number][]} chances @param {number} played */
export const chanceAt = (chances, played) =>
  chances.filter(([since]) => since <= played).pop()?.[1] ?? 0.5;
