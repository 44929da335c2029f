// The device's own voice, for the languages that have no clips.
import { GESTURES } from "./audio-context.js";

/** @type {SpeechSynthesis | undefined} */
const speech = window.speechSynthesis;

/** Voices that would send the text to a server are left out. @param {string} language */
export function deviceVoice(language) {
  const voices = speech?.getVoices() ?? [];
  return voices.find((voice) => voice.localService && voice.lang.split(/[-_]/)[0] === language);
}

/** A browser finds its voices some time after it is first asked. @param {() => void} listener */
export function onVoicesChanged(listener) {
  if (speech) speech.onvoiceschanged = listener;
}

/** @param {string} text @param {string} language @param {number} volume */
export function speak(text, language, volume) {
  const voice = deviceVoice(language);
  hush();
  if (!voice) return;
  const line = new SpeechSynthesisUtterance(text);
  speech?.speak(Object.assign(line, { voice, lang: voice.lang, volume }));
}

export function hush() {
  if (speech?.speaking) speech.cancel();
}

let allowed = false;

/** Safari ignores all speech until one line has been started inside a gesture. */
function askToSpeak() {
  if (!speech || allowed || speech.speaking || speech.pending) return;
  const line = new SpeechSynthesisUtterance("");
  line.volume = 0;
  line.onend = () => {
    allowed = true;
  };
  speech.speak(line);
}

// Not as a finger lands, when the game's own sound must come first.
for (const type of GESTURES.slice(1)) addEventListener(type, askToSpeak);
deviceVoice("");
