// Draws the console's picture on a canvas, from the messages of stage_feed.py.

const CLEAR = 255;

/** @typedef {[x: number, y: number, width: number, height: number]} Box */
/**
 * @typedef {object} StageMessage
 * @property {[number, number]} size
 * @property {number[][]} [colours] Red, green and blue for each ink. All sprites follow anew.
 * @property {[number, number, number, string][]} sprites Number, width, height, inks in Base64.
 * @property {([sprite: number, x: number, y: number] | [ink: number, ...Box])[]} items Back to front.
 * @property {Box[]} touchable
 * @property {number[]} forget The sprites that will not be drawn again after this message.
 */

export class Stage {
  #canvas;
  #context;
  /** @type {number[][]} */
  #colours = [];
  /** @type {Map<number, HTMLCanvasElement>} */
  #sprites = new Map();
  /** @type {Box[]} */
  #touchable = [];

  /** @param {HTMLCanvasElement} canvas It gets the picture's own size, so scale it with CSS. */
  constructor(canvas) {
    this.#canvas = canvas;
    this.#context = contextOf(canvas);
  }

  /** @param {string} json */
  draw(json) {
    /** @type {StageMessage} */
    const message = JSON.parse(json);
    if (message.colours) {
      this.#colours = message.colours;
      for (const number of [...this.#sprites.keys()]) this.#forget(number);
    }
    for (const [number, width, height, inks] of message.sprites) {
      this.#sprites.set(number, this.#makeSprite(width, height, atob(inks)));
    }
    this.#paint(message);
    this.#touchable = message.touchable;
    for (const number of message.forget) this.#forget(number);
  }

  /**
   * Returns whether this pixel stands for a button or a choice.
   * @param {number} x
   * @param {number} y
   */
  touchable(x, y) {
    return this.#touchable.some(
      ([left, top, width, height]) => x >= left && x < left + width && y >= top && y < top + height,
    );
  }

  /** @param {StageMessage} message */
  #paint({ size, items }) {
    const canvas = this.#canvas;
    if (canvas.width !== size[0] || canvas.height !== size[1]) [canvas.width, canvas.height] = size;
    this.#fill(0, 0, 0, ...size);
    for (const item of items) {
      const sprite = item.length === 3 && this.#sprites.get(item[0]);
      if (sprite) this.#context.drawImage(sprite, item[1], item[2]);
      else if (item.length === 5) this.#fill(...item);
    }
  }

  /** @type {(ink: number, x: number, y: number, width: number, height: number) => void} */
  #fill(ink, x, y, width, height) {
    this.#context.fillStyle = `rgb(${this.#colours[ink]})`;
    this.#context.fillRect(x, y, width, height);
  }

  /** @type {(width: number, height: number, inks: string) => HTMLCanvasElement} */
  #makeSprite(width, height, inks) {
    const image = new ImageData(width, height);
    for (let pixel = 0; pixel < inks.length; pixel++) {
      const ink = inks.charCodeAt(pixel);
      if (ink === CLEAR) continue;
      image.data.set(this.#colours[ink] ?? [], 4 * pixel);
      image.data[4 * pixel + 3] = 255;
    }
    const sprite = Object.assign(document.createElement("canvas"), { width, height });
    contextOf(sprite).putImageData(image, 0, 0);
    return sprite;
  }

  /** @param {number} number */
  #forget(number) {
    // Safari frees a canvas's memory late, and has a limit, unless the canvas is emptied.
    Object.assign(this.#sprites.get(number) ?? {}, { width: 0, height: 0 });
    this.#sprites.delete(number);
  }
}

/** @param {HTMLCanvasElement} canvas */
function contextOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}
