// Games on the shelf that can be carried on with: what each was, and the way back to it.

import { movesOf } from "../../engine/record.js";
import { formatTime } from "../../game/clock.js";
import { readShelf } from "../../game/library/saves.js";
import { isUnfinished } from "../../game/library/shelf.js";
import { isContinued } from "../../game/library/standing.js";
import { gettext } from "../../lib/built.js";
import { button, h } from "../../lib/dom.js";
import { closeDialogs, dialogSection } from "../ui/dialog.js";
/** @import { Board } from "../../board/controls.js" */
/** @import { Game } from "../../game/game.js" */
/** @import { Save, Shelved } from "../../game/library/saves.js" */
import { dateWords, dealName, limitName } from "../ui/wording.js";

/** Any game that New Game didn't deal. @param {Save} save */
export const isDetour = ({ kind }) => ["daily", "chosen", "retry"].includes(kind);

/** This mode's, newest first. @param {Game} game */
const unfinishedGames = ({ draw }) =>
  readShelf().filter((shelved) => shelved.record.draw === draw && isUnfinished(shelved));

/**
 * The last game that the player left for another without giving it up. One that New Game dealt
 * comes first, so that detours never hide it; a daily deal last, as the calendar leads to those.
 * @param {Game} game
 */
export function setAsideGame(game) {
  const games = unfinishedGames(game).filter(
    ({ left, started }) => left === "set-aside" && started,
  );
  return games.find((save) => !isDetour(save)) ?? games.find(({ day }) => !day) ?? games[0];
}

/** A button that leads back to the game set aside, if there is one. @param {Board} board */
export function wayBack(board) {
  const shelved = setAsideGame(board.game);
  if (!shelved) return null;
  const label = gettext("Back to: %(game)s", { game: savedDealName(shelved) });
  return button(label, () => bringBack(board, shelved));
}

/** @param {Board} board */
export function earlierGames(board) {
  const rows = unfinishedGames(board.game).map((shelved) => {
    const [title, label] = [savedDealName(shelved), gettext("Bring it back")];
    const facts = gettext("Moves: %(moves)s · Time: %(time)s", {
      moves: movesOf(shelved.record).length,
      time: formatTime(shelved.ms),
    });
    const lines = [limitName(shelved.record), howLeft(shelved), facts];
    const words = h("span", {}, title, ...lines.map((line) => line && h("small", {}, line)));
    const back = button(label, () => bringBack(board, shelved), "", `${label}: ${title}`);
    return h("li", {}, words, back);
  });
  const list = h("ul", { className: "rows earlier" }, ...rows);
  return rows[0] && dialogSection(gettext("Earlier games"), list);
}

/** @param {Save} save */
export const savedDealName = (save) =>
  dealName({ deal: save.record.deal, day: save.day }, isContinued(save) ? "continued" : save.kind);

/** @param {Shelved} shelved */
function howLeft({ left, started }) {
  const how = {
    "set-aside": gettext("Set aside"),
    "gave-up": gettext("Left for a new game"),
    restarted: gettext("Before a restart"),
  }[left];
  const date = dateWords(started, { day: "numeric", month: "short" });
  return started ? `${how} · ${gettext("begun %(date)s", { date })}` : how;
}

/** @param {Board} board @param {Shelved} shelved */
export function bringBack({ game, view }, shelved) {
  closeDialogs();
  try {
    game.bringBack(shelved);
  } catch {
    view.say(gettext("That game is damaged and can't be opened."));
  }
}
