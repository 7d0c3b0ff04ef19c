// Runs in the head of every page, so that the player's theme is there at the first paint.

import { lastVisit } from "./game/library/last-visit.js";
import { applyLooks, readOptions } from "./game/library/options.js";
import { assetUrl } from "./lib/built.js";

applyLooks(readOptions());

// With no `svh`, `100vh` would put the toolbar under a phone browser's bars.
if (!CSS.supports("height:1svh")) {
  const page = document.documentElement;
  const fit = () => page.style.setProperty("--screen", `${page.clientHeight}px`);
  addEventListener("resize", fit);
  fit();
}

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

for (const type of ["DOMContentLoaded", "pageshow", "hashchange"])
  addEventListener(type, pointLinks);

// Drop a fragment that names no section here, as when only the other language has it.
addEventListener("pageshow", () => {
  if (namesSection() && !document.querySelector(":target"))
    history.replaceState(null, "", location.pathname + location.search);
});

// On a game page, “back to the game” scrolls up to the board and doesn't load the page again.
addEventListener("click", (event) => {
  const board = document.querySelector("[data-ready]");
  if (!board || !(/** @type {Element} */ (event.target).closest("[data-back-to-game]"))) return;
  event.preventDefault();
  scrollTo(0, 0);
  /** @type {HTMLElement | null} */ (board.querySelector('[tabindex="0"]'))?.focus();
});

// Where a browser refuses workers or the file doesn't come, the site simply needs the network.
addEventListener("load", () =>
  import(assetUrl("site/offline.js")).then((module) => module.workOffline()).catch(() => {}),
);
