// The page's game, and what the player is told when storage fails it.

/** @import { OnTrouble } from "../game/game.js" */
import { asQuery } from "../engine/record.js";
import { rulesOf } from "../engine/rules.js";
import { Game } from "../game/game.js";
import { gettext } from "../lib/built.js";
import { button, linkButton } from "../lib/dom.js";
import { root } from "./markup.js";
import { clearNote, say } from "./messages.js";

const warned = new Set();

/** @type {OnTrouble} */
function warn(trouble, goOn) {
  if (goOn) {
    const words = gettext("This browser has no room to keep this game. If you go on, it is lost.");
    say(
      words,
      button(gettext("Keep playing"), clearNote, "primary"),
      button(gettext("Go on"), goOn),
    );
  } else if (!warned.has(trouble)) {
    warned.add(trouble);
    // Said once, after whatever the move itself has to say.
    queueMicrotask(trouble === "unsaved" ? offerBasicBoard : tellOfDamage);
  }
}

const tellOfDamage = () =>
  say(gettext("Your saved game could not be read. It has been set aside, not deleted."), null);

function offerBasicBoard() {
  const { record, kind } = game.save;
  // A deal that nobody chose stays behind, so that the server's own saved game resumes.
  const query = record.moves || kind !== "random" ? `?${asQuery(record)}` : "";
  say(
    gettext("This browser can't save your game, so it ends when you leave the page."),
    linkButton(gettext("Play on the server instead"), root.dataset.sessionBoard + query),
  );
}

export const game = new Game(rulesOf(root.dataset), warn);
