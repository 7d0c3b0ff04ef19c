// Takes up a reviewed game again, part of the way through. Its win then counts as coached.

/** @import { Board } from "../../board/controls.js" */
/** @import { Move } from "../../engine/moves.js" */
/** @import { GameRecord } from "../../engine/record.js" */
/** @import { Game } from "../../game/game.js" */
import { asQuery, upTo } from "../../engine/record.js";
import { leaveRetryNote, takeRetryNote } from "../../game/library/retry-note.js";

const RETRY = { kind: "retry", coached: true };

/**
 * @param {Board} board @param {GameRecord} record @param {number} kept How many of its moves.
 * @param {Move[]} moves Played after those. @param {() => void} leaveReview
 */
export function playOn({ game, playUrl }, record, kept, moves, leaveReview) {
  const opening = upTo(record, kept, moves);
  if (record.draw !== game.draw) {
    leaveRetryNote(asQuery(opening));
    return location.assign(`${playUrl}?${asQuery(opening)}`);
  }
  leaveReview();
  if (game.save.won || asQuery(record) !== asQuery(game.save.record)) game.start(opening, RETRY);
  else {
    game.rewind(kept);
    game.playAll(game.position, moves);
  }
}

/** @param {Game} game */
export function arriveToPlayOn(game) {
  if (takeRetryNote() === asQuery(game.save.record) && !game.save.started) game.note(RETRY);
}
