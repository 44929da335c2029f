// Loads the console, runs it once a frame, and connects the page's own controls to it.
import built from "./built.js";
import { listen } from "./input.js";
import { KEYBOARD } from "./layout.js";
import { goOffline } from "./offline.js";
import { fetchBytes, startPython } from "./python.js";
import * as sound from "./sound.js";
import { keepSave, readSave, recall, remember, takeSave } from "./storage.js";
import { draw, setTable, showSeats } from "./table.js";
import { browserLanguage, element, messageBox, tell, useLanguage } from "./texts.js";

const LARGEST_SAVE = 50e6;
const PHONE_PIXELS = 600;

const query = new URLSearchParams(location.search);
const sheet = /** @type {HTMLDialogElement} */ (element("sheet"));
const isPhone = Math.min(screen.width, screen.height) < PHONE_PIXELS;
const podChoices = isPhone ? [1, 2] : [1, 2, 3, 4, KEYBOARD];
const usualPods = isPhone ? 1 : matchMedia("(pointer: coarse)").matches ? 4 : KEYBOARD;

let pods = podChoices.find((count) => count === Number(recall("pods"))) ?? usualPods;
let oled = recall("oled") === "true";
/** @type {Page | undefined} */
let page;
/** @type {Awaited<ReturnType<typeof startPython>>} */
let python;
/** @type {Set<string>} */
let deviceLanguages;
let refusalTold = false;
let playing = false;

/** Runs an action on the console, if there is one. @param {(page: Page) => void} action */
function withPage(action) {
  try {
    if (page) action(page);
  } catch (error) {
    stop("broken", error);
  }
}

/** @param {string} why @param {unknown} [error] */
function stop(why, error) {
  if (error) console.error(error);
  page = undefined;
  tell(why, "again");
}

function pause() {
  withPage((page) => page.pause(true));
  sound.hush();
}

/** Tells of refused storage once, and again only if it has worked in between. */
function tellRefusal() {
  if (refusalTold || !page) return;
  refusalTold = true;
  pause();
  tell("notStored");
}

/** @type {Host} */
const host = {
  draw: (width, height, rgba) => draw(width, height, rgba.toJs()),
  play: (frame, lead, samples) => sound.play(frame, lead, samples.toJs()),
  show(json) {
    /** @type {PageState} */
    const state = JSON.parse(json);
    if (state.language !== document.documentElement.lang) useLanguage(state.language);
    showSeats(state.seats);
    element("picture").classList.toggle("turned", state.turned);
    element("pause").toggleAttribute("disabled", !state.playing);
    if (element("help").textContent !== state.help) element("help").textContent = state.help;
    if (state.halted) tell("halted", "again");
    // A count that was running has ended behind a dialog.
    if (state.playing && !playing && (sheet.open || messageBox.open)) queueMicrotask(pause);
    playing = state.playing;
  },
  hear(json) {
    const detail = JSON.parse(json);
    if (detail.event === "screen" || detail.event === "answer") sound.hush();
    if (detail.event === "say" && deviceLanguages.has(detail.language) && !document.hidden) {
      sound.speak(detail.text, detail.language);
    }
    dispatchEvent(new CustomEvent("kakerlak", { detail }));
  },
  async keep() {
    const outcome = await keepSave(python.readSave());
    if (outcome === "overtaken") stop(outcome);
    else if (outcome === "notStored") tellRefusal();
    else refusalTold = false;
  },
};

function boot() {
  page?.destroy();
  const seed = Number.parseInt(query.get("seed") ?? "", 10);
  const random = Math.floor(Math.random() * 2 ** 31);
  page = python.boot(host, pods, browserLanguage, Number.isSafeInteger(seed) ? seed : random);
  page.use_oled(oled);
}

function showOled() {
  element("oled").setAttribute("aria-checked", String(oled));
  withPage((page) => page.use_oled(oled));
}

element("pause").onclick = () => withPage((page) => page.pause(false));
element("oled").onclick = () => {
  oled = !oled;
  remember("oled", oled);
  showOled();
};
element("options").onclick = () => {
  pause();
  sheet.showModal();
  navigator.storage?.persist?.().catch(() => {});
};
element("close").onclick = () => sheet.close();
// The space bar is the game's again.
sheet.onclose = () => element("options").blur();
element("full").hidden = !document.fullscreenEnabled;
element("full").onclick = () => {
  sheet.close();
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
};

for (const choice of element("seating").querySelectorAll("input")) {
  const count = Number(choice.value);
  choice.checked = count === pods;
  choice.parentElement?.toggleAttribute("hidden", !podChoices.includes(count));
  choice.onchange = () => {
    pods = count;
    remember("pods", pods);
    setTable(pods);
    withPage((page) => {
      page.close();
      boot();
    });
  };
}

element("export").onclick = () =>
  withPage((page) => {
    const save = page.export();
    if (!save) return tell("noSaveYet");
    const href = URL.createObjectURL(new Blob([save.toJs()]));
    save.destroy();
    Object.assign(document.createElement("a"), { href, download: "kakerlak-backup.db" }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });

const picker = /** @type {HTMLInputElement} */ (element("file"));
element("import").onclick = () => picker.click();
picker.onchange = async () => {
  const file = picker.files?.[0];
  if (!file) return;
  const bytes = file.size <= LARGEST_SAVE && (await file.arrayBuffer().catch(() => undefined));
  picker.value = "";
  withPage((page) => {
    if (!bytes || !page.restore(python.offer(bytes))) return tell("notASave");
    boot();
    sheet.close();
    tell("restored");
  });
};

addEventListener("visibilitychange", () => document.hidden && pause());
addEventListener("pagehide", pause);

/** Whatever the first frame can do without. */
async function loadTheRest() {
  try {
    const [clips] = await Promise.all([fetchBytes("clips.zip"), sound.loadDecoder()]);
    python.unpack(clips);
    performance.mark("clips");
  } catch {
    addEventListener("online", loadTheRest, { once: true });
  }
  await goOffline();
}

async function start() {
  if (typeof WebAssembly === "undefined") return stop("tooOld");
  // The other tab may have taken an update meanwhile.
  if (await takeSave(() => tell("otherTab", "wait"))) return location.reload();
  const progress = /** @type {HTMLProgressElement} */ (element("progress"));
  const saved = readSave().catch(() => undefined);
  python = await startPython((share) => {
    progress.value = 0.9 * share;
  });
  const files = await saved;
  python.writeSave(files ?? {});
  const spoken = Object.keys(built.texts).filter(sound.deviceVoice);
  deviceLanguages = python.useVoices(sound.decode, spoken);
  boot();
  const readPads = listen(withPage);
  /** @param {number} time */
  const frame = (time) => {
    requestAnimationFrame(frame);
    if (document.hidden) return;
    withPage((page) => {
      readPads(page, time);
      page.frame(time);
    });
  };
  frame(performance.now());
  element("loading").hidden = true;
  element("options").removeAttribute("disabled");
  performance.mark("first frame");
  if (!files && !messageBox.open) tellRefusal();
  await loadTheRest();
}

useLanguage(browserLanguage);
setTable(pods);
showOled();
start().catch((error) => {
  const tooOld = error instanceof WebAssembly.CompileError;
  stop(tooOld ? "tooOld" : python ? "broken" : "notLoaded", error);
});
