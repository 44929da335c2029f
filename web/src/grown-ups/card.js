// The steps that prepare a card. The choices are remembered, as recording may come in between.
import { add, addPicture, element } from "../dom.js";
import { recall, remember } from "../storage.js";
import { text } from "../texts.js";
import built from "./built.js";
import { pickDrive, prepareCard } from "./drive.js";
import { offerLanguages, speak, spoken } from "./languages.js";
import { countLacking, recordedLines } from "./library.js";
import { tellOf, whileBusy } from "./messages.js";
import { workshop } from "./workshop.js";

const BUSES = ["spi", "i2c"];
const canWrite = "showDirectoryPicker" in window;

const chosen = { build: recall("build") ?? "", bus: recall("bus") ?? "" };
/** @type {Checked | undefined} What was found on the card that was prepared last. */
let checked;

const hasPanel = () => built.builds[chosen.build] === true;
const isChosen = () => (hasPanel() ? BUSES.includes(chosen.bus) : chosen.build in built.builds);
const choices = () => ({ ...chosen, bus: hasPanel() ? chosen.bus : "", language: spoken });

export function showBuilds() {
  offer("build", element("builds"), Object.keys(built.builds));
  offer("bus", element("buses"), BUSES);
  element("bus-title").hidden = element("buses").hidden = !hasPanel();
  element("built").toggleAttribute("disabled", !isChosen());
}

/** @param {"build" | "bus"} what @param {HTMLElement} parent @param {string[]} values */
function offer(what, parent, values) {
  parent.replaceChildren();
  for (const value of values) {
    const button = add(parent, "button", { type: "button", id: value });
    button.setAttribute("aria-pressed", String(value === chosen[what]));
    if (what === "build") addPicture(button, value);
    add(button, "b", { textContent: what === "build" ? text(value) : value.toUpperCase() });
    add(button, "span", { textContent: text(`${value}About`) });
    button.onclick = () => {
      chosen[what] = value;
      remember(what, value);
      showBuilds();
      element(value).focus();
      element("built").scrollIntoView({ block: "nearest" });
    };
  }
}

export function showLanguages() {
  if (!isChosen()) return "#build";
  offerLanguages(element("card-languages"), spoken, (code) => {
    speak(code);
    showLanguages();
  });
  const [own, lacking] = [recordedLines().length, spoken === "en" ? 0 : countLacking(spoken)];
  const notes = [
    spoken === "en" && text("voiceBuiltIn"),
    own && text("voiceOwn", { number: own }),
    lacking && text("voiceLacking", { number: lacking }),
  ];
  element("voice-note").querySelector("p")?.replaceChildren(notes.filter(Boolean).join(" "));
  return undefined;
}

export function showDrive() {
  if (!isChosen()) return "#build";
  const { build, bus, language } = choices();
  const hasRecordings = recordedLines().length > 0;
  setTitle("drive", canWrite ? "driveTitle" : "commandTitle");
  const named = [text(build), bus.toUpperCase(), built.languages[language]];
  element("chosen").textContent = named.filter(Boolean).join(" · ");
  for (const part of document.querySelectorAll(".with-picker")) {
    part.toggleAttribute("hidden", !canWrite);
  }
  element("other-browser").hidden = canWrite;
  element("terminal").toggleAttribute("open", !canWrite);
  const options = { build, bus, language, voices: hasRecordings && "voices" };
  element("command").replaceChildren("kakerlak card");
  for (const [name, value] of Object.entries(options)) {
    if (!value) continue;
    element("command").append(" ");
    add(element("command"), "span", { textContent: `--${name} ${value}` });
  }
  element("command-voices").hidden = !hasRecordings;
  element("copy").textContent = text("copy");
  // It loads while the steps are read. A failure is told when it is needed.
  if (canWrite) workshop().catch(() => {});
  return undefined;
}

export function showDone() {
  if (!checked) return "#drive";
  setTitle("done", checked.hasWifi ? "readyTitle" : "wifiTitle");
  element("with-wifi").hidden = !checked.hasWifi;
  element("without-wifi").hidden = checked.hasWifi;
  element("finished").classList.toggle("main", checked.hasWifi);
  element("no-voice").hidden = checked.hasVoice;
  const note = text("voiceLacking", { number: countLacking(spoken) });
  element("no-voice").querySelector("p")?.replaceChildren(note);
  return undefined;
}

/** @param {string} screen @param {string} key */
function setTitle(screen, key) {
  element(screen).querySelector("h1")?.replaceChildren(text(key));
}

element("browser-note").hidden = canWrite;
element("built").onclick = () => location.assign("#language");

element("pick").onclick = async () => {
  checked = undefined;
  try {
    const drive = await pickDrive();
    checked = await whileBusy(() => prepareCard(drive, choices()));
    location.assign("#done");
  } catch (error) {
    tellOf(error);
  }
};

element("copy").onclick = async () => {
  // Where the clipboard is refused, the command is at least selected.
  getSelection()?.selectAllChildren(element("command"));
  await navigator.clipboard?.writeText(element("command").textContent).then(
    () => element("copy").replaceChildren(text("copied")),
    () => {},
  );
};
