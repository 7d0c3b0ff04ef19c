// This folder is the browser's twin of play/engine; a test holds the two to the same answers.

/** @typedef {string} Card Rank then suit, as in `TS`. */
/** @typedef {readonly Card[]} Cards */

const RANKS = "A23456789TJQK";
const SUITS = "SCHD";
export const KING = 13;
/** @type {Cards} */
export const DECK = [...SUITS].flatMap((suit) => [...RANKS].map((rank) => rank + suit));

/** 1 for an ace, up to 13 for a king. @param {Card} card */
export const rankOf = (card) => RANKS.indexOf(card[0]) + 1;

/** The index into `SUITS`, which is also the card's foundation. @param {Card} card */
export const suitOf = (card) => SUITS.indexOf(card[1]);

/** @param {Card} card */
export const isRed = (card) => suitOf(card) > 1;
