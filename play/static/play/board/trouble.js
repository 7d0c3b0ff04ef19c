// What the player is told when storage fails the game.

/** @import { OnTrouble } from "../game/game.js" */
/** @import { Board } from "./controls.js" */
import { asQuery } from "../engine/record.js";
import { gettext } from "../lib/built.js";
import { button, linkButton } from "../lib/dom.js";

const troublesTold = new Set();

/** @param {Board} board @returns {OnTrouble} */
export const troubleTeller = (board) => (trouble, goOn) => {
  const { say, clearNote } = board.view;
  if (goOn) {
    const words = gettext("This browser has no room to keep this game. If you go on, it is lost.");
    const stay = button(gettext("Keep playing"), clearNote, "primary");
    say(words, stay, button(gettext("Go on"), goOn));
  } else if (!troublesTold.has(trouble)) {
    troublesTold.add(trouble);
    if (trouble === "unsaved") offerBasicBoard(board);
    else
      say(gettext("Your saved game could not be read. It has been set aside, not deleted."), null);
  }
};

/** @param {Board} board */
function offerBasicBoard({ game, view, playUrl }) {
  const { record, kind } = game.save;
  // A deal that nobody chose stays behind, so that the server's own saved game resumes.
  const query = record.moves || kind !== "random" ? `?${asQuery(record)}` : "";
  view.say(
    gettext("This browser can't save your game, so it ends when you leave the page."),
    linkButton(gettext("Play on the basic board"), `${playUrl}session/${game.draw}/${query}`),
  );
}
