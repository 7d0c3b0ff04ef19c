// The stock in the packets that pressing it shows. Cards not yet seen are face down, or only counted.

/** @import { Card, Cards } from "../../engine/cards.js" */
/** @import { Move } from "../../engine/moves.js" */
/** @import { Position } from "../../engine/position.js" */
import { DRAW, play, refusal, topOf } from "../../engine/moves.js";
import { cardName } from "../../engine/names.js";
import { knowsStock } from "../../engine/position.js";
import { gettext } from "../../lib/built.js";
import { h } from "../../lib/dom.js";

const PASS_NAMES = [gettext("This pass"), gettext("Next pass"), gettext("The pass after")];

/** What is left of this pass, and the next. @param {Position} position */
export function stockPicture(position) {
  const [now, next] = passesFrom(position);
  const rows =
    position.rules.draw === 1 // then every pass is the same
      ? [next[0] && packetRow(gettext("Stock"), next)]
      : [now, next].map((packets, pass) => packets[0] && packetRow(PASS_NAMES[pass], packets));
  return h("div", { className: "packets" }, ...rows);
}

/** The pass in which a card came on top, before a move and after it. @param {Position} position @param {Move} move @param {Card} card */
export function stockChange(position, move, card) {
  const [before, after] = [position, play(position, move)].map(passesFrom);
  const onTop = before.findIndex((packets) => packets.some((packet) => topOf(packet) === card));
  const was = move === DRAW ? 0 : Math.max(onTop, 1); // taking a card shifts only later passes
  // If the card is on top in this pass either way, point at the one whose going shifts the next.
  const marked = move !== DRAW && onTop === 0 ? move.slice(0, 2) : card;
  // A card that was drawn past comes round only in a later pass.
  const is = after.findIndex((packets, pass) => pass >= was && packets.flat().includes(card));
  /** @param {string} when @param {Cards[][]} passes @param {number} pass */
  const row = (when, passes, pass) =>
    packetRow(`${PASS_NAMES[pass]}, ${when}`, passes[pass], marked);
  return h(
    "div",
    { className: "packets" },
    row(gettext("before your move"), before, was),
    is >= 0 && row(gettext("after your move"), after, is),
  );
}

/** Each pass's packets, top card last. An unseen card is empty. @param {Position} position */
function passesFrom(position) {
  const unseen = knowsStock(position) ? [] : position.stock;
  /** @type {Cards[][]} */
  const passes = [position.waste[0] ? [position.waste.slice(-1)] : [], [], []];
  for (let at = position; !refusal(at, DRAW); ) {
    const start = at.stock[0] ? at.waste.length : 0;
    at = play(at, DRAW);
    const pass = passes[at.turnOvers - position.turnOvers];
    if (!pass) break;
    pass.push(at.waste.slice(start).map((card) => (unseen.includes(card) ? "" : card)));
  }
  return passes;
}

/** @param {string} caption @param {Cards[]} packets @param {Card} [marked] */
function packetRow(caption, packets, marked) {
  /** @param {Card} card */
  const small = (card) =>
    h(
      card === marked ? "mark" : "span",
      { className: card[1] ?? "unseen" },
      card.slice(0, 1).replace("T", "10"),
    );
  const seen = packets.filter((packet) => packet.some(Boolean));
  const count = packets.flat().length - seen.flat().length;
  const rest = count ? gettext("%(count)s unseen", { count }) : "";
  const spoken = seen.map((packet) =>
    packet.map((card) => (card ? cardName(card) : gettext("unseen"))).join(", "),
  );
  const label = gettext("Each packet's top card is its last: %(packets)s", {
    packets: [...spoken, rest].filter(Boolean).join("; "),
  });
  const drawn = seen.map((packet) => h("span", { className: "packet" }, ...packet.map(small)));
  return h(
    "div",
    {},
    h("small", {}, caption),
    h("div", { role: "img", "aria-label": label }, ...drawn, rest && h("small", {}, `+ ${rest}`)),
  );
}
