// Keeps the shelf to its size. The board only adds to it, so no game goes before it is counted.

/** @import { Save, Shelved } from "./saves.js" */
import { isWon } from "../../engine/position.js";
import { openSave, readShelf } from "./saves.js";
import { writeStored } from "./storage.js";

const SHELF_SIZE = 30;

/** A game that was won once may since have been undone or restarted. @param {Save} save */
export function isUnfinished(save) {
  try {
    return !(save.won || save.coachMove) || !isWon(openSave(save).reverse()[0]);
  } catch {
    return false;
  }
}

/** Past the shelf's size, games that were won or given up go first. @param {Shelved[]} games */
export function writeShelf(games) {
  while (games.length > SHELF_SIZE) {
    const ended = games
      .map((game) => game.left !== "set-aside" || !isUnfinished(game))
      .lastIndexOf(true);
    games.splice(ended > SHELF_SIZE / 3 ? ended : -1, 1);
  }
  return writeStored("shelf", { games });
}

export function trimShelf() {
  const games = readShelf();
  if (games.length > SHELF_SIZE) writeShelf(games);
}
