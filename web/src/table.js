// Lays the table: the stage, the tools, and a pod for each seat.
import built from "./built.js";
import { add, addPicture, art, element } from "./dom.js";
import { layOut } from "./layout.js";
import { hasKeys, isPhone, podCount, sides } from "./seating.js";
import { setLabel, text } from "./texts.js";

const BUTTONS = ["tomato", "lettuce", "pepper", "cauliflower", "cockroach"];
const STAGE_WIDTH = 320;

const pods = () => /** @type {HTMLElement[]} */ ([...element("pods").children]);
/** How far the whole table is turned on the screen, in quarters clockwise. */
let turns = 0;

/** Makes the pods anew. */
export function setTable() {
  element("pods").replaceChildren();
  document.body.classList.toggle("keyboard", hasKeys);
  for (let seat = 1; seat <= podCount; seat++) {
    const pod = add(element("pods"), "section", { className: "pod" });
    pod.dataset.seat = String(seat);
    addPicture(pod, "nobody").className = "face";
    addPicture(add(pod, "button", { className: "stand-in", hidden: true }), "robot-head");
    for (const name of BUTTONS) {
      // The keys press these, so Tab has no business here.
      const button = add(pod, "button", { className: `button ${name}`, tabIndex: -1 });
      Object.assign(button.dataset, { seat, button: name });
      addPicture(button, name);
      addPicture(button, `${name}-down`);
      const key = Object.entries(built.keys).find(([, to]) => to[0] === seat && to[1] === name);
      add(button, "kbd", { textContent: key?.[0].at(-1) }).dataset.code = key?.[0];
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
    const letter = cap.dataset.code?.startsWith("Key") && letters?.get(cap.dataset.code);
    if (letter) cap.textContent = letter.toUpperCase();
  }
}

/**
 * A phone between two people keeps its ends, whichever way the browser has turned the page.
 * @param {boolean} isUpright
 */
function tableTurns(isUpright) {
  if (!isPhone || podCount === 1) return 0;
  if (isUpright) return 1;
  const angle = window.orientation ?? screen.orientation.angle;
  return (angle + 360) % 360 === 270 ? 2 : 0;
}

/** @param {HTMLElement} node @param {import("./layout.js").Box} box */
function centre(node, box, quarters = 0) {
  node.style.left = `${Math.round((box.left + box.right) / 2)}px`;
  node.style.top = `${Math.round((box.top + box.bottom) / 2)}px`;
  node.style.transform = `translate(-50%, -50%) rotate(${quarters / 4}turn)`;
}

function arrange() {
  const { clientWidth, clientHeight } = element("room");
  turns = tableTurns(clientWidth <= clientHeight);
  const [width, height] = turns % 2 ? [clientHeight, clientWidth] : [clientWidth, clientHeight];
  const shown = pods().filter((pod) => !pod.hidden);
  const edges = shown.map((pod) => sides()[Number(pod.dataset.seat) - 1] ?? 0);
  const plan = layOut(width, height, edges, hasKeys);
  if (!plan) return;
  const table = element("table");
  centre(table, { left: 0, top: 0, right: clientWidth, bottom: clientHeight }, turns);
  Object.assign(table.style, { width: `${width}px`, height: `${height}px` });
  table.style.setProperty("--button", `${plan.button}px`);
  table.dataset.shape = plan.shape.name;
  plan.pods.forEach((box, at) => void centre(shown[at] ?? table, box, edges[at]));
  const { tools, stage } = plan;
  centre(element("tools"), tools);
  element("tools").classList.toggle("column", tools.bottom - tools.top > tools.right - tools.left);
  // Whole device pixels keep the lines even, where that costs little room.
  const scale = ((stage.right - stage.left) * devicePixelRatio) / STAGE_WIDTH;
  const even = Math.floor(scale) > 0.96 * scale ? Math.floor(scale) : scale;
  const wide = (even * STAGE_WIDTH) / devicePixelRatio;
  centre(element("screen"), stage);
  element("screen").style.width = `${wide}px`;
}
new ResizeObserver(arrange).observe(element("room"));
addEventListener("orientationchange", arrange);

/** Returns the stage's pixel under a pointer. @param {MouseEvent} event @returns {[number, number]} */
export function stagePoint({ clientX, clientY }) {
  const { left, top, width, height } = element("screen").getBoundingClientRect();
  let [x, y] = [(clientX - left) / width, (clientY - top) / height];
  for (let turn = 0; turn < turns; turn++) [x, y] = [y, 1 - x];
  return [Math.floor(x * STAGE_WIDTH), Math.floor((y * STAGE_WIDTH * 9) / 16)];
}

/** @param {SeatState[]} seats */
export function showSeats(seats) {
  let moved = false;
  pods().forEach((pod, at) => {
    const { lamp = false, face, name = "", spare = false, mayLeave } = seats[at] ?? {};
    const [picture, standIn] = /** @type {[HTMLImageElement, HTMLElement]} */ ([...pod.children]);
    const seat = text("seat", { number: at + 1 });
    moved ||= pod.hidden !== spare;
    pod.hidden = spare;
    pod.setAttribute("aria-label", name ? `${seat}, ${name}` : seat);
    pod.classList.toggle("lit", lamp);
    pod.classList.toggle("empty", !face);
    if (picture.src !== art(face ?? "nobody")) picture.src = art(face ?? "nobody");
    standIn.hidden = !mayLeave;
    setLabel(standIn, text("standIn", { name }));
    for (const button of pod.querySelectorAll("button.button")) {
      button.setAttribute("aria-label", `${seat}: ${text(button.classList[1] ?? "")}`);
    }
  });
  if (moved) arrange();
}

/** Shows which buttons are down. @param {Switch[]} held */
export function showHeld(held) {
  for (const button of element("pods").querySelectorAll("button")) {
    const { seat, button: name } = button.dataset;
    const down = held.some((each) => each[0] === Number(seat) && each[1] === name);
    button.classList.toggle("down", down);
  }
}
