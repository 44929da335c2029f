// Knows which lines have been recorded.
import { forgetRecording, keepRecordings, listRecordings, readRecording } from "../recordings.js";
import built from "./built.js";
import { Trouble } from "./messages.js";

/** @type {import("../recordings.js").List} */
let list = {};

export async function readLibrary() {
  list = await listRecordings().catch(() => list);
}

/** @param {string} language @param {string} name */
export const isRecorded = (language, name) => Boolean(list[language]?.[name]);

/** Leaves out a line that the game no longer has. */
export function recordedLines() {
  return Object.keys(built.languages).flatMap((language) =>
    built.prompts
      .filter((it) => isRecorded(language, it.name))
      .map(({ name }) => ({ language, name })),
  );
}

/** Returns how many of the lines that a child needs are not recorded. @param {string} language */
export function countLacking(language) {
  const needed = built.prompts.filter(({ part }) => part === "words" || part === "essential");
  return needed.filter(({ name }) => !isRecorded(language, name)).length;
}

/** @param {Recording[]} recordings */
export async function keep(recordings) {
  list = await keepRecordings(recordings).catch(refused);
  navigator.storage?.persist?.().catch(() => {});
}

/** @param {string} language @param {string} name */
export async function forget(language, name) {
  list = await forgetRecording(language, name).catch(refused);
}

/** @param {string} language @param {string} name */
export const read = (language, name) => readRecording(language, name).catch(refused);

/** @returns {never} */
function refused() {
  throw new Trouble("notKept");
}
