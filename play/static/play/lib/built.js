// The build replaces the literal that a call of these two starts with, and nothing computed.

/** @type {Record<string, string>} Editors' own words, by the built text that they replace. */
const REWORDED = JSON.parse(globalThis.document?.getElementById("labels")?.textContent ?? "{}");

/**
 * A sentence in the page's language, with each `%(name)s` that has a value filled in.
 * @param {string} text
 * @param {Record<string, unknown>} [values]
 */
export function gettext(text, values = {}) {
  const words = REWORDED[text] ?? text.split("¦")[0]; // the build numbers texts that are alike
  return words.replace(/%\((\w+)\)s/g, (blank, name) => String(values[name] ?? blank));
}

/**
 * The address of a static file; once built, one that names its content.
 * @param {string} name
 */
export function assetUrl(name) {
  return `/static/${name}`;
}
