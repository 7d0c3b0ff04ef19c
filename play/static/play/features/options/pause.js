/** @import { Board } from "../../board/controls.js" */
import { gettext } from "../../lib/built.js";
import { button, h } from "../../lib/dom.js";
import { openDialog } from "../ui/dialog.js";

/** @param {Board} board */
export function pause(board) {
  const resume = button(gettext("Continue"), () => dialog.close(), "primary");
  const dialog = openDialog(
    gettext("Paused"),
    h("p", {}, gettext("The clock has stopped.")),
    resume,
  );
  resume.focus();
  board.view.hideCards(true);
  dialog.addEventListener("close", () => board.view.hideCards(false));
}
