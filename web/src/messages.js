// The one box in which a page tells or asks something.
import { add, art, dialog, element } from "./dom.js";
import { text } from "./texts.js";

export const messageBox = dialog("message");

/**
 * Returns the key of the answer that was chosen, or "" after Esc. The first is the safe one.
 * Esc does not close a box that is `lasting`.
 * @param {string} words
 * @param {string[]} answers
 * @param {{ details?: string, picture?: string, lasting?: boolean }} [more]
 * @returns {Promise<string>}
 */
export function ask(words, answers, { details = "", picture = "shrug", lasting = false } = {}) {
  messageBox.querySelector("img")?.setAttribute("src", art(picture));
  element("said").textContent = words;
  element("details").textContent = details;
  element("details").hidden = !details;
  element("answers").replaceChildren();
  messageBox.setAttribute("closedby", lasting ? "none" : "closerequest");
  messageBox.oncancel = () => !lasting;
  return new Promise((resolve) => {
    for (const key of answers) {
      const className = key === answers[0] ? "main" : "";
      // The close event comes a frame later, when the box may hold another message.
      const onclick = () => {
        messageBox.close();
        resolve(key);
      };
      add(element("answers"), "button", { textContent: text(key), className, onclick });
    }
    messageBox.onclose = () => messageBox.open || resolve("");
    if (!messageBox.open) messageBox.showModal();
  });
}

/** @param {string} key */
export function tell(key) {
  ask(text(key), ["dismiss"]);
}
