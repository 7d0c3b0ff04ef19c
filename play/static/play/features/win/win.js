// The news of a win. It is no dialog, so undo and the other controls stay at hand.

/** @import { Board } from "../../board/controls.js" */
/** @import { Box } from "../../board/layout.js" */
/** @import { Child } from "../../lib/dom.js" */
import { isWon } from "../../engine/position.js";
import { formatTime } from "../../game/clock.js";
import { gettext } from "../../lib/built.js";
import { button, buttonRow, h } from "../../lib/dom.js";
import { spokenDay } from "../deals/daily-dialog.js";
import { comparisons, streakLine } from "../statistics/statistics.js";

const DANCE_MS = 4500;

/** @param {Board} board */
export function installWin(board) {
  const { game, view } = board;
  /** @type {HTMLElement | undefined} */
  let panel;
  let turn = 0;

  /** @param {boolean} fresh The win happened just now. */
  async function update(fresh) {
    const mine = ++turn;
    if (panel?.contains(document.activeElement)) view.focus();
    panel?.remove();
    if (!isWon(game.position)) return;
    await view.atRest();
    if (mine !== turn) return;
    // Only a link can bring a win that the player never moved in.
    panel = game.save.started ? ownWin(board) : sentWin(board);
    view.overlay(panel);
    if (view.hasFocus()) panel.focus({ preventScroll: true });
    if (!fresh) return;
    view.announce(gettext("You won!"));
    view.animateCards(wheel);
  }

  game.onChange((change) => update(change !== "resume" && change !== "deal"));
  update(false);
}

/** @param {string} title @param {Child[]} content */
const winPanel = (title, ...content) =>
  h(
    "section",
    { className: "win", "aria-label": title, tabIndex: 0 },
    h("h2", {}, title),
    ...content,
  );

/** @param {Board} board */
function ownWin(board) {
  const { moves, position, clock, save, draw } = board.game;
  /** @param {string} name @param {string | number} value */
  const figure = (name, value) => h("span", { className: "figure" }, name, h("b", {}, `${value}`));
  return winPanel(
    gettext("You won!"),
    h(
      "p",
      { className: "win-figures figures-only" },
      figure(gettext("Time"), formatTime(clock.ms)),
      figure(gettext("Moves"), moves.length),
      figure(gettext("Score"), position.score),
    ),
    save.day && h("p", {}, gettext("Daily deal: %(date)s", { date: spokenDay(save.day) })),
    ...comparisons(board),
    streakLine(draw),
    buttonRow(
      button(gettext("New Game"), () => board.act("new"), "primary"),
      button(gettext("Share"), () => board.act("deal")),
    ),
  );
}

/** @param {Board} board */
function sentWin({ game, view }) {
  view.hush(); // the offer of the earlier game moves up here, so that nothing overlaps
  const { replaced } = game;
  return winPanel(
    gettext("A finished game"),
    h("p", {}, gettext("Someone sent you this win. Undo steps back through it.")),
    buttonRow(
      button(
        gettext("Play this deal"),
        () => game.start({ ...game.save.record, moves: "" }),
        "primary",
      ),
      replaced && button(gettext("Back to my game"), () => game.bringBack(replaced)),
    ),
  );
}

/**
 * The deck streams off the foundations, wheels round the felt, and returns.
 * @param {Box} card @param {number} index @param {{width: number, height: number}} felt
 * @returns {[Keyframe[], KeyframeAnimationOptions]}
 */
function wheel({ x, y, width, height }, index, felt) {
  const reach = [felt.width / 2 - height * 0.55, felt.height / 2 - height * 0.55];
  const round = Array.from({ length: 41 }, (_, step) => {
    const turns = step / 40;
    const left = felt.width / 2 + reach[0] * Math.sin(turns * 2 * Math.PI) - x - width / 2;
    const top = felt.height / 2 - reach[1] * Math.cos(turns * 2 * Math.PI) - y - height / 2;
    const transform = `translate(${left}px,${top}px) rotate(${turns}turn)`;
    return { transform, offset: 0.1 + turns * 0.8 };
  });
  const [start, end] = [0, 1].map((turns) => ({ transform: `translate(0) rotate(${turns}turn)` }));
  const timing = { duration: DANCE_MS * 0.55, delay: (index / 52) * DANCE_MS * 0.45 };
  return [[start, ...round, end], timing];
}
