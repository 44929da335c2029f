// The overview of the voice: how far each part has come, and each of its lines.
import { add, addPicture, art, element } from "../dom.js";
import { text } from "../texts.js";
import built from "./built.js";
import { offerLanguages, speak, spoken } from "./languages.js";
import { isRecorded, recordedLines } from "./library.js";
import { tellOf } from "./messages.js";
import { outcome, startAt } from "./recorder.js";
import { exportRecordings, loadRecordings } from "./transfer.js";
import { soundWorkshop } from "./workshop.js";

/** Each part's picture, by the key of its title. */
const PARTS = { words: "emblem-tomato", essential: "learn", tales: "book", rest: "talk" };

export function showVoice() {
  offerLanguages(element("voice-languages"), spoken, (code) => {
    speak(code);
    showVoice();
  });
  const [picture, how] = outcome.finishedPart ? ["cheer", "partDone"] : ["microphone", "voiceHow"];
  outcome.finishedPart = false;
  element("how").querySelector("img")?.setAttribute("src", art(picture));
  element("how").querySelector("p")?.replaceChildren(text(how));
  element("parts").replaceChildren();
  for (const [part, picture] of Object.entries(PARTS)) addPart(part, picture);
  element("parts").querySelector("button")?.classList.add("main");
  const recorded = recordedLines();
  element("hear").hidden = !recorded.some(({ language }) => language === spoken);
  element("hear").setAttribute("href", `./?language=${spoken}`);
  element("to-card").hidden = element("export").hidden = !recorded.length;
  // It loads while the page is read. A failure is told when it is needed.
  soundWorkshop().catch(() => {});
}

/** @param {string} part @param {string} picture */
function addPart(part, picture) {
  const lines = built.prompts.filter((prompt) => prompt.part === part);
  const missing = lines.filter(({ name }) => !isRecorded(spoken, name));
  const [number, all] = [lines.length - missing.length, lines.length];
  const box = add(element("parts"), "div", { className: "part", id: part });
  addPicture(box, picture);
  const title = add(box, "div", { className: "so-far" });
  add(title, "b", { textContent: text(part) });
  add(title, "span", { textContent: text("soFar", { number, all }) });
  add(box, "progress", { value: number / all, ariaLabel: text(part) });
  const [first] = missing;
  if (first)
    add(box, "button", { textContent: text("record"), onclick: () => startAt(first.name) });
  else Object.assign(addPicture(box, "tick"), { className: "whole", alt: text("recorded") });
  const list = add(box, "details");
  add(list, "summary", { textContent: text("showLines") });
  for (const { name, text: words } of lines) {
    const link = add(list, "a", { href: `#record/${name}`, lang: spoken });
    if (isRecorded(spoken, name)) addPicture(link, "tick").alt = text("recorded");
    link.append(words[spoken] ?? "");
  }
}

for (const button of document.querySelectorAll(".export")) {
  button.addEventListener("click", () => exportRecordings().catch(tellOf));
}

const picker = /** @type {HTMLInputElement} */ (element("files"));
element("load").onclick = () => picker.click();
picker.onchange = async () => {
  const files = [...(picker.files ?? [])];
  picker.value = "";
  if (files.length) await loadRecordings(files, showVoice).catch(tellOf);
};
