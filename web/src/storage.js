// What outlasts the page: the save in IndexedDB, and the page's own choices in localStorage.

/** Sites in different folders of one host keep different saves. */
const NAME = `kakerlak ${new URL("..", import.meta.url).pathname}`;
const STORE = "save";

/** Safari can leave a request unanswered for good. */
const PATIENCE_MS = 10_000;
/** Replaced saves lie under a key of their own, so that they are not written at every card. */
const ASIDE = /\.\w+-\d+\.db$/;

/** @type {IDBDatabase | undefined} */
let database;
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

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Runs `work` in one transaction, and settles once that is stored. An iPad closes the connection
 * of a page in the background, so what fails is tried again on a new one.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => Promise<T>} work
 */
async function transact(mode, work) {
  /** @returns {Promise<T>} */
  const attempt = () =>
    new Promise((resolve, reject) => {
      setTimeout(reject, PATIENCE_MS);
      connected()
        .then(async (opened) => {
          const transaction = opened.transaction(STORE, mode);
          transaction.onabort = reject;
          const done = work(transaction.objectStore(STORE));
          transaction.oncomplete = () => resolve(done);
          await done.catch(() => transaction.abort());
        })
        .catch(reject);
    });
  return attempt().catch(() => {
    database?.close();
    database = undefined;
    return attempt();
  });
}

async function connected() {
  if (!database) {
    const request = indexedDB.open(NAME);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    database = await result(request);
  }
  return database;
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
