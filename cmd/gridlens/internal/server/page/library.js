// The files that the user has opened, each with its puzzles.

import * as api from "./api.js";
import { catalog } from "./catalog.js";
import { unlocked } from "./dialogs.js";
import { redraw } from "./dom.js";
import { Grading } from "./grading.js";
import { warn } from "./notices.js";
import { begun, Puzzle } from "./puzzle.js";
import * as storage from "./storage.js";
import { badgeOf, counted } from "./wording.js";

/**
 * Files are read one after the other, so that many of them do not crowd the server.
 * @type {Promise<unknown>}
 */
let queue = Promise.resolve();

/** A picture, a booklet or some text. */
export class Item {
  /** @type {Puzzle[]} */
  puzzles = [];
  /** @type {{controller: AbortController, progress?: number} | undefined} */
  reading;

  /**
   * @param {Entry} entry
   * @param {File} file
   */
  constructor(entry, file) {
    this.entry = entry;
    /** @type {Source} */
    this.source = { file, password: "" };
    this.grading = new Grading(this);
  }

  /** @param {SavedPuzzle} saved */
  adopt(saved) {
    const index = this.puzzles.length;
    this.puzzles.push(new Puzzle(saved, this.source, (changed) => {
      this.keep(["puzzle", index], changed);
      this.#keepEntry();
    }));
    return index;
  }

  /**
   * @param {(string | number)[]} key
   * @param {unknown} value
   */
  keep(key, value) {
    if (entries.includes(this.entry)) storage.put(["part", this.entry.id, ...key], value);
  }

  #keepEntry() {
    const [only, second] = this.puzzles, doubtful = this.puzzles.filter(({ needsLook }) => needsLook).length;
    if (!only || !entries.includes(this.entry)) return;
    this.entry.summary = second ? counted(this.puzzles.length, "puzzle") + (doubtful ? `, ${doubtful} to look at` : "") : `${only.title} · ${badgeOf(only.status)[0]}`;
    storage.put(["entry", this.entry.id], Object.assign(this.entry, { time: Date.now() }));
  }

  /**
   * Reads the pages that have not been read yet.
   * @param {() => void} [found] is called at the first puzzle
   */
  read(found) {
    const { controller: { signal } } = (this.reading = { controller: new AbortController() });
    redraw();
    queue = queue.then(async () => {
      try {
        if (this.source.file.size > catalog.maxUpload) throw new Error(`it is larger than the limit of ${catalog.maxUpload / 2 ** 20} MiB`);
        await unlocked(this.source, () => this.#readPages(signal, found));
        this.entry.done = true;
      } catch (error) {
        if (!signal.aborted) warn(error, this.entry.name);
      }
      this.reading = undefined;
      if (this.puzzles.length) this.#keepEntry();
      else forget(this.entry);
      redraw();
    });
  }

  /**
   * @param {AbortSignal} signal
   * @param {() => void} [found]
   */
  async #readPages(signal, found) {
    const page = this.puzzles.at(-1)?.reading.record.page;
    let known = this.puzzles.filter(({ reading }) => reading.record.page === page).length;
    /**
     * Errors that come before any puzzle may be all that the file has to say.
     * @type {Result[]}
     */
    const waiting = [];
    const mode = this.entry.intent === "check" ? "check" : "";
    for await (const { progress, results } of api.open(this.source, { mode, pages: `${page ?? 1}-` }, signal)) {
      waiting.push(...results.filter(() => known-- <= 0));
      if (this.reading) this.reading.progress = progress;
      const first = this.puzzles.length === 0;
      if (waiting.length && (!first || waiting.some(({ record }) => record.puzzle || record.corners))) {
        if (first) this.keep(["file"], this.source.file);
        for (const saved of waiting.splice(0).map(begun)) this.keep(["puzzle", this.adopt(saved)], saved);
        this.#keepEntry();
        if (first) found?.();
      }
      redraw();
    }
    if (this.puzzles.length === 0) throw new Error(waiting[0]?.record.message ?? "no puzzle was found in it");
  }
}

/** @type {Entry[]} */
export const entries = await storage.all(["entry"]);

/**
 * Those that have been opened since the page was loaded.
 * @type {Map<string, Item>}
 */
export const items = new Map();

/**
 * @param {File} file
 * @param {Intent} intent
 */
export function add(file, intent) {
  const base = file.name.replace(/\.\w+$/, "") || "puzzle";
  let stem = base;
  for (let n = 2; entries.some((other) => other.stem === stem); n++) stem = `${base}-${n}`; // Every phone calls its shots "image".
  const id = crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36) ?? "";
  const item = new Item({ id, name: file.name, stem, intent, time: Date.now(), done: false, summary: "" }, file);
  entries.push(item.entry);
  items.set(id, item);
  return item;
}

/**
 * Returns an item from the storage, and goes on reading it if that was cut short.
 * @param {string} id
 */
export async function load(id) {
  const entry = entries.find((other) => other.id === id);
  if (!entry || items.has(id)) return items.get(id);
  const [[file], puzzles, [grading], sheets] = await Promise.all([
    storage.all(["part", id, "file"]), storage.all(["part", id, "puzzle"]), storage.all(["part", id, "grading"]), storage.all(["part", id, "sheet"]),
  ]);
  if (!file || items.has(id)) return items.get(id);
  const item = new Item(entry, file);
  for (const saved of puzzles) item.adopt(saved);
  item.grading.restore(grading, sheets);
  items.set(id, item);
  if (!entry.done) item.read();
  return item;
}

/** @param {Entry} entry */
export function forget(entry) {
  if (!entries.includes(entry)) return;
  items.get(entry.id)?.reading?.controller.abort();
  items.get(entry.id)?.grading.stop();
  items.delete(entry.id);
  entries.splice(entries.indexOf(entry), 1);
  storage.remove(["entry", entry.id]);
  storage.remove(["part", entry.id]);
  redraw();
}
