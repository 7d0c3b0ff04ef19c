// The piles are one tab stop: arrows move within them, and Enter picks and places.

import { DRAW } from "../engine/moves.js";
import { FIRST_COLUMN, liftable, STOCK } from "../engine/piles.js";
import { gettext } from "../lib/built.js";
import { setAttribute } from "../lib/dom.js";
import { shown } from "./cards.js";
import { cancelTouch } from "./gesture.js";
import { clearMarks, held } from "./marks.js";
import { cardElements, pileElements, root, slots } from "./markup.js";
import { announce, clearNote } from "./messages.js";
import { game } from "./page-game.js";
import { playBest, press, spotAt, tryMove } from "./presses.js";

/** @type {Record<string, string>} */
const ACTION_KEYS = {
  u: "undo",
  z: "undo",
  r: "redo",
  y: "redo",
  h: "hint",
  p: "pause",
  s: "safe",
};

let cursor = slots[STOCK];
let cursorPile = STOCK;

/** What can take the focus in a pile, from the bottom up. @param {number} pile */
function stopsIn(pile) {
  const cards = liftable(shown, pile).map((card) => cardElements[card]);
  return cards[0] ? cards : [slots[pile]];
}

/** @param {HTMLElement} element */
function setCursor(element) {
  if (cursor !== element && cursor.hasAttribute("tabindex")) cursor.tabIndex = -1;
  cursor = element;
  setAttribute(cursor, "tabindex", 0);
  cursorPile = pileElements.findIndex((pile) => pile.contains(element));
}

/** @param {number} pile */
const endOf = (pile) => stopsIn(pile).slice(-1)[0];

/**
 * Redraw, keeping the tab stop on something playable, and the focus too if the piles had it.
 * @param {() => void} redraw @param {HTMLElement} [moved] The card for the focus to follow.
 */
export function keepingFocus(redraw, moved) {
  const focused = document.activeElement === cursor;
  redraw();
  const stop = moved ?? cursor;
  setCursor(stop.hasAttribute("tabindex") ? stop : endOf(cursorPile));
  if (focused) cursor.focus({ preventScroll: true });
}

/** @param {(action: string) => void} act */
export function listenToKeys(act) {
  root.addEventListener("focusin", ({ target }) => {
    if (spotAt(target)) setCursor(/** @type {HTMLElement} */ (target));
  });
  addEventListener("keydown", (event) => {
    const idle = event.target === document.body && game.inSight;
    const ours = idle || root.contains(/** @type {Node} */ (event.target));
    if (!ours || event.altKey || document.querySelector("dialog[open]")) return;
    if (obeyKey(event, act) !== false) event.preventDefault();
  });
}

/**
 * @param {KeyboardEvent} event @param {(action: string) => void} act
 * @returns {false | undefined} False if the key is not the board's.
 */
function obeyKey({ key, target, ctrlKey, metaKey, shiftKey }, act) {
  const letter = key.toLowerCase();
  const spot = spotAt(target);
  if (ctrlKey || metaKey) {
    if (letter !== "z" && letter !== "y") return false;
    act(shiftKey ? "redo" : ACTION_KEYS[letter]);
  } else if (key === "Escape") {
    if (held) announce(gettext("Put back."));
    cancelTouch();
    clearMarks();
    clearNote();
  } else if (spot && (key === "Enter" || key === " ")) {
    press(spot, false);
  } else if (spot && key.startsWith("Arrow")) {
    neighbour(key).focus();
  } else if (key === "ArrowLeft" || key === "ArrowRight") {
    cursor.focus();
  } else if (!game.options.letterKeys) {
    return false;
  } else if (/^[1-7]$/.test(key)) {
    endOf(FIRST_COLUMN + Number(key) - 1).focus();
  } else if (letter === "d") {
    tryMove(DRAW);
  } else if (letter === "f" && spot?.card) {
    playBest(held || spot.card);
  } else if (ACTION_KEYS[letter]) {
    act(ACTION_KEYS[letter]);
  } else {
    return false;
  }
}

/** Left and right go round all the piles; up and down, along a column and between the rows. @param {string} key */
function neighbour(key) {
  if (key === "ArrowLeft" || key === "ArrowRight") {
    const step = (key === "ArrowRight") === game.options.leftHanded ? -1 : 1;
    return endOf((cursorPile + step + 13) % 13);
  }
  const column = cursorPile - FIRST_COLUMN;
  const stops = stopsIn(cursorPile);
  const next = !held && stops[stops.indexOf(cursor) + (key === "ArrowUp" ? -1 : 1)];
  if (next) return next;
  // The waste is two columns wide.
  if (key === "ArrowUp") return column < 0 ? cursor : endOf(column > 1 ? column - 1 : column);
  return column < 0 ? endOf(FIRST_COLUMN + cursorPile + (cursorPile > 1 ? 1 : 0)) : cursor;
}
