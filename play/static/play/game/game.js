/** @import { Position } from "../engine/position.js" */
/** @import { Rules } from "../engine/rules.js" */
/** @import { GameRecord } from "../engine/record.js" */
/** @import { Move } from "../engine/moves.js" */
/** @import { Leaving, Save, Shelved } from "./library/saves.js" */
import { randomDeal } from "../engine/deal.js";
import { finishingMoves, play, refusal } from "../engine/moves.js";
import { canFinish, isWon } from "../engine/position.js";
import { MAX_MOVES, movesOf } from "../engine/record.js";
import { limitOf, rulesOf } from "../engine/rules.js";
import { Clock } from "./clock.js";
import { applyLooks, readOptions } from "./library/options.js";
import { newSave, openSave, readShelf, saveSlot, shelve } from "./library/saves.js";

/** @typedef {"resume" | "deal" | "play" | "finish" | "undo" | "redo"} Change `finish` is any run of cards going up. */
/** @typedef {(trouble: "unreadable" | "unsaved" | "no room", goOn?: () => void) => void} OnTrouble */

/**
 * One mode's game and the player's options. Before each change it loads anything newer that
 * another tab has stored. It stores each change before it tells the listeners.
 */
export class Game {
  /** The deal, then the position after each move. Empty until there is a game. @type {Position[]} */
  line = [];
  /** @type {Move[]} */
  moves = [];
  /** The last game with moves that this page put on the shelf, to offer it back. @type {Shelved | null} */
  replaced = null;
  clock = new Clock();
  options = readOptions();
  inSight = true;
  /** @type {((change: Change) => void)[]} */
  #listeners = [];
  #slot;
  #onTrouble;
  #pageRules;

  /** @param {Rules} rules The page's, which options may change. @param {OnTrouble} onTrouble */
  constructor(rules, onTrouble) {
    this.#pageRules = rules;
    this.draw = rules.draw;
    this.save = newSave({ ...rules, moves: "" });
    this.#slot = saveSlot(rules.draw, onTrouble);
    this.#onTrouble = onTrouble;
  }

  get position() {
    return this.line[this.line.length - 1];
  }

