// Where piles and cards lie: a function of the position and the felt's size, with no markup in it.

/** @import { Position } from "../engine/position.js" */
import { FIRST_COLUMN, faceDownIn, STOCK, WASTE } from "../engine/piles.js";

/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {ReturnType<typeof layOut>} Layout */

/** A card's width as a share of the felt's width and height, the gap, and the rank's size. */
const SHAPES = {
  phone: [0.128, 0.15, 0.011, 0.46],
  wide: [0.124, 0.175, 0.016, 0.28],
  side: [0.1, 0.17, 0.007, 0.46],
};
/** @typedef {keyof typeof SHAPES} Shape `side` has no top row, so the columns get the full height. */
/** Any larger, and a rank would run into its suit. */
const MOST_TEXT_SCALE = 1.35;
export const MARGIN = 4;

/**
 * @param {number} width @param {number} height @param {Shape} shape
 * @param {boolean} mirrored @param {number} textScale
 */
export function layOut(width, height, shape, mirrored, textScale) {
  const [ofWidth, ofHeight, ofGap, ofRank] = SHAPES[shape];
  const side = shape === "side";
  const cardWidth = Math.floor(Math.min(width * ofWidth, height * ofHeight));
  const cardHeight = Math.round(cardWidth * 1.4);
  const step = cardWidth + Math.min(width * ofGap, cardWidth / 5);
  const top = MARGIN + Math.round(cardWidth * 1.6);
  /** A box in line with one of the seven columns, or beside them. @param {number} column @param {number} y */
  const boxAt = (column, y, tall = cardHeight, wide = cardWidth) => {
    const x = (width - cardWidth) / 2 + (column - 3) * step;
    return { x: Math.round(mirrored ? width - x - wide : x), y, width: wide, height: tall };
  };
  /** @param {number} column @param {number} y */
  const boxToBottom = (column, y) => boxAt(column, y, height - y - MARGIN);
  const piles = [
    boxAt(side ? -1.1 : 0, MARGIN),
    side ? boxToBottom(-1.1, top) : boxAt(1, MARGIN, cardHeight, step + cardWidth),
    ...[0, 1, 2, 3].map((suit) =>
      side ? boxAt(7.1, MARGIN + (suit * (height - MARGIN)) / 4) : boxAt(3 + suit, MARGIN),
    ),
    ...[0, 1, 2, 3, 4, 5, 6].map((column) => boxToBottom(column, side ? MARGIN : top)),
  ];
  const rank = cardWidth * ofRank * Math.min(Math.max(textScale, 1), MOST_TEXT_SCALE);
  return { width, height, side, cardWidth, cardHeight, rank, piles };
}

/**
 * The uncovered part of each of a pile's cards, from the bottom up, and the size of their ranks.
 * @param {Layout} layout @param {Position} position @param {number} pile @param {number} count
 */
export function placesIn(layout, position, pile, count) {
  const { side, cardWidth, cardHeight } = layout;
  const down = faceDownIn(position, pile);
  const across = pile === WASTE && !side;
  let { x, y, height: room } = layout.piles[pile];
  let { rank } = layout;
  let [downStep, upStep, last] = [0, 0, across ? cardWidth : cardHeight];
  if (pile >= FIRST_COLUMN) {
    // A long column squeezes its face-down cards, then its face-up ones, then its last, then ranks.
    const covered = Math.max(count - down - 1, 0);
    const strip = Math.min(rank * 1.4, cardWidth * 0.65);
    const spare = room - cardHeight;
    downStep = between(3, (spare - covered * strip) / down, cardWidth * 0.16);
    room -= down * downStep;
    rank = Math.min(rank, room / (covered + 1) / 0.9);
    upStep = between(rank * 0.9, (room - cardHeight) / covered, strip);
    last = Math.min(cardHeight, room - covered * upStep);
  }
  const places = Array.from({ length: count }, (_, depth) => {
    const above = count - 1 - depth;
    const fanned = pile === WASTE && above < position.rules.draw;
    const fan = across ? cardWidth * 0.55 : rank * 1.05;
    const length = !above
      ? last
      : fanned
        ? fan
        : pile !== STOCK && depth < down
          ? downStep
          : upStep;
    const place = {
      x,
      y,
      width: across ? length : cardWidth,
      height: across ? cardHeight : length,
    };
    if (across) x += length;
    else y += length;
    return place;
  });
  return { places, rank };
}

/** @param {number} least @param {number} wanted May be NaN. @param {number} most */
const between = (least, wanted, most) => Math.max(least, Math.min(wanted || 0, most));
