// All about deals: this one's links, the kind of the next, one by its number, and earlier games.

/** @import { Board } from "../../board/controls.js" */
/** @import { GameRecord } from "../../engine/record.js" */
import { MAX_DEAL } from "../../engine/deal.js";
import { asQuery } from "../../engine/record.js";
import { isVegas, limitOf, orderMatters } from "../../engine/rules.js";
import { gettext } from "../../lib/built.js";
import { button, buttonRow, h } from "../../lib/dom.js";
import { vegasRow } from "../statistics/vegas-total.js";
import { closeDialogs, openDialog } from "../ui/dialog.js";
import { choiceOption } from "../ui/fields.js";
import { dealName, limitName } from "../ui/wording.js";
import { earlierGames } from "./earlier-games.js";
import { limitOptions } from "./passes-and-scoring.js";
import { areGraded } from "./winnable.js";

/** The row in Options that opens this dialog. @param {Board} board */
export function dealDoor(board) {
  const contents = h("small", {}, gettext("Kind of deal, rules, links, earlier games"));
  const words = h("span", {}, dealName(board.game.save.record), contents);
  return h("button", { className: "door", "data-action": "deal" }, words);
}

/** @param {Board} board */
export function showDeal(board) {
  const { record } = board.game.save;
  const order = record.order === "fixed" ? gettext("Fixed") : gettext("Alternating");
  const href = `${board.playUrl}solve-my-deal/?draw=${record.draw}`;
  const solveLink = h("a", { href }, gettext("Solve my deal"));
  closeDialogs();
  openDialog(
    dealName(record),
    limitOf(record)
      ? h("p", {}, limitName(record))
      : orderMatters(record) && h("p", {}, gettext("Stock order: %(order)s", { order })),
    isVegas(record) && vegasRow(record.draw),
    linkButtons(board, record),
    nextDeals(board),
    dealForm(board),
    earlierGames(board),
    h("p", {}, gettext("Playing with real cards?"), " ", solveLink),
  );
}

/** What New Game deals in this mode. @param {Board} board */
function nextDeals({ game, act }) {
  const option = /** @type {"deals1"} */ (`deals${game.draw}`);
  const kinds = choiceOption(game, option, gettext("Kind of deal for new games"), [
    ["random", gettext("Random"), gettext("Any deal, as with a shuffled deck.")],
    ["winnable", gettext("Winnable"), gettext("Proven to have a way to win.")],
    ["easy", gettext("Easy"), gettext("Following the hints wins it.")],
    ["hard", gettext("Hard"), gettext("Winnable, but not by following the hints.")],
  ]);
  const deal = () => {
    closeDialogs();
    act("new");
  };
  const why = gettext(
    "With this limit, deals are random. Winnable ones are offered for draw 1 with one pass, and draw 3 with three.",
  );
  const ungraded = h("p", {}, h("small", {}, why));
  const onchange = () => {
    ungraded.hidden = areGraded(game.nextRules);
    kinds.hidden = !ungraded.hidden;
  };
  onchange();
  const start = button(gettext("New Game"), deal, "primary");
  return h(
    "div",
    { className: "next-deals", onchange },
    kinds,
    ungraded,
    limitOptions(game),
    start,
  );
}

/** @param {Board} board @param {GameRecord} record */
function linkButtons(board, record) {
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
    record.moves && button(gettext("Copy a link to this position"), () => copy(record.moves)),
  );
  return h("div", { className: "deal-links" }, buttons, field, outcome);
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
      h("button", { className: "button" }, gettext("Open")),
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
      const wrong = text && gettext("“%(text)s” is not a deal.", { text: text.slice(0, 24) });
      error.textContent = `${wrong} ${gettext("Type a whole number from 1 to 4294967295.")}`.trim();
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
