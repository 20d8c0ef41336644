import * as api from "./api.js";
import { download, find, sentence } from "./dom.js";
import { Editor } from "./editor.js";
import { clueHighlights, frames, Pane, union } from "./pane.js";
import { locate, size } from "./spec.js";

/** @type {Record<string, string>} */
const badges = {
  unique: "One solution", multiple: "Several solutions", none: "No solution", timeout: "Out of time",
  answered: "Already answered", unsupported: "Unknown rules", unreadable: "Hard to read", error: "Problem",
};

/** @param {Clue[]} [clues] */
function nameClues(clues = []) {
  const placed = clues.filter(({ cells }) => cells);
  const highlighted = placed.length > 1 ? `${placed.length} highlighted clues` : placed[0] && `highlighted ${placed[0].kind}`;
  return [highlighted, ...clues.filter(({ cells }) => !cells).map(({ kind }) => kind)].filter(Boolean).map((name) => `the ${name}`).join(", ");
}

/** One puzzle, with its hints, answer, corrections and downloads. */
export class Card {
  /** @type {Result[]} */
  #history = [];
  /** @type {Advice | undefined} */
  #advice;
  #revealed = false;
  #editing = false;
  #failure = "";
  /** The latest request; an answer to an earlier one is dropped. */
  #ticket = 0;
  #source; #catalog; #editor; #original; #clean;

