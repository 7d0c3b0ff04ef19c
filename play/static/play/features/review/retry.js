// Takes up a reviewed game again, part of the way through. It then counts as coached.

/** @import { Board } from "../../board/controls.js" */
/** @import { GameRecord } from "../../engine/record.js" */
/** @import { Game } from "../../game/game.js" */
/** @import { Save } from "../../game/library/saves.js" */
import { asQuery, movesOf } from "../../engine/record.js";
import { readShelf, writeShelf } from "../../game/library/saves.js";

/** In `sessionStorage`, while the player is on the way to another mode's page. */
const RETRY_KEY = "solitaire:retry";

/** Whether a game is on the same deal, and not won yet. @param {Save} save @param {GameRecord} record */
const isOpenOn = (save, record) =>
  !save.won && asQuery({ ...save.record, moves: "" }) === asQuery({ ...record, moves: "" });

/** A game that was given up can be brought back, so the shelf's count too. @param {Game} game @param {GameRecord} record */
export function markCoached(game, record) {
  if (isOpenOn(game.save, record) && !game.save.coached) game.note({ coached: true });
  const shelf = readShelf();
  for (const save of [...shelf, game.replaced])
    if (save && isOpenOn(save, record)) save.coached ||= true;
  writeShelf(shelf);
}

/** @param {Board} board @param {GameRecord} record @param {number} kept How many of its moves. */
export function retry({ game, playUrl }, record, kept) {
  const opening = { ...record, moves: movesOf(record).slice(0, kept).join(" ") };
  if (record.draw !== game.draw) {
    sessionStorage.setItem(RETRY_KEY, asQuery(opening));
    location.assign(`${playUrl}?${asQuery(opening)}`);
  } else if (isOpenOn(game.save, record) && record.moves === game.save.record.moves)
    game.rewind(kept);
  else game.start(opening, { coached: true });
}

/** @param {Game} game */
export function arriveToRetry(game) {
  try {
    if (sessionStorage.getItem(RETRY_KEY) === asQuery(game.save.record))
      if (!game.save.coached) game.note({ coached: true });
    sessionStorage.removeItem(RETRY_KEY);
  } catch {
    // Storage is blocked, so no game of another mode was kept to review.
  }
}
