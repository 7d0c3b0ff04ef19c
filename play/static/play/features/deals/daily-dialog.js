// Today's deal and the past week's. A day is a date on the player's own calendar.

import { readDaysWon } from "../../game/library/days-won.js";
import { isUnfinished, readShelf } from "../../game/library/saves.js";
import { gettext } from "../../lib/built.js";
import { button, h } from "../../lib/dom.js";
import { closeDialogs, openDialog } from "../ui/dialog.js";
/** @import { Board } from "../../board/controls.js" */
/** @import { Save } from "../../game/library/saves.js" */
import { dailyDeal } from "./daily.js";

const DAYS_AGO = [0, 1, 2, 3, 4, 5, 6, 7];

/** @param {Board} board */
export function installDaily(board) {
  const { game } = board;
  // Fetched now, while there is a connection. A failure is told when the list is needed.
  dailyDeal(dayBefore(0), game.draw).catch(() => {});
}

/** As in `2027-01-31`. @param {number} days */
function dayBefore(days) {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - days);
  return new Date(day).toISOString().slice(0, 10);
}

/** @param {string} day */
export const spokenDay = (day) =>
  new Date(`${day}T12:00`).toLocaleDateString(document.documentElement.lang, {
    weekday: "long",
    day: "numeric",
    month: "long",
  });

/** @param {Board} board */
export function showDays(board) {
  const { draw } = board.game;
  const saves = [board.game.save, ...readShelf()];
  const { won } = readDaysWon();
  const rows = DAYS_AGO.map((ago) => {
    const day = dayBefore(ago);
    const begun = saves.some((save) => isOpenDay(save, day, draw) && save.started);
    const isWon = won.includes(`${day}/${draw}`);
    const label = begun ? gettext("Continue") : isWon ? gettext("Play again") : gettext("Play");
    const open = button(
      label,
      () => openDay(board, day),
      ago ? "" : "primary",
      `${label}: ${spokenDay(day)}`,
    );
    const words = h(
      "span",
      {},
      ago ? spokenDay(day) : h("b", {}, gettext("Today")),
      !ago && h("small", {}, spokenDay(day)),
      isWon && h("small", { className: "day-won" }, "✓ ", gettext("You won this one")),
    );
    return h("li", {}, words, open);
  });
  openDialog(
    gettext("Daily deal, draw %(draw)s", { draw }),
    h(
      "p",
      {},
      gettext("The same deal for everyone, and it can be won. Your current game is kept."),
    ),
    h("ul", { className: "rows days" }, ...rows),
  );
}

/** @param {Save} save @param {string} day @param {number} draw */
const isOpenDay = (save, day, draw) =>
  save.kind === "daily" && save.day === day && save.record.draw === draw && isUnfinished(save);

/** @param {Board} board @param {string} day */
async function openDay(board, day) {
  const { game } = board;
  const { draw } = game;
  closeDialogs();
  if (isOpenDay(game.save, day, draw) || resumeDay(board, day)) return;
  const deal = await dailyDeal(day, draw).catch(() => 0);
  const record = { deal, draw, order: board.game.nextOrder, moves: "" };
  if (deal) board.game.start(record, { kind: "daily", day });
  else board.view.say(gettext("That part has not loaded. Check your connection and try again."));
}

/** @param {Board} board @param {string} day @returns {boolean} Whether the shelf had its game. */
function resumeDay({ game }, day) {
  const shelved = readShelf().find((save) => isOpenDay(save, day, game.draw));
  try {
    if (shelved) game.bringBack(shelved);
    return !!shelved;
  } catch {
    return false; // it is damaged, so the day is dealt afresh
  }
}
