// The tools that correct a puzzle: those for its grid are here, and the others are gathered by the fields that they edit.

import { formTools } from "./forms.js";
import { cellAt, edgeOf, edgesAlong, endsOf, has, pairAt } from "./geometry.js";
import { itemTools } from "./items.js";
import { reshaped } from "./lanes.js";
import { pieceTools } from "./pieces.js";
import { line } from "./shapes.js";
import { signTools } from "./signs.js";
import { inside, locate, size, tokenAt, wallsOf, withFields, withToken, withWalls } from "./spec.js";
import { keysFor, signsOf, typed } from "./tokens.js";
import { spoken } from "./wording.js";

/** @type {(desk: Desk, cell: Cell) => string[]} */
const keysAt = ({ work, clues }, cell) => keysFor(clues, !inside(work.spec, cell));

/**
 * Setting a clue settles any doubt about it, even if it stays as it was.
 * @type {(work: Work, cell: Cell, token: string) => Partial<Work>}
 */
const withClue = ({ spec, settled }, cell, token) => ({ spec: withToken(spec, cell, token), settled: has(settled, cell) ? settled : [...settled, cell] });

/** @type {Tool} */
const clueTool = {
  name: "Clues", help: "Tap a cell, or a clue beside the board, and then the keys.", chooses: true,
  tap(desk, point) {
    const cell = locate(desk.work.spec, cellAt(point))?.cell;
    return { choice: cell && keysAt(desk, cell).length ? { cell } : {} };
  },
  chosen: ({ work: { spec }, choice: { cell } }) => cell && `${locate(spec, cell)?.name}: ${spoken(tokenAt(spec, cell))}`,
  keys: (desk) => (desk.choice.cell ? [...signsOf(keysAt(desk, desk.choice.cell), desk.work.spec), "Backspace", "Delete"] : []),
  press(desk, key) {
    const { work, choice: { cell, typing = false } } = desk;
    if (!cell) return {};
    const keys = keysAt(desk, cell), token = typed(tokenAt(work.spec, cell), key, keys, typing, Math.max(...size(work.spec)));
    const beside = keys.includes(`${key}N`) || keys.includes(`N${key}`);
    return { work: withClue(work, cell, token), choice: { cell, typing: typing || !beside } };
  },
  actions: ({ work, offers, choice: { cell } }) =>
    (cell ? offers(cell).map((token) => [`It is ${spoken(token)}`, { work: withClue(work, cell, token), choice: { cell } }]) : []),
};

/**
 * Draws walls, or rubs them out if the first is there.
 * @param {Work} work
 * @param {[Cell, Cell][]} pairs
 * @returns {Effect}
 */
function switchWalls({ spec, loose }, pairs) {
  const edges = pairs.filter((pair) => pair.every((cell) => inside(spec, cell))).map(edgeOf), walls = new Set([...wallsOf(spec), ...loose]);
  const [first] = edges;
  if (!first) return {};
  const draw = !walls.has(first);
  for (const edge of edges) walls[draw ? "add" : "delete"](edge);
  const divided = withWalls(spec, walls), kept = wallsOf(divided);
  return { work: { spec: divided, loose: [...walls].filter((wall) => !kept.has(wall)) } };
}

/** @type {Tool} */
const borderTool = {
  name: "Borders", target: "edges", help: "Tap an edge, or drag along several. An orange border closes no region yet.",
  tap: ({ work }, point) => switchWalls(work, [pairAt(point)]),
  drag: ({ work }, trail) => switchWalls(work, edgesAlong(trail)),
  actions: ({ work: { spec } }) => (spec.genre === "sudoku" && spec.regions ? [["Use the usual boxes", { work: { spec: withFields(spec, { regions: undefined }), loose: [] } }]] : []),
  shapes: ({ work }) => [[...wallsOf(work.spec)].map((wall) => line(endsOf(wall), "item")), work.loose.map((wall) => line(endsOf(wall), "loose"))],
};

/** @type {Tool} */
const sizeTool = {
  name: "Rows and columns", help: "Tap a cell beside the missing row or column, or in the one too many.", chooses: true,
  tap: ({ work }, point) => ({ choice: inside(work.spec, cellAt(point)) ? { cell: cellAt(point) } : {} }),
  chosen: ({ work: { spec }, choice: { cell } }) => cell && locate(spec, cell)?.name,
  actions({ work, choice: { cell } }) {
    if (!cell) return [];
    const [row, col] = cell;
    /** @type {[string, 0 | 1, number, 1 | -1][]} */
    const lanes = [
      ["Add a row above", 0, row, 1], ["Add a row below", 0, row + 1, 1], ["Add a column left", 1, col, 1], ["Add a column right", 1, col + 1, 1],
      ["Remove the row", 0, row, -1], ["Remove the column", 1, col, -1],
    ];
    return lanes.filter(([, axis, , count]) => size(work.spec)[axis] + count > 0)
      .map(([label, axis, index, count]) => [label, { get work() { return reshaped(work, { axis, index, count }); }, choice: {} }]);
  },
};

/** @type {Record<string, Tool[]>} */
const byField = { regions: [borderTool], ...itemTools, ...signTools, ...pieceTools, ...formTools };

/** @type {(clues: Clues) => Tool[]} */
export function toolsFor({ keys, fields }) {
  return [...(keys.length ? [clueTool] : []), ...fields.flatMap((field) => byField[field] ?? []), sizeTool];
}
