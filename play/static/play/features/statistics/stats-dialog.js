/** @import { Board } from "../../board/controls.js" */

import { keptGames } from "../../game/library/counting.js";
import { isHistoryUnsaved } from "../../game/library/results.js";
import { gettext } from "../../lib/built.js";
import { h } from "../../lib/dom.js";
import { openReview } from "../review/review.js";
import { closeDialogs, dialogSection, openDialog } from "../ui/dialog.js";
import { resultsView } from "./results-view.js";
import { catchUp, othersOn } from "./statistics.js";
import { yourData } from "./your-data.js";

/** @param {Board} board */
export function showStatistics(board) {
  catchUp(board);
  const { game, playUrl } = board;
  const daily = othersOn(board, ({ rules }) => rules.draw === game.draw);
  const rules = gettext(
    "A game counts from its first move, and once. It is lost only if you give it up for a new deal.",
  );
  const comparison = gettext("Compare with the computer and other players");
  // The page around the board may name a guide that explains the figures.
  const guide = document.querySelector("meta[name=statistics]")?.getAttribute("content");
  const view = resultsView(game.draw, {
    playUrl,
    review: openReview,
    replay(record) {
      if (record.draw !== game.draw) return false;
      closeDialogs();
      game.start(record);
      return true;
    },
    more: [
      h("p", {}, h("small", {}, rules)),
      h("p", {}, h("a", { href: guide ?? `${playUrl}figures/` }, comparison)),
      daily && dialogSection(gettext("Your latest daily deal"), daily),
    ],
  });
  const isUnsaved = !keptGames().some(({ id }) => id === game.save.id) || isHistoryUnsaved();
  openDialog(
    gettext("Statistics"),
    isUnsaved && h("p", { className: "error" }, gettext("This browser can't save new results.")),
    view.element,
    yourData(board, view.refresh),
  );
}