  /**
   * @param {Result} result
   * @param {Source} source
   * @param {Catalog} catalog
   */
  constructor(result, source, catalog) {
    this.result = result;
    this.#source = source;
    this.#catalog = catalog;
    this.element = find(document.importNode(find(document, "#card", HTMLTemplateElement).content, true), ".card", HTMLElement);
    this.#editor = new Editor(this.#part(".editor"), catalog, {
      record: () => this.result.record,
      solve: (spec, settled) => this.#replace(() => this.#solve(spec, settled)),
      changeRules: (spec) => this.#replace(() => this.#changeRules(spec)),
      redraw: () => this.#show(),
    });
    this.#original = new Pane(this.#part(".original .pane"), (x, y) => this.#tap(x, y));
    this.#clean = new Pane(this.#part(".clean .pane"), (x, y) => this.#tap(x, y));
    this.#clean.element.onkeydown = (event) => {
      if (this.#editing) this.#editor.press(event);
    };
    this.#part(".cell-form").onkeydown = ({ key }) => {
      if (key === "Escape") this.#clean.element.focus();
    };
    this.#onPress(".hint", () => this.#hint());
    this.#onPress(".reveal", () => (this.#revealed = !this.#revealed));
    this.#onPress(".correct", () => (this.#editing = !this.#editing));
    this.#onPress(".undo", () => {
      this.#ticket++;
      this.#editor.forgetWalls();
      this.#adopt(this.#history.pop() ?? this.result);
    });
    for (const kind of ["solved", "png", "svg", "pdf", "json"]) {
      this.#onPress(`[data-save=${kind}]`, () => this.#save(kind).catch((error) => this.#fail(error)));
    }
    this.#show();
  }

  /** @param {string} selector */
  #part(selector) {
    return find(this.element, selector, HTMLElement);
  }

  /**
   * @param {string} selector
   * @param {() => unknown} act
   */
  #onPress(selector, act) {
    this.#part(selector).onclick = () => {
      this.#failure = "";
      act();
      this.#show();
    };
  }

  /** @param {unknown} error */
  #fail(error) {
    this.#failure = sentence(error);
    this.#show(false);
  }

  /**
   * @template T
   * @param {() => Promise<T>} request
   * @param {(answer: T) => void} use
   */
  async #run(request, use) {
    const ticket = ++this.#ticket;
    this.#failure = "";
    this.element.setAttribute("aria-busy", "true");
    try {
      const answer = await request();
      if (ticket !== this.#ticket) return;
      use(answer);
      this.#show();
    } catch (error) {
      if (ticket === this.#ticket) this.#fail(error);
    }
    if (ticket === this.#ticket) this.element.removeAttribute("aria-busy");
  }

  /** @param {() => Promise<Result>} request */
  #replace(request) {
    return this.#run(request, (result) => {
      this.#history.push(this.result);
      this.#adopt(result);
    });
  }

  /** @param {Result} result */
  #adopt(result) {
    this.result = result;
    this.#advice = undefined;
    this.element.removeAttribute("aria-busy");
    this.element.dispatchEvent(new Event("corrected", { bubbles: true }));
  }

  /**
   * Solves a corrected puzzle, which keeps its place on the page and the doubts that are not settled.
   * @param {Spec | string} spec
   * @param {Cell} [settled]
   * @returns {Promise<Result>}
   */
  async #solve(spec, settled) {
    const { record: { source, page, title, corners, doubts, corrections, puzzle }, mesh, view } = this.result;
    const [solved] = await api.openAll(api.textSource(typeof spec === "string" ? spec : JSON.stringify({ puzzle: spec })));
    if (!solved?.record.puzzle) throw new Error(solved?.record.message);
    if (puzzle && String(size(puzzle)) !== String(size(solved.record.puzzle))) return solved; // It no longer fits the picture.
    /** @param {{cell: Cell}} note */
    const open = ({ cell }) => String(cell) !== String(settled);
    const record = { ...solved.record, source, page, title, corners, doubts: doubts?.filter(open), corrections: corrections?.filter(open) };
    return { record, mesh, view: { ...solved.view, photo: view?.photo } };
  }

  /**
   * A picture is read again, since the rules decide what its marks mean.
   * @param {Spec} spec
   */
  async #changeRules(spec) {
    const { page, corners, puzzle } = this.result.record;
    const retitled = puzzle?.genre === spec.genre ? {} : { title: undefined }; // The old title may name the old genre.
    this.#editor.forgetWalls();
    /** @param {Result} result */
    const distance = ({ record }) => Math.hypot(...[0, 1].map((i) => (record.corners?.[0]?.[i] ?? Infinity) - (corners?.[0]?.[i] ?? 0)));
    const options = { pages: String(page), genre: spec.genre, variant: String(spec.variants ?? ""), optimize: String(spec.optimize === true) };
    const [result] = page ? (await api.openAll(this.#source, options)).sort((a, b) => distance(a) - distance(b)) : [await this.#solve(spec)];
    if (!result || (page && !result.record.corners)) throw new Error(result?.record.message);
    return { ...result, record: { ...result.record, ...retitled } };
  }

  #hint() {
    const spec = this.result.record.puzzle;
    this.#revealed = false;
    if (spec) this.#run(() => api.hint(spec, this.#advice?.marks), (advice) => (this.#advice = advice));
  }

  /**
   * Outside the editor, only a doubtful or conflicting cell answers to a tap.
   * @param {number} x
   * @param {number} y
   */
  #tap(x, y) {
    if (this.#editing) return this.#editor.tap(x, y);
    if (this.#warnings.some(({ box: [left, top, width, height] }) => x >= left && x <= left + width && y >= top && y <= top + height)) {
      this.#editing = true;
      this.#editor.select([Math.floor(y), Math.floor(x)]);
    }
  }

  /** @param {string} kind */
  async #save(kind) {
    const { record } = this.result, name = api.stem(this.#source), text = api.textSource("{}", this.#source.file.name);
    if (kind === "json") return download(new Blob([JSON.stringify({ format: 1, title: record.title, puzzle: record.puzzle }, null, 2)]), `${name}.puzzle.json`);
    if (kind === "solved") return api.saveSolved(record.page ? this.#source : text, [this.result]);
    return api.saveDrawing(text, [{ record: { status: "read", title: record.title, puzzle: record.puzzle }, mesh: {} }], `${name}.clean.${kind}`);
  }

  get #warnings() {
    const { doubts = [], corrections = [], conflict, differences } = this.result.record;
    return [
      ...frames([...doubts, ...corrections].map(({ cell }) => cell), "doubt"),
      ...clueHighlights(differences && [{ kind: "", cells: differences }], "doubt"),
      ...clueHighlights(conflict, "conflict"),
    ];
  }

  #show(refill = true) {
    const { record, view } = this.result, solved = record.status === "unique";
    this.element.dataset["status"] = record.status;
    this.element.classList.toggle("editing", this.#editing);
    this.element.classList.toggle("compare", this.#warnings.length > 0 || !solved);
    this.#showHeading();
    this.#showBoards();
    this.#showMessages();
    this.#part(".reveal").textContent = this.#revealed && solved ? "Hide answer" : "Show answer";
    this.#part(".correct").setAttribute("aria-pressed", String(this.#editing));
    for (const selector of [".hint", ".reveal", "[data-save=solved]"]) this.#part(selector).toggleAttribute("disabled", !solved);
    this.#part(".undo").toggleAttribute("disabled", this.#history.length === 0);
    this.#part(".actions").hidden = !record.puzzle && !record.corners;
    this.#part(".downloads").hidden = !view?.clues;
    this.#part(".editor").hidden = !this.#editing;
    if (this.#editing && refill) this.#editor.show();
    for (const site of /** @type {const} */ (["puzzlink", "penpa"])) {
      Object.assign(this.#part(`.${site}`), { hidden: !view?.[site], href: view?.[site] ?? "" });
    }
  }

  #showHeading() {
    const { title, page, puzzle, status } = this.result.record;
    const genre = this.#catalog.genres.find(({ name }) => name === puzzle?.genre);
    const extras = this.#catalog.variants.filter(({ name }) => puzzle?.variants?.includes(name));
    if (puzzle?.optimize && genre?.optimizer) extras.push({ name: "", title: "Optimizer", rules: genre.optimizer });
    const heading = title ?? genre?.title ?? (page ? `Page ${page}` : "Puzzle");
    const facts = [genre?.title, ...extras.map((rule) => rule.title)].filter((fact) => !heading.includes(fact ?? ""));
    this.#part("h2").textContent = heading;
    this.#part(".kind").textContent = [...facts, puzzle && size(puzzle).join(" × "), page && page > 1 && `page ${page}`].filter(Boolean).join(" · ");
    this.#part(".badge").textContent = badges[status] ?? status;
    this.#part(".rules").hidden = !genre;
    this.#part(".rules p").textContent = [genre?.rules, ...extras.map((rule) => `${rule.title}: ${rule.rules}`)].join("\n\n");
  }

  #showBoards() {
    const { record, view: { photo, clues, answer } = {} } = this.result;
    const advice = this.#revealed ? undefined : this.#advice;
    const inks = this.#revealed ? { answer } : { marks: advice?.earlier, step: advice?.step };
    const filled = advice?.hint?.marks?.filter(({ token = "." }) => token !== ".").map(({ cell }) => cell);
    const highlights = [
      ...this.#warnings, ...clueHighlights(advice?.hint?.clues, "reason"), ...frames(filled, "filled"), ...(this.#editing ? this.#editor.highlights : []),
    ];
    this.#part(".panes").hidden = !photo && !clues;
    this.#part(".original").hidden = !photo;
    this.#part(".clean").hidden = !clues;
    this.#part(".clean figcaption").hidden = !photo;
    if (photo) this.#original.show(photo.box, photo, inks, highlights);
    if (clues && record.puzzle) {
      // A correction may add a clue outside the board.
      const [rows, cols] = size(record.puzzle);
      const around = photo?.box ?? (this.#editing ? [-1, -1, cols + 2, rows + 2] : clues.box);
      this.#clean.show(union(clues.box, around), clues, inks, highlights);
    }
    this.#clean.element.tabIndex = this.#editing ? 0 : -1;
    this.#clean.element.setAttribute("aria-label", this.#editing ? "The board. Arrow keys choose a cell, and typing changes it." : "The board");
  }

  #showMessages() {
    const { status, message, corners, conflict, puzzle, doubts = [], corrections = [], inferred } = this.result.record;
    /** @param {Cell} cell */
    const place = (cell) => (puzzle && locate(puzzle, cell)?.name) ?? "On the board";
    const notes = [
      ...corrections.map(({ cell, from, to }) => `${place(cell)}: read as ${to} rather than ${from}`),
      ...doubts.map(({ cell, message }) => `${place(cell)}: ${message}`),
    ];
    const patched = !message && this.#history.some(({ record }) => record.page && ["unreadable", "unsupported", "answered"].includes(record.status));
    const most = 3;
    const advice = this.#revealed ? undefined : this.#advice, step = advice?.status === "step" && advice;
    // The board shows the places, so their long list is for screen readers alone.
    const lines = [
      ["failure", this.#failure],
      ["step", step && `what is green follows from ${nameClues(step.hint?.clues) || "the rules"}${step.earlier ? " and the marks so far" : ""}`],
      [step ? "spoken" : "note", advice?.message],
      ["problem", conflict && `something is wrong with ${nameClues(conflict)}: no answer fits. Tap a clue to correct it`],
      [conflict ? "spoken" : "problem", message],
      ["doubt", notes.slice(0, most).join(". ") + (notes.length > most ? `. And ${notes.length - most} more` : "")],
      ["note", status === "unsupported" && corners && !this.#editing && "if you know its genre, press Correct and choose it"],
      ["doubt", patched && "the picture was not read in full, so compare the board with it before you trust the answer"],
      ["note", inferred && `not shown on the page, so worked out: ${inferred.join(", ")}`],
    ];
    this.#part(".says").replaceChildren(...lines.filter(([, text]) => text).map(([className, text]) =>
      Object.assign(document.createElement("p"), { className, textContent: sentence(text) })));
  }
}
