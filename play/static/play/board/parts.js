// The board's working parts. `view.js`, which comes later with the features, is built from them.

/** @import { Position } from "../engine/position.js" */
/** @import { Move } from "../engine/moves.js" */
/** @import { Change } from "../game/game.js" */
import { STOCK } from "../engine/piles.js";
import { setAttribute } from "../lib/dom.js";
import { afterFrame } from "../lib/timing.js";
import { drawn, drawPosition, hideIfBuried, layout, shown } from "./cards.js";
import { cancelTouch } from "./gesture.js";
import { lend } from "./in-play.js";
import { keepingFocus } from "./keyboard.js";
import { provideLate } from "./late.js";
import { clearMarks, setMarks } from "./marks.js";
import {
  cardElements,
  control,
  focusPiles,
  messageArea,
  pileArea,
  pileElements,
  root,
  slots,
} from "./markup.js";
import { alsoSay, announce, clearNote, say, sayFirst } from "./messages.js";
import { showTime } from "./status.js";

function tidyPiles() {
  setAttribute(pileElements[STOCK], "data-left", shown.stock.length);
  Object.keys(drawn).forEach(hideIfBuried);
}

/**
 * Show any position. If it isn't the game's own, `lend` the piles first.
 * @param {Position} position @param {Change} [change] @param {Move} [move] The focus follows its card.
 */
export function show(position, change = "play", move = "") {
  cancelTouch();
  clearMarks();
  clearNote();
  keepingFocus(() => drawPosition(position, change), cardElements[move.slice(0, 2)]);
  afterFrame(tidyPiles);
}

export const parts = {
  /** These go into the view as they are. */
  open: { show, lend, say, alsoSay, sayFirst, clearNote, announce, clearMarks, focus: focusPiles },
  now: () => ({ shown, drawn, layout }),
  setMarks,
  control,
  cardElements,
  messageArea,
  pileArea,
  provideLate,
  root,
  showTime,
  slots,
};

/** @typedef {typeof parts} Parts */
