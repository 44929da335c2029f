// What outlasts the page: the save in IndexedDB, and the page's own choices in localStorage.
import { NAME, openStore, result } from "./database.js";

const transact = openStore(NAME, "save");

/** Replaced saves lie under a key of their own, so that they are not written at every card. */
const ASIDE = /\.\w+-\d+\.db$/;

/** @type {Set<unknown>} The revision that was read, and those that this page may have stored. */
let ours = new Set();
/** The names of the replaced saves that are stored. */
let storedAside = "";
/** @typedef {"kept" | "overtaken" | "notStored"} Outcome */
/** @type {Promise<Outcome>} */
let lastWrite = Promise.resolve("kept");

/**
 * Waits until no other tab has the save, and holds it for good. Returns whether it had to wait.
 * @param {() => void} onWait
 */
export async function takeSave(onWait) {
  /** @param {LockOptions} options @returns {Promise<boolean>} */
  const lock = (options) =>
    new Promise((tell, refused) => {
      /** @param {Lock | null} held */
      const hold = (held) => (held ? new Promise(() => tell(true)) : tell(false));
      navigator.locks.request(NAME, options, hold).catch(refused);
    });
  try {
    // After a reload, the page before may hold the lock for a moment longer.
    for (let tries = 0; tries < 10; tries++) {
      if (await lock({ ifAvailable: true })) return false;
      await new Promise((done) => setTimeout(done, 150));
    }
  } catch {
    // With no locks, as over plain HTTP, `keepSave` still notices a second tab.
    return false;
  }
  onWait();
  return lock({});
}

/** Rejects if storage is refused. @returns {Promise<SaveFiles>} */
export async function readSave() {
  const keys = ["files", "aside", "revision"];
  const [files, aside, revision] = await transact("readonly", (store) =>
    Promise.all(keys.map((key) => result(store.get(key)))),
  );
  ours = new Set([revision]);
  storedAside = Object.keys(aside ?? {}).join();
  return { ...aside, ...files };
}

/**
 * Stores all the files or none. It never writes over a save that this page has not read.
 * @param {() => string[]} list
 * @param {(name: string) => Uint8Array} read
 * @returns {Promise<Outcome>}
 */
export function keepSave(list, read) {
  /** @param {string[]} names */
  const contents = (names) => Object.fromEntries(names.map((name) => [name, read(name)]));
  const revision = Math.random();
  /** @param {IDBObjectStore} store */
  const write = async (store) => {
    const stored = await result(store.get("revision"));
    // With no revision, the browser has cleared the site's data, and all is stored anew.
    if (stored !== undefined && !ours.has(stored)) return undefined;
    const names = list();
    const aside = names.filter((name) => ASIDE.test(name));
    ours = new Set([stored, revision]);
    store.put(contents(names.filter((name) => !ASIDE.test(name))), "files");
    if (stored === undefined || aside.join() !== storedAside) store.put(contents(aside), "aside");
    store.put(revision, "revision");
    return aside.join();
  };
  // Each write must know the revision that the one before it left.
  lastWrite = lastWrite.then(async () => {
    try {
      const aside = await transact("readwrite", write);
      if (aside === undefined) return "overtaken";
      storedAside = aside;
      return "kept";
    } catch {
      return "notStored";
    }
  });
  return lastWrite;
}

/** Settles when the writes so far have. */
export const allKept = () => lastWrite;

/** @param {string} key */
export function recall(key) {
  try {
    return localStorage.getItem(`${NAME} ${key}`);
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value */
export function remember(key, value) {
  try {
    localStorage.setItem(`${NAME} ${key}`, String(value));
  } catch {
    // The choice still holds until the page is closed.
  }
}
