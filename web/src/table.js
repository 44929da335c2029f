// Draws the table: the picture, and a pod for each seat.
import built from "./built.js";
import { KEYBOARD, layOut } from "./layout.js";
import { element, text } from "./texts.js";

const BUTTONS = ["tomato", "lettuce", "pepper", "cauliflower", "cockroach"];

const canvas = /** @type {HTMLCanvasElement} */ (element("picture"));
const pods = () => /** @type {HTMLElement[]} */ ([...element("pods").children]);
/** @param {string} name */
const art = (name) => new URL(`art/${name}.png`, import.meta.url).href;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent @param {Tag} tag @param {string} className
 */
function add(parent, tag, className) {
  return parent.appendChild(Object.assign(document.createElement(tag), { className }));
}

/** @param {number} count */
export function setTable(count) {
  element("pods").replaceChildren();
  document.body.classList.toggle("keyboard", count === KEYBOARD);
  for (let seat = 1; seat <= count; seat++) {
    const pod = add(element("pods"), "section", "pod");
    add(pod, "img", "face").alt = "";
    add(pod, "span", "cards");
    for (const name of BUTTONS) {
      const button = add(pod, "button", `button ${name}`);
      Object.assign(button.dataset, { seat, button: name });
      Object.assign(add(button, "img", ""), { src: art(name), alt: "", draggable: false });
      const key = Object.entries(built.keys).find(([, to]) => to[0] === seat && to[1] === name);
      Object.assign(add(button, "kbd", ""), { textContent: key?.[0].at(-1), title: key?.[0] });
    }
  }
  showSeats([]);
  arrange();
  nameKeys();
}

/** Keys are bound by position, so on other keyboards they have other letters. */
async function nameKeys() {
  const letters = await navigator.keyboard?.getLayoutMap().catch(() => undefined);
  for (const cap of document.querySelectorAll("kbd")) {
    const letter = cap.title.startsWith("Key") && letters?.get(cap.title);
    if (letter) cap.textContent = letter.toUpperCase();
    cap.removeAttribute("title");
  }
}

function arrange() {
  const { clientWidth, clientHeight } = element("room");
  const plan = layOut(clientWidth, clientHeight, pods().length, canvas.width / canvas.height);
  /** @param {HTMLElement | undefined} node @param {import("./layout.js").Place} place */
  const put = (node, { x, y, turns }) => {
    const transform = `translate(-50%, -50%) rotate(${turns / 4}turn)`;
    if (node) Object.assign(node.style, { left: `${x}px`, top: `${y}px`, transform });
  };
  const table = element("table");
  put(table, { x: clientWidth / 2, y: clientHeight / 2, turns: Number(plan.turned) });
  Object.assign(table.style, { width: `${plan.width}px`, height: `${plan.height}px` });
  table.style.setProperty("--button", `${plan.button}px`);
  plan.pods.forEach((place, at) => void put(pods()[at], place));
  put(element("screen"), plan.picture);
  put(element("tools"), plan.tools);
  element("tools").classList.toggle("column", plan.column);
  element("help").style.top = `${plan.room.bottom}px`;
  // Whole device pixels keep the lines even. A small picture cannot spare the room for that.
  const scale = (plan.picture.width * devicePixelRatio) / canvas.width;
  const even = Math.floor(scale) > 0.9 * scale ? Math.floor(scale) : scale;
  canvas.style.width = `${(even * canvas.width) / devicePixelRatio}px`;
}
new ResizeObserver(arrange).observe(element("room"));

/** @param {number} width @param {number} height @param {Uint8Array<ArrayBuffer>} rgba */
export function draw(width, height, rgba) {
  if (canvas.width !== width) {
    Object.assign(canvas, { width, height });
    arrange();
  }
  const pixels = new Uint8ClampedArray(rgba.buffer, rgba.byteOffset, rgba.length);
  canvas.getContext("2d")?.putImageData(new ImageData(pixels, width, height), 0, 0);
}

/** @param {SeatState[]} seats */
export function showSeats(seats) {
  pods().forEach((pod, at) => {
    const { lamp = false, face, colour = "", cards } = seats[at] ?? {};
    const [picture, count] = /** @type {[HTMLImageElement, HTMLElement]} */ ([...pod.children]);
    const seat = text("seat", at + 1);
    const who = face ? [text(face.replace(/-.*/, ""))] : [];
    const held = cards == null ? [] : [text("cards", cards)];
    pod.setAttribute("aria-label", [seat, ...who, ...held].join(", "));
    pod.classList.toggle("lit", lamp);
    pod.classList.toggle("empty", !face);
    pod.style.setProperty("--player", colour);
    if (picture.src !== art(face ?? "nobody")) picture.src = art(face ?? "nobody");
    count.textContent = String(cards ?? "");
    for (const button of pod.querySelectorAll("button")) {
      button.setAttribute("aria-label", `${seat}: ${text(button.dataset.button ?? "")}`);
    }
  });
}

/** Shows which buttons are down. @param {[number, string][]} held */
export function showHeld(held) {
  for (const button of element("pods").querySelectorAll("button")) {
    const { seat, button: name } = button.dataset;
    const down = held.some((each) => each[0] === Number(seat) && each[1] === name);
    button.classList.toggle("down", down);
  }
}
