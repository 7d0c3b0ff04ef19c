/** @import { Board } from "../../board/controls.js" */

import { FileError, LARGEST_FILE_MB } from "../../game/library/export-file.js";
import { isHistoryUnsaved } from "../../game/library/results.js";
import { exportText, importBytes, resetStatistics } from "../../game/library/transfer.js";
import { gettext } from "../../lib/built.js";
import { button, buttonRow, h } from "../../lib/dom.js";
import { closeDialogs, dialogSection, openDialog } from "../ui/dialog.js";
import { resultsView } from "./results-view.js";
import { catchUp, othersOn } from "./statistics.js";
import { grouped } from "./wording.js";

/** @typedef {(words: string, kind?: string) => void} Tell */

/** @param {Board} board */
export function showStatistics(board) {
  catchUp(board);
  const daily = othersOn(board, ({ draw }) => draw === board.game.draw);
  const { playUrl } = board;
  const view = resultsView(board.game.draw, {
    playUrl,
    replay(record) {
      if (record.draw !== board.game.draw) return false;
      closeDialogs();
      board.game.start(record);
      return true;
    },
  });
  const outcome = h("p", { role: "status" });
  /** @type {Tell} */
  const tell = (words, kind = "") => {
    view.refresh();
    Object.assign(outcome, { textContent: words, className: kind });
    outcome.scrollIntoView({ block: "nearest" });
  };
  const picker = h("input", { type: "file", hidden: true });
  picker.onchange = async () => {
    if (picker.files?.[0]) await importFile(board, picker.files[0], tell);
    picker.value = "";
  };
  const rules = gettext(
    "A game counts from its first move, and once. It is lost only if you give it up for a new deal.",
  );
  const comparison = gettext("Compare with the computer and other players");
  // The page around the board may name a guide that explains the figures.
  const guide = document.querySelector("meta[name=statistics]")?.getAttribute("content");
  const isUnsaved = !board.game.isStored || isHistoryUnsaved();
  openDialog(
    gettext("Statistics"),
    isUnsaved && h("p", { className: "error" }, gettext("This browser can't save new results.")),
    view.element,
    h("p", {}, h("small", {}, rules)),
    h("p", {}, h("a", { href: guide ?? `${playUrl}figures/` }, comparison)),
    daily && dialogSection(gettext("Your latest daily deal"), daily),
    dialogSection(
      gettext("Your data"),
      h("p", {}, gettext("Games, options and statistics are kept only in this browser.")),
      buttonRow(
        button(gettext("Export"), () => download(board)),
        button(gettext("Import"), () => picker.click()),
        button(gettext("Reset statistics"), () => askToReset(board, tell)),
      ),
      picker,
      outcome,
    ),
  );
}

/** @param {Board} board */
function download({ game }) {
  const file = new Blob([exportText(game.save, game.options)], { type: "application/json" });
  const href = URL.createObjectURL(file);
  h("a", { href, download: `solitaire-${new Date().toJSON().slice(0, 10)}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** @param {Board} board @param {File} file @param {Tell} tell */
async function importFile(board, file, tell) {
  try {
    if (file.size > LARGEST_FILE_MB * 1e6) {
      const limit = { size: LARGEST_FILE_MB };
      throw new FileError(gettext("This file is over %(size)s MB, so it is no export.", limit));
    }
    const { results, games, leftOut } = importBytes(new Uint8Array(await file.arrayBuffer()));
    board.game.reload();
    const counts = { results: grouped(results), games, leftOut };
    const words = [
      gettext("Imported. New results: %(results)s. New saved games: %(games)s.", counts),
      leftOut && gettext("Older saved games that found no room: %(leftOut)s.", counts),
    ];
    tell(words.filter(Boolean).join(" "));
  } catch (error) {
    const isUnread = error instanceof DOMException;
    if (!(error instanceof FileError || isUnread)) throw error;
    const cause = isUnread ? gettext("This file could not be read.") : error.message;
    tell(`${cause} ${gettext("Nothing was changed.")}`, "error");
  }
}

/** @param {Board} board @param {Tell} tell */
function askToReset(board, tell) {
  const reset = () => {
    question.close();
    resetStatistics(board.game.save);
    tell(gettext("Your statistics were reset."));
  };
  const warning = gettext(
    "This deletes your results, your streaks and the ticks on daily deals you won, in every mode, and can't be undone. Your saved games and options stay.",
  );
  const question = openDialog(
    gettext("Reset your statistics?"),
    h("p", {}, warning),
    buttonRow(
      button(gettext("Keep them"), () => question.close(), "primary"),
      button(gettext("Export first"), () => download(board)),
      button(gettext("Delete them"), reset),
    ),
  );
}
