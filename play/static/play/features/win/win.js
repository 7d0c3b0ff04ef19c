// The news of a win. It is no dialog, so undo and the other controls stay at hand.

/** @import { Board } from "../../board/controls.js" */
/** @import { Child } from "../../lib/dom.js" */
import { isWon } from "../../engine/position.js";
import { peekCost } from "../../game/library/peeks.js";
import { isCoachsWin } from "../../game/library/standing.js";
import { gettext } from "../../lib/built.js";
import { actionButton, button, buttonRow, h } from "../../lib/dom.js";
import { costNote } from "../coach/offers.js";
import { nextDayButton } from "../daily/next-day.js";
import { wayBack } from "../deals/earlier-games.js";
import { shareWin } from "../share/share.js";
import { celebrate } from "./celebration.js";
import { installButton } from "./install.js";
import { winNews } from "./news.js";

/** @param {Board} board */
export function installWin(board) {
  const { game, view } = board;
  /** @type {HTMLElement | undefined} */
  let panel;
  let turn = 0;

  /** @param {boolean} fresh The win happened just now. */
  async function update(fresh) {
    const mine = ++turn;
    if (panel?.contains(document.activeElement)) view.focus();
    panel?.remove();
    if (!isWon(game.position)) return;
    await view.atRest();
    if (mine !== turn) return;
    // Only a link can bring a win that the player never moved in.
    const isWinner = game.save.started && !isCoachsWin(game.save);
    panel = isWinner ? ownWin(board) : othersWin(board);
    view.keep(panel);
    if (view.hasFocus()) panel.focus({ preventScroll: true });
    if (!fresh || !isWinner) return;
    view.announce(gettext("You won!"));
    celebrate(view, panel);
  }

  game.onChange((change) => update(change !== "resume" && change !== "deal"));
  update(false);
}

/** @param {string} title @param {Child[]} content */
const winPanel = (title, ...content) =>
  h(
    "section",
    { className: "message win", "aria-label": title, tabIndex: 0 },
    h("h2", {}, title),
    ...content,
  );

/** @param {Board} board */
function ownWin(board) {
  const outcome = h("p", { role: "status" });
  const news = winNews(board);
  const next = nextDayButton(board);
  return winPanel(
    gettext("You won!"),
    ...news,
    board.game.save.day && !next && h("p", {}, gettext("The next daily deal comes at midnight.")),
    buttonRow(
      next ?? button(gettext("New Game"), () => board.act("new"), "primary"),
      button(gettext("Share"), async () => (outcome.textContent = await shareWin(board))),
    ),
    outcome,
    h(
      "div",
      { className: "asides" },
      installButton(),
      actionButton(gettext("Review"), "review"),
      wayBack(board),
      costNote(peekCost("review", board.game.save.record, board.game)),
    ),
  );
}

/** @param {Board} board */
function othersWin({ game, view, act }) {
  view.clearNote(); // the news makes the same offer of the earlier game
  const { replaced, save } = game;
  const byCoach = isCoachsWin(save);
  const words = byCoach
    ? gettext("The coach played this win, so it isn't counted.")
    : gettext("Someone sent you this win. Undo steps back through it.");
  return winPanel(
    gettext("A finished game"),
    h("p", {}, words),
    buttonRow(
      button(
        gettext("Play this deal"),
        () => game.start({ ...save.record, moves: "" }, { friend: save.friend }),
        "primary",
      ),
      replaced
        ? button(gettext("Back to my game"), () => game.bringBack(replaced))
        : button(gettext("New Game"), () => act("new")),
    ),
  );
}
