// All that a first move doesn't need, loaded as one file once the board takes input.
// A feature is a folder of `features/`. It is given the board, and answers some `[data-action]`.

import { watchAttention } from "./board/attention.js";
/** @import { Actions, Board } from "./board/controls.js" */
/** @import { Parts } from "./board/parts.js" */
import { ignoreWhatAppears } from "./board/double-tap.js";
import { troubleTeller } from "./board/trouble.js";
import { viewOf } from "./board/view.js";
import { describeMove } from "./engine/words.js";
import { installEarlyFinish } from "./features/autoplay/early-finish.js";
import { installSafeCards } from "./features/autoplay/safe-cards.js";
import { installBestMove } from "./features/coach/best-move.js";
import { installCanIWin } from "./features/coach/can-i-win.js";
import { installDaily, showDays } from "./features/daily/daily-dialog.js";
import { showDeal } from "./features/deals/deal-dialog.js";
import { dealWinnable, fetchDealTables, tellOfLoss } from "./features/deals/new-game.js";
import { tellOfLimits } from "./features/deals/passes-and-scoring.js";
import { offerWayBack, tellOfOtherTabs } from "./features/deals/way-back.js";
import { watchForDeadEnds } from "./features/hints/dead-end.js";
import { showHint } from "./features/hints/hints.js";
import { installRehearsal } from "./features/hints/rehearsal.js";
import { showOptions } from "./features/options/options-dialog.js";
import { pause } from "./features/options/pause.js";
import { installSound } from "./features/options/sound.js";
import { explainTurnOver } from "./features/options/stock-order.js";
import { installReview, openReview } from "./features/review/review.js";
import { installFriend } from "./features/share/friend.js";
import { installStatistics } from "./features/statistics/statistics.js";
import { showStatistics } from "./features/statistics/stats-dialog.js";
import { installWin } from "./features/win/win.js";
import { keepLinksCurrent } from "./page/links.js";

/** @param {Omit<Board, "view">} page @param {Parts} parts @returns {Promise<Actions>} */
export async function installFeatures(page, parts) {
  const board = { ...page, view: viewOf(parts) };
  ignoreWhatAppears();
  keepLinksCurrent();
  watchAttention(board.game, parts);
  board.game.onChange(() => board.view.panel.closeIfOutdated());
  const coach = installCanIWin(board);
  if (!board.game.position) await dealWinnable(board);
  fetchDealTables(board);
  installDaily(board);
  installRehearsal(board);
  installReview(board);
  installSound(board);
  installStatistics(board);
  installFriend(board);
  installWin(board);
  explainTurnOver(board);
  tellOfLoss(board);
  tellOfLimits(board);
  offerWayBack(board);
  tellOfOtherTabs(board);
  watchForDeadEnds(board);
  parts.provideLate({ describeMove, tellOfTrouble: troubleTeller(board) });
  return {
    "best-move": installBestMove(board),
    coach,
    daily: () => showDays(board),
    deal: () => showDeal(board),
    finish: installEarlyFinish(board),
    hint: () => showHint(board),
    "new-winnable": () => dealWinnable(board),
    options: () => showOptions(board),
    pause: () => pause(board),
    review: () => openReview(board.game.save.record),
    safe: installSafeCards(board),
    stats: () => showStatistics(board),
  };
}
