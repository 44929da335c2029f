// Exports the recordings as a zip, and loads such a zip or loose sound files.
import { download } from "../dom.js";
import { ask } from "../messages.js";
import { text } from "../texts.js";
import built from "./built.js";
import { speak, spoken } from "./languages.js";
import { isRecorded, keep } from "./library.js";
import { report, Trouble, whileBusy } from "./messages.js";
import {
  accepted,
  clipFrom,
  emptyFolder,
  getFile,
  moduleOf,
  putFile,
  putRecordings,
  soundWorkshop,
  workshop,
} from "./workshop.js";

const WORK = "/transfer";
const RATE = 48000;
/** No line is this long, and decoding more could use up a phone's memory. */
const LARGEST_SOUND = 25e6;
const LONGEST_SECONDS = 120;

export function exportRecordings() {
  return whileBusy(async () => {
    const python = await workshop();
    emptyFolder(python, WORK);
    moduleOf(python, "archive").export(await putRecordings(python), `${WORK}/voices.zip`);
    download(getFile(python, `${WORK}/voices.zip`), "voices.zip");
  });
}

/** Asks before it replaces any recording. @param {File[]} files @param {() => void} onKept */
export async function loadRecordings(files, onKept) {
  if (files.reduce((sum, file) => sum + file.size, 0) > built.mostBytes) {
    throw new Trouble("loadTooLarge");
  }
  const { recordings, details } = await whileBusy(() => readAll(files));
  if (!recordings.length) throw new Trouble("loadNothing", details);
  const fresh = recordings.filter(({ language, name }) => !isRecorded(language, name));
  const number = recordings.length - fresh.length;
  const answers = ["keepMine", "takeTheirs", "cancel"];
  const answer = number ? await ask(text("loadAsk", { number }), answers) : "keepMine";
  if (answer !== "keepMine" && answer !== "takeTheirs") return;
  const kept = answer === "keepMine" ? fresh : recordings;
  await keep(kept);
  // The overview must show what has come.
  if (!kept.some(({ language }) => language === spoken)) speak(kept[0]?.language ?? spoken);
  onKept();
  await ask(text("loaded", { number: kept.length }), ["dismiss"], { details, picture: "cheer" });
}

/** Returns the clips that the files hold, and a text that names the rest. @param {File[]} files */
async function readAll(files) {
  const python = await soundWorkshop();
  emptyFolder(python, WORK);
  for (const file of files)
    putFile(python, `${WORK}/chosen/${file.name}`, await file.arrayBuffer());
  /** @type {Found} */
  const { sounds, skipped } = accepted(
    moduleOf(python, "archive").look(`${WORK}/chosen`, `${WORK}/voices`, spoken),
  );
  /** @type {Recording[]} */
  const recordings = [];
  const unheard = [];
  for (const [done, [language, name, path]] of sounds.entries()) {
    report("loadBusy", done / sounds.length);
    await new Promise((resolve) => setTimeout(resolve));
    const wav = await clipOf(python, language, name, path);
    if (typeof wav === "string") unheard.push(path.split("/").at(-1));
    else recordings.push({ language, name, wav });
  }
  emptyFolder(python, WORK);
  const details = Object.entries({ skippedName: skipped, skippedSound: unheard })
    .filter(([, names]) => names.length)
    .map(([key, names]) => `${text(key)}\n${names.join(", ")}`);
  return { recordings, details: details.join("\n\n") };
}

/**
 * @param {import("./workshop.js").Python} python
 * @param {string} language @param {string} name @param {string} path
 */
async function clipOf(python, language, name, path) {
  const [takes, { buffer }] = [moduleOf(python, "takes"), getFile(python, path)];
  if (buffer.byteLength > LARGEST_SOUND) return "tooLong";
  const made = takes.from_wav(language, name, path);
  if (made) return clipFrom(made);
  const sound = await new OfflineAudioContext(1, 1, RATE).decodeAudioData(buffer).catch(() => {});
  if (!sound) return "heardNothing";
  if (sound.duration > LONGEST_SECONDS) return "tooLong";
  const channels = Array.from({ length: sound.numberOfChannels }, (_, at) =>
    sound.getChannelData(at),
  );
  putFile(python, `${WORK}/samples`, await new Blob(channels).arrayBuffer());
  return clipFrom(takes.from_samples(language, name, RATE, `${WORK}/samples`, channels.length));
}
