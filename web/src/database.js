// An IndexedDB store, in transactions that are tried again when the browser drops them.

/** Sites in different folders of one host keep their own things. */
export const NAME = `kakerlak ${new URL("..", import.meta.url).pathname}`;

/** Safari can leave a request unanswered for good. */
const PATIENCE_MS = 10_000;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
export function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Returns the function that runs a transaction on a database's one store.
 * @param {string} name @param {string} storeName
 */
export function openStore(name, storeName) {
  /** @type {IDBDatabase | undefined} */
  let database;

  async function connected() {
    if (!database) {
      const request = indexedDB.open(name);
      request.onupgradeneeded = () => request.result.createObjectStore(storeName);
      database = await result(request);
    }
    return database;
  }

  /**
   * Runs `work` in one transaction, and settles once that is stored. An iPad closes the connection
   * of a page in the background, so what fails is tried again on a new one.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore) => Promise<T>} work
   */
  return async function transact(mode, work) {
    /** @returns {Promise<T>} */
    const attempt = () =>
      new Promise((resolve, reject) => {
        setTimeout(reject, PATIENCE_MS);
        connected()
          .then(async (opened) => {
            const transaction = opened.transaction(storeName, mode);
            transaction.onabort = reject;
            const done = work(transaction.objectStore(storeName));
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
  };
}
