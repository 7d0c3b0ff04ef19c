// The controls for export, import and reset. `game/library/transfer.js` does the work.

/** @import { Board } from "../../board/controls.js" */
import { FileError, LARGEST_FILE_MB } from "../../game/library/export-file.js";
import { exportText, importText, resetStatistics } from "../../game/library/transfer.js";
import { gettext } from "../../lib/built.js";
import { button, buttonRow, find, h } from "../../lib/dom.js";
import { openDialog } from "../ui/dialog.js";
import { fold } from "../ui/fold.js";
import { grouped } from "../ui/wording.js";
import { catchUp } from "./statistics.js";

/** @param {Board} board @param {() => void} onChange */
export function yourData(board, onChange) {
  const { game } = board;
  const outcome = h("p", { role: "status" });
  const picker = h("input", { type: "file", hidden: true });
  const box = h("textarea", { className: "field wide", "aria-label": gettext("Exported text") });

  /** @param {string} words */
  function tell(words, className = "") {
    onChange();
    Object.assign(outcome, { textContent: words, className });
    outcome.scrollIntoView({ block: "nearest" });
  }

  /** @param {string | Promise<string>} text */
  async function take(text) {
    try {
      const { results, games, leftOut } = importText(await text);
      game.reload();
      catchUp(board);
      const counts = { results: grouped(results), games, leftOut };
      const words = [
        gettext("Imported. New results: %(results)s. New saved games: %(games)s.", counts),
        leftOut && gettext("Older saved games that found no room: %(leftOut)s.", counts),
      ];
      tell(words.filter(Boolean).join(" "));
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      tell(`${error.message} ${gettext("Nothing was changed.")}`, "error");
    }
  }

  async function copy() {
    box.value = exportText(game.save, game.options);
    try {
      await navigator.clipboard.writeText(box.value);
      tell(gettext("Copied. Paste it into this box in the other browser."));
    } catch {
      box.select();
      tell(gettext("Copy the text in the box, and paste it there in the other browser."));
    }
  }

  picker.onchange = async () => {
    if (picker.files?.[0]) await take(textOf(picker.files[0]));
    picker.value = "";
  };
  const tools = fold(
    gettext("Your data"),
    h("p", {}, gettext("Games, options and statistics are kept only in this browser.")),
    buttonRow(
      button(gettext("Export"), () => download(board)),
      button(gettext("Import"), () => picker.click()),
      button(gettext("Reset statistics"), () => askToReset(board, tell)),
    ),
    // A browser inside a chat app may refuse downloads and files, and can't be asked whether it does.
    h(
      "details",
      {},
      h("summary", {}, gettext("No file? Move it as text")),
      box,
      buttonRow(
        button(gettext("Copy my data"), copy),
        button(gettext("Import this text"), () => take(box.value)),
      ),
    ),
    picker,
    outcome,
  );
  const summary = find("summary", tools);
  summary.dataset.action = "your-data";
  summary.onclick = (click) => click.stopPropagation(); // it opens by itself, without the board
  return tools;
}

/** @param {Board} board */
function download({ game }) {
  const file = new Blob([exportText(game.save, game.options)], { type: "application/json" });
  const href = URL.createObjectURL(file);
  h("a", { href, download: `solitaire-${new Date().toJSON().slice(0, 10)}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** Unlike `file.text()`, a `FileReader` heeds Notepad's UTF-16 mark. @param {File} file @returns {Promise<string>} */
const textOf = (file) =>
  new Promise((resolve, reject) => {
    if (file.size > LARGEST_FILE_MB * 1e6) {
      const limit = { size: LARGEST_FILE_MB };
      throw new FileError(gettext("This file is over %(size)s MB, so it is no export.", limit));
    }
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`);
    reader.onerror = () => reject(new FileError(gettext("This file could not be read.")));
    reader.readAsText(file);
  });

/** @param {Board} board @param {(words: string) => void} tell */
function askToReset(board, tell) {
  const reset = () => {
    question.close();
    resetStatistics(board.game.save);
    tell(gettext("Your statistics were reset."));
  };
  const warning = gettext(
    "This deletes your results, your streaks, your progress in reviews and puzzles, and the ticks on daily deals you won, in every mode, and can't be undone. Your saved games and options stay.",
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
