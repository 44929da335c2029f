// Shows a line, listens, plays the clip back, and moves on to the next line that is missing.
import { art, element } from "../dom.js";
import { ask } from "../messages.js";
import { text } from "../texts.js";
import { keepScreenOn } from "../wake-lock.js";
import built from "./built.js";
import { spoken } from "./languages.js";
import { forget, isRecorded, keep, read } from "./library.js";
import { tellOf } from "./messages.js";
import { closeAudio, listen, openMicrophone, playBack } from "./microphone.js";
import { clipFrom, moduleOf, putFile, soundWorkshop } from "./workshop.js";

const SAMPLES = "/tmp/samples";
/** After a clip has been played: time to ask for another try, and for the room to fall quiet. */
const BREATH_MS = 700;
/** Python looks for the end of the speech once in this many batches of samples. */
const BATCHES_A_LOOK = 3;

/** The picture beside each state's text. @type {Record<string, string>} */
const SIGNS = {
  pressRecord: "microphone",
  allowMicrophone: "microphone",
  gettingReady: "clock",
  speakNow: "microphone",
  playing: "speaker",
  recorded: "tick",
  heardNothing: "warning",
  tooLong: "warning",
};

/** @type {Prompt[]} The lines of the part that is being recorded. */
let lines = [];
let at = 0;
let state = "";
/** The line had no recording when it was reached. */
let isNew = true;
/** Aborted to drop what is going on. */
let action = new AbortController();
/** Aborted to end a take early, and keep it. */
let listening = new AbortController();
let startsAtOnce = false;
/** The recorder is going from line to line by itself. */
let isRolling = false;
/** Set when a part's last line is done, for the overview to read and clear. */
export const outcome = { finishedPart: false };

const line = () => /** @type {Prompt} */ (lines[at]);
/** @param {Prompt | undefined} prompt */
const isMissing = (prompt) => prompt && !isRecorded(spoken, prompt.name);
const isTaking = () => ["allowMicrophone", "gettingReady", "speakNow"].includes(state);

/** Goes to a line, and listens at once. @param {string} name */
export function startAt(name) {
  startsAtOnce = true;
  location.assign(`#record/${name}`);
}

/** @param {string} name */
export function showRecorder(name) {
  const prompt = built.prompts.find((it) => it.name === name);
  if (!prompt) return "#voice";
  lines = built.prompts.filter(({ part }) => part === prompt.part);
  goTo(lines.indexOf(prompt), startsAtOnce);
  startsAtOnce = false;
  return undefined;
}

export function leaveRecorder() {
  isRolling = false;
  action.abort();
  closeAudio();
  keepScreenOn(false);
}

/** @param {number} place @param {boolean} goesOn Whether to listen, if the line is missing. */
function goTo(place, goesOn) {
  at = place;
  if (!lines[at]) {
    outcome.finishedPart = !lines.some(isMissing);
    return location.replace("#voice");
  }
  isNew = Boolean(isMissing(line()));
  history.replaceState(null, "", `#record/${line().name}`);
  return goesOn && isNew ? run(record) : rest();
}

/** @param {string} [why] */
function rest(why) {
  leaveRecorder();
  show(why ?? (isMissing(line()) ? "pressRecord" : "recorded"));
}

/** Drops what is going on, and starts this. @param {(dropped: AbortSignal) => Promise<void>} work */
function run(work) {
  action.abort();
  action = new AbortController();
  const { signal } = action;
  work(signal).catch((error) => {
    if (signal.aborted) return;
    rest();
    tellOf(error);
  });
}

/** @param {AbortSignal} dropped */
async function record(dropped) {
  const [language, { name }] = [spoken, line()];
  isRolling = true;
  keepScreenOn(true);
  show("allowMicrophone");
  const rate = await openMicrophone();
  dropped.throwIfAborted();
  show("gettingReady");
  const python = await soundWorkshop();
  dropped.throwIfAborted();
  const ended = new AbortController();
  listening = ended;
  dropped.addEventListener("abort", () => ended.abort());
  show("speakNow");
  const wav = await takeClip(python, rate, ended.signal);
  dropped.throwIfAborted();
  const byHand = ended.signal.aborted;
  if (typeof wav === "string") return rest(byHand && wav === "heardNothing" ? undefined : wav);
  await keep([{ language, name, wav }]);
  dropped.throwIfAborted();
  show("playing");
  await playBack(wav, dropped);
  await new Promise((resolve) => setTimeout(resolve, BREATH_MS));
  dropped.throwIfAborted();
  // Whoever came back to improve one line does not want to be led to another.
  if (byHand || !(isNew || isMissing(lines[at + 1]))) return rest();
  const next = lines.findIndex((prompt, place) => place > at && isMissing(prompt));
  goTo(next < 0 ? lines.length : next, true);
}

/** @param {import("./workshop.js").Python} python @param {number} rate @param {AbortSignal} ended */
async function takeClip(python, rate, ended) {
  const take = moduleOf(python, "takes").Take(spoken, line().name, rate, SAMPLES);
  /** @type {Float32Array[]} */
  const batches = [];
  const pass = () => {
    const samples = new Float32Array(batches.splice(0).flatMap((batch) => [...batch]));
    putFile(python, SAMPLES, samples.buffer);
    return take.hear();
  };
  try {
    await listen((batch) => {
      const level = Math.sqrt(Math.min(1, Math.max(...batch) * 2));
      element("state").style.setProperty("--level", String(level || 0));
      return batches.push(batch) >= BATCHES_A_LOOK && pass();
    }, ended);
    pass();
    return clipFrom(take.clip());
  } finally {
    take.destroy();
  }
}

/** @param {string} now */
function show(now) {
  state = now;
  const { part, picture, text: words } = line();
  const has = !isMissing(line());
  Object.assign(element("record").dataset, { state, part });
  element("part").textContent = text(part);
  element("place").textContent = text("soFar", { number: at + 1, all: lines.length });
  const share = lines.filter((prompt) => !isMissing(prompt)).length / lines.length;
  element("recorded").setAttribute("value", String(share));
  element("drawing").setAttribute("src", art(picture));
  element("line").lang = spoken;
  if (element("line").textContent !== words[spoken])
    element("line").textContent = words[spoken] ?? "";
  label("state", state, SIGNS[state]);
  if (isTaking()) label("take", "stop", "pause");
  else label("take", has ? "recordAgain" : "record", "microphone");
  label("skip", has ? "next" : "skip", "right");
  element("previous").toggleAttribute("disabled", at === 0);
  element("listen").toggleAttribute("disabled", !has);
  element("forget").toggleAttribute("disabled", state !== "recorded");
}

/** @param {string} id @param {string} key @param {string} [picture] */
function label(id, key, picture = "") {
  element(id).querySelector("img")?.setAttribute("src", art(picture));
  element(id).querySelector("span")?.replaceChildren(text(key));
}

element("take").onclick = () => {
  if (state === "speakNow") listening.abort();
  else if (isTaking()) rest();
  else run(record);
};
element("previous").onclick = () => goTo(at - 1, false);
element("skip").onclick = () => goTo(at + 1, isRolling);
element("listen").onclick = () =>
  run(async (dropped) => {
    show("playing");
    await playBack(await read(spoken, line().name), dropped);
    if (!dropped.aborted) rest();
  });
element("forget").onclick = () =>
  run(async () => {
    if ((await ask(text("askForget"), ["cancel", "delete"])) !== "delete") return;
    await forget(spoken, line().name);
    goTo(at, false);
  });
addEventListener("visibilitychange", () => document.hidden && !element("record").hidden && rest());
