// The browser's own storage. Keys are lists, so that all of one file's parts share a beginning.

import { warn } from "./notices.js";

/** @typedef {(string | number)[]} Key */

/** @type {Promise<IDBDatabase>} */
const database = new Promise((resolve, reject) => {
  const request = indexedDB.open("gridlens", 1);
  request.onupgradeneeded = () => request.result.createObjectStore("work");
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

/**
 * Without storage the page still works, and says what is at stake.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} ask
 * @returns {Promise<T | undefined>}
 */
async function use(mode, ask) {
  try {
    const transaction = (await database).transaction("work", mode), request = ask(transaction.objectStore("work"));
    if (mode === "readwrite") transaction.commit(); // A reload may come at once. A read that is committed can end before its result is there.
    return await new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  } catch {
    warn("this browser's storage is full or switched off, so your work will be lost when you leave; download it, or clear some recent puzzles");
    return undefined;
  }
}

/** @param {Key} start */
const under = (start) => IDBKeyRange.bound(start, [...start, []]);

/**
 * @param {Key} key
 * @param {unknown} value
 */
export const put = (key, value) => use("readwrite", (store) => store.put(value, key));

/**
 * @param {Key} start
 * @returns {Promise<any[]>} in the order of their keys
 */
export const all = async (start) => (await use("readonly", (store) => store.getAll(under(start)))) ?? [];

/** @param {Key} start */
export const remove = (start) => use("readwrite", (store) => store.delete(under(start)));
