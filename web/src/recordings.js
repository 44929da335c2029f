// The family's recordings. The page for grown-ups makes them, and the game speaks with them.
import { NAME, openStore, result } from "./database.js";

const transact = openStore(`${NAME} voices`, "recordings");
const news = new BroadcastChannel(`${NAME} voices`);

/** The key of the list, which spares the game from reading every recording when it starts. */
const LIST = "list";
const WAV_HEADER = 44;
const BYTES_A_SECOND = 2 * 48000;

/** @typedef {Record<string, Record<string, number>>} List Seconds, by language and then by line. */

/** Rejects if storage is refused. @returns {Promise<List>} */
export async function listRecordings() {
  return (await transact("readonly", (store) => result(store.get(LIST)))) ?? {};
}

/** @param {string} language @param {string} name @returns {Promise<ArrayBuffer>} */
export function readRecording(language, name) {
  return transact("readonly", (store) => result(store.get([language, name])));
}

/** Stores all of them or none, and returns the new list. @param {Recording[]} recordings */
export function keepRecordings(recordings) {
  return change((store, list) => {
    for (const { language, name, wav } of recordings) {
      store.put(wav, [language, name]);
      const seconds = (wav.byteLength - WAV_HEADER) / BYTES_A_SECOND;
      list[language] = { ...list[language], [name]: seconds };
    }
  });
}

/** Returns the new list. @param {string} language @param {string} name */
export function forgetRecording(language, name) {
  return change((store, list) => {
    store.delete([language, name]);
    delete list[language]?.[name];
  });
}

/** Calls back when another tab has changed them. @param {() => void} listener */
export function onRecordingsChanged(listener) {
  news.addEventListener("message", listener);
}

/** @param {(store: IDBObjectStore, list: List) => void} edit */
async function change(edit) {
  const list = await transact("readwrite", async (store) => {
    /** @type {List} */
    const list = (await result(store.get(LIST))) ?? {};
    edit(store, list);
    store.put(list, LIST);
    return list;
  });
  news.postMessage("changed");
  return list;
}
