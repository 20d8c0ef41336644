// The one model of a puzzle. The board, the hints and the downloads are all derived from its present work.

import * as api from "./api.js";
import { genreOf } from "./catalog.js";
import { carried, correctedCells, fitted } from "./corrections.js";
import { unlocked } from "./dialogs.js";
import { redraw } from "./dom.js";
import { between, distance, has, same, without } from "./geometry.js";
import { moved, placement, withLane } from "./lanes.js";
import { blankGrid, size, tokenAt, withFields } from "./spec.js";
import { sentence } from "./wording.js";

const longestHistory = 300;
/** Ending a request costs the server a worker process, so one that is out of date gets this many milliseconds to finish. */
const grace = 300;

/**
 * Returns a reading's puzzle, or an empty board of its size.
 * @param {Result} reading
 * @returns {Spec}
 */
function specOf({ record, mesh }) {
  const points = mesh?.Points;
  return withFields(record.puzzle ?? { genre: "", grid: points ? blankGrid(points.length - 1, (points[0]?.length ?? 1) - 1) : [] }, {});
}

/** @type {(reading: Result) => SavedPuzzle} */
export function begun(reading) {
  const spec = specOf(reading);
  return { readings: [reading], at: 0, history: [{ reading: 0, spec, read: spec, lanes: [], loose: [], settled: [], trusted: false, marks: reading.marks ?? [] }] };
}

export class Puzzle {
  /**
   * The last board that the server drew. It stands in while the next is on its way.
   * @type {View | undefined}
   */
  #sketch;
  /** @type {{need: string, controller: AbortController} | undefined} */
  #request;
  /** @type {{need: string, text: string} | undefined} */
  #failure;
  /** @type {WeakMap<Work, Doubt[]>} */
  #doubts = new WeakMap();
  #asking = false;
  #saved; #source; #keep;

  /**
   * @param {SavedPuzzle} saved
   * @param {Source} source
   * @param {(saved: SavedPuzzle) => void} keep
   */
  constructor(saved, source, keep) {
    this.#saved = saved;
    this.#source = source;
    this.#keep = keep;
  }

