/** @import { Board } from "../../board/controls.js" */
import { gettext } from "../../lib/built.js";
import { button } from "../../lib/dom.js";
import { openDay } from "./daily-dialog.js";
import { dailyProgress, daysAgo, daysOfMonth, spokenDay } from "./days.js";

/** After a daily deal, a day not yet won in its month or this one: the next, or else the latest. @param {Board} board */
export function nextDayButton(board) {
  const ended = board.game.save.day;
  if (!ended) return null;
  const { won } = dailyProgress(board.game);
  const today = daysAgo(0);
  const open = [...daysOfMonth(ended), ...daysOfMonth(today)].filter(
    (day) => day <= today && day !== ended && !won.has(day),
  );
  const next = open.find((day) => day > ended) ?? open.sort().pop();
  if (!next) return null;
  const date = spokenDay(next, { day: "numeric", month: "short" });
  return button(gettext("Next: %(date)s", { date }), () => openDay(board, next), "primary");
}
