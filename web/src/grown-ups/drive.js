// Prepares the card in a drive. Python changes a copy of it, and this carries the files across.
import { report, Trouble } from "./messages.js";
import {
  accepted,
  emptyFolder,
  fetchOnDemand,
  getFile,
  moduleOf,
  putFile,
  putRecordings,
  workshop,
} from "./workshop.js";

const COPY = "/bootfs";
const PACKAGE = "/tmp/kakerlak.deb";
/** A card has some 450 files, and a few hundred more for each voice. */
const MOST_FILES = 5000;
/** Deep enough for voices/da/tomato.wav. */
const DEEPEST = 2;

/** The text for each of the browser's errors. @type {Record<string, string>} */
const TROUBLES = {
  NotAllowedError: "notAllowed",
  SecurityError: "notAllowed",
  NotFoundError: "cardGone",
  NotReadableError: "cardGone",
  QuotaExceededError: "cardFull",
  NoModificationAllowedError: "cardLocked",
};

/** Must be called from a click. */
export async function pickDrive() {
  try {
    const picked = await window.showDirectoryPicker?.({ id: "bootfs", mode: "readwrite" });
    return /** @type {FileSystemDirectoryHandle} */ (picked);
  } catch (error) {
    // Chromium reports a closed picker and a refused permission alike.
    const isClosed = error instanceof DOMException && error.name === "AbortError";
    throw isClosed ? new Trouble("noDrive") : explained(error);
  }
}

/**
 * @param {FileSystemDirectoryHandle} drive
 * @param {{ build: string, bus: string, language: string }} choices
 * @returns {Promise<Checked>}
 */
export async function prepareCard(drive, { build, bus, language }) {
  const python = await workshop();
  const card = moduleOf(python, "card");
  try {
    report("cardReading");
    await copyCard(drive, python);
    putFile(python, PACKAGE, await fetchOnDemand("kakerlak.deb"));
    const recordings = await putRecordings(python);
    /** @type {Prepared} */
    const { names } = accepted(card.prepare(COPY, PACKAGE, recordings, build, bus, language));
    for (const [done, name] of names.entries()) {
      report("cardWriting", done / names.length);
      await write(drive, name, getFile(python, `${COPY}/${name}`));
    }
    report("cardChecking");
    await copyCard(drive, python);
    return accepted(card.check(COPY, language));
  } catch (error) {
    throw explained(error);
  }
}

/** @param {unknown} error */
function explained(error) {
  if (!(error instanceof DOMException)) return error;
  const key = TROUBLES[error.name];
  return key ? new Trouble(key) : new Trouble("cardFailed", error.message);
}

/** @param {FileSystemDirectoryHandle} drive @param {import("./workshop.js").Python} python */
async function copyCard(drive, python) {
  const card = moduleOf(python, "card");
  emptyFolder(python, COPY);
  for (const [name] of await filesIn(drive, 0))
    putFile(python, `${COPY}/${name}`, new ArrayBuffer(0));
  if (!card.may_be_card(COPY)) throw new Trouble("notACard");
  for (const [name, handle] of await filesIn(drive, DEEPEST)) {
    const size = card.bytes_to_copy(name);
    const start = size ? (await handle.getFile()).slice(0, size) : new Blob();
    putFile(python, `${COPY}/${name}`, await start.arrayBuffer());
  }
}

/**
 * Adds a folder's files to `found`, by their paths.
 * @param {FileSystemDirectoryHandle} folder @param {number} depth
 * @param {Map<string, FileSystemFileHandle>} found
 */
async function filesIn(folder, depth, prefix = "", found = new Map()) {
  for await (const entry of folder.values()) {
    if (entry.kind === "file") found.set(prefix + entry.name, entry);
    else if (depth && !entry.name.startsWith(".")) {
      // Windows puts a folder on every card that nobody may open.
      await filesIn(entry, depth - 1, `${prefix}${entry.name}/`, found).catch(() => {});
    }
    if (found.size > MOST_FILES) throw new Trouble("notACard");
  }
  return found;
}

/**
 * Replaces a file in one step, as the browser writes a draft first, and reads it back.
 * @param {FileSystemDirectoryHandle} drive @param {string} path @param {Uint8Array<ArrayBuffer>} bytes
 */
async function write(drive, path, bytes) {
  const parts = path.split("/");
  const name = parts.pop() ?? "";
  let folder = drive;
  for (const part of parts) folder = await folder.getDirectoryHandle(part, { create: true });
  const handle = await folder.getFileHandle(name, { create: true });
  try {
    await new Blob([bytes]).stream().pipeTo(await handle.createWritable());
  } catch (error) {
    // A file that is new has been made already, with nothing in it.
    if (!(await handle.getFile()).size) await folder.removeEntry(name);
    throw error;
  }
  const kept = new Uint8Array(await (await handle.getFile()).arrayBuffer());
  if (kept.length !== bytes.length || kept.some((byte, at) => byte !== bytes[at])) {
    throw new Trouble("cardDamaged");
  }
}
