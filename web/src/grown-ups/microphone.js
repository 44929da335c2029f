// The microphone, and the speaker that plays a recording back.
import { Trouble } from "./messages.js";

/** A browser's own cleaning swallows soft sounds, and hides the room's level from the trimmer. */
const RAW = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };
/** A microphone that gives no samples for this long has been unplugged or taken. */
const SILENT_MS = 5000;

/** @type {Record<string, string>} */
const TROUBLES = {
  NotAllowedError: "microphoneRefused",
  SecurityError: "microphoneRefused",
  NotFoundError: "microphoneMissing",
};

/** @typedef {{ context: AudioContext, input?: Promise<AudioWorkletNode>, stream?: MediaStream }} Audio */
/** @type {Audio | undefined} */
let audio;

function open() {
  audio ??= { context: new AudioContext() };
  audio.context.resume();
  return audio;
}

/** Lets go of the microphone, so that the browser's sign of recording goes out. */
export function closeAudio() {
  for (const track of audio?.stream?.getTracks() ?? []) track.stop();
  audio?.context.close();
  audio = undefined;
}

/** Returns the microphone's rate. */
export async function openMicrophone() {
  const opened = open();
  opened.input ??= connect(opened);
  await opened.input;
  return opened.context.sampleRate;
}

/** @param {Audio} opened */
async function connect(opened) {
  if (!navigator.mediaDevices) throw new Trouble("microphoneInsecure");
  const stream = await navigator.mediaDevices.getUserMedia({ audio: RAW }).catch((error) => {
    throw new Trouble(TROUBLES[error.name] ?? "microphoneFailed");
  });
  opened.stream = stream;
  if (opened !== audio) {
    // The recorder was left while the browser asked.
    for (const track of stream.getTracks()) track.stop();
    throw new Trouble("microphoneFailed");
  }
  const { context } = opened;
  // Safari starts a context without a click only once the microphone is on.
  context.resume();
  await context.audioWorklet.addModule(new URL("capture.js", import.meta.url));
  const node = new AudioWorkletNode(context, "capture", {
    channelCount: 1,
    channelCountMode: "explicit",
  });
  // Safari runs only what leads to the speaker. The worklet's own output is silent.
  context.createMediaStreamSource(stream).connect(node).connect(context.destination);
  return node;
}

/**
 * Passes on the samples from now until `hear` returns true, or until it is stopped.
 * @param {(samples: Float32Array) => boolean} hear @param {AbortSignal} stopped
 */
export async function listen(hear, stopped) {
  const [node, stream] = [await audio?.input, audio?.stream];
  if (!node || stopped.aborted) return;
  // The port still holds what was said while Python loaded.
  const began = node.context.currentTime;
  let timer = 0;
  await new Promise((resolve, reject) => {
    const fail = () => reject(new Trouble("microphoneFailed"));
    timer = window.setTimeout(fail, SILENT_MS);
    stopped.addEventListener("abort", resolve);
    node.port.onmessage = ({ data }) => {
      clearTimeout(timer);
      timer = window.setTimeout(fail, SILENT_MS);
      try {
        if (!stream?.active) fail();
        else if (data.time >= began && hear(data.samples)) resolve(undefined);
      } catch (error) {
        reject(error);
      }
    };
  }).finally(() => {
    clearTimeout(timer);
    // With no handler, the samples would pile up in the port.
    node.port.onmessage = () => {};
  });
}

/** Settles when the sound has ended. @param {ArrayBuffer} wav @param {AbortSignal} stopped */
export async function playBack(wav, stopped) {
  const { context } = open();
  const buffer = await context.decodeAudioData(wav.slice(0));
  if (stopped.aborted) return;
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
  await new Promise((resolve) => {
    // A context that a phone call has interrupted never reports the end.
    setTimeout(resolve, buffer.duration * 1000);
    stopped.addEventListener("abort", () => resolve(source.stop()));
  });
}
