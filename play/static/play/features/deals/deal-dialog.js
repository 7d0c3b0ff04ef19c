// The deal's number: share it, open another, or bring an earlier game back.

/** @import { Board } from "../../board/controls.js" */
/** @import { GameRecord } from "../../engine/record.js" */
import { MAX_DEAL } from "../../engine/deal.js";
import { asQuery } from "../../engine/record.js";
import { orderMatters } from "../../engine/rules.js";
import { gettext } from "../../lib/built.js";
import { button, buttonRow, h } from "../../lib/dom.js";
import { comparisons } from "../statistics/statistics.js";
import { dealName } from "../statistics/wording.js";
import { closeDialogs, openDialog } from "../ui/dialog.js";
import { earlierGames } from "./earlier-games.js";
import { newGameSection } from "./new-game.js";

/** @param {Board} board */
export function showDeal(board) {
  const { record } = board.game.save;
  const order = record.order === "fixed" ? gettext("Fixed") : gettext("Alternating");
  const href = `${board.playUrl}solve-my-deal/?draw=${record.draw}`;
  openDialog(
    dealName(record, "chosen"),
    orderMatters(record) && h("p", {}, gettext("Stock order: %(order)s", { order })),
    sharing(board, record),
    newGameSection(board),
    dealForm(board),
    h(
      "p",
      {},
      gettext("Playing with real cards?"),
      " ",
      h("a", { href }, gettext("Solve my deal")),
    ),
    ...comparisons(board),
    earlierGames(board),
  );
}

/** @param {Board} board @param {GameRecord} record */
function sharing(board, record) {
  const field = h("input", {
    className: "field wide",
    readOnly: true,
    hidden: true,
    "aria-label": gettext("Link"),
  });
  const outcome = h("p", { role: "status" });
  const copy = async (/** @type {string} */ moves) => {
    field.value = `${board.origin}/play/?${asQuery({ ...record, moves })}`;
    field.hidden = false;
    try {
      await navigator.clipboard.writeText(field.value);
      outcome.textContent = gettext("Link copied.");
    } catch {
      field.select();
      outcome.textContent = gettext(
        "This browser won't copy it for you. Copy the link above yourself.",
      );
    }
  };
  const buttons = buttonRow(
    button(gettext("Copy a link to this deal"), () => copy("")),
    button(gettext("Copy a link to this position"), () => copy(record.moves)),
  );
  return h("div", {}, buttons, field, outcome);
}

/** @param {Board} board */
function dealForm(board) {
  const input = h("input", {
    className: "field",
    id: "deal-number",
    name: "deal",
    inputMode: "numeric",
    autocomplete: "off",
  });
  const error = h("p", { className: "error", id: "deal-error", role: "alert" });
  input.setAttribute("aria-describedby", error.id);
  const form = h(
    "form",
    {},
    h("h3", {}, h("label", { htmlFor: input.id }, gettext("Open a deal by its number"))),
    h(
      "div",
      { className: "inline-form" },
      input,
      h("button", { className: "button primary" }, gettext("Open")),
    ),
    error,
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    const text = input.value.trim();
    const deal = typedDeal(text);
    if (deal) {
      closeDialogs();
      board.game.start({ deal, ...board.game.nextRules, moves: "" });
    } else {
      input.setAttribute("aria-invalid", "true");
      error.textContent = gettext(
        "“%(text)s” is not a deal. Type a whole number from 1 to 4294967295.",
        { text: text.slice(0, 24) },
      );
    }
  };
  return form;
}

/** The number meant, or 0. People add a `#`, or mark the thousands. @param {string} text */
function typedDeal(text) {
  const digits = text.normalize("NFKC").match(/^#?\s*(\d+|\d{1,3}(?:[., ]\d{3})+)$/)?.[1] ?? "";
  const deal = Number(digits.replace(/\D/g, ""));
  return deal <= MAX_DEAL ? deal : 0;
}
