import { faceOf, putBack, shake, slide } from "../board/motion.js";
import { gettext } from "../lib/built.js";
import { findAll, h } from "../lib/dom.js";
import { putDown, within } from "./parts.js";

/** @type {Map<string | undefined, DOMRect>} */
let placesBefore = new Map();

/** Set htmx up, slide the cards that an answer moves, and say so when no answer comes. */
export function followRequests() {
  Object.assign(Reflect.get(window, "htmx").config, {
    allowEval: false,
    allowScriptTags: false,
    includeIndicatorStyles: false,
    historyCacheSize: 0,
    attributesToSettle: [],
    defaultSettleDelay: 0,
  });
  /** @type {(name: string, handle: (board: HTMLElement, xhr: XMLHttpRequest) => void) => void} */
  const on = (name, handle) =>
    document.addEventListener(`htmx:${name}`, (event) => {
      const board = within(event, ".playable");
      if (board) handle(board, /** @type {CustomEvent} */ (event).detail.xhr);
    });
  /** @param {HTMLElement} board */
  const offline = (board) =>
    complain(board, gettext("This board needs the network for each move. Try again when online."));

  on("beforeSwap", notePlaces);
  on("afterSwap", slideCards);
  on("afterRequest", showVerdict);
  on("sendError", offline);
  on("timeout", offline);
  on("responseError", (board, xhr) => {
    const answer = new DOMParser().parseFromString(xhr.responseText, "text/html");
    const cause = answer.querySelector("body > [role=alert]")?.textContent;
    complain(board, cause || gettext("The site didn't answer that move. Try again."));
  });
}

/**
 * @param {HTMLElement} board
 * @param {string} text
 */
function complain(board, text) {
  findAll(".carried", board).forEach(putBack);
  putDown(board);
  for (const place of findAll(".said, .messages .words", board)) {
    const className = place.matches(".said") ? "wrong" : "message note wrong";
    place.replaceChildren(h("p", { className }, text));
  }
  showVerdict(board);
}

/**
 * Under a tall practice board, the answer may lie below the screen.
 * @param {HTMLElement} board
 */
function showVerdict(board) {
  board.querySelector(".practice :is(.wrong, .success)")?.scrollIntoView({ block: "nearest" });
}

/** @param {HTMLElement} board */
function notePlaces(board) {
  const places = findAll("[data-card]", board);
  placesBefore = new Map(
    places.map((part) => [part.dataset.card, faceOf(part).getBoundingClientRect()]),
  );
}

/** @param {HTMLElement} board */
function slideCards(board) {
  for (const card of findAll("[data-card]", board)) {
    const from = placesBefore.get(card.dataset.card);
    const to = faceOf(card).getBoundingClientRect();
    if (from && Math.hypot(from.x - to.x, from.y - to.y) > 4)
      slide(card, from.x - to.x, from.y - to.y);
    else if (card.matches(".refused")) shake(card);
  }
  placesBefore.clear();
}
