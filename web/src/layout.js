// Decides where the stage, the pods and the tools lie. It touches no element.
// It tries each way of placing the pods and the tools, and keeps the one with the largest stage.

/** The two shapes of a pod, in buttons. The style sheet has the same. */
const WIDE = { name: "wide", width: 4.26, height: 2.42 };
const TALL = { name: "tall", width: 3.14, height: 3.22 };
const ASPECT = 16 / 9;
const GAP = 6;
const TOOL = 54;
const TOOLS = 3 * TOOL;
const HELP = 30;
const LEAST_BUTTON = 48;
/** A pixel more of button is worth this many pixels of the stage's width. */
const BUTTON_WORTH = 0.5;
/** And a pixel by which the stage lies to one side costs this many. */
const OFF_CENTRE_COST = 0.6;
/** A pod in a corner is further from its player, which costs this share of the stage's width. */
const CORNER_COST = 0.12;

/**
 * @typedef {{ left: number, top: number, right: number, bottom: number }} Box
 * @typedef {typeof WIDE} Shape
 * @typedef {{ shape: Shape, pods: Box[], cost: number }} Seating
 * @typedef {Seating & { button: number, tools: Box, stage: Box }} Plan
 */

/** @param {number} left @param {number} top @param {number} width @param {number} height */
const box = (left, top, width, height) => ({
  left,
  top,
  right: left + width,
  bottom: top + height,
});

/** @param {Box} a @param {Box} b */
const overlap = (a, b) =>
  Math.min(a.right, b.right) + GAP > Math.max(a.left, b.left) + 0.01 &&
  Math.min(a.bottom, b.bottom) + GAP > Math.max(a.top, b.top) + 0.01;

/**
 * Puts each pod at its own edge. `along` is 0.5 for the middle, and 1 for its player's right.
 * @param {Box} room @param {number[]} sides @param {Shape} shape @param {number} button @param {number} along
 * @returns {Seating}
 */
function atEdges(room, sides, shape, button, along) {
  const [long, deep] = [shape.width * button, shape.height * button];
  const pods = sides.map((side) => {
    const [width, height] = side % 2 ? [deep, long] : [long, deep];
    const x = [along, 0, 1 - along, 1][side] ?? 0;
    const y = [1, along, 0, 1 - along][side] ?? 0;
    const [across, down] = [room.right - 2 * GAP - width, room.bottom - 2 * GAP - height];
    return box(GAP + x * across, GAP + y * down, width, height);
  });
  return { shape, pods, cost: along === 1 ? CORNER_COST : 0 };
}

/**
 * Puts the pods in rows along the bottom.
 * @param {Box} room @param {number} count @param {number} rows @param {number} button
 * @returns {Seating}
 */
function inRows(room, count, rows, button) {
  const columns = Math.ceil(count / rows);
  const [width, height] = [WIDE.width * button, WIDE.height * button];
  const pitch = Math.max(width + GAP, Math.min(1.2 * width, (room.right - GAP) / columns));
  const pods = Array.from({ length: count }, (_, at) => {
    const row = Math.floor(at / columns);
    const inRow = Math.min(columns, count - row * columns);
    const left = (room.right - width) / 2 + ((at % columns) - (inRow - 1) / 2) * pitch;
    return box(left, room.bottom - (rows - row) * (height + GAP), width, height);
  });
  return { shape: WIDE, pods, cost: 0 };
}

/** @param {Box} room @param {number[]} sides @param {number} button */
function seatings(room, sides, button) {
  if (sides.length > 1 && sides.every((side) => side === 0)) {
    return [1, 2, 3].map((rows) => inRows(room, sides.length, rows, button));
  }
  // In a corner, a pod leaves the whole width of an upright screen to the stage.
  const places = [0.5, 1];
  return [WIDE, TALL].flatMap((shape) =>
    places.map((at) => atEdges(room, sides, shape, button, at)),
  );
}

/** Returns the places that the tools may have, best first. @param {Box} room @param {Box[]} pods */
function toolPlaces(room, pods) {
  const [right, bottom] = [room.right - GAP, room.bottom - GAP];
  const corners = /** @param {number} w @param {number} h */ (w, h) => [
    box(right - w, GAP, w, h),
    box(right - w, bottom - h, w, h),
    box(GAP, bottom - h, w, h),
    box(GAP, GAP, w, h),
  ];
  const abovePods = pods.map(({ top }) => box(right - TOOLS, top - GAP - TOOL, TOOLS, TOOL));
  return [...corners(TOOLS, TOOL), ...corners(TOOL, TOOLS), ...abovePods];
}

/** Returns the largest stage that keeps clear of the others. @param {Box} room @param {Box[]} others */
function largestStage(room, others) {
  let best = { stage: box(0, 0, 0, 0), score: 0 };
  for (const left of [0, ...others.map((it) => it.right + GAP)]) {
    for (const right of [room.right, ...others.map((it) => it.left - GAP)]) {
      const inTheWay = others.filter((it) => overlap(it, { ...room, left, right }));
      for (const top of [0, ...inTheWay.map((it) => it.bottom + GAP)]) {
        const below = inTheWay.filter((it) => it.bottom + GAP > top);
        const bottom = Math.min(room.bottom, ...below.map((it) => it.top - GAP));
        const width = Math.min(right - left, (bottom - top) * ASPECT);
        const height = width / ASPECT;
        const x = Math.max(left, Math.min(right - width, (room.right - width) / 2));
        const y = (top + bottom - height) / 2;
        const score = width - OFF_CENTRE_COST * Math.abs((room.right - width) / 2 - x);
        if (score > best.score) best = { stage: box(x, y, width, height), score };
      }
    }
  }
  return best;
}

/**
 * @param {number} width @param {number} height
 * @param {number[]} sides Each pod's edge, in quarter turns clockwise from the bottom.
 * @param {boolean} keys Whether people play by keys, and have a line of help under the pods.
 * @returns {Plan | undefined} Nothing, for a window of no use.
 */
export function layOut(width, height, sides, keys) {
  const room = box(0, 0, width, height - (keys ? HELP : 0));
  /** @param {Box} it */
  const isInside = (it) => it.left >= 0 && it.top >= 0 && it.right <= width;
  // A tablet is slapped from further away than a phone.
  const tabletButton = Math.min(64, Math.floor(Math.min(width, height) / 13));
  const least = keys ? LEAST_BUTTON : Math.max(LEAST_BUTTON, tabletButton);
  /** @type {Plan | undefined} */
  let plan;
  let bestScore = 0;
  for (let button = keys ? 64 : least + 64; button >= 24; button -= 4) {
    if (button < least && plan) break;
    for (const seating of seatings(room, sides, button)) {
      const { pods } = seating;
      const clash = pods.some(
        (a, at) => !isInside(a) || pods.slice(at + 1).some((b) => overlap(a, b)),
      );
      for (const tools of clash ? [] : toolPlaces(room, pods)) {
        if (!isInside(tools) || pods.some((pod) => overlap(pod, tools))) continue;
        const { stage, score } = largestStage(room, [...pods, tools]);
        const worth = score * (1 - seating.cost) + BUTTON_WORTH * button;
        if (score > 0 && worth > bestScore + 0.5) {
          bestScore = worth;
          plan = { ...seating, button, tools, stage };
        }
      }
    }
  }
  return plan;
}
