// Shows a move as a movement: its cards go to their place, and come back.

import { DRAW, topOf } from "../../engine/moves.js";
/** @import { Board } from "../../board/controls.js" */
/** @import { Move } from "../../engine/moves.js" */
import { pilesOf, runOf, STOCK, stockFace, targetOf, WASTE } from "../../engine/piles.js";

const TRIP_MS = 1300;
/** How far a card lies below the one it covers, as a share of its width. */
const OVERLAP = 0.6;

/** @type {(Animation | false)[]} */
let trips = [];

function stopRehearsal() {
  for (const trip of trips) if (trip) trip.cancel();
  trips = [];
}

/** A card must be in its place before it is touched or played. @param {Board} board */
export function installRehearsal({ game }) {
  game.onChange(stopRehearsal);
  addEventListener("pointerdown", stopRehearsal, true);
  addEventListener("resize", stopRehearsal);
}

/** @param {Board} board @param {Move} move */
export function rehearse({ game: { position }, view }, move) {
  stopRehearsal();
  const { drawn, layout } = view.places();
  let [cards, to] = [[topOf(position.waste)], layout.piles[STOCK]]; // the waste turns over
  if (move !== DRAW) {
    const [pile, covered] = [targetOf(move), topOf(pilesOf(position)[targetOf(move)])];
    const below = covered && move[3] !== "f";
    cards = [...runOf(position, move.slice(0, 2))];
    to = below
      ? { ...drawn[covered], y: drawn[covered].y + layout.cardWidth * OVERLAP }
      : layout.piles[pile];
  } else if (position.stock[0]) {
    [cards, to] = [[stockFace(position)], layout.piles[WASTE]];
  }
  const from = drawn[cards[0]];
  const [home, there] = ["none", `translate(${to.x - from.x}px,${to.y - from.y}px)`];
  const frames = {
    transform: [home, there, there, home],
    offset: [0, 0.4, 0.75, 1],
    easing: "ease-in-out",
    zIndex: [9999, 9999, 9999, 9999],
  };
  trips = cards.map((card) => view.animateCard(card, frames, TRIP_MS));
}
