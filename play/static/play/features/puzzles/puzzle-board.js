// Sets one puzzle after another, from the group that the address's fragment names.

/** @import { Board } from "../../board/controls.js" */
/** @import { Puzzle } from "./queue.js" */
import { noteTry } from "../../game/library/training.js";
import { assetUrl, gettext } from "../../lib/built.js";
import { h } from "../../lib/dom.js";
import { loadDealFile } from "../deals/files.js";
import { Task } from "../review/task.js";
import { puzzleQueue } from "./queue.js";
import { TOPIC_NAMES } from "./topics.js";

const LEVEL_NAMES = [
  gettext("My own mistakes"),
  gettext("Easy"),
  gettext("Medium"),
  gettext("Hard"),
];

export class PuzzleBoard {
  /** @type {Puzzle[]} */
  shipped = [];
  /** How many waiting puzzles were passed over. */
  skipped = 0;
  kind = h("b");
  tally = h("div");
  groups = h(
    "select",
    { className: "field", "aria-label": gettext("Which puzzles") },
    new Option(gettext("All puzzles"), ""),
    ...LEVEL_NAMES.map((name, level) => new Option(name, `level=${level}`)),
    h(
      "optgroup",
      { label: gettext("By lesson") },
      ...[...TOPIC_NAMES].map(([topic, name]) => new Option(name, `topic=${topic}`)),
    ),
  );

  /** @param {Pick<Board, "view" | "playUrl">} board */
  constructor(board) {
    this.board = board;
    const facts = h("div", {}, this.kind, this.tally);
    board.view.head(h("div", { className: "review-head puzzle-head" }, this.groups, facts));
    this.groups.onkeydown = (key) => key.stopPropagation(); // its arrows and letters aren't the board's
    this.groups.onchange = () => this.#choose(this.groups.value);
    addEventListener("hashchange", () => location.hash.includes("=") && this.open());
  }

  /** @returns {Promise<void>} */
  async open() {
    const { panel, say } = this.board.view;
    this.groups.disabled = true;
    panel.show("review", gettext("Loading the puzzles…"));
    try {
      this.shipped = (await loadDealFile(assetUrl("play/deals/puzzles.json"))).puzzles;
    } catch {
      const words = gettext("The puzzles have not loaded. Check your connection and try again.");
      return panel.show("review", words, [gettext("Try again"), () => this.open()]);
    }
    this.groups.disabled = false;
    if (!location.hash.includes("=")) return this.#next();
    const group = location.hash.slice(1);
    const isKnown = [...this.groups.options].some(({ value }) => value === group);
    this.#choose(isKnown ? group : "");
    scrollTo(0, 0);
    if (!isKnown) say(gettext("That link names no topic, so here are all the puzzles."));
  }

  /** @param {string} group */
  #choose(group) {
    history.replaceState(null, "", group ? `#${group}` : location.pathname);
    this.groups.value = group;
    this.skipped = 0;
    this.#next();
  }

  #next(takesFocus = false) {
    const { view } = this.board;
    const { waiting, count } = this.#count();
    if (!waiting[0]) return this.#showNone(count);
    const { id, record, level, tried } = waiting[this.skipped % waiting.length];
    const source = level ? LEVEL_NAMES[level] : gettext("Your game");
    this.kind.textContent = `${gettext("Draw %(draw)s", record)} · ${source}`;
    let [isJudged, isNoted] = [false, false];
    const onward = () => {
      if (!isNoted) this.skipped++;
      this.#next(isJudged);
    };
    new Task(this.board, {
      record,
      intro: tried && gettext("You missed this one last time."),
      onVerdict: ({ verdict }) => {
        [isJudged, isNoted] = [true, noteTry(id, verdict === "passed")];
        if (!isNoted) view.say(gettext("This browser can't save new results."), null);
        this.#count();
      },
      offers: () => [[isJudged ? gettext("Next puzzle") : gettext("Skip"), onward]],
    }).start(takesFocus);
  }

  #count() {
    const queue = puzzleQueue(this.shipped, this.groups.value);
    this.tally.textContent = gettext("Solved: %(solved)s of %(count)s", queue);
    this.tally.hidden = !queue.count;
    return queue;
  }

  /** @param {number} count The group's puzzles. */
  #showNone(count) {
    const { panel, lend } = this.board.view;
    const words = count
      ? gettext("That is all of these for today. Any that you missed come back tomorrow.")
      : gettext("No such puzzles yet. Review your games, and their mistakes become puzzles.");
    lend(null);
    this.kind.textContent = "";
    if (!this.groups.value) return panel.show("review", words);
    panel.show("review", words, [gettext("All puzzles"), () => this.#choose("")]);
  }
}
