// Loads the console, runs it once a frame, and connects the toolbar to it.
import { dialog, element, takeDigits } from "./dom.js";
import { knock, setPods } from "./door.js";
import { readPads } from "./gamepads.js";
import { askForLastingStorage } from "./install.js";
import { ask, messageBox } from "./messages.js";
import { goOffline } from "./offline.js";
import { startPython } from "./python.js";
import { mostPods, offerCounts, wasChosen } from "./seating.js";
import { begin, pause, readRecordings, stop, tellRefusal, withPage } from "./session.js";
import { loadClips, loadInstrument } from "./sound.js";
import { readSave, recall, takeSave } from "./storage.js";
import { setTable } from "./table.js";
import { browserLanguage, text, useLanguage } from "./texts.js";

element("pause").onclick = () => withPage((page) => page.toggle_pause());
element("mute").onclick = () => withPage((page) => page.toggle_mute());
element("options").onclick = knock;
addEventListener("visibilitychange", () => document.hidden && pause());
addEventListener("pagehide", pause);

/** Asks how many play, while Python loads. A game's key or a gamepad skips the question. */
function welcome() {
  const box = dialog("welcome");
  /** @param {number} count */
  const choose = (count) => {
    box.close();
    setPods(count);
  };
  offerCounts(element("first-count"), undefined, choose);
  takeDigits(box, mostPods, choose);
  box.showModal();
}

/** Fetches what the first frame can do without. */
async function loadTheRest() {
  try {
    await loadClips();
    performance.mark("clips");
  } catch {
    addEventListener("online", loadTheRest, { once: true });
  }
  await goOffline();
}

/** @param {number} time */
function frame(time) {
  requestAnimationFrame(frame);
  if (document.hidden) return;
  withPage((page) => {
    readPads(page, time);
    page.frame(time);
  });
}

/** Returns the save's files once no other tab has them, or nothing if storage is refused. */
async function openSave() {
  const wait = () => ask(text("otherTab"), [], { lasting: true });
  // The other tab may have taken an update meanwhile.
  if (await takeSave(wait)) await new Promise(() => location.reload());
  if (!wasChosen && !messageBox.open) welcome();
  return readSave().catch(() => undefined);
}

/** The page for grown-ups links here with the language that has been recorded. It counts once. */
function takeLanguage() {
  const address = new URL(location.href);
  const code = address.searchParams.get("language");
  if (!code) return;
  withPage((page) => page.use_language(code));
  address.searchParams.delete("language");
  history.replaceState(null, "", address);
}

async function start() {
  if (typeof WebAssembly === "undefined") return stop("tooOld");
  const style = getComputedStyle(document.body);
  if (!["--ink", "--dialogs"].every((name) => style.getPropertyValue(name)))
    return stop("notLoaded");
  const progress = /** @type {HTMLProgressElement} */ (element("progress"));
  const [python, files] = await Promise.all([
    startPython((share) => {
      progress.value = 0.9 * share;
    }),
    openSave(),
    readRecordings(),
    loadInstrument().catch(console.error),
  ]);
  try {
    begin(python, files ?? {});
  } catch (error) {
    return stop("broken", error);
  }
  takeLanguage();
  frame(performance.now());
  element("loading").hidden = true;
  for (const id of ["mute", "options"]) element(id).removeAttribute("disabled");
  performance.mark("first frame");
  if (!files && !messageBox.open) tellRefusal();
  askForLastingStorage();
  await loadTheRest();
}

useLanguage(recall("language") ?? browserLanguage);
setTable();
performance.mark("started");
start().catch((error) => {
  const kinds = [WebAssembly.CompileError, WebAssembly.LinkError, SyntaxError];
  stop(kinds.some((kind) => error instanceof kind) ? "tooOld" : "notLoaded", error);
});
