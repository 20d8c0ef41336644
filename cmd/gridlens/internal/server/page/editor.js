import { cluesOf } from "./catalog.js";
import { button, h, redraw } from "./dom.js";
import { cellAt, centre, directions, step } from "./geometry.js";
import { offers } from "./messages.js";
import { disc, image, squares } from "./shapes.js";
import { size, withFields } from "./spec.js";
import { canType, keysFor } from "./tokens.js";

/**
 * Each sign's face and name on the keypad.
 * @type {Record<string, [string, string]>}
 */
const faces = {
  o: ["○", "White circle"], "@": ["●", "Black circle"], "#": ["■", "Black cell"], "~": ["≈", "Ice or water"], _: ["Hole", "Hole"],
  "^": ["↑", "Up"], ">": ["→", "Right"], v: ["↓", "Down"], "<": ["←", "Left"], "*": ["×", "Times"], "-": ["−", "Minus"],
  Backspace: ["⌫", "Backspace"], Delete: ["Clear", "Clear"],
};

/** Applies one tool at a time to a puzzle, by touch, mouse or keyboard. */
export class Editor {
  /** @type {Tool[]} */
  tools = [];
  #toolName = "";
  /** @type {Choice} */
  #choice = {};
  /**
   * The drag that is under way.
   * @type {Point[]}
   */
  #trail = [];
  /**
   * The keyboard's place.
   * @type {Point | undefined}
   */
  cursor;
  #puzzle;

  /** @param {import("./puzzle.js").Puzzle} puzzle */
  constructor(puzzle) {
    this.#puzzle = puzzle;
  }

  get tool() {
    return this.tools.find(({ name }) => name === this.#toolName) ?? this.tools[0];
  }

  /** @returns {Desk} */
  get desk() {
    const puzzle = this.#puzzle, { work } = puzzle, clues = cluesOf(work.spec), [rows, cols] = size(work.spec);
    return {
      work, clues, choice: this.#choice, palette: puzzle.view.palette ?? {},
      offers: ([row, col]) => offers(puzzle, [row, col]).filter((token) => canType(token, keysFor(clues, row < 0 || col < 0 || row >= rows || col >= cols))),
    };
  }

  /** @param {string} [name] */
  use(name = "") {
    [this.#toolName, this.#choice, this.#trail, this.cursor] = [name, {}, [], undefined];
    redraw();
  }

  /** Undoing may take away what is chosen. */
  letGo() {
    this.#choice = this.tool?.box ? {} : { cell: this.#choice.cell };
  }

  /** @param {Effect | undefined} effect */
  #apply({ work, choice = this.#choice } = {}) {
    this.#choice = choice;
    if (work) this.#puzzle.change(work);
    redraw();
  }

  /** @param {Point} point */
  tap(point) {
    this.cursor = undefined;
    this.#apply(this.tool?.tap?.(this.desk, point));
  }

  /**
   * A drag that stays where it began is a clumsy tap.
   * @param {Point[]} trail
   * @param {boolean} done
   */
  drag(trail, done) {
    this.#trail = done ? [] : trail;
    const [first] = trail;
    if (!done || !first) return redraw();
    const short = trail.every(([x, y]) => Math.hypot(x - first[0], y - first[1]) < 0.5);
    this.#apply(short ? this.tool?.tap?.(this.desk, first) : this.tool?.drag?.(this.desk, trail));
  }

  /** The desk as it will be if the drag ends here. */
  get preview() {
    const desk = this.desk, { work, choice = desk.choice } = (this.#trail.length > 1 && this.tool?.drag?.(desk, this.#trail)) || {};
    return { ...desk, work: { ...desk.work, ...work }, choice };
  }

  /**
   * Arrows move, Enter taps, and arrows with Shift drag.
   * @param {KeyboardEvent} event on the board
   */
  press(event) {
    const { key, type, shiftKey } = event, tool = this.tool, desk = this.desk;
    if (type === "keyup") return void (key === "Shift" && this.#trail.length && this.drag(this.#trail, true));
    if (!tool || event.ctrlKey || event.metaKey || event.altKey) return;
    const way = directions[["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"].indexOf(key)], keys = tool.keys?.(desk) ?? [];
    const sign = [key, key.toUpperCase(), key === "Backspace" && "Delete"].find((one) => one && keys.includes(one));
    if (way) this.#moveCursor(tool, way, shiftKey);
    else if (sign) this.#apply(tool.press?.(desk, sign));
    else if ((key === "Enter" || key === " ") && this.cursor) this.#apply(tool.tap?.(desk, this.cursor));
    else if (key === "Escape") this.use(tool.name);
    else return;
    event.preventDefault();
  }

  /**
   * @param {Tool} tool
   * @param {Direction} way
   * @param {boolean} dragging
   */
  #moveCursor(tool, way, dragging) {
    const onCorners = tool.target === "corners", { cell } = this.#choice, [rows, cols] = size(this.#puzzle.work.spec);
    const from = this.cursor ?? (cell && (onCorners ? [cell[1], cell[0]] : centre(cell)));
    const [down, across] = step([0, 0], way), pace = tool.target === "edges" ? 0.5 : 1, start = onCorners ? 0 : 0.5;
    /** @type {Point} */
    const to = from ? [from[0] + pace * across, from[1] + pace * down] : [start, start];
    if (Math.min(...to) < -0.5 || to[0] > cols + 0.5 || to[1] > rows + 0.5) return;
    this.cursor = to;
    if (dragging && tool.drag && from) this.#trail = [...(this.#trail.length ? this.#trail : [from]), to];
    this.#apply(tool.chooses ? tool.tap?.(this.desk, to) : {});
  }

  /** @param {Desk} desk */
  shapes(desk) {
    const { tool, cursor } = this, { cell } = desk.choice;
    return [
      tool?.shapes?.(desk), !tool?.target && cell && squares([cell], "cursor"),
      cursor && (tool?.target ? disc(cursor, 0.2, "cursor") : squares([cellAt(cursor)], "cursor")),
    ];
  }

  /** @param {boolean} magnified whether the picture's own cell is shown beside the keys */
  panel(magnified) {
    const tool = this.tool, desk = this.desk, puzzle = this.#puzzle;
    if (!tool) return undefined;
    const { cell } = desk.choice, { placement, view } = puzzle, chosen = tool.chosen?.(desk);
    const lens = magnified && !tool.target && cell && placement && h("svg.lens", {
      viewBox: [cell[1] - placement.shift[0] - 0.25, cell[0] - placement.shift[1] - 0.25, 1.5, 1.5].join(" "), role: "img", "aria-label": "The cell in your picture",
    }, image(view.photo, "photo"));
    return [
      this.tools.length > 1 && h("div.chips", { role: "group", "aria-label": "Tools" }, this.tools.map(({ name }) => button(name, () => this.use(name), { pressed: name === tool.name }))),
      h("div.row.chosen", {}, lens, h(chosen ? "p.place" : "p.quiet", { "aria-live": "polite" }, chosen ?? tool.help),
        tool.actions?.(desk).map(([label, effect]) => button(label, () => this.#apply(effect)))),
      h("div.keypad", {}, tool.keys?.(desk).map((key) =>
        button(faces[key]?.[1] ?? key, () => this.#apply(tool.press?.(this.desk, key)), { face: faces[key]?.[0], key }))),
      tool.form?.(desk, (change) => this.#apply({ work: { spec: withFields(puzzle.work.spec, change) } })),
    ];
  }
}
