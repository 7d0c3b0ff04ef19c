// A win as a few lines and a link to the same deal, with none of its moves.

/** @import { Board } from "../../board/controls.js" */
import { asQuery } from "../../engine/record.js";
import { limitOf } from "../../engine/rules.js";
import { winOf } from "../../game/library/counting.js";
import { isOwn } from "../../game/library/standing.js";
import { gettext } from "../../lib/built.js";
import { h } from "../../lib/dom.js";
import { openDialog } from "../ui/dialog.js";
import { dealName, limitName, resultFacts } from "../ui/wording.js";
import { linkedResult } from "./friend.js";

/** @param {Board} board */
function winText({ game, origin }) {
  const { save, draw } = game;
  const { day, record } = save;
  const win = { ...winOf(save), ...(game.options.hideFigures && { seconds: 0, moves: 0 }) };
  const result = `&lang=${document.documentElement.lang}&${linkedResult({ ...win, day })}`;
  return [
    limitOf(record)
      ? `Solitaire · ${limitName(record)}`
      : gettext("Solitaire, draw %(draw)s", { draw }),
    dealName({ deal: record.deal, day }),
    resultFacts(win).join(" · "),
    `${origin}/play/?${asQuery({ ...record, moves: "" })}${isOwn(win) ? result : ""}`,
  ].join("\n");
}

/** Through the share sheet, else the clipboard, else by hand. @param {Board} board @returns What to tell the player. */
export async function shareWin(board) {
  const text = winText(board);
  try {
    await navigator.share({ text });
    return "";
  } catch (error) {
    if (/** @type {Error} */ (error).name === "AbortError") return "";
  }
  try {
    await navigator.clipboard.writeText(text);
    return gettext("Copied. Paste it into a message.");
  } catch {
    const label = gettext("Copy this text, and paste it into a message.");
    const box = h("textarea", { className: "field wide", readOnly: true, rows: 7, value: text });
    openDialog(gettext("Share"), h("label", {}, label, box));
    box.select();
    return "";
  }
}
