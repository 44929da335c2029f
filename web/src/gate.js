// Keeps those who cannot read out of the grown-ups' door: it names two digits in words.
import { add, dialog, element, takeDigits } from "./dom.js";
import { text } from "./texts.js";

const WORDS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
/** A child who has opened it is not left behind it. */
const PATIENCE_MS = 15_000;

const gate = dialog("gate");
let timer = 0;

/** A wrong digit closes the gate. @param {() => void} onPass */
export function openGate(onPass) {
  // Never neighbours or twins, which a drumming finger would find.
  const first = Math.floor(Math.random() * 9);
  const wanted = [first, (first + 2 + Math.floor(Math.random() * 6)) % 9];
  const [one = "", other = ""] = wanted.map((at) => text(WORDS[at] ?? ""));
  element("riddle").textContent = text("riddle", { one, other });
  /** @param {number} at */
  const answer = (at) => {
    const isRight = at === wanted.shift();
    element("digits").children[at]?.classList.add("main");
    if (isRight && wanted.length) return;
    gate.close();
    if (isRight) onPass();
  };
  element("digits").replaceChildren();
  WORDS.forEach((_, at) => {
    add(element("digits"), "button", { textContent: String(at + 1), onclick: () => answer(at) });
  });
  takeDigits(gate, WORDS.length, (digit) => answer(digit - 1));
  clearTimeout(timer);
  timer = window.setTimeout(() => gate.close(), PATIENCE_MS);
  gate.showModal();
}

gate.onclick = ({ target }) => {
  if (target === gate || /** @type {HTMLElement} */ (target).matches(".shut")) gate.close();
};
