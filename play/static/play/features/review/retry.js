// Takes up a reviewed game again, part of the way through. Its win then counts as coached.

/** @import { Board } from "../../board/controls.js" */
/** @import { GameRecord } from "../../engine/record.js" */
/** @import { Game } from "../../game/game.js" */
import { asQuery, movesOf } from "../../engine/record.js";
import { leaveRetryNote, takeRetryNote } from "../../game/library/retry-note.js";

const RETRY = { kind: "retry", coached: true };

/** @param {Board} board @param {GameRecord} record @param {number} kept How many of its moves. */
export function retry({ game, playUrl }, record, kept) {
  const opening = { ...record, moves: movesOf(record).slice(0, kept).join(" ") };
  if (record.draw !== game.draw) {
    leaveRetryNote(asQuery(opening));
    location.assign(`${playUrl}?${asQuery(opening)}`);
  } else if (!game.save.won && asQuery(record) === asQuery(game.save.record)) game.rewind(kept);
  else game.start(opening, RETRY);
}

/** @param {Game} game */
export function arriveToRetry(game) {
  if (takeRetryNote() === asQuery(game.save.record) && !game.save.started) game.note(RETRY);
}
