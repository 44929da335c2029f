// Runs the console: boots it, and gives it a host that draws, sounds and stores for it.
import built from "./built.js";
import { deviceVoice, onVoicesChanged } from "./device-voice.js";
import { element } from "./dom.js";
import { ask, tell } from "./messages.js";
import { listRecordings, onRecordingsChanged } from "./recordings.js";
import { sides } from "./seating.js";
import * as sound from "./sound.js";
import { Stage } from "./stage.js";
import { allKept, keepSave, recall, remember } from "./storage.js";
import { showSeats } from "./table.js";
import { browserLanguage, setLabel, text, useLanguage } from "./texts.js";
import { keepScreenOn } from "./wake-lock.js";

const DATA = "/data";
const RETRY_MS = 5000;

/** @type {import("./pyodide.mjs").PyodideAPI | undefined} */
let python;
/** @type {Page | undefined} */
let page;
/** @type {Stage | undefined} */
let stage;
/** @type {PageState | undefined} What the console said last. */
export let state;
export let showsOled = recall("oled") === "true";
let refusalTold = false;
let retry = 0;

/**
 * Runs an action on the console, if there is one.
 * @template T @param {(page: Page) => T} action
 */
export function withPage(action) {
  try {
    return page && action(page);
  } catch (error) {
    stop("broken", error);
    return undefined;
  }
}

/** Ends play, and says why. @param {string} why @param {unknown} [error] */
export function stop(why, error) {
  if (error) console.error(error);
  page = python = undefined;
  sound.stopAll();
  keepScreenOn(false);
  for (const box of document.querySelectorAll("dialog")) box.close();
  ask(text(why), ["again"], { lasting: true })
    .then(allKept)
    .then(() => location.reload());
}

/** Pauses at once, for a page that is covered or hidden. */
export function pause() {
  withPage((page) => page.pause());
}

/** Tells of refused storage once, and again only if it has worked in between. */
export function tellRefusal() {
  if (refusalTold || !page) return;
  refusalTold = true;
  pause();
  tell("notStored");
}

/** @param {number} x @param {number} y */
export const isTouchable = (x, y) => Boolean(stage?.touchable(x, y));

/** @param {boolean} oled */
export function showOled(oled) {
  showsOled = oled;
  remember("oled", oled);
  withPage((page) => page.use_oled(oled));
}

/** Returns the path at which Python can read these bytes. @param {ArrayBuffer} bytes */
export function offer(bytes) {
  python?.FS.writeFile("/tmp/offered.db", new Uint8Array(bytes));
  return "/tmp/offered.db";
}

/** @param {PageState} now */
function helpLine({ paused, playing, seats, screen }) {
  const standIn = seats.some((seat) => seat.mayLeave) ? [text("helpBot")] : [];
  if (paused) return [text("helpPaused"), ...standIn].join(" ");
  return text(playing ? "helpPlay" : screen === "lobby" ? "helpJoin" : "helpKeys");
}

/** @param {PageState} now */
function show(now) {
  if (now.language !== document.documentElement.lang || !state) {
    useLanguage(now.language);
    // For the messages that come before Python, at the next visit.
    remember("language", now.language);
  }
  showSeats(now.seats);
  element("mute").setAttribute("aria-checked", String(now.muted));
  const button = element("pause");
  button.toggleAttribute("disabled", !now.playing);
  button.classList.toggle("paused", now.paused);
  button.dataset.label = now.paused ? "goOn" : "pause";
  setLabel(button, text(button.dataset.label));
  if (element("help").textContent !== helpLine(now)) element("help").textContent = helpLine(now);
  keepScreenOn(!now.asleep);
  // A count that was running has ended behind a dialog.
  if (now.playing && !now.paused && document.querySelector("dialog[open]")) queueMicrotask(pause);
  state = now;
}

async function keep() {
  if (!python) return;
  const { FS } = python;
  clearTimeout(retry);
  const outcome = await keepSave(
    () => FS.readdir(DATA).filter((/** @type {string} */ name) => /\.(db|json)$/.test(name)),
    (name) => FS.readFile(`${DATA}/${name}`),
  );
  if (outcome === "overtaken") stop(outcome);
  else if (outcome === "kept") refusalTold = false;
  else {
    clearTimeout(retry);
    retry = window.setTimeout(keep, RETRY_MS);
    tellRefusal();
  }
}

/** The speaker calls these from inside a scene, which an error would crash. @param {() => void} action */
function quietly(action) {
  try {
    action();
  } catch (error) {
    console.error(error);
  }
}

/** @type {Host} */
const host = {
  draw: (message) => stage?.draw(message),
  show: (json) => show(JSON.parse(json)),
  hear: (json) => dispatchEvent(new CustomEvent("kakerlak", { detail: JSON.parse(json) })),
  play: (number, json, ...rest) => quietly(() => sound.play(number, JSON.parse(json), ...rest)),
  fade: (number, gain, seconds) => quietly(() => sound.fade(number, gain, seconds)),
  stop: (number) => quietly(() => sound.stop(number)),
  keep,
};

const spokenLanguages = () => Object.keys(built.texts).filter(deviceVoice).join(" ");
onVoicesChanged(() => withPage((page) => page.use_voices(spokenLanguages())));

/** The family's recordings, as JSON. */
let recordings = "{}";

/** Has the console speak with the recordings that this browser holds now. */
export async function readRecordings() {
  recordings = JSON.stringify(await listRecordings().catch(() => ({})));
  useRecordings();
}
onRecordingsChanged(readRecordings);
// A page that the Back button brings back has missed the news.
addEventListener("pageshow", ({ persisted }) => persisted && readRecordings());

function useRecordings() {
  withPage((page) => sound.renewRecordings(JSON.parse(page.use_recordings(recordings))));
}

/** @param {NonNullable<typeof python>} pyodide @param {SaveFiles} files */
export function begin(pyodide, files) {
  python = pyodide;
  python.FS.mkdir(DATA);
  for (const [name, bytes] of Object.entries(files)) python.FS.writeFile(`${DATA}/${name}`, bytes);
  boot();
}

/** Starts the console anew, on the save as it is. It does nothing until Python is there. */
export function boot() {
  withPage((page) => {
    page.close();
    page.destroy();
  });
  if (!python) return;
  sound.stopAll();
  stage = new Stage(/** @type {HTMLCanvasElement} */ (element("picture")));
  const given = Number.parseInt(new URLSearchParams(location.search).get("seed") ?? "", 10);
  const seed = Number.isSafeInteger(given) ? given : Math.floor(Math.random() * 2 ** 31);
  const { Page } = python.pyimport("kakerlak_sim.frontends.web.page");
  page = Page(host, DATA, sides().join(""), browserLanguage, seed, spokenLanguages());
  page?.use_oled(showsOled);
  useRecordings();
}
