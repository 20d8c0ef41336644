import { button, find, replaceButtons } from "./dom.js";
import { frames } from "./pane.js";
import { directions, edge, locate, size, tokenAt, wallsOf, withToken, withWalls } from "./spec.js";

/**
 * @typedef {object} Owner
 * @property {() => PuzzleRecord} record
 * @property {(spec: Spec | string, settled?: Cell) => void} solve
 * @property {(spec: Spec) => void} changeRules
 * @property {() => void} redraw
 */

/** The form that corrects a puzzle's clues, borders and rules. */
export class Editor {
  /** @type {Cell | undefined} */
  cursor;
  /**
   * Borders that close no region yet, which the puzzle cannot hold.
   * @type {Set<string>}
   */
  #loose = new Set();
  #root; #catalog; #owner; #token; #genre; #json;

  /**
   * @param {HTMLElement} root
   * @param {Catalog} catalog
   * @param {Owner} owner
   */
  constructor(root, catalog, owner) {
    this.#root = root;
    this.#catalog = catalog;
    this.#owner = owner;
    this.#token = find(root, ".token", HTMLInputElement);
    this.#json = find(root, "textarea", HTMLTextAreaElement);
    this.#genre = find(root, ".genre", HTMLSelectElement);
    this.#genre.append(...catalog.genres.map(({ name, title }) => new Option(title, name)));
    this.#genre.onchange = () => owner.changeRules({ ...this.#spec, genre: this.#genre.value, variants: undefined, optimize: undefined });
    root.onsubmit = (event) => {
      event.preventDefault();
      if (event.target === this.#json.form) owner.solve(this.#json.value);
      else this.#set(this.#token.value);
    };
    /** @type {Record<string, (items: string[]) => unknown>} */
    const readers = {
      stars: ([n]) => Number(n) || undefined,
      mines: ([n]) => Number(n) || undefined,
      fleet: (items) => items.map(Number),
      words: (items) => items,
      letters: (items) => items.join(""),
    };
    for (const [field, read] of Object.entries(readers)) {
      const input = find(root, `[data-field=${field}] input`, HTMLInputElement);
      input.onchange = () => owner.solve({ ...this.#spec, [field]: read(input.value.toUpperCase().match(/[^\s,]+/g) ?? []) });
    }
  }

  /** @returns {Spec} */
  get #spec() {
    return this.#owner.record().puzzle ?? { genre: "", grid: [] };
  }

  /** @returns {Highlight[]} */
  get highlights() {
    const walls = [...this.#loose].map((middle) => {
      const [x = 0, y = 0] = middle.split(" ").map(Number);
      /** @type {Box} */
      const box = Number.isInteger(x) ? [x - 0.06, y - 0.5, 0.12, 1] : [x - 0.5, y - 0.06, 1, 0.12];
      return { box, kind: "wall" };
    });
    return [...walls, ...frames(this.cursor && [this.cursor], "cursor")];
  }

  forgetWalls() {
    this.#loose.clear();
  }

  /**
   * A tap close to an edge switches its border, and any other chooses a cell.
   * @param {number} x
   * @param {number} y
   */
  tap(x, y) {
    /** @type {Cell} */
    const cell = [Math.floor(y), Math.floor(x)];
    const down = y - cell[0] - 0.5, across = x - cell[1] - 0.5;
    /** @type {Cell} */
    const next = Math.abs(down) > Math.abs(across) ? [cell[0] + Math.sign(down), cell[1]] : [cell[0], cell[1] + Math.sign(across)];
    if (Math.max(Math.abs(down), Math.abs(across)) > 0.36 && this.#canPart(cell, next)) this.#switchWall(edge(cell, next));
    else this.select(cell);
  }

  /** @param {Cell} [cell] */
  select(cell) {
    this.cursor = cell && locate(this.#spec, cell) && cell;
    this.#owner.redraw();
  }

  /** Moves the keyboard to the chosen cell's clue. */
  focus() {
    this.#token.focus({ preventScroll: true });
    this.#token.select();
  }

  /** @param {KeyboardEvent} event on the board */
  press(event) {
    const step = directions[["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"].indexOf(event.key)];
    if (step) {
      event.preventDefault();
      /** @type {Cell} */
      const next = this.cursor ? [this.cursor[0] + step[1], this.cursor[1] + step[2]] : [0, 0];
      if (locate(this.#spec, next)) this.select(next);
    } else if (event.key === "Delete" || event.key === "Backspace") {
      this.#set(".");
    } else if (event.key === "Enter") {
      event.preventDefault();
      this.focus();
    } else if (event.key.length === 1 && !event.ctrlKey && !event.metaKey) {
      this.focus();
    }
  }

  /** @param {string} token */
  #set(token) {
    if (this.cursor) this.#owner.solve(withToken(this.#spec, this.cursor, token), this.cursor);
  }

  /** @param {Cell[]} cells */
  #canPart(...cells) {
    const [rows, cols] = size(this.#spec);
    return this.#spec.regions !== undefined && cells.every(([row, col]) => row >= 0 && row < rows && col >= 0 && col < cols);
  }

  get #walls() {
    return new Set([...wallsOf(this.#spec), ...this.#loose]);
  }

  /** @param {string} wall */
  #switchWall(wall) {
    const walls = this.#walls;
    if (!walls.delete(wall)) walls.add(wall);
    const spec = withWalls(this.#spec, walls), kept = wallsOf(spec);
    this.#loose = new Set([...walls].filter((other) => !kept.has(other)));
    this.#owner.solve(spec);
  }

  show() {
    const spec = this.#spec, hasGrid = size(spec)[0] > 0;
    find(this.#root, ".help", HTMLElement).textContent = !hasGrid ? "Choose the genre, and it is read again."
      : `Tap a cell to change its clue${spec.regions ? ", or an edge to switch its border" : ""}. It is solved again at once.`;
    this.#showCell();
    this.#showRules();
    this.#json.value = JSON.stringify(spec, null, 1);
  }

  #showCell() {
    const cell = this.cursor, spec = this.#spec, record = this.#owner.record();
    find(this.#root, ".cell-form", HTMLElement).hidden = !cell;
    if (!cell) return;
    const token = tokenAt(spec, cell);
    find(this.#root, ".place", HTMLElement).textContent = locate(spec, cell)?.name ?? "";
    this.#token.value = token === "." ? "" : token;
    /** @param {{cell: Cell}} note */
    const here = (note) => String(note.cell) === String(cell);
    const choices = new Set([
      ...(record.doubts?.find(here)?.choices ?? []), ...(record.corrections ?? []).filter(here).flatMap(({ from, to }) => [to, from]), ".",
    ]);
    replaceButtons(find(this.#root, ".choices", HTMLElement), [
      ...[...choices].map((choice) => button(choice === "." ? "Empty" : choice, () => this.#set(choice), choice === token)),
      button("Close", () => this.select()),
    ]);
    const walls = this.#walls;
    replaceButtons(find(this.#root, ".walls", HTMLElement), directions.flatMap(([name, down, across]) => {
      /** @type {Cell} */
      const next = [cell[0] + down, cell[1] + across];
      const wall = edge(cell, next);
      return this.#canPart(cell, next) ? [button(`Border ${name}`, () => this.#switchWall(wall), walls.has(wall))] : [];
    }));
  }

  #showRules() {
    const spec = this.#spec, genre = this.#catalog.genres.find(({ name }) => name === spec.genre);
    this.#genre.value = spec.genre;
    for (const field of /** @type {const} */ (["stars", "mines", "fleet", "words", "letters"])) {
      // A puzzle that lacks one of these is refused with the field's name.
      const wanted = spec[field] !== undefined || this.#owner.record().message?.includes(field);
      find(this.#root, `[data-field=${field}]`, HTMLElement).hidden = !wanted;
      find(this.#root, `[data-field=${field}] input`, HTMLInputElement).value = [spec[field] ?? []].flat().join(", ");
    }
    const chosen = spec.variants ?? [];
    const switches = this.#catalog.variants.filter(({ name }) => genre?.variants?.includes(name) || chosen.includes(name)).map(({ name, title }) => {
      const on = chosen.includes(name);
      return button(title, () => this.#owner.changeRules({ ...spec, variants: on ? chosen.filter((other) => other !== name) : [...chosen, name] }), on);
    });
    if (genre?.optimizer) switches.push(button("Optimizer", () => this.#owner.solve({ ...spec, optimize: !spec.optimize }), spec.optimize === true));
    replaceButtons(find(this.#root, ".variants", HTMLElement), switches);
  }
}
