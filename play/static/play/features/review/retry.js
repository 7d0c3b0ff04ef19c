// Takes up a reviewed game again, part of the way through. It then counts as coached.

/** @import { Board } from "../../board/controls.js" */
/** @import { GameRecord } from "../../engine/record.js" */
/** @import { Game } from "../../game/game.js" */
import { asQuery, movesOf } from "../../engine/record.js";

/** In `sessionStorage`, while the player is on the way to another mode's page. */
const RETRY_KEY = "solitaire:retry";

/** Whether the board's game is on the same deal, and not won yet. @param {Game} game @param {GameRecord} record */
export const isInPlay = ({ save }, record) =>
  !save.won && asQuery({ ...save.record, moves: "" }) === asQuery({ ...record, moves: "" });

/** @param {Board} board @param {GameRecord} record @param {number} kept How many of its moves. */
export function retry({ game, playUrl }, record, kept) {
  const opening = { ...record, moves: movesOf(record).slice(0, kept).join(" ") };
  if (record.draw !== game.draw) {
    sessionStorage.setItem(RETRY_KEY, asQuery(opening));
    location.assign(`${playUrl}?${asQuery(opening)}`);
  } else if (isInPlay(game, record) && record.moves === game.save.record.moves) game.rewind(kept);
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
