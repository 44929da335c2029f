// Plays the samples that the speaker's driver writes, and decodes clips for it.
const RATE = 48000;
/** Seconds by which a sound may fall behind its time, before the next one is moved up. */
const SLACK = 0.02;
const SOONEST = 0.004;

// Made before the first press, or that press's sound would be late.
const context = new AudioContext({ sampleRate: RATE, latencyHint: "interactive" });
// Without this, an iPad's silent switch mutes the game.
if (navigator.audioSession) navigator.audioSession.type = "playback";

/** A browser lets sound start only at a press, and for a finger only as it lifts. */
for (const type of ["pointerdown", "pointerup", "keydown"]) {
  addEventListener(type, wakeSound, true);
}

export function wakeSound() {
  if (context.state !== "running") context.resume().catch(() => {});
}

/** The context's frames, less the console's. */
let offset = 0;
/** The console's frame after the last sample played. */
let end = -1;

/** @param {number} frame @param {number} lead @param {Uint8Array<ArrayBuffer>} bytes */
export function play(frame, lead, bytes) {
  if (context.state !== "running") return;
  const samples = new Int16Array(bytes.buffer, bytes.byteOffset, bytes.length / 2);
  const buffer = context.createBuffer(1, samples.length, RATE);
  const floats = buffer.getChannelData(0);
  samples.forEach((sample, at) => {
    floats[at] = sample / 32768;
  });
  const now = context.currentTime;
  const due = now + Math.max(lead, SOONEST);
  const planned = (frame + offset) / RATE;
  // Pieces of one sound must join exactly, so only a gap or an underrun moves the offset.
  if (planned < now || (frame !== end && (lead < SOONEST || planned > due + SLACK))) {
    offset = Math.round(due * RATE) - frame;
  }
  end = frame + samples.length;
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start((frame + offset) / RATE);
}

/** @type {import("opus-decoder").OpusDecoder | undefined} */
let decoder;

/** The browser's own decoder answers too late for the mixer, and older iPads have none for Ogg. */
export async function loadDecoder() {
  const script = document.createElement("script");
  script.src = new URL("opus-decoder.min.js", import.meta.url).href;
  await new Promise((resolve, reject) => {
    script.onload = resolve;
    script.onerror = reject;
    document.head.append(script);
  });
  const loaded = new window["opus-decoder"].OpusDecoder({ channels: 1, preSkip: 0 });
  await loaded.ready;
  decoder = loaded;
}

/** Returns a mono Ogg Opus file's 16-bit samples. The layout is that of RFC 3533 and RFC 7845.
 * @param {Uint8Array} ogg */
export function decode(ogg) {
  const view = new DataView(ogg.buffer, ogg.byteOffset, ogg.length);
  /** @type {Uint8Array[]} */
  const packets = [];
  /** @type {number[]} */
  let packet = [];
  let length = 0;
  for (let at = 0; at < ogg.length; ) {
    length = view.getUint32(at + 6, true);
    const segments = ogg.subarray(at + 27, at + 27 + view.getUint8(at + 26));
    at += 27 + segments.length;
    for (const size of segments) {
      packet.push(...ogg.subarray(at, at + size));
      at += size;
      if (size === 255) continue;
      packets.push(Uint8Array.from(packet));
      packet = [];
    }
  }
  const [head, , ...frames] = packets;
  const floats = head && decoder?.decodeFrames(frames).channelData[0];
  if (!floats) return new Uint8Array();
  const wanted = floats.subarray(new DataView(head.buffer).getUint16(10, true), length);
  const samples = new Int16Array(wanted.length);
  wanted.forEach((value, at) => {
    samples[at] = Math.max(-1, Math.min(1, value)) * 32767;
  });
  return new Uint8Array(samples.buffer);
}

/** Voices that would send the text to a server are left out. @param {string} language */
export function deviceVoice(language) {
  const voices = window.speechSynthesis?.getVoices() ?? [];
  return voices.find((voice) => voice.localService && voice.lang.split(/[-_]/)[0] === language);
}
// The first call only starts the search.
deviceVoice("");

/** @param {string} text @param {string} language */
export function speak(text, language) {
  const line = new SpeechSynthesisUtterance(text);
  line.lang = language;
  line.voice = deviceVoice(language) ?? null;
  hush();
  if (line.voice) speechSynthesis.speak(line);
}

export function hush() {
  if (window.speechSynthesis?.speaking) speechSynthesis.cancel();
}
