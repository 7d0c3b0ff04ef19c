import { gettext } from "./built.js";

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * A new element. Strings among its children stay text, and false or missing children are skipped.
 * `role`, `aria-…` and `data-…` are set as attributes.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]> & {[name: `${"aria" | "data"}-${string}`]: string}} [properties]
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, properties, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(properties ?? {})) {
    if (/^(aria-|data-|role$)/.test(name)) element.setAttribute(name, `${value}`);
    else Reflect.set(element, name, value);
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

/** A new SVG element. @param {string} tag @param {Record<string, string | number>} attributes */
export function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  return element;
}

/**
 * @param {string} label @param {() => unknown} onclick @param {string} [kind] Such as `primary`.
 * @param {string} [name] What a screen reader says, where the label is not enough.
 */
export const button = (label, onclick, kind = "", name = "") =>
  h("button", { type: "button", className: `button ${kind}`, onclick, ...named(name) }, label);

/** @param {() => unknown} close */
export const closeButton = (close) => button("✕", close, "close", gettext("Close"));

/** A control that the board answers, like those of its toolbar. @param {string} label @param {string} action */
export const actionButton = (label, action) =>
  h("button", { type: "button", className: "button", "data-action": action }, label);

/** @param {string} label @param {string} href @param {string} [name] */
export const linkButton = (label, href, name = "") =>
  h("a", { className: "button", href, ...named(name) }, label);

/** @param {string} name */
const named = (name) => (name ? { "aria-label": name } : undefined);

/** @param {Child[]} buttons */
export const buttonRow = (...buttons) => h("div", { className: "buttons" }, ...buttons);

/** Resolves when the stylesheet applies. @param {string} href */
export const loadStyles = (href) =>
  new Promise((onload, onerror) => {
    document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
  });

/** An element that the page is known to have. @param {string} selector @param {ParentNode} [root] */
export const find = (selector, root = document) =>
  /** @type {HTMLElement} */ (root.querySelector(selector));

/** @param {string} selector @param {ParentNode} [root] */
export const findAll = (selector, root = document) =>
  /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);

/**
 * Set an attribute, or remove it if the value is false or null.
 * @param {Element} element @param {string} name @param {string | number | boolean | null} value
 */
export function setAttribute(element, name, value) {
  if (value === false || value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
}

/** @param {Element} element @param {string | number} text */
export function setText(element, text) {
  const old = element.firstChild;
  if (!old) element.append(`${text}`);
  else if (old.nodeValue !== `${text}`) old.nodeValue = `${text}`;
}
