// @ts-check
// The browser's own databases: saved games with their pictures and note-pad marks, and the reader's word lists.

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Gives a function that runs `use` in one transaction, so that no other tab comes between what it reads and writes.
 * @template {string} Name
 * @param {string} name
 * @param {Name[]} storeNames
 * @param {(empty: IDBDatabase) => void} createStores
 * @returns {<T>(mode: IDBTransactionMode, use: (stores: Record<Name, IDBObjectStore>) => T | Promise<T>) => Promise<T>}
 */
function transactionsOn(name, storeNames, createStores) {
  /** @type {Promise<IDBDatabase> | undefined} */
  let database;

  async function open() {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () => createStores(request.result);
    const opened = await resultOf(request);
    opened.onversionchange = opened.onclose = () => {
      opened.close();
      database = undefined;
    };
    return opened;
  }

  return async (mode, use) => {
    database ??= open();
    const transaction = (await database).transaction(storeNames, mode);
    const committed = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const stores = /** @type {Record<Name, IDBObjectStore>} */ (
      Object.fromEntries(storeNames.map((store) => [store, transaction.objectStore(store)]))
    );
    const [result] = await Promise.all([(async () => use(stores))(), committed]);
    return result;
  };
}

export const inDatabase = transactionsOn("randolph-games", ["games", "pictures", "pads"], (empty) => {
  empty.createObjectStore("games", { keyPath: "id" }).createIndex("game", "game");
  empty.createObjectStore("pictures");
  empty.createObjectStore("pads");
});

export const inWordLists = transactionsOn("randolph-word-lists", ["lists"], (empty) =>
  empty.createObjectStore("lists"),
);

/**
 * The start of a sentence.
 * @param {unknown} error
 */
export function storageFault(error) {
  const full = error instanceof DOMException && error.name === "QuotaExceededError";
  return full ? "This browser's storage is full" : "This browser blocks storage";
}
