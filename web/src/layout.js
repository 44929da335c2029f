// Decides where the picture, the pods and the tools lie. It touches no element.

/** As many pods as there are seats, in a row, with their keys on them. */
export const KEYBOARD = 6;

/** A pod's size, in buttons. The style sheet has the same. */
const POD = { width: 4.6, height: 2.55 };
/** Quarter turns of each pod, by the number of pods. Python seats the players alike. */
const TURNS = [[], [0], [0, 2], [0, 1, 2], [0, 1, 2, 3]];
const GAP = 10;
const TOOL = 54;
const HELP = 44;
const BEZEL = 12;

/**
 * @typedef {{ x: number, y: number, turns: number }} Place A centre, and quarter turns clockwise.
 * @typedef {{ left: number, top: number, right: number, bottom: number }} Room
 * @typedef {{ width: number, height: number, button: number, pods: Place[], room: Room, tools: Place, column: boolean }} Plan
 */

/** @param {number} width @param {number} height @param {number} pods @returns {Plan} */
function around(width, height, pods) {
  const sides = pods > 2 ? 2 : 0;
  const button = Math.min(
    (width - 2 * GAP) / (POD.width + sides * POD.height + sides * 0.3),
    height / (pods > 1 ? 10.2 : 7),
    110,
  );
  const depth = POD.height * button + 2 * GAP;
  const places = [
    { x: width / 2, y: height - depth / 2 },
    { x: depth / 2, y: height / 2 },
    { x: width / 2, y: depth / 2 },
    { x: width - depth / 2, y: height / 2 },
  ];
  const edge = sides ? depth : GAP;
  const room = { left: edge, right: width - edge, top: depth, bottom: height - depth };
  const inCorner = (width - POD.width * button) / 2 > 3 * TOOL + 2 * GAP;
  let tools = { x: width - 1.5 * TOOL - GAP, y: height - TOOL / 2 - GAP, turns: 0 };
  if (pods === 1) {
    room.top = TOOL + 2 * GAP;
    tools.y = room.top / 2;
  } else if (!inCorner) {
    room.bottom -= TOOL;
    tools = { x: width / 2, y: room.bottom + TOOL / 2, turns: 0 };
  }
  const placed = (TURNS[pods] ?? []).map((turns) => ({ x: 0, y: 0, ...places[turns], turns }));
  return { width, height, button, pods: placed, room, tools, column: false };
}

/** One pod to the right of the picture. @param {number} width @param {number} height @returns {Plan} */
function beside(width, height) {
  const button = Math.min((0.42 * width) / POD.width, (height - TOOL - 4 * GAP) / POD.height, 110);
  const x = width - GAP - (POD.width * button) / 2;
  const room = { left: GAP, right: 2 * x - width, top: GAP, bottom: height - GAP };
  const pods = [{ x, y: (height + TOOL + GAP) / 2, turns: 0 }];
  const tools = { x: width - 1.5 * TOOL - GAP, y: GAP + TOOL / 2, turns: 0 };
  return { width, height, button, pods, room, tools, column: false };
}

/** Six pods beneath the picture. @param {number} width @param {number} height @returns {Plan} */
function row(width, height) {
  const columns = width > 1.25 * height ? 6 : 3;
  const rows = KEYBOARD / columns;
  const button = Math.min(((width - GAP) / columns - GAP) / POD.width, height / (8 + 3 * rows));
  const [across, down] = [POD.width * button + GAP, POD.height * button + 2 * GAP];
  const pods = Array.from({ length: KEYBOARD }, (_, at) => ({
    x: width / 2 + ((at % columns) - (columns - 1) / 2) * across,
    y: height - (rows - Math.floor(at / columns) - 0.5) * down,
    turns: 0,
  }));
  const edge = TOOL + 2 * GAP;
  const room = { left: edge, right: width - edge, top: GAP, bottom: height - rows * down - HELP };
  const tools = { x: width - edge / 2, y: GAP + 1.5 * TOOL, turns: 0 };
  return { width, height, button, pods, room, tools, column: true };
}

/**
 * Returns the plan, with the picture's centre and width. `turned` says that the whole table lies
 * across the screen, as a phone between two people does, whichever way it was last held.
 * @param {number} width @param {number} height @param {number} pods
 * @param {number} aspect The picture's width over its height.
 */
export function layOut(width, height, pods, aspect) {
  /** @param {Plan} plan */
  const judged = (plan, turned = false) => {
    const { left, right, top, bottom } = plan.room;
    const wide = Math.max(
      1,
      Math.min(right - left - 2 * BEZEL, (bottom - top - 2 * BEZEL) * aspect),
    );
    const picture = { x: (left + right) / 2, y: (top + bottom) / 2, turns: 0, width: wide };
    return { ...plan, picture, turned, score: (wide * plan.button) / (turned ? 1.6 : 1) };
  };
  if (pods === KEYBOARD) return judged(row(width, height));
  const usual = judged(around(width, height, pods));
  const other =
    pods === 1 ? judged(beside(width, height)) : judged(around(height, width, pods), true);
  return other.score > usual.score ? other : usual;
}
