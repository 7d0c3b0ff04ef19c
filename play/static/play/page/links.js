// Links that only the browser can point: back to the player's game, and to the same section.

import { lastVisit } from "../game/library/last-visit.js";

const namesSection = () => /^#[\w%-]+$/.test(location.hash);

function pointLinks() {
  const { draw } = lastVisit();
  for (const link of document.querySelectorAll("a[data-back-to-game]")) {
    /** @type {HTMLAnchorElement} */ (link).search = `draw=${draw}`;
  }
  // The language links keep the reader's section, which the server never sees.
  if (!namesSection()) return;
  for (const link of document.querySelectorAll("a.language")) {
    /** @type {HTMLAnchorElement} */ (link).hash = location.hash;
  }
}

/** Drop a fragment that names no section, as when only the other language has it. */
function dropUnknownSection() {
  if (namesSection() && !document.querySelector(":target"))
    history.replaceState(null, "", location.pathname + location.search);
}

/** On a game page, “back to the game” doesn't load the page again. @param {Event} event */
function scrollToBoard(event) {
  const board = document.querySelector("[data-moves]");
  if (!board || !(/** @type {Element} */ (event.target).closest("[data-back-to-game]"))) return;
  event.preventDefault();
  scrollTo(0, 0);
  /** @type {HTMLElement | null} */ (board.querySelector('[tabindex="0"]'))?.focus();
}

export function keepLinksCurrent() {
  for (const type of ["DOMContentLoaded", "pageshow", "hashchange"])
    addEventListener(type, pointLinks);
  addEventListener("pageshow", dropUnknownSection);
  addEventListener("click", scrollToBoard);
  if (document.readyState !== "complete") return;
  dropUnknownSection();
  pointLinks();
}
