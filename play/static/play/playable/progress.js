import { addLessons, readLessons } from "../game/library/lessons.js";
import { gettext } from "../lib/built.js";
import { findAll, h, linkButton } from "../lib/dom.js";
import { within } from "./parts.js";

/** Solved in this visit, so that the marks are right even where nothing can be stored. */
const solvedHere = new Set();

/** Remember the practice boards that the reader solves, tick them off, and lead to the next. */
export function trackProgress() {
  if (!findAll(".practice").length) return;
  document.addEventListener("htmx:afterSwap", (event) => {
    const board = within(event, ".practice");
    if (board?.querySelector(".solved") && within(event, ".state")) finish(board);
  });
  addEventListener("storage", showProgress);
  addEventListener("pageshow", showProgress);
  showProgress();
}

/** @param {HTMLElement} board */
function finish(board) {
  if (!board.querySelector(".shown")) {
    solvedHere.add(idOf(board));
    addLessons([idOf(board)]);
  }
  showProgress();
  const boards = findAll(".practice");
  const at = boards.indexOf(board);
  const next = unsolved([...boards.slice(at + 1), ...boards.slice(0, at)])[0];
  if (!next) return;
  const link = linkButton(gettext("Next lesson"), `#${startOf(next).id}`);
  link.classList.add("primary");
  board.querySelector(".buttons")?.append(link);
}

function showProgress() {
  for (const mark of findAll(".progress")) mark.remove();
  const boards = findAll(".practice");
  const left = unsolved(boards);
  /** @param {HTMLElement[]} some */
  const tally = (some) => {
    const solved = some.filter((board) => !left.includes(board)).length;
    const words = gettext("%(solved)s of %(count)s solved", { solved, count: some.length });
    return { solved, words, sign: solved === some.length ? "✓" : `${solved}/${some.length}` };
  };
  /** @param {Element | null} place @param {HTMLElement[]} some */
  const tick = (place, some) => {
    const { solved, words, sign } = tally(some);
    const mark = h("span", { className: "progress", role: "img", "aria-label": words }, sign);
    if (solved) place?.append(mark);
  };

  for (const board of boards) tick(board.querySelector("legend"), [board]);
  for (const link of findAll(".contents li a")) {
    const inSection = boards.filter((b) => `#${headingOf(b)?.id}` === link.getAttribute("href"));
    tick(link, inSection);
  }
  const { solved, words } = tally(boards);
  const onward = left[0] && linkButton(gettext("Next lesson"), `#${startOf(left[0]).id}`);
  if (solved) findAll(".contents")[0]?.append(h("p", { className: "progress" }, words, onward));
}

/** @param {HTMLElement} board */
const idOf = (board) => board.dataset.lesson ?? "";

/** @param {HTMLElement[]} boards */
function unsolved(boards) {
  const solved = new Set([...readLessons(), ...solvedHere]);
  return boards.filter((board) => !solved.has(idOf(board)));
}

/** @param {Element} board @param {string} selector */
function nearestAbove(board, selector) {
  let above = board.previousElementSibling;
  while (above && !above.matches(selector)) above = above.previousElementSibling;
  return above;
}

/** @param {Element} board */
const headingOf = (board) => nearestAbove(board, "h2");

/**
 * Where a board's lesson begins: at its heading, or else just under the board before it.
 * @param {Element} board
 */
function startOf(board) {
  const above = nearestAbove(board, "h2, h3, .practice");
  if (!above?.matches(".practice")) return above ?? board;
  const text = above.nextElementSibling ?? board;
  text.id ||= `${board.id}-text`;
  return text;
}
