// A review is a place of its own: it takes over the board, and has its own entry in the browser's
// history, so that it outlasts a lesson and a reload. It changes no save, but is noted as a peek.

/** @import { Board } from "../../board/controls.js" */
/** @import { GameRecord } from "../../engine/record.js" */
/** @import { Findings } from "./pages.js" */
import { movesOf, positions } from "../../engine/record.js";
import { notePeek, peekCost } from "../../game/library/peeks.js";
import { isWatched } from "../../game/library/standing.js";
import { noteReview } from "../../game/library/training.js";
import { gettext } from "../../lib/built.js";
import { actionButton, button, h } from "../../lib/dom.js";
import { askCoach } from "../coach/ask.js";
import { costNote } from "../coach/offers.js";
import { closeDialogs } from "../ui/dialog.js";
import { dealName, limitName } from "../ui/wording.js";
import { ReviewPages } from "./pages.js";
import { arriveToPlayOn, playOn } from "./play-on.js";

/** In `history.state`. @typedef {{record: GameRecord, findings?: Findings, played?: number, v?: number}} Visit */

/** Findings that a tab kept in another form are asked for again. */
const FINDINGS_VERSION = 1;

/** A game given up sooner has nothing to look back on. */
const FEWEST_MOVES = 10;

/** @type {Board} */
let reviewBoard;
/** What stands in place of the game's figures, while a review is open. @type {HTMLElement | null} */
let reviewHead = null;

/** @param {Board} board */
export function installReview(board) {
  const { game, view } = board;
  reviewBoard = board;
  arriveToPlayOn(game);
  game.onChange((change) => {
    if (reviewHead && change !== "resume") leaveReview();
    const { replaced } = game;
    if (change !== "deal" || !replaced || replaced.left === "set-aside") return;
    if (movesOf(replaced.record).length < FEWEST_MOVES || isWatched(replaced)) return;
    const review = actionButton(gettext("Review"), "review");
    review.onclick = () => openReview(replaced.record);
    view.say(
      gettext("Your earlier game is kept."),
      button(gettext("Bring it back"), () => game.bringBack(replaced)),
      review,
      costNote(peekCost("review", replaced.record, game)),
    );
  });
  addEventListener("popstate", followHistory);
  followHistory();
}

/** Review a game of any mode, and close the dialog that offered it. @param {GameRecord} record */
export function openReview(record) {
  closeDialogs();
  history.pushState({ review: { record } }, "");
  followHistory();
}

function leaveReview() {
  closeReview();
  history.back();
}

function followHistory() {
  closeReview();
  if (history.state?.review) enterReview(history.state.review);
}

function closeReview() {
  if (!reviewHead) return;
  const { game, view } = reviewBoard;
  reviewHead.remove();
  reviewHead = null;
  document.body.removeAttribute("data-reviewing");
  view.panel.close();
  view.lend(game);
  view.show(game.position, "resume");
  view.focus();
}

/** @param {Visit} visit */
async function enterReview({ record, played, ...kept }) {
  const { game, view } = reviewBoard;
  const leave = actionButton(gettext("Back to the game"), "leave-review");
  leave.onclick = (click) => {
    click.stopPropagation(); // the game, which is back by then, has no such action
    leaveReview();
  };
  const mode = limitName(record) || gettext("Draw %(draw)s", { draw: record.draw });
  const title = h("h2", {}, `${gettext("Review")} · ${mode} `, h("small", {}, dealName(record)));
  const head = h("div", { className: "review-head" }, title, leave);
  reviewHead = head;
  document.body.setAttribute("data-reviewing", "");
  view.head(head);
  view.lend(null);
  view.show(positions(record)[movesOf(record).length], "resume");
  leave.focus();

  const findings = (kept.v === FINDINGS_VERSION && kept.findings) || (await askReview(record));
  if (!findings) return;
  notePeek("review", record, game);
  if (findings !== kept.findings) noteReview(record, findings, game);
  const pages = new ReviewPages(reviewBoard, record, findings, {
    remember(played) {
      history.replaceState({ review: { record, findings, played, v: FINDINGS_VERSION } }, "");
    },
    playOn: (kept, moves) => playOn(reviewBoard, record, kept, moves, leaveReview),
  });
  head.append(pages.graph.element);
  pages.show(played);
  view.panel.focus();
}

/** @param {GameRecord} record @returns {Promise<Findings | null>} */
function askReview(record) {
  const bar = h("progress", { "aria-label": gettext("Review") });
  return askCoach(reviewBoard, {
    path: "review/",
    record,
    subject: "review",
    waiting: h("p", {}, gettext("The coach is going through your moves…"), bar),
    onProgress: (share) => (bar.value = share),
  });
}
