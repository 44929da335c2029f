// The page's texts, in the console's language.
import built from "./built.js";

/** The first of the browser's languages that the console has. */
export const browserLanguage =
  navigator.languages
    .map((tag) => tag.toLowerCase().replace(/-.*/, ""))
    .find((code) => Object.hasOwn(built.texts, code)) ?? "en";

/** @param {string} key @param {Record<string, string | number>} [fields] */
export function text(key, fields = {}) {
  const found = built.texts[document.documentElement.lang]?.[key] ?? key;
  return found.replace(/{(\w+)}/g, (_, name) => String(fields[name]));
}

/** Fills in every element that names a text. @param {string} code */
export function useLanguage(code) {
  document.documentElement.lang = Object.hasOwn(built.texts, code) ? code : browserLanguage;
  for (const node of document.querySelectorAll("[data-text], [data-label]")) {
    const { dataset } = /** @type {HTMLElement} */ (node);
    if (dataset.text) node.textContent = text(dataset.text);
    if (dataset.label) setLabel(node, text(dataset.label));
  }
}

/** Names an element that shows only a picture. @param {Element} node @param {string} label */
export function setLabel(node, label) {
  node.setAttribute("aria-label", label);
  if (node.matches("button")) node.setAttribute("title", label);
}
