// The page's texts and messages, in the console's language.
import built from "./built.js";
import { allKept } from "./storage.js";

/** The first of the browser's languages that the console has. */
export const browserLanguage =
  navigator.languages
    .map((tag) => tag.toLowerCase().replace(/-.*/, ""))
    .find((code) => Object.hasOwn(built.texts, code)) ?? "en";

let language = browserLanguage;

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} key @param {number} [number] */
export function text(key, number) {
  return (built.texts[language]?.[key] ?? key).replace("{number}", String(number));
}

/** Fills in every element that names a text. @param {string} code */
export function useLanguage(code) {
  document.documentElement.lang = language = code;
  for (const node of document.querySelectorAll("[data-text], [data-label]")) {
    const { dataset } = /** @type {HTMLElement} */ (node);
    if (dataset.text) node.textContent = text(dataset.text);
    if (dataset.label) node.setAttribute("aria-label", text(dataset.label));
    if (dataset.label && node.matches("button")) node.setAttribute("title", text(dataset.label));
  }
}

export const messageBox = /** @type {HTMLDialogElement} */ (element("message"));

/**
 * @param {string} key
 * @param {"dismiss" | "again" | "wait"} way What the reader can do about it.
 */
export function tell(key, way = "dismiss") {
  element("said").dataset.text = key;
  element("dismiss").hidden = way !== "dismiss";
  element("again").hidden = way !== "again";
  messageBox.setAttribute("closedby", way === "dismiss" ? "closerequest" : "none");
  messageBox.oncancel = () => way === "dismiss";
  useLanguage(language);
  if (!messageBox.open) messageBox.showModal();
}

element("dismiss").onclick = () => messageBox.close();
element("again").onclick = () => allKept().then(() => location.reload());
