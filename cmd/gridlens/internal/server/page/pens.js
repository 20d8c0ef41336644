// The tools with which a solver makes their own marks.

import { between, cellAt, cellsAlong, edgesAlong, has, heading, pairAt, pairsOf, same, step } from "./geometry.js";
import { endsOfMark } from "./shapes.js";
import { inside, locate, onBoard, tokenAt } from "./spec.js";

/**
 * Marks in one place exclude each other.
 * @type {(mark: Mark, palette: Palette) => string}
 */
function placeOf(mark, palette) {
  const ends = endsOfMark(mark, palette);
  return ends ? `${mark.border ? "border" : "line"} ${between(...ends)}` : `cell ${mark.cell}`;
}

/** @type {(desk: Desk, like: Mark) => Mark[]} */
const marksAt = ({ work, palette }, like) => work.marks.filter((mark) => placeOf(mark, palette) === placeOf(like, palette));

/**
 * Clears the places of some marks, and then makes them, if it is to.
 * @param {Desk} desk
 * @param {Mark[]} marks
 * @param {boolean} make
 * @returns {Effect}
 */
function put({ work, palette }, marks, make) {
  const byPlace = new Map(marks.map((mark) => [placeOf(mark, palette), mark]));
  return { work: { marks: [...work.marks.filter((mark) => !byPlace.has(placeOf(mark, palette))), ...(make ? byPlace.values() : [])] } };
}

/**
 * A stroke that starts on its own kind of mark rubs out.
 * @type {(desk: Desk, marks: Mark[]) => Effect}
 */
function stroke(desk, marks) {
  const [first] = marks;
  return first ? put(desk, marks, !marksAt(desk, first).some(({ token, absent }) => token === first.token && !absent)) : {};
}

/**
 * Goes from nothing to the mark, and on to a cross.
 * @type {(desk: Desk, marks: Mark[]) => Effect}
 */
function cycle(desk, [mark]) {
  const [old] = mark ? marksAt(desk, mark) : [];
  return mark ? put(desk, [old ? { ...mark, absent: true } : mark], !old?.absent) : {};
}

/** @type {(name: string, token: string) => Tool} */
function figurePen(name, token) {
  /** @type {(desk: Desk, cells: Cell[]) => Effect} */
  const paint = (desk, cells) => stroke(desk, cells.filter((cell) => onBoard(desk.work.spec, cell)).map((cell) => ({ cell, token })));
  return {
    name, help: "Tap a cell, or drag over several. Do it again to rub out.",
    tap: (desk, point) => paint(desk, [cellAt(point)]), drag: (desk, trail) => paint(desk, cellsAlong(trail, true)),
  };
}

/** @type {(name: string, kind: "line" | "border", onEdges: boolean) => Tool} */
function linePen(name, kind, onEdges) {
  /** @type {(desk: Desk, pairs: [Cell, Cell][]) => Mark[]} */
  const marksOf = ({ work: { spec } }, pairs) => pairs.flatMap(([a, b]) => {
    const [here, there] = [inside(spec, a), inside(spec, b)], sideways = a[0] === b[0];
    if (kind === "line" && onEdges) return here || there ? [{ cell: b, line: sideways ? "down" : "right" }] : [];
    if (here && there) return [{ cell: a, [kind]: heading(a, b) }];
    const leaves = kind === "line" && spec.in && here !== there; // An Icebarn's path crosses the border.
    return leaves ? [here ? { cell: a, line: heading(a, b) } : { cell: b, line: heading(b, a) }] : [];
  });
  return {
    name, target: "edges", help: `Drag ${onEdges ? "along the edges" : "from cell to cell"}. Tap an edge for a ${kind}, a cross, or nothing.`,
    tap: (desk, point) => cycle(desk, marksOf(desk, [pairAt(point)])),
    drag: (desk, trail) => stroke(desk, marksOf(desk, onEdges ? edgesAlong(trail) : pairsOf(cellsAlong(trail)))),
  };
}

/**
 * Adds a bridge over the edge between two neighbours, or takes both away.
 * @param {Desk} desk
 * @param {[Cell, Cell] | undefined} pair
 * @returns {Effect}
 */
function bridge(desk, pair) {
  const { spec } = desk.work;
  /** @type {(from: Cell, way: Direction) => Cell | undefined} */
  const island = (from, way) => (!inside(spec, from) ? undefined : tokenAt(spec, from) !== "." ? from : island(step(from, way), way));
  const cell = pair && island(pair[0], heading(pair[1], pair[0])), to = pair && island(pair[1], heading(...pair));
  if (!cell || !to) return {};
  const built = Math.max(0, ...marksAt(desk, { cell, to }).map(({ absent, bridges = 0 }) => (absent ? 0 : bridges)));
  return put(desk, [{ cell, to, bridges: built + 1 }], built < 2);
}

/** @type {Tool} */
const bridgePen = {
  name: "Bridge", target: "edges", help: "Drag from an island toward another: once for one bridge, twice for two, and again for none.",
  tap: (desk, point) => bridge(desk, pairAt(point)), drag: (desk, trail) => bridge(desk, pairsOf(cellsAlong(trail))[0]),
};

/** @type {(symbols: string[]) => Tool} */
function symbolPen(symbols) {
  const numbers = symbols.every((symbol) => /^\d+$/.test(symbol)), composed = numbers && symbols.length > 16;
  return {
    name: numbers ? "Number" : "Letter", help: "Tap a cell, and then a key.", chooses: true,
    tap: ({ palette }, point) => ({ choice: has(palette.open, cellAt(point)) ? { cell: cellAt(point) } : {} }),
    chosen: ({ work, choice: { cell } }) => cell && locate(work.spec, cell)?.name,
    keys: ({ choice }) => (choice.cell ? [...(composed ? "1234567890" : symbols), "Delete"] : []),
    press(desk, key) {
      const { cell, typing } = desk.choice;
      if (!cell) return {};
      const old = marksAt(desk, { cell })[0]?.token ?? "";
      let token = typing && composed && symbols.includes(old + key) ? old + key : key;
      if (has(desk.work.spec.split, cell)) {
        const given = tokenAt(desk.work.spec, cell).split("/").find((half) => half !== "."), other = given ?? old.split("/").at(-1);
        if (other && !same(other, key)) token = `${other}/${key}`;
      }
      return { ...put(desk, [{ cell, token }], symbols.includes(key) || symbols.includes(token)), choice: { cell, typing: true } };
    },
  };
}

/** @type {Record<string, string>} */
const figureNames = { "#": "Shade", o: "White", "@": "Black", "+": "Plus", "-": "Minus" };

/**
 * @param {View} view
 * @returns {Tool[]}
 */
export function pensFor({ palette = {}, piece = "" }) {
  const { symbols, figures = [], lines, borders, bridges } = palette;
  return [
    ...(symbols ? [symbolPen(symbols)] : []),
    ...(lines ? [linePen("Line", "line", lines === "edges")] : []),
    ...(borders ? [linePen("Border", "border", true)] : []),
    ...(bridges ? [bridgePen] : []),
    ...figures.map((token) => figurePen(figureNames[token] ?? piece.charAt(0).toUpperCase() + piece.slice(1), token)),
    ...(figures.length && !figures.includes("o") && !symbols ? [figurePen("Cross", ".")] : []),
  ];
}
