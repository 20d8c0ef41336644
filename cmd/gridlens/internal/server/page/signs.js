// The tools for small clues on an edge, in a cell or at a corner.

import { between, cellAt, cellsAlong, centre, corner, cornerAt, has, heading, pairAt, pairsOf, same, step, toggled, without } from "./geometry.js";
import { edit } from "./items.js";
import { arrow, disc, squares, text } from "./shapes.js";
import { inside, onBoard } from "./spec.js";

/**
 * @param {string} name
 * @param {PairField} field
 * @param {PairField} [rival] cannot share its edge
 * @returns {Tool}
 */
function pairTool(name, field, rival) {
  const directed = field === "inequalities";
  return {
    name, target: "edges", help: directed ? "Tap an edge for a sign, again to turn it round, and again for none." : "Tap an edge to put one there, or to take it away.",
    tap(desk, point) {
      const { spec } = desk.work, pair = pairAt(point), turned = [pair[1], pair[0]];
      if (!pair.every((cell) => onBoard(spec, cell))) return {};
      const next = has(spec[field], turned) ? [] : !has(spec[field], pair) ? [pair] : directed ? [turned] : [];
      return edit(desk, { ...(rival && { [rival]: without(spec[rival], pair, turned) }), [field]: [...without(spec[field], pair, turned), ...next] });
    },
    shapes: ({ work }) => work.spec[field]?.map(([a, b]) => a && b && [
      disc(between(centre(a), centre(b)), 0.26, "item"), directed && arrow(between(centre(a), centre(b), 0.52), between(centre(a), centre(b), 0.4), "item"),
    ]),
  };
}

/**
 * @param {string} name
 * @param {CellsField} field
 * @param {CellsField} [rival] cannot share its cell
 * @returns {Tool}
 */
function cellTool(name, field, rival) {
  return {
    name, help: "Tap a cell to mark it, or to take its mark away.",
    tap(desk, point) {
      const { spec } = desk.work, cell = cellAt(point);
      return onBoard(spec, cell) ? edit(desk, { ...(rival && { [rival]: without(spec[rival], cell) }), [field]: toggled(spec[field], cell) }) : {};
    },
    shapes: ({ work }) => squares(work.spec[field], "item", 0.08),
  };
}

/** @type {(from: Cell, to: Cell) => Move} */
const move = (from, to) => [...from, heading(from, to)];

/** @type {(from: Cell, to: Cell) => Child} */
const across = (from, to) => arrow(between(centre(from), centre(to), 0.15), between(centre(from), centre(to), 0.85), "item");

/** @type {(desk: Desk, pairs: [Cell, Cell][], made: Move[]) => Effect} */
function withArrows(desk, pairs, made) {
  const { spec } = desk.work, kept = without(spec.arrows, ...pairs.flatMap(([a, b]) => [move(a, b), move(b, a)]));
  return edit(desk, { arrows: [...kept, ...made.filter((one) => onBoard(spec, [one[0], one[1]]) && (spec.portals || onBoard(spec, step(one, one[2]))))] });
}

/** @type {Tool} */
const arrowTool = {
  name: "Arrows", target: "edges", help: "Drag across an edge for an arrow. Tap one to turn it round, and again to take it away.",
  tap(desk, point) {
    const [a, b] = pairAt(point), { arrows } = desk.work.spec;
    return withArrows(desk, [[a, b]], has(arrows, move(b, a)) ? [] : has(arrows, move(a, b)) || !onBoard(desk.work.spec, a) ? [move(b, a)] : [move(a, b)]);
  },
  drag(desk, trail) {
    const pairs = pairsOf(cellsAlong(trail));
    return withArrows(desk, pairs, pairs.map((pair) => move(...pair)));
  },
  shapes: ({ work }) => work.spec.arrows?.map(([row, col, way]) => across([row, col], step([row, col], way))),
};

/** @type {(name: string, field: "in" | "out") => Tool} */
function gateTool(name, field) {
  return {
    name, target: "edges", help: `Tap the border where the path ${field === "in" ? "comes in" : "goes out"}.`,
    tap(desk, point) {
      const pair = pairAt(point), on = pair.find((cell) => onBoard(desk.work.spec, cell)), off = pair.find((cell) => !onBoard(desk.work.spec, cell));
      return on && off ? edit(desk, { [field]: [...on, field === "in" ? heading(off, on) : heading(on, off)] }) : {};
    },
    shapes({ work }) {
      const gate = work.spec[field];
      if (!gate) return undefined;
      const [row, col, way] = gate, [r, c] = step(gate, way);
      return field === "in" ? across([2 * row - r, 2 * col - c], [row, col]) : across([row, col], [r, c]);
    },
  };
}

/** @type {Tool} */
const quadrupleTool = {
  name: "Quadruples", target: "corners", chooses: true, help: "Tap a corner between four cells, and then its digits.",
  tap({ work: { spec } }, point) {
    const [row, col] = cornerAt(point);
    return { choice: inside(spec, [row, col]) && inside(spec, [row - 1, col - 1]) ? { cell: [row, col] } : {} };
  },
  chosen: ({ work, choice: { cell } }) => cell && `The corner: ${work.spec.quadruples?.find(({ at }) => same(at, cell))?.digits.join(" ") ?? "empty"}`,
  keys: ({ choice }) => (choice.cell ? [..."123456789", "Backspace", "Delete"] : []),
  press(desk, key) {
    const { cell, typing } = desk.choice, all = desk.work.spec.quadruples ?? [], old = all.find(({ at }) => same(at, cell))?.digits ?? [];
    const digits = key === "Delete" ? [] : key === "Backspace" ? old.slice(0, -1) : [...(typing ? old : []), Number(key)].slice(0, 4);
    return cell ? edit(desk, { quadruples: [...all.filter(({ at }) => !same(at, cell)), ...(digits.length ? [{ at: cell, digits }] : [])] }, { cell, typing: true }) : {};
  },
  shapes: ({ work, choice: { cell } }) => [
    work.spec.quadruples?.map(({ at, digits }) => [disc(corner(at), 0.38, "item.paper"), text(corner(at), digits.join(""), 0.26)]),
    cell && disc(corner(cell), 0.44, "item.chosen"),
  ],
};

/** @type {Record<string, Tool[]>} */
export const signTools = {
  inequalities: [pairTool("Signs", "inequalities")],
  x: [pairTool("X", "x", "v")],
  v: [pairTool("V", "v", "x")],
  white_dots: [pairTool("White dots", "white_dots", "black_dots")],
  black_dots: [pairTool("Black dots", "black_dots", "white_dots")],
  even: [cellTool("Even", "even", "odd")],
  odd: [cellTool("Odd", "odd", "even")],
  split: [cellTool("Split cells", "split")],
  arrows: [arrowTool],
  in: [gateTool("In", "in")],
  out: [gateTool("Out", "out")],
  quadruples: [quadrupleTool],
};
