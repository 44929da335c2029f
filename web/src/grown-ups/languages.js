// The page's own language, and the one that the console is to speak.
import site from "../built.js";
import { add, addPicture } from "../dom.js";
import { recall, remember } from "../storage.js";
import { browserLanguage, text, useLanguage } from "../texts.js";
import built from "./built.js";

for (const [code, texts] of Object.entries(site.texts)) Object.assign(texts, built.texts[code]);

/** The language of the card and of the recordings. */
export let spoken = "en";

/** @param {string | null} code */
const known = (code) => (code && Object.hasOwn(built.languages, code) ? code : undefined);

/**
 * Whoever chooses the page's language is likely to want the console in it too.
 * @param {string} [chosen] Without it, the page is as it was left, or else as the game is.
 */
export function usePageLanguage(chosen) {
  if (chosen) remember("grown-ups' language", chosen);
  useLanguage(chosen ?? recall("grown-ups' language") ?? recall("language") ?? browserLanguage);
  document.title = `kakerlak: ${text("options")}`;
  if (chosen) speak(chosen);
  else spoken = known(recall("spoken language")) ?? document.documentElement.lang;
}

/** @param {string} code */
export function speak(code) {
  spoken = code;
  remember("spoken language", code);
}

/** @param {HTMLElement} parent @param {string} chosen @param {(code: string) => void} choose */
export function offerLanguages(parent, chosen, choose) {
  if (!parent.children.length) {
    for (const [lang, name] of Object.entries(built.languages)) {
      const button = add(parent, "button", { type: "button", lang, onclick: () => choose(lang) });
      addPicture(button, `flag-${lang}`);
      add(button, "b", { textContent: name });
    }
  }
  for (const button of parent.querySelectorAll("button")) {
    button.setAttribute("aria-pressed", String(button.lang === chosen));
  }
}
