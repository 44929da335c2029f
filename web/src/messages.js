// The one box in which the page tells or asks something.
import { dialog, element } from "./dom.js";
import { allKept } from "./storage.js";
import { text } from "./texts.js";

export const messageBox = dialog("message");

const BUTTONS = { dismiss: ["dismiss"], ask: ["cancel", "agree"], again: ["again"], wait: [] };

/** @param {string} words @param {keyof typeof BUTTONS} way */
function show(words, way) {
  const closes = way === "dismiss" || way === "ask";
  element("said").textContent = words;
  for (const button of messageBox.querySelectorAll("button")) {
    button.hidden = !BUTTONS[way].some((id) => id === button.id);
  }
  messageBox.setAttribute("closedby", closes ? "closerequest" : "none");
  messageBox.oncancel = () => closes;
  if (!messageBox.open) messageBox.showModal();
}

/**
 * @param {string} key
 * @param {"dismiss" | "again" | "wait"} way What the reader can do about it.
 */
export function tell(key, way = "dismiss") {
  show(text(key), way);
}

/** Runs the action only if the reader agrees. @param {string} question @param {() => void} action */
export function ask(question, action) {
  element("agree").onclick = () => {
    messageBox.close();
    action();
  };
  show(question, "ask");
}

element("dismiss").onclick = element("cancel").onclick = () => messageBox.close();
element("again").onclick = () => allKept().then(() => location.reload());