  get work() {
    return /** @type {Work} */ (this.#saved.history[this.#saved.at]);
  }

  get reading() {
    return /** @type {Result} */ (this.#saved.readings[this.work.reading]);
  }

  get title() {
    const { title, page } = this.reading.record;
    return title ?? genreOf(this.work.spec)?.title ?? (page ? `Page ${page}` : "Puzzle");
  }

  /** Whether the user has changed the reading, or vouched for any of it. */
  get edited() {
    const { spec, trusted, settled } = this.work;
    return trusted || settled.length > 0 || !same(spec, specOf(this.reading));
  }

  /** Whether the reading judged an answer on paper. Its puzzle is then sound, but comes without its solution. */
  get #judged() {
    const { status, written } = this.reading.record;
    return ["right", "partial", "wrong", "blank"].includes(status) || (status === "unreadable" && Boolean(written));
  }

  /** The verdict on the paper, for as long as the board shows just what was read there. */
  get verdict() {
    return this.#judged && !this.edited && same(this.work.marks, this.reading.marks ?? []) ? this.reading.record : undefined;
  }

  /** What the present clues come to, once that is known. A reply is kept under the clues that it is for, so a late one cannot pass for it. */
  get outcome() {
    const { solved } = this.#saved;
    if (this.work.reread) return undefined;
    if (!this.edited && !this.#judged) return this.reading;
    return solved?.spec === JSON.stringify(this.work.spec) ? solved.result : undefined;
  }

  get solved() {
    return this.outcome?.record.status === "unique";
  }

  /** @returns {View} */
  get view() {
    const { photo, around, drawn } = this.reading.view ?? {};
    return { ...(this.outcome?.view ?? { ...(this.#sketch ?? this.reading.view), answer: undefined, puzzlink: undefined, penpa: undefined }), photo, around, drawn };
  }

  get placement() {
    return placement(this.reading, this.work);
  }

  /** The places of the reading that are still in doubt. */
  get doubts() {
    const work = this.work, { record, marks = [] } = this.reading;
    if (work.trusted || !record.doubts) return [];
    let open = this.#doubts.get(work);
    if (!open) {
      const settled = [...work.settled, ...correctedCells(work.read, work.spec), ...(this.#judged ? without(work.marks, ...marks).map(({ cell }) => cell) : [])];
      open = work.lanes.reduce((doubts, lane) => doubts.flatMap((doubt) => moved(doubt.cell, lane).map((cell) => ({ ...doubt, cell }))), record.doubts)
        .filter(({ cell }) => !has(settled, cell));
      this.#doubts.set(work, open);
    }
    return open;
  }

  /** Whether clues may be missing or misread in places that nobody has looked at. Solving does not prove otherwise. */
  get unsure() {
    const { status, page, doubts = [], message = "" } = this.reading.record;
    if (this.work.trusted || this.#judged) return false;
    const unplaced = Boolean(page) && ["unreadable", "unsupported", "answered"].includes(status) && (doubts.length === 0 || /cut off|hides|blurred/.test(message));
    return unplaced || this.doubts.length > 0;
  }

  /** A record's status, or one of the page's own that badgeOf knows. */
  get status() {
    const record = this.verdict ?? this.outcome?.record;
    if (!record) return "pending";
    if (record.status === "unreadable" && record.doubts?.some(({ message }) => message.includes("cut off"))) return "cut";
    return record.status === "unique" && this.unsure ? "doubted" : record.status;
  }

  get needsLook() {
    return !["unique", "answered", "right", "partial", "blank"].includes(this.status);
  }

  /** The present state as a record. */
  get record() {
    const { title, page, corners, max_points, author, rules, written } = this.reading.record, { spec, lanes } = this.work;
    const { status = "read", message, solution, objective } = this.outcome?.record ?? {};
    const doubts = this.#judged ? [] : this.doubts.map(({ cell, choices, message }) => ({ cell, choices, message }));
    return /** @type {PuzzleRecord} */ ({
      format: 1, title, page, status, message, corners: lanes.length ? undefined : corners, max_points, author, rules,
      puzzle: spec.genre ? spec : undefined, solution, objective, written: lanes.length ? undefined : written,
      doubts: doubts.length ? doubts : undefined, edited: this.edited || undefined,
    });
  }

  get busy() {
    return this.#asking || this.#request !== undefined;
  }

  get failure() {
    return this.#failure?.text;
  }

  /** @param {Partial<Work>} change */
  change(change) {
    const old = this.work, work = { ...old, said: undefined, ...change };
    if (same(work, old)) return;
    if (!change.marks) work.marks = old.marks.filter(({ cell, token }) => !token || tokenAt(old.spec, cell) === tokenAt(work.spec, cell));
    this.#saved.history = [...this.#saved.history.slice(0, this.#saved.at + 1), work].slice(-longestHistory);
    this.#go(this.#saved.history.length - 1);
  }

  /**
   * Returns the way to undo (-1) or redo (1), if there is one.
   * @param {number} steps
   */
  travel(steps) {
    return this.#saved.history[this.#saved.at + steps] && (() => this.#go(this.#saved.at + steps));
  }

  /**
   * A picture is read again, since the rules decide what its marks mean.
   * @param {Pick<Partial<Spec>, "genre" | "variants" | "optimize">} rules
   */
  setRules(rules) {
    const { spec, read, marks, reread } = this.work, { genre } = rules;
    this.change({
      spec: fitted(withFields(spec, rules)), read: fitted(withFields(read, rules)), marks: genre ? [] : marks,
      reread: !this.reading.record.page ? undefined : genre ? "genre" : reread === "check" ? reread : "rules",
    });
  }

  /** @param {number} at */
  #go(at) {
    this.#saved.at = at;
    this.#keep(this.#saved);
    this.refresh();
  }

  /** Names what the server must yet be asked. */
  get #need() {
    const { spec, reread } = this.work;
    return reread ? JSON.stringify([reread, spec.genre, spec.variants, spec.optimize]) : this.outcome ? "" : JSON.stringify(spec);
  }

  /** Brings the outcome up to date, with one request at a time. */
  async refresh() {
    this.#failure = undefined;
    redraw();
    const running = this.#request;
    if (running) return void setTimeout(() => running.need !== this.#need && running.controller.abort(), grace);
    for (let need; (need = this.#need) && need !== /** @type {{need: string} | undefined} */ (this.#failure)?.need; ) {
      const { controller: { signal } } = (this.#request = { need, controller: new AbortController() });
      try {
        await (this.work.reread ? this.#reread(need, signal) : this.#solve(need, signal));
        this.#keep(this.#saved);
      } catch (error) {
        if (need === this.#need && !signal.aborted) this.#failure = { need, text: sentence(error) };
      }
      this.#request = undefined;
      redraw();
    }
  }

  /**
   * Drawing comes first, because solving may take long.
   * @param {string} spec
   * @param {AbortSignal} signal
   */
  async #solve(spec, signal) {
    const source = api.textSource(`{"puzzle":${spec}}`);
    let [result] = await api.boards(source, { mode: "draw" }, signal);
    this.#sketch = result.view;
    redraw();
    if (spec !== this.#need) return;
    if (result.record.status === "read") [result] = await api.boards(source, {}, signal);
    if (spec === this.#need) this.#saved.solved = { spec, result };
  }

  /**
   * @param {string} need
   * @param {AbortSignal} signal
   */
  async #reread(need, signal) {
    const old = this.reading.record, { spec: { genre, variants, optimize }, reread } = this.work;
    const options = {
      pages: String(old.page), genre, variant: String(variants ?? ""), optimize: String(optimize === true),
      headings: String(reread !== "rules"), mode: reread === "check" || this.#judged ? "check" : "",
    };
    /** @param {PuzzleRecord} record */
    const middle = ({ corners: [a = [0, 0], , b = a] = [] }) => between(a, b);
    const boards = await unlocked(this.#source, () => api.boards(this.#source, options, signal));
    const [fresh] = boards.sort((a, b) => distance(middle(a.record), middle(old)) - distance(middle(b.record), middle(old)));
    if (need !== this.#need) return;
    const work = this.work, [first = middle(old)] = old.corners ?? [];
    if (distance(middle(fresh.record), middle(old)) > distance(first, middle(old))) { // Only its neighbours were found.
      this.#saved.history[this.#saved.at] = { ...work, reread: undefined };
      return;
    }
    // A title may name the old genre.
    const { title, max_points, author, rules } = reread === "genre" && old.puzzle ? { ...old, title: undefined, rules: undefined } : old;
    fresh.record = { ...fresh.record, title, max_points, author, rules };
    const fits = same(size(specOf(fresh)), size(specOf(this.reading))), lanes = fits ? work.lanes : [];
    let read = lanes.reduce(withLane, specOf(fresh));
    if (!fresh.record.puzzle && reread !== "check") read = fits ? work.read : { ...read, genre };
    if (reread === "rules" && !(same(read.variants, variants) && read.optimize === optimize)) read = fitted(withFields(read, { variants, optimize }));
    this.#saved.history[this.#saved.at] = {
      reading: this.#saved.readings.push(fresh) - 1, read, spec: carried(work.read, work.spec, read), lanes, loose: [], trusted: false,
      settled: fits ? work.settled : [], marks: fits && work.marks.length ? work.marks : lanes.length ? [] : fresh.marks ?? [],
    };
  }

  /**
   * A hint's marks join the solver's own. A nudge and a check add none.
   * @param {"hint" | "nudge" | "check"} question
   */
  async ask(question) {
    const work = this.work, verdict = this.verdict;
    if (this.#asking) return;
    if (verdict && (question === "check" || ["right", "wrong"].includes(verdict.status))) return this.change({ said: undefined });
    this.#asking = true;
    this.#failure = undefined;
    redraw();
    try {
      const marks = work.marks.filter(({ cell, token }) => !(token && has(work.spec.split, cell) && !/^[^./]+\/[^./]+$/.test(token))); // Half a pair says nothing yet.
      const advice = await api.hint(work.spec, marks), said = saying(question, question === "nudge" ? advice.nudge : advice, marks.length);
      const step = said.step ?? [], kept = work.marks.filter(({ cell, token }) => !token || !step.some((mark) => mark.token && same(mark.cell, cell)));
      if (work === this.work) this.change({ said, marks: [...kept, ...step] });
    } catch (error) {
      this.#failure = { need: "", text: sentence(error) };
    }
    this.#asking = false;
    redraw();
  }
}

/**
 * @param {"hint" | "nudge" | "check"} question
 * @param {Advice} advice
 * @param {number} marks how many have been made
 * @returns {Said}
 */
function saying(question, { status, message, hint, argument }, marks) {
  if (status === "complete") return { tone: "good", text: "The marks on the board are complete and right." };
  if (status === "mistake") return { tone: "bad", text: sentence(message), [hint?.mistakes ? "mistakes" : "look"]: hint?.look };
  if (status !== "step") return { tone: "warn", text: sentence(message) };
  if (question === "check") return { tone: "note", text: marks ? "The marks on the board are right so far, but some are still to come." : "Nothing is marked on the board yet." };
  /** @type {Cell[]} */
  const named = [...[message, argument].join().matchAll(/row (\d+), column (\d+)/g)].map(([, row, col]) => [Number(row) - 1, Number(col) - 1]);
  const look = named.reduce((all, cell) => (has(all, cell) ? all : [...all, cell]), hint?.look ?? []);
  return { tone: "good", text: sentence(message), argument, look, step: hint?.marks };
}
