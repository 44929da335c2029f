// Fingers, keys and gamepads, each with its event's own stamp.
import built from "./built.js";
import { wakeSound } from "./sound.js";
import { showHeld } from "./table.js";
import { element } from "./texts.js";

const covered = () => document.querySelector("dialog[open]") !== null;

/**
 * Returns what reads the gamepads, which must be called at each frame.
 * @param {(action: (page: Page) => void) => void} withPage
 */
export function listen(withPage) {
  /** @type {Map<string, [number, string]>} */
  const held = new Map();

  /** @param {string} finger @param {[number, string]} target @param {Event} event */
  function down(finger, target, event) {
    // A finger whose lifting was never reported.
    up(finger, event);
    withPage((page) => page.down(finger, ...target, event.timeStamp));
    held.set(finger, target);
    showHeld([...held.values()]);
  }

  /** @param {string} finger @param {Event} event */
  function up(finger, event) {
    if (!held.delete(finger)) return;
    withPage((page) => page.up(finger, event.timeStamp));
    showHeld([...held.values()]);
  }

  /** @param {Event} event @returns {[number, string] | undefined} */
  function buttonOf({ target }) {
    const { seat, button } = /** @type {HTMLElement} */ (target).closest("button")?.dataset ?? {};
    return button ? [Number(seat), button] : undefined;
  }

  element("pods").addEventListener("pointerdown", (event) => {
    const target = buttonOf(event);
    if (target && event.button === 0) down(`pointer ${event.pointerId}`, target, event);
  });
  // A focused button would take the space bar for itself.
  element("room").addEventListener("mousedown", (event) => event.preventDefault());
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    addEventListener(type, (event) => up(`pointer ${event.pointerId}`, event));
  }
  // A screen reader sends a click with no pointer.
  element("pods").addEventListener("click", (event) => {
    const target = buttonOf(event);
    if (!target || event.detail) return;
    down("click", target, event);
    up("click", event);
  });

  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || covered()) return;
    if (event.code === "Escape" && !event.repeat) element("pause").click();
    const activates = ["Space", "Enter"].includes(event.code);
    const focused = activates && document.activeElement?.matches("button:focus-visible");
    const target = focused ? buttonOf(event) : built.keys[event.code];
    if (!target) return;
    event.preventDefault();
    if (!event.repeat) down(event.code, target, event);
  });
  addEventListener("keyup", (event) => {
    if (held.has(event.code)) event.preventDefault();
    up(event.code, event);
  });
  for (const type of ["blur", "visibilitychange"]) {
    addEventListener(type, (event) => [...held.keys()].map((finger) => up(finger, event)));
  }

  // Safari ignores the viewport's limits, and zooms on a pinch or a double tap.
  for (const type of ["contextmenu", "dragstart", "selectstart", "gesturestart", "dblclick"]) {
    addEventListener(type, (event) => event.preventDefault());
  }
  element("pods").addEventListener("touchstart", (e) => e.preventDefault(), { passive: false });
  addEventListener("wheel", (event) => event.ctrlKey && event.preventDefault(), { passive: false });

  /** @type {WeakMap<Page, string>} */
  const told = new WeakMap();
  /** @param {Page} page @param {number} time */
  return (page, time) => {
    if (covered()) return;
    const pads = [...(navigator.getGamepads?.() ?? [])];
    const stamps = pads.flatMap((pad) => (pad ? [pad.timestamp] : []));
    const states = JSON.stringify(stamps.length ? pads.map(stateOf) : []);
    if (states === (told.get(page) ?? "[]")) return;
    told.set(page, states);
    wakeSound();
    page.pads(states, stamps.length ? Math.min(time, Math.max(...stamps)) : time);
  };
}

/** `PadState` of gamepads.py. @param {Gamepad | null} pad */
function stateOf(pad) {
  if (!pad) return null;
  const buttons = pad.buttons.map((button) => button.pressed);
  // A stick at rest trembles.
  const axes = pad.axes.slice(0, 2).map((axis) => Math.round(axis * 10) / 10);
  return { id: pad.id, mapping: pad.mapping, buttons, axes };
}
