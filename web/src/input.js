// Fingers, the mouse and keys, each with its event's own stamp.
import built from "./built.js";
import { dialog, element } from "./dom.js";
import { podCount } from "./seating.js";
import { isTouchable, state, withPage } from "./session.js";
import { showHeld, stagePoint } from "./table.js";

/** Whether a dialog has the keys and the gamepads. The first question gives way to them. */
export const covered = () => document.querySelector("dialog[open]:not(#welcome)") !== null;

/** @type {Map<string, Switch | undefined>} A finger on the stage has no switch of its own. */
const held = new Map();

/** @param {string} finger @param {Switch} target @param {Event} event */
function down(finger, target, event) {
  const seat = withPage((page) => page.down(finger, ...target, event.timeStamp));
  held.set(finger, [seat ?? target[0], target[1]]);
  showHeld([...held.values()].filter((each) => each !== undefined));
}

/** @param {string} finger @param {Event} event */
function up(finger, event) {
  if (!held.delete(finger)) return;
  withPage((page) => page.up(finger, event.timeStamp));
  showHeld([...held.values()].filter((each) => each !== undefined));
}

/** @param {Event} event @returns {Switch | undefined} */
function buttonOf({ target }) {
  const { seat, button } = /** @type {HTMLElement} */ (target).closest("button")?.dataset ?? {};
  return button ? [Number(seat), button] : undefined;
}

element("pods").addEventListener("pointerdown", (event) => {
  const target = buttonOf(event);
  if (target && event.button === 0) down(`pointer ${event.pointerId}`, target, event);
});
element("pods").addEventListener("click", (event) => {
  const target = buttonOf(event);
  const standIn = /** @type {HTMLElement} */ (event.target).closest(".stand-in");
  if (standIn) withPage((page) => page.stand_in(Number(standIn.parentElement?.dataset.seat)));
  // A screen reader sends a click with no pointer.
  if (!target || event.detail) return;
  down("click", target, event);
  up("click", event);
});
element("screen").addEventListener("pointerdown", (event) => {
  if (event.button !== 0) return;
  const finger = `pointer ${event.pointerId}`;
  held.set(finger, undefined);
  withPage((page) => page.touch(finger, ...stagePoint(event), event.timeStamp));
});
element("screen").addEventListener("mousemove", (event) => {
  element("screen").classList.toggle("touchable", isTouchable(...stagePoint(event)));
});
for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
  addEventListener(type, (event) => up(`pointer ${event.pointerId}`, event));
}
// A click must not leave a tool with the focus, for Enter to press again.
element("room").addEventListener("mousedown", (event) => event.preventDefault());

// The game's keys are the game's wherever the focus is. Enter presses a focused tool.
addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented || covered()) return;
  if (event.code === "Escape" && !event.repeat) element("pause").click();
  // A stray Tab would end in the address bar, and take the keys with it. A pause frees it.
  if (event.code === "Tab" && state?.playing && !state.paused) event.preventDefault();
  const target = built.keys[event.code];
  if (!target || target[0] > podCount) return;
  event.preventDefault();
  dialog("welcome").close();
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
element("table").addEventListener(
  "touchstart",
  (event) => {
    // These buttons wait for a click, which this would prevent.
    const target = /** @type {HTMLElement} */ (event.target);
    if (!target.closest("#tools, .stand-in")) event.preventDefault();
  },
  { passive: false },
);
addEventListener("wheel", (event) => event.ctrlKey && event.preventDefault(), { passive: false });
