/** @import { Child } from "../../lib/dom.js" */
import { h } from "../../lib/dom.js";

/** A row that opens to show more. @param {string} title @param {Child[]} content */
export function fold(title, ...content) {
  const details = h("details", { className: "fold" }, h("summary", {}, title), ...content);
  details.ontoggle = () => details.open && details.scrollIntoView({ block: "nearest" });
  return details;
}
