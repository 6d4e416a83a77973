// @ts-check
// The browser's own database of saved games, their pictures, and note-pad marks.

const STORE_NAMES = ["games", "pictures", "pads"];

/** @typedef {{ games: IDBObjectStore, pictures: IDBObjectStore, pads: IDBObjectStore }} Stores */

/** @type {Promise<IDBDatabase> | undefined} */
let database;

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

async function openDatabase() {
  const request = indexedDB.open("randolph-games", 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("games", { keyPath: "id" }).createIndex("game", "game");
    request.result.createObjectStore("pictures");
    request.result.createObjectStore("pads");
  };
  const opened = await resultOf(request);
  opened.onversionchange = opened.onclose = () => {
    opened.close();
    database = undefined;
  };
  return opened;
}

/**
 * One transaction, so that no other tab comes between what `use` reads and what it writes.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(stores: Stores) => T | Promise<T>} use
 * @returns {Promise<T>}
 */
export async function inDatabase(mode, use) {
  database ??= openDatabase();
  const transaction = (await database).transaction(STORE_NAMES, mode);
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const [games, pictures, pads] = STORE_NAMES.map((name) => transaction.objectStore(name));
  const [result] = await Promise.all([(async () => use({ games, pictures, pads }))(), committed]);
  return result;
}

/**
 * The start of a sentence.
 * @param {unknown} error
 */
export function storageFault(error) {
  const full = error instanceof DOMException && error.name === "QuotaExceededError";
  return full ? "This browser's storage is full" : "This browser blocks storage";
}
