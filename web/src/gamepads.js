// Reads the browser's gamepads, which send no events.
import { wakeSound } from "./audio-context.js";
import { dialog } from "./dom.js";
import { covered } from "./input.js";

/** @type {WeakMap<Page, string>} */
const told = new WeakMap();

/** Call it at each frame. @param {Page} page @param {number} time */
export function readPads(page, time) {
  if (covered()) return;
  const pads = [...(navigator.getGamepads?.() ?? [])];
  const stamps = pads.flatMap((pad) => (pad ? [pad.timestamp] : []));
  const states = JSON.stringify(stamps.length ? pads.map(stateOf) : []);
  if (states === (told.get(page) ?? "[]")) return;
  told.set(page, states);
  if (pads.some((pad) => pad?.buttons.some((button) => button.pressed))) {
    dialog("welcome").close();
    wakeSound();
  }
  page.pads(states, stamps.length ? Math.min(time, Math.max(...stamps)) : time);
}

/** `PadState` of gamepads.py. @param {Gamepad | null} pad */
function stateOf(pad) {
  if (!pad) return null;
  const buttons = pad.buttons.map((button) => button.pressed);
  // A stick at rest trembles.
  const axes = pad.axes.map((axis) => Math.round(axis * 10) / 10);
  return { id: pad.id, mapping: pad.mapping, buttons, axes };
}
