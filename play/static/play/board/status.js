// The score, moves, time and controls around the piles.

import { canFinish, isWon } from "../engine/position.js";
import { formatTime } from "../game/clock.js";
import { findAll, setAttribute, setText } from "../lib/dom.js";
import { control, focusPiles, root } from "./markup.js";
import { game } from "./page-game.js";

const figures = findAll("[data-stat]", root);
const controls = ["undo", "redo", "finish"].map(control);
let tickTimer = 0;

export function showTime() {
  const { ms, since } = game.clock;
  setText(figures[2], formatTime(ms));
  clearTimeout(tickTimer);
  if (since !== null) tickTimer = setTimeout(showTime, 1000 - (ms % 1000));
}

export function showStatus() {
  const { position, moves, save } = game;
  const { moves: played } = save.record;
  const [undo, redo, finish] = controls;
  setText(figures[0], position.score);
  setText(figures[1], moves.length);
  setAttribute(root, "data-moves", played);
  setAttribute(root, "data-won", isWon(position) && "");
  setAttribute(undo, "aria-disabled", !played);
  setAttribute(redo, "aria-disabled", !save.redo);
  if (document.activeElement === finish) focusPiles();
  setAttribute(finish, "hidden", !canFinish(position) && "");
  showTime();
}
