// The card picker of “Solve my deal”. It only writes in the text box, which the server reads.

import { DECK } from "./engine/cards.js";
import { cardName } from "./engine/names.js";
import { guardSolution } from "./features/coach/solution.js";
import { gettext } from "./lib/built.js";
import { find } from "./lib/dom.js";

const box = /** @type {HTMLTextAreaElement} */ (find("#deck"));
const picker = find(".picker");
const cardButtons = [...picker.querySelectorAll("button")].filter(({ value }) => value);
const byColumns = /** @type {HTMLInputElement} */ (find('[name="listed"][value="columns"]'));

const SEVEN = [1, 2, 3, 4, 5, 6, 7];
/** The column and row of each dealt card, in the two orders that they can be listed in. */
const BY_COLUMNS = SEVEN.flatMap((column) => SEVEN.slice(0, column).map((row) => [column, row]));
const BY_ROWS = [...BY_COLUMNS].sort((a, b) => a[1] - b[1] || a[0] - b[0]);

/** @type {{ token: string, ranks: Record<string, string>, suits: Record<string, string> }} */
const { token, ranks, suits } = JSON.parse(picker.dataset.spelling ?? "");
const TOKEN = new RegExp(token, "gim");
const SETTING = /^(draw|pengambilan|ambil|order|urutan|passes|redeals|scoring)$/i; // labels of a value, not a card
const UNSEEN = /\p{Default_Ignorable_Code_Point}/gu;

/** Split the box's text by the server's own pattern. A word that is no card stays as typed. */
function read() {
  const text = box.value.normalize("NFKC").replace(UNSEEN, "");
  const found = [...text.matchAll(TOKEN)];
  const entries = found.filter(
    ({ groups = {} }, index) =>
      !groups.label && !groups.number && !SETTING.test(found[index - 1]?.groups?.label ?? ""),
  );
  const cards = entries.map(({ 0: word, groups = {} }) => {
    const rank = ranks[(groups.rank ?? groups.rank_last)?.toLowerCase()];
    return rank ? rank + suits[(groups.suit ?? groups.suit_first).toLowerCase()] : word;
  });
  const withoutLast = text.slice(0, entries[entries.length - 1]?.index);
  return { cards, withoutLast, isLabelled: entries.length < found.length };
}

/** @param {number} index */
function nextPlace(index) {
  const [column, row] = (byColumns.checked ? BY_COLUMNS : BY_ROWS)[index] ?? [];
  if (!column) return gettext("Next: card %(number)s of the stock.", { number: index - 27 });
  return row === column
    ? gettext("Next: column %(column)s, face up.", { column })
    : gettext("Next: column %(column)s, face-down card %(row)s.", { column, row });
}

/** @param {ReturnType<typeof read>} typed */
function progress({ cards, isLabelled }) {
  if (/\bde(al|ck)=|^\s*\{/i.test(box.value)) return "";
  const count = cards.length;
  const last = cards[count - 1];
  const wrong = cards.find((card, index) => !DECK.includes(card) || cards.indexOf(card) < index);
  const sum = DECK.includes(last)
    ? gettext("%(count)s of 52, last: %(card)s.", { count, card: cardName(last) })
    : gettext("%(count)s of 52.", { count });
  if (!wrong && count === 52) return `${sum}\n${gettext("The deck is complete.")}`;
  if (!wrong) return isLabelled ? sum : `${sum}\n${nextPlace(count)}`;
  if (DECK.includes(wrong))
    return `${sum}\n${gettext("The %(card)s appears twice.", { card: cardName(wrong) })}`;
  const unfinished = wrong === last && !/\s$/.test(box.value);
  return unfinished
    ? sum
    : `${sum}\n${gettext("“%(text)s” is not a card.", { text: wrong.slice(0, 12) })}`;
}

function showProgress() {
  const typed = read();
  for (const button of cardButtons)
    button.setAttribute("aria-disabled", `${typed.cards.includes(button.value)}`);
  find("p", picker).textContent = progress(typed);
}

/** @param {string} text */
function write(text) {
  box.value = text;
  box.scrollTop = box.scrollHeight;
  showProgress();
}

for (const button of cardButtons) {
  button.onclick = () => {
    if (button.getAttribute("aria-disabled") === "true") return;
    write(`${box.value.replace(/\S$/, "$& ")}${button.value.replace("T", "10")} `);
  };
}
find(".button", picker).onclick = () => write(read().withoutLast);
addEventListener("input", showProgress);
addEventListener("pageshow", showProgress);
guardSolution();
picker.hidden = false;
showProgress();
