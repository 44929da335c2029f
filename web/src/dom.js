// Finds and makes elements.

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const dialog = (id) => /** @type {HTMLDialogElement} */ (element(id));

/** Returns the address of a picture that the build has drawn. @param {string} name */
export const art = (name) => new URL(`art/${name}.png`, import.meta.url).href;

/**
 * Makes an element, as the last child of `parent`.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent @param {Tag} tag @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 */
export function add(parent, tag, properties) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

/** @param {Element} parent @param {string} name */
export function addPicture(parent, name) {
  return add(parent, "img", { src: art(name), alt: "", draggable: false });
}

/**
 * Gives a dialog the keys 1 to `most`. A dialog that has closed keeps the focus until the next frame.
 * @param {HTMLDialogElement} box @param {number} most @param {(digit: number) => void} onDigit
 */
export function takeDigits(box, most, onDigit) {
  box.onkeydown = (event) => {
    const digit = Number(event.key);
    if (!box.open || !(digit >= 1 && digit <= most)) return;
    event.preventDefault();
    onDigit(digit);
  };
}

/** Has the browser save a file. @param {Uint8Array<ArrayBuffer>} bytes @param {string} name */
export function download(bytes, name) {
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
