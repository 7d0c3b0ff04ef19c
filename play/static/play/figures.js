// The statistics page: the site's figures come by htmx, and the reader's own from storage.

import { rulesOf } from "./engine/rules.js";
import { showRate } from "./features/statistics/rates.js";
import { resultsView } from "./features/statistics/results-view.js";
import { filtered, summarise } from "./features/statistics/summary.js";
import { countEndedGames } from "./game/library/counting.js";
import { lastVisit } from "./game/library/last-visit.js";
import { readHistory } from "./game/library/results.js";
import { findAll } from "./lib/dom.js";

Object.assign(Reflect.get(window, "htmx").config, {
  allowEval: false,
  includeIndicatorStyles: false,
  historyCacheSize: 0,
});

/** The reader's row in each panel, from the games that compare with the rows above it. */
function placeReader() {
  for (const row of document.querySelectorAll(".rates .yours")) {
    const { draw, order } = /** @type {HTMLElement} */ (row.closest(".rates")).dataset;
    const filter = { draw, order, games: "random" };
    showRate(row, summarise(filtered(readHistory().results, filter)));
  }
}

const ownViews = findAll("[data-your-results]").map((block) => {
  const view = resultsView(rulesOf(lastVisit()), {
    playUrl: `${block.getAttribute("data-your-results")}`,
  });
  block.replaceChildren(view.element);
  return view;
});

function showOwnResults() {
  countEndedGames();
  placeReader();
  for (const view of ownViews) view.refresh();
}

showOwnResults();
document.addEventListener("htmx:afterSwap", placeReader);
addEventListener("pageshow", ({ persisted }) => persisted && showOwnResults());
addEventListener("storage", ({ key }) => key?.endsWith(":stats") && showOwnResults());
