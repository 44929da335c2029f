// What outlasts the page: the save in IndexedDB, and the page's own choices in localStorage.

/** Sites in different folders of one host keep different saves. */
const NAME = `kakerlak ${new URL("..", import.meta.url).pathname}`;
const STORE = "save";

/** @type {IDBDatabase | undefined} Only once the save has been read, so that none is overwritten. */
let database;
/** @type {number | undefined} */
let revision;
/** @typedef {"kept" | "overtaken" | "notStored"} Outcome */
/** @type {Promise<Outcome>} */
let lastWrite = Promise.resolve("kept");

/**
 * Waits until no other tab has the save, and holds it for good. Returns whether it had to wait.
 * @param {() => void} onWait
 */
export async function takeSave(onWait) {
  /** @param {LockOptions} options @returns {Promise<void>} */
  const lock = (options) =>
    new Promise((taken, refused) => {
      navigator.locks.request(NAME, options, () => new Promise(() => taken())).catch(refused);
    });
  try {
    // After a reload, the page before may hold the lock for a moment longer.
    await lock({ signal: AbortSignal.timeout(1500) });
  } catch (error) {
    // With no locks, as over plain HTTP, `keepSave` still notices a second tab.
    if (!(error instanceof DOMException) || !/Timeout|Abort/.test(error.name)) return false;
    onWait();
    await lock({});
    return true;
  }
  return false;
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Rejects if storage is refused. @returns {Promise<SaveFiles>} */
export async function readSave() {
  const request = indexedDB.open(NAME);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  const opened = await result(request);
  const store = opened.transaction(STORE).objectStore(STORE);
  const [files, found] = await Promise.all(["files", "revision"].map((k) => result(store.get(k))));
  [database, revision] = [opened, found];
  return files ?? {};
}

/**
 * Stores all the files or none.
 * @param {SaveFiles} files
 * @returns {Promise<Outcome>}
 */
export function keepSave(files) {
  // Each write must know the revision that the one before it left.
  lastWrite = lastWrite.then(() => write(files)).catch(() => "notStored");
  return lastWrite;
}

/** Settles when the writes so far have. */
export const allKept = () => lastWrite;

/** @param {SaveFiles} files @returns {Promise<Outcome>} */
function write(files) {
  return new Promise((resolve) => {
    if (!database) throw new Error("the save was never read");
    const transaction = database.transaction(STORE, "readwrite");
    const store = transaction.objectStore(STORE);
    const stored = store.get("revision");
    const mine = Math.random();
    stored.onsuccess = () => {
      if (stored.result !== revision) return resolve("overtaken");
      try {
        store.put(files, "files");
        store.put(mine, "revision");
        transaction.oncomplete = () => {
          revision = mine;
          resolve("kept");
        };
      } catch {
        transaction.abort();
      }
    };
    transaction.onabort = () => resolve("notStored");
  });
}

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
