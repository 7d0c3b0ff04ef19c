// The shelf holds the games that others replaced. The board only adds to it; it is trimmed here,
// after counting, so that no game is dropped before it has been counted.

/** @import { Save, Shelved } from "./saves.js" */
import { isWon } from "../../engine/position.js";
import { openSave, readShelf, shelfValues } from "./saves.js";
import { writeAll } from "./storage.js";

const SHELF_SIZE = 30;

/** A game that was won once may since have been undone or restarted. @param {Save} save */
export function isUnfinished(save) {
  try {
    return !(save.won || save.coachMove) || !isWon(openSave(save).reverse()[0]);
  } catch {
    return false;
  }
}

/** As many as the shelf holds. Old games that were won or given up are dropped first. @param {Shelved[]} all */
export function fitShelf(all) {
  const games = [...all];
  while (games.length > SHELF_SIZE) {
    const oldestEnded = games
      .map((game) => game.left !== "set-aside" || !isUnfinished(game))
      .lastIndexOf(true);
    games.splice(oldestEnded > SHELF_SIZE / 3 ? oldestEnded : -1, 1);
  }
  return games;
}

/** @param {Shelved[]} games */
export const writeShelf = (games) => writeAll(shelfValues(fitShelf(games)));

export function trimShelf() {
  const games = readShelf();
  if (games.length > SHELF_SIZE) writeShelf(games);
}
