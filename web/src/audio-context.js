// Keeps an audio context that really plays. Back from the background, an iPad's may stay
// "interrupted", or say that it runs while its clock stands still. Only a new one cures both.

const LOOK_MS = 400;
const LEAST_PATIENCE = 2;
/** A browser lets sound start only at a press, and for a finger only as it lifts. */
export const GESTURES = ["pointerdown", "pointerup", "touchend", "keydown"];

const make = () => new AudioContext({ latencyHint: "interactive" });

// Made before the first press, or that press's sound would be late.
export let context = make();
/** Sends "replaced" when `context` is a new one. */
export const changes = new EventTarget();

let lastTime = -1;
/** How many looks in a row found the clock standing still, although it should have run. */
let stillLooks = 0;
/** It doubles with each new context, so that a slow speaker gets the time to start. */
let patience = LEAST_PATIENCE;
let wanted = false;
let pressedAt = -Infinity;

// Without this, an iPad's silent switch mutes the game.
if (navigator.audioSession) navigator.audioSession.type = "playback";

setInterval(() => {
  const isStill = wanted && !document.hidden && context.currentTime === lastTime;
  stillLooks = isStill ? stillLooks + 1 : 0;
  if (lastTime > 0 && context.currentTime > lastTime) patience = LEAST_PATIENCE;
  lastTime = context.currentTime;
}, LOOK_MS);

/** Call it at a press. */
export function wakeSound() {
  pressedAt = performance.now();
  if (context.state === "closed" || (stillLooks >= patience && context.currentTime === lastTime)) {
    context.close().catch(() => {});
    [context, stillLooks, lastTime, patience] = [make(), 0, -1, 2 * patience];
    changes.dispatchEvent(new Event("replaced"));
  }
  wanted = true;
  if (context.state !== "running") context.resume().catch(() => {});
}

/** Whether a sound that starts now will be heard now, and not pile up until the next press. */
export const isAudible = () => context.state === "running" || performance.now() - pressedAt < 500;

for (const type of GESTURES) addEventListener(type, wakeSound, true);
