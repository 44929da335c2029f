// Plays what the console's speaker asks for. Web Audio decodes the clips and mixes them.
import { changes, context, isAudible } from "./audio-context.js";
import built from "./built.js";
import * as deviceVoice from "./device-voice.js";
import { fetchBytes } from "./python.js";
import { readRecording } from "./recordings.js";

/** What is cut fades over this many seconds, or it would click. */
const FADE = 0.006;
/** A clip that is not ready this many seconds after its time is no longer played. */
const LATEST = 2;
const MOST_DECODED = 40;
/** A family's recording is the clip own/LANGUAGE/LINE. */
const OWN = "own/";

/**
 * @typedef {object} Playing
 * @property {Sound} sound
 * @property {number} gain
 * @property {GainNode} [level]
 * @property {AudioBufferSourceNode[]} sources
 * @property {number} [timer] Of a line for the device's voice.
 */
/** @type {Map<number, Playing>} */
const playing = new Map();

// It decodes also while the real context is stuck, and its buffers suit any context.
const decoder = new OfflineAudioContext(1, 1, 48000);
/** @type {Map<string, AudioBuffer>} Clips that must start at once. */
const ready = new Map();
/** @type {Map<string, AudioBuffer>} The other clips that were played last. */
const recent = new Map();
/** @type {(bytes: ArrayBuffer) => void} */
let onClips;
/** @type {Promise<ArrayBuffer>} Music and narration may be asked for before it is fetched. */
const allClips = new Promise((resolve) => {
  onClips = resolve;
});
/** @type {AudioBuffer | undefined} One long note, of which tunes are made. */
let instrument;

export async function loadInstrument() {
  instrument = await decoder.decodeAudioData(await fetchBytes("note.wav"));
}

/** Rejects if the clips do not arrive. Call it again to try again. */
export async function loadClips() {
  onClips(await fetchBytes("clips.bin"));
  await decodeAhead(built.readyClips);
}

/** Forgets what was decoded of the family's recordings. @param {string[]} words Their new ones. */
export async function renewRecordings(words) {
  for (const decoded of [ready, recent]) {
    for (const name of decoded.keys()) if (name.startsWith(OWN)) decoded.delete(name);
  }
  await decodeAhead(words);
}

/** A clip that cannot be decoded has its notes to stand in. @param {string[]} names */
function decodeAhead(names) {
  return Promise.allSettled(names.map(async (name) => ready.set(name, await decode(name))));
}

/** @param {string} name */
async function decode(name) {
  const [language = "", line = ""] = name.slice(OWN.length).split("/");
  const bytes = name.startsWith(OWN)
    ? await readRecording(language, line)
    : (await allClips).slice(...(built.clips[name] ?? [0, 0]));
  return decoder.decodeAudioData(bytes);
}

/** @param {string} name */
async function clip(name) {
  const buffer = recent.get(name) ?? (await decode(name));
  recent.delete(name);
  recent.set(name, buffer);
  for (const old of [...recent.keys()].slice(0, -MOST_DECODED)) recent.delete(old);
  return buffer;
}

/** @param {number} number @param {Sound} sound @param {number} delay @param {number} gain */
export function play(number, sound, delay, gain) {
  if (!sound.loop && (document.hidden || !(sound.text || isAudible()))) return;
  /** @type {Playing} */
  const it = { sound, gain, sources: [] };
  playing.set(number, it);
  const buffer = ready.get(sound.clip ?? "");
  if (buffer) startClip(number, it, buffer, delay);
  else if (sound.notes) startNotes(number, it, sound.notes, delay);
  else if (sound.clip) startWhenDecoded(number, it, sound.clip, delay);
  else startSpeaking(it, delay);
}

/** @param {number} number */
export function stop(number) {
  const it = playing.get(number);
  fade(number, 0, FADE);
  playing.delete(number);
  for (const source of it?.sources ?? []) source.stop(context.currentTime + 2 * FADE);
  if (it?.sound.text) {
    clearTimeout(it.timer);
    deviceVoice.hush();
  }
}

