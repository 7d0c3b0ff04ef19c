/** @import { Board } from "../../board/controls.js" */
import { keptGames } from "../../game/library/counting.js";
import { isHistoryUnsaved } from "../../game/library/results.js";
import { gettext } from "../../lib/built.js";
import { h } from "../../lib/dom.js";
import { openReview } from "../review/review.js";
import { closeDialogs, openDialog } from "../ui/dialog.js";
import { resultsView } from "./results-view.js";
import { catchUp } from "./statistics.js";
import { yourData } from "./your-data.js";

/** @param {Board} board */
export function showStatistics(board) {
  catchUp(board);
  const { game, playUrl } = board;
  // The page around the board may name a guide that explains the figures.
  const guide = document.querySelector("meta[name=statistics]")?.getAttribute("content");
  const view = resultsView(game.position.rules, {
    playUrl,
    guide: guide ?? `${playUrl}figures/`,
    review: openReview,
    replay(record) {
      if (record.draw !== game.draw) return false;
      closeDialogs();
      game.start(record);
      return true;
    },
  });
  const isUnsaved = !keptGames().some(({ id }) => id === game.save.id) || isHistoryUnsaved();
  openDialog(
    gettext("My statistics"),
    isUnsaved && h("p", { className: "error" }, gettext("This browser can't save new results.")),
    view.element,
    yourData(board, view.refresh),
  );
}
