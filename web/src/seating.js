// How many play on this screen, and where they sit.
import built from "./built.js";
import { add, addPicture } from "./dom.js";
import { recall, remember } from "./storage.js";
import { setLabel, text } from "./texts.js";

const PHONE_PIXELS = 600;

const chosen = Number(recall("pods"));
export const wasChosen = Number.isInteger(chosen) && chosen >= 1;

/**
 * With keys, everybody faces the screen. A touch screen lies flat between them, and has room for
 * four, so a tablet that is set to more has a keyboard.
 */
export const hasKeys = !matchMedia("(pointer: coarse)").matches || chosen > 4;
export const isPhone = !hasKeys && Math.min(screen.width, screen.height) < PHONE_PIXELS;
export const mostPods = hasKeys ? 6 : isPhone ? 2 : 4;
export let podCount = wasChosen ? Math.min(chosen, mostPods) : isPhone ? 1 : mostPods;

/** Returns each pod's edge of the stage, in quarter turns clockwise from the bottom. */
export function sides() {
  if (hasKeys || podCount === 1) return Array.from({ length: podCount }, () => 0);
  // The stage lies along a phone, and the two players sit at its ends.
  return isPhone ? [3, 1] : (built.sides[podCount] ?? []);
}

/** @param {number} count */
export function choosePods(count) {
  podCount = count;
  remember("pods", count);
}

/**
 * Fills `parent` with a button for each number of players, which shows that many animals.
 * @param {HTMLElement} parent @param {number | undefined} marked @param {(count: number) => void} onChoice
 */
export function offerCounts(parent, marked, onChoice) {
  parent.replaceChildren();
  parent.dataset.most = String(mostPods);
  for (let count = 1; count <= mostPods; count++) {
    const button = add(parent, "button", { type: "button", onclick: () => onChoice(count) });
    setLabel(button, text("count", { number: count }));
    button.setAttribute("aria-pressed", String(count === marked));
    const crowd = add(button, "span", { className: `crowd of-${count}` });
    for (const animal of built.animals.slice(0, count)) addPicture(crowd, animal);
    addPicture(button, `digit-${count}`).className = "digit";
  }
}
