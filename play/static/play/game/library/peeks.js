// For help that sees hidden cards: show `peekCost` beside its control, and call `notePeek` as its
// answer is shown. Other help calls neither. The rule is in `standing.js`.

/** @import { GameRecord } from "../../engine/record.js" */
/** @import { Game } from "../game.js" */
/** @import { Peek } from "./standing.js" */
import { gettext } from "../../lib/built.js";
import { countEndedGames, keptGames } from "./counting.js";
import { addRevealed, isRevealed } from "./revealed.js";
import { readShelf, saveKey } from "./saves.js";
import { writeShelf } from "./shelf.js";
import { spoiledBy } from "./standing.js";
import { writeStored } from "./storage.js";

/** The board's game, then the others. @param {Game} [game] Absent on a page with no board. */
const gamesFrom = (game) => (game ? [game.save, ...keptGames(game.save)] : keptGames());

/** In words for the player; empty if it is free. @param {Peek} peek @param {GameRecord} record @param {Game} [game] */
export function peekCost(peek, record, game) {
  if (isRevealed(record)) return "";
  if (peek === "winning moves") {
    return gettext("Once you see the winning moves, any win of this deal counts as coached.");
  }
  if (!spoiledBy(peek, record, gamesFrom(game)).length) return "";
  return peek === "review"
    ? gettext("After a review, a win counts as coached.")
    : gettext("After “Can I win?”, a win counts as coached.");
}

/** @param {Peek} peek @param {GameRecord} record @param {Game} [game] */
export function notePeek(peek, record, game) {
  if (peek === "winning moves" && !isRevealed(record)) {
    countEndedGames(game?.save); // first, so that a win from before the peek stays the player's own
    addRevealed(record);
  }
  const spoiled = spoiledBy(peek, record, gamesFrom(game));
  for (const save of new Set(spoiled.filter(({ left }) => !left))) {
    if (save === game?.save) game.note({ coached: true });
    else writeStored(saveKey(save.record), { ...save, coached: true });
  }
  const shelved = new Set(spoiled.filter(({ left }) => left).map(({ id }) => id));
  if (!shelved.size) return;
  writeShelf(readShelf().map((save) => (shelved.has(save.id) ? { ...save, coached: true } : save)));
}