  /** This mode's rules with no limit on passes, as for the daily deal. @returns {Rules} */
  get usualRules() {
    return { ...this.#pageRules, order: this.options.order || this.#pageRules.order };
  }

  /** The rules of the next deal. */
  get nextRules() {
    const [draw, options] = [/** @type {1} */ (this.draw), this.options];
    const passes = options[`passes${draw}`];
    const chosen = rulesOf({ draw, passes, scoring: options[`scoring${draw}`] });
    return limitOf(chosen) ? chosen : this.usualRules;
  }

  /** The kind of deal that New Game gives. */
  get nextKind() {
    return this.options[/** @type {"deals1"} */ (`deals${this.draw}`)];
  }

  /** @param {(change: Change) => void} listener */
  onChange(listener) {
    this.#listeners.push(listener);
  }

  /** Load what is stored now, without waiting for a move. */
  reload() {
    applyLooks(Object.assign(this.options, readOptions()));
    this.#sync();
  }

  /** @param {Move} move @returns {string | null} Why it was refused, if it was. */
  play(move, byCoach = false) {
    if (!this.#sync() || isWon(this.position)) return "OVER"; // only undo takes a win back
    if (this.moves.length >= MAX_MOVES - 52) return "TOO_LONG"; // leaves room to finish
    const reason = refusal(this.position, move);
    if (reason) return reason;
    this.#playOn([move], "play", byCoach);
    return null;
  }

  /**
   * Play legal moves as one change, unless the game has left the position they are meant for.
   * @param {Position} from @param {Move[]} moves @param {number[]} [joined] See `Save`.
   */
  playAll(from, moves, joined) {
    if (this.#sync() && from === this.position && moves[0])
      this.#playOn(moves, "finish", false, joined);
  }

  finish() {
    this.playAll(this.position, finishingMoves(this.position));
  }

  undo() {
    if (!this.#sync()) return;
    let kept = this.moves.length - 1;
    while (this.save.joined?.includes(kept)) kept--;
    this.rewind(kept);
  }

  /** Undo all but the first moves. @param {number} kept */
  rewind(kept) {
    if (!this.#sync() || kept < 0 || kept >= this.moves.length) return;
    this.line.length = kept + 1;
    this.save.redo = `${this.moves.splice(kept).join(" ")} ${this.save.redo}`.trim();
    this.#store("undo");
  }

  redo() {
    if (!this.#sync() || !this.save.redo) return;
    const moves = this.save.redo.split(" ");
    do this.#advance(moves.splice(0, 1));
    while (moves[0] && this.save.joined?.includes(this.moves.length));
    this.save.redo = moves.join(" ");
    this.#store("redo");
  }

  /** Store a fact about this game. @param {Partial<Save>} facts */
  note(facts) {
    if (!this.#sync()) return;
    Object.assign(this.save, facts);
    this.#write();
  }

  /**
   * Begin a new game, and put this one on the shelf. Throws if the record is wrong.
   * @param {GameRecord} record @param {Partial<Save>} [facts] @param {Leaving} [left]
   */
  start(record, facts = {}, left = "set-aside") {
    this.#sync();
    this.#replace(newSave(record, { given: movesOf(record).length, ...facts }), left);
  }

  /** Give this game up for a new deal. */
  deal(deal = randomDeal(), kind = "random") {
    this.start({ deal, ...this.nextRules, moves: "" }, { kind }, "gave-up");
  }

  restart() {
    if (!this.#sync()) return;
    const record = { ...this.save.record, moves: "" };
    this.#replace({ ...this.save, record, redo: "", ms: 0 }, "restarted");
  }

  /** Throws if the game is damaged. @param {Shelved} shelved */
  bringBack({ left: _, ...save }) {
    this.#sync();
    // If the game was won or coached after this copy was shelved, that still counts.
    const latest = [this.save, ...readShelf()].find(({ id }) => id === save.id) ?? save;
    const { started, won, coached } = latest;
    const left = latest === this.save ? "restarted" : "set-aside";
    this.#replace({ ...save, started, won, coached }, left, false);
  }

  /** The clock runs only while the board is in the player's sight. @param {boolean} inSight */
  setInSight(inSight) {
    if (inSight === this.inSight) return;
    this.#sync();
    this.inSight = inSight;
    if (!inSight && this.clock.since !== null) this.#write();
    this.#updateClock();
  }

  /** @returns {boolean} False if another tab has replaced the game on screen. */
  #sync() {
    const { id } = this.save;
    const newer = this.#slot.readIfNewer();
    if (newer) {
      this.#load(newer.save, newer.line);
      this.#notify("resume");
    }
    return id === this.save.id;
  }

  /** @param {Move[]} moves @param {Change} change @param {boolean} byCoach @param {number[]} [joined] */
  #playOn(moves, change, byCoach, joined) {
    const { save } = this;
    const played = this.moves.length;
    // Finish only on the move that first allows it, or Undo could never get back past a finish.
    const mayFinish = !this.options.askFinish && !canFinish(this.position);
    save.joined = joined ?? save.joined?.filter((index) => index < played);
    if (Number(save.coachMove) > played) save.coachMove = undefined;
    if (byCoach) save.coachMove ||= played + 1;
    else save.started ||= Date.now();
    this.#advance(moves);
    save.redo = "";
    if (mayFinish && canFinish(this.position))
      this.#playOn(finishingMoves(this.position), "finish", byCoach);
    else this.#store(change);
  }

  /** @param {Move[]} moves */
  #advance(moves) {
    const { save } = this;
    for (const move of moves) {
      this.line.push(play(this.position, move));
      this.moves.push(move);
    }
    if (isWon(this.position) && save.started && !save.coachMove) save.won ||= Date.now();
  }

  /** @param {Save} save @param {Leaving} left @param {boolean} [offerBack] */
  #replace(save, left, offerBack = true) {
    const line = openSave(save, this.draw);
    const old = { ...this.save, ms: this.clock.ms, left };
    const hasMoves = !!(old.record.moves || old.redo);
    const unfinished = hasMoves && !isWon(this.position);
    /** @param {boolean} kept */
    const go = (kept) => {
      // After a double tap on New Game, keep offering the game that had moves.
      if (hasMoves || !offerBack) this.replaced = kept && unfinished && offerBack ? old : null;
      this.#load(save, line);
      this.#store("deal");
    };
    if (shelve(old, save) || !unfinished) go(true);
    else this.#onTrouble("no room", () => go(false));
  }

  /** @param {Save} save @param {Position[]} line */
  #load(save, line) {
    this.save = save;
    this.line = line;
    this.moves = movesOf(save.record);
    this.clock.set(false, save.ms);
  }

  /** @param {Change} change */
  #store(change) {
    this.save.record = { ...this.save.record, moves: this.moves.join(" ") };
    this.#write();
    this.#notify(change);
  }

  #write() {
    this.save.ms = this.clock.ms;
    this.#slot.write(this.save);
  }

  /** @param {Change} change */
  #notify(change) {
    this.#updateClock();
    for (const listener of this.#listeners) listener(change);
  }

  #updateClock() {
    const { started, won, redo } = this.save;
    const begun = started > 0 && (this.moves.length > 0 || this.clock.ms > 0);
    // Stepping back through a win adds nothing to its time.
    this.clock.set(this.inSight && begun && !isWon(this.position) && !(won && redo));
  }
}
