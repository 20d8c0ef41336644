// The answer sheets that are graded by a booklet.

import * as api from "./api.js";
import { catalog } from "./catalog.js";
import { unlocked } from "./dialogs.js";
import { redraw } from "./dom.js";
import { warn } from "./notices.js";
import * as storage from "./storage.js";

export class Grading {
  /** @type {SavedGrading} */
  #saved = { key: [], corrections: "", points: {} };
  /** @type {Sheet[]} */
  sheets = [];
  /** @type {AbortController | undefined} */
  running;
  #item;

  /** @param {import("./library.js").Item} item the booklet */
  constructor(item) {
    this.#item = item;
  }

  /**
   * @param {SavedGrading | undefined} saved
   * @param {Sheet[]} sheets
   */
  restore(saved, sheets) {
    this.#saved = saved ?? this.#saved;
    this.sheets = sheets;
  }

  /** The puzzles with what they are worth: as the user says, or the booklet, or else 1 each. */
  get key() {
    const { key, points } = this.#saved, stated = key.some((puzzle) => puzzle.points > 0);
    return key.map((puzzle) => ({ ...puzzle, points: points[puzzle.name] ?? (stated ? puzzle.points : 1) }));
  }

  /** A puzzle that is still in doubt must not judge anyone, so only the settled corrections count. */
  get #corrections() {
    return this.#item.puzzles
      .filter((puzzle) => (puzzle.edited || puzzle.work.reading > 0) && puzzle.solved && !puzzle.unsure && puzzle.record.corners)
      .map(({ record: { page, corners, title, puzzle } }) => JSON.stringify({ page, corners, title, puzzle })).join("\n");
  }

  /** Whether the booklet has been corrected since the sheets were graded. */
  get stale() {
    return this.#saved.key.length > 0 && this.#saved.corrections !== this.#corrections;
  }

  /** @param {Sheet} sheet */
  scores(sheet) {
    return this.key.flatMap((puzzle, index) => {
      const mark = sheet.marks?.find((other) => other.puzzle === index), decision = sheet.decisions[puzzle.name];
      const status = decision ?? mark?.record.status ?? "";
      return mark ? [{ sheet, puzzle, mark, status, decided: Boolean(decision), points: status === "right" ? puzzle.points : 0 }] : [];
    });
  }

  /**
   * @param {Sheet} sheet
   * @param {string} name of the puzzle
   * @param {string} status
   */
  decide(sheet, name, status) {
    sheet.decisions[name] = status;
    this.#keepSheet(sheet);
  }

  /**
   * @param {string} name
   * @param {number} points
   */
  setPoints(name, points) {
    if (points >= 0) this.#saved.points[name] = points;
    this.#item.keep(["grading"], this.#saved);
    redraw();
  }

  /** @param {File[]} files */
  add(files) {
    for (const file of files) {
      if (file.size > this.#room) warn(`with the booklet, it is larger than the limit of ${catalog.maxUpload / 2 ** 20} MiB`, file.name);
      else this.#keepSheet(/** @type {Sheet} */ (this.sheets[this.sheets.push({ id: (this.sheets.at(-1)?.id ?? 0) + 1, file, decisions: {} }) - 1]));
    }
    this.run();
  }

  /** @param {Sheet} sheet */
  remove(sheet) {
    this.sheets = this.sheets.filter((other) => other !== sheet);
    storage.remove(["part", this.#item.entry.id, "sheet", sheet.id]);
    redraw();
  }

  /** @param {Sheet} sheet */
  #keepSheet(sheet) {
    if (this.sheets.includes(sheet)) this.#item.keep(["sheet", sheet.id], sheet);
    redraw();
  }

  /** The bytes that one request has for sheets. */
  get #room() {
    const formBytes = 1 << 20;
    return catalog.maxUpload - this.#item.source.file.size - formBytes;
  }

  stop() {
    this.running?.abort();
  }

  /** Grades the sheets that wait. The server keeps nothing, so each request solves the booklet again, and takes all the sheets that fit. */
  async run() {
    if (this.running) return;
    const { signal } = (this.running = new AbortController()), corrections = this.#corrections;
    for (const sheet of this.stale ? this.sheets : []) this.#keepSheet(Object.assign(sheet, { marks: undefined }));
    redraw();
    try {
      for (;;) {
        let room = this.#room;
        const batch = this.sheets.filter(({ marks }) => !marks).filter(({ file }, i) => (room -= file.size) >= 0 || i === 0);
        if (batch.length === 0) break;
        await unlocked(this.#item.source, () => this.#grade(batch, corrections, signal));
      }
    } catch (error) {
      if (!signal.aborted) warn(error, this.#item.entry.name);
    }
    this.running = undefined;
    redraw();
  }

  /**
   * @param {Sheet[]} batch
   * @param {string} corrections
   * @param {AbortSignal} signal
   */
  async #grade(batch, corrections, signal) {
    /** @type {Marked[]} */
    const all = [];
    for await (const { key, marks = [], progress, error } of api.grade(this.#item.source, corrections, batch.map(({ file }) => file), signal)) {
      if (error) throw new Error(error);
      if (key) this.#item.keep(["grading"], Object.assign(this.#saved, { key, corrections }));
      all.push(...marks);
      for (const [index, sheet] of batch.entries()) {
        if (!sheet.marks && progress >= (index + 1) / batch.length) this.#keepSheet(Object.assign(sheet, { marks: all.filter((mark) => mark.sheet === index) }));
      }
    }
    if (batch.some(({ marks }) => !marks)) throw new Error("the grading was cut short; try again");
  }
}