export function stopAll() {
  for (const number of playing.keys()) stop(number);
}

/** Moves a sound to another gain. @param {number} number @param {number} gain @param {number} seconds */
export function fade(number, gain, seconds) {
  const it = playing.get(number);
  if (!it) return;
  it.gain = gain;
  it.level?.gain.setTargetAtTime(gain, context.currentTime, seconds / 3);
}

/** @param {number} number @param {Playing} it @param {string} name @param {number} delay */
async function startWhenDecoded(number, it, name, delay) {
  const due = performance.now() / 1000 + delay;
  const buffer = await clip(name).catch(() => undefined);
  const left = due - performance.now() / 1000;
  if (playing.get(number) !== it) return;
  if (buffer && (it.sound.loop || left > -LATEST)) startClip(number, it, buffer, Math.max(0, left));
  else playing.delete(number);
}

/** @param {number} number @param {Playing} it @param {AudioBuffer} buffer @param {number} delay */
function startClip(number, it, buffer, delay) {
  const [loopStart, round] = [built.loopMargin, it.sound.loop ?? 0];
  const looping = round ? { loop: true, loopStart, loopEnd: loopStart + round } : {};
  const source = new AudioBufferSourceNode(context, { buffer, ...looping });
  source.connect(levelOf(it));
  source.onended = () => playing.get(number) === it && playing.delete(number);
  source.start(context.currentTime + delay);
  it.sources.push(source);
}

/** @param {number} number @param {Playing} it @param {Note[]} notes @param {number} delay */
function startNotes(number, it, notes, delay) {
  let at = context.currentTime + delay;
  for (const [hz, seconds] of notes) {
    if (hz && instrument) {
      const playbackRate = hz / built.instrumentHz;
      const source = new AudioBufferSourceNode(context, { buffer: instrument, playbackRate });
      const release = new GainNode(context);
      release.gain.setValueAtTime(1, at + Math.max(0, seconds - FADE));
      release.gain.linearRampToValueAtTime(0, at + seconds);
      source.connect(release);
      release.connect(levelOf(it));
      source.start(at);
      source.stop(at + seconds);
      it.sources.push(source);
    }
    at += seconds;
  }
  const last = it.sources.at(-1);
  if (last) last.onended = () => playing.get(number) === it && playing.delete(number);
  else playing.delete(number);
}

/** @param {Playing} it @param {number} delay */
function startSpeaking(it, delay) {
  const speak = () => {
    // The voice says one line at a time, so those before this one are over.
    for (const [number, other] of playing) {
      if (other === it) break;
      if (other.sound.text) playing.delete(number);
    }
    // A voice's volume is closer to loudness than a gain is.
    deviceVoice.speak(it.sound.text ?? "", it.sound.language ?? "", Math.sqrt(it.gain));
  };
  if (delay) it.timer = window.setTimeout(speak, delay * 1000);
  else speak();
}

/** @param {Playing} it */
function levelOf(it) {
  if (!it.level) {
    it.level = new GainNode(context, { gain: it.gain });
    it.level.connect(context.destination);
  }
  return it.level;
}

// The console stands still while the page is hidden, and so cannot stop its own music.
document.addEventListener("visibilitychange", () => {
  if (document.hidden) deviceVoice.hush();
  for (const { sound, gain, level } of playing.values()) {
    if (sound.loop)
      level?.gain.setTargetAtTime(document.hidden ? 0 : gain, context.currentTime, FADE);
  }
});

// A loop goes on in a new context. All else that was in the old one is over.
changes.addEventListener("replaced", () => {
  for (const [number, { sound, gain }] of [...playing]) {
    if (sound.loop) play(number, sound, 0, gain);
    else if (!sound.text) playing.delete(number);
  }
});
