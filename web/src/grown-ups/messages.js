// The boxes that cover the page: one tells or asks, and one shows that the page is busy.
import { add, art, dialog, element } from "../dom.js";
import { text } from "../texts.js";

/** Something that the reader can put right. Its message is the key of the text that says how. */
export class Trouble extends Error {
  /** @param {string} key @param {string} [details] */
  constructor(key, details = "") {
    super(key);
    this.details = details;
  }
}

/**
 * Returns the key of the answer that was chosen, or "" after Esc. The first is the safe one.
 * @param {string} words
 * @param {string[]} answers
 * @param {{ details?: string, picture?: string }} [more]
 * @returns {Promise<string>}
 */
export function ask(words, answers, { details = "", picture = "shrug" } = {}) {
  const box = dialog("message");
  box.querySelector("img")?.setAttribute("src", art(picture));
  element("said").textContent = words;
  element("details").textContent = details;
  element("details").hidden = !details;
  element("answers").replaceChildren();
  for (const key of answers) {
    const className = key === answers[0] ? "main" : "";
    const onclick = () => box.close(key);
    add(element("answers"), "button", { textContent: text(key), className, onclick });
  }
  box.returnValue = "";
  box.showModal();
  return new Promise((resolve) => {
    box.onclose = () => box.open || resolve(box.returnValue);
  });
}

/** @param {unknown} error */
export async function tellOf(error) {
  if (!(error instanceof Trouble)) console.error(error);
  const { message, details } = error instanceof Trouble ? error : new Trouble("pageBroken");
  // A new start also brings the next version, if the host no longer has this one's files.
  const answer = ["notLoaded", "pageBroken"].includes(message) ? "again" : "dismiss";
  if ((await ask(text(message), [answer], { details })) === "again") location.reload();
}

/** Says what the busy page is doing. @param {string} key @param {number} [share] */
export function report(key, share) {
  if (element("doing").textContent !== text(key)) element("doing").textContent = text(key);
  if (share === undefined) element("progress").removeAttribute("value");
  else element("progress").setAttribute("value", String(share));
}

/**
 * Covers the page during the work, and has the browser ask before the page is closed.
 * @template T @param {() => Promise<T>} work
 */
export async function whileBusy(work) {
  /** @param {Event} event */
  const refuse = (event) => event.preventDefault();
  report("gettingReady");
  dialog("busy").oncancel = refuse;
  dialog("busy").showModal();
  addEventListener("beforeunload", refuse);
  try {
    return await work();
  } finally {
    removeEventListener("beforeunload", refuse);
    dialog("busy").close();
  }
}
