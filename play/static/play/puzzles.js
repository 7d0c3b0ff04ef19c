// The puzzles page: the live board's piles and input. It never loads or deals a game.

import { measure } from "./board/cards.js";
import { ignoreWhatAppears } from "./board/double-tap.js";
import { inPlay, lend } from "./board/in-play.js";
import { listenToKeys } from "./board/keyboard.js";
import { pileArea, root } from "./board/markup.js";
import { parts } from "./board/parts.js";
import { listenToPointer } from "./board/presses.js";
import { viewOf } from "./board/view.js";
import { PuzzleBoard } from "./features/puzzles/puzzle-board.js";
import { find } from "./lib/dom.js";

/** @param {string} action */
const undoOnly = (action) => action === "undo" && inPlay?.undo();

if (CSS.supports("selector(:is(a))")) {
  find(".no-start", root).remove();
  document.body.setAttribute("data-reviewing", "");
  lend(null);
  const puzzles = new PuzzleBoard({ view: viewOf(parts), playUrl: `${root.dataset.play}` });
  measure();
  new ResizeObserver(measure).observe(pileArea);
  listenToPointer(undoOnly);
  listenToKeys(undoOnly);
  ignoreWhatAppears();
  puzzles.open().then(() => (root.dataset.ready = ""));
}
