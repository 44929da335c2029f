// Shows one screen at a time. The address names it, so that Back and a reload both work.
import { add, addPicture, element } from "../dom.js";
import { goOffline } from "../offline.js";
import { onRecordingsChanged } from "../recordings.js";
import { setLabel, text } from "../texts.js";
import * as card from "./card.js";
import { offerLanguages, usePageLanguage } from "./languages.js";
import { readLibrary } from "./library.js";
import { leaveRecorder, showRecorder } from "./recorder.js";
import { showVoice } from "./voice.js";

const STEPS = ["card", "build", "language", "drive"];

/**
 * Each screen's way back, and what fills it in. That may name a screen to go to instead.
 * @type {Record<string, [back: string, fill: (line: string) => string | void]>}
 */
const SCREENS = {
  home: ["./", showHome],
  card: ["#home", () => {}],
  build: ["#card", card.showBuilds],
  language: ["#build", card.showLanguages],
  drive: ["#language", card.showDrive],
  done: ["#drive", card.showDone],
  voice: ["#home", showVoice],
  record: ["#voice", showRecorder],
};

function showHome() {
  offerLanguages(element("page-languages"), document.documentElement.lang, (code) => {
    usePageLanguage(code);
    show();
  });
}

/** @param {string} screen */
function showSteps(screen) {
  const reached = screen === "done" ? STEPS.length : STEPS.indexOf(screen);
  element("logo").hidden = reached >= 0;
  element("steps").hidden = reached < 0;
  element("steps").replaceChildren();
  STEPS.forEach((_, at) => {
    const step = add(element("steps"), "li", { ariaCurrent: at === reached ? "step" : null });
    setLabel(step, text("step", { number: at + 1 }));
    addPicture(step, at < reached ? "tick" : `digit-${at + 1}`);
  });
}

function show() {
  const [named = "", line = ""] = location.hash.slice(1).split("/");
  const screen = Object.hasOwn(SCREENS, named) ? named : "home";
  const [back, fill] = SCREENS[screen] ?? [];
  leaveRecorder();
  const instead = fill?.(line);
  if (instead) return location.replace(instead);
  for (const name of Object.keys(SCREENS)) element(name).hidden = name !== screen;
  element("back").setAttribute("href", back ?? "./");
  element("back").lastChild?.replaceWith(text(screen === "home" ? "close" : "back"));
  showSteps(screen);
  element(screen).querySelector("h1")?.focus({ preventScroll: true });
  scrollTo(0, 0);
}

usePageLanguage();
performance.mark("started");
await readLibrary();
addEventListener("hashchange", show);
onRecordingsChanged(async () => {
  await readLibrary();
  if (!element("voice").hidden) showVoice();
});
show();
element("top").hidden = false;
element("loading").hidden = true;
goOffline();
