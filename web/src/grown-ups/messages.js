// Tells of trouble, and covers the page while it is busy.
import { dialog, element } from "../dom.js";
import { ask } from "../messages.js";
import { text } from "../texts.js";

/** Something that the reader can put right. Its message is the key of the text that says how. */
export class Trouble extends Error {
  /** @param {string} key @param {string} [details] */
  constructor(key, details = "") {
    super(key);
    this.details = details;
  }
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
