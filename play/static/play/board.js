// The live board: only what a first move needs, because every game page carries it inline.

import { measure } from "./board/cards.js";
import { act, listenToControls, loadFeatures } from "./board/controls.js";
import { inPlay } from "./board/in-play.js";
import { listenToKeys } from "./board/keyboard.js";
/** @import { Change } from "./game/game.js" */
import { late } from "./board/late.js";
import { leaveForLastLanguage, openLinkedGame } from "./board/link.js";
import { pileArea, root } from "./board/markup.js";
import { announce, say } from "./board/messages.js";
import { game } from "./board/page-game.js";
import { show } from "./board/parts.js";
import { listenToPointer } from "./board/presses.js";
import { showStatus } from "./board/status.js";
import { noteVisit } from "./game/library/last-visit.js";
import { assetUrl, gettext } from "./lib/built.js";
import { button, find, loadStyles } from "./lib/dom.js";

/** @param {Change} change */
function showChange(change) {
  const { line, moves, position, replaced } = game;
  const ready = "ready" in root.dataset;
  const move = change === "play" || change === "redo" ? moves[moves.length - 1] : "";
  const before = line[line.length - 2];
  if (inPlay === game) show(position, ready ? change : "resume", move);
  showStatus();
  if (move) announce(async () => (await late).describeMove(before, move, position));
  else if (change === "undo") announce(gettext("Move undone."));
  else if (change === "deal" && ready) announce(gettext("The cards are dealt."));
  if (change === "deal" && replaced) {
    const back = button(gettext("Bring it back"), () => game.bringBack(replaced));
    say(gettext("Your earlier game is kept."), back);
  }
}

function arrive() {
  game.reload();
  noteVisit(game.draw, document.documentElement.lang);
}

function takeInput() {
  if (!game.position) game.deal();
  listenToPointer(act);
  listenToKeys(act);
  listenToControls();
  addEventListener("hashchange", () => leaveForLastLanguage() || openLinkedGame());
  addEventListener("storage", () => game.reload());
  addEventListener("pageshow", arrive);
  root.dataset.ready = "";
}

function start() {
  measure();
  new ResizeObserver(measure).observe(pileArea);
  new MutationObserver(measure).observe(document.documentElement, { attributeFilter: ["class"] });
  game.onChange(showChange);
  arrive();
  openLinkedGame();
  // The lists of winnable deals come with the features.
  if (game.position || game.nextKind === "random") takeInput();
  else loadFeatures().then(takeInput);
  addEventListener("load", loadFeatures);
}

// Without it the article is plain, but can be read.
addEventListener("load", () => loadStyles(assetUrl("site/below-game.css")).catch(() => {}));

// In an older browser, or if this fails, the note that leads to the basic board stays.
if (window.HTMLDialogElement && CSS.supports("selector(:is(a))")) {
  if (!leaveForLastLanguage()) start();
  find(".no-start", root).remove();
}
