// The tools for Jigsaw Loop's pieces, which show one piece at a time.

import { between, cellAt, cellsOf, corner, directions, edgeOf, endsOf, has, pairAt, replaced, step, toggled } from "./geometry.js";
import { edit } from "./items.js";
import { line, squares } from "./shapes.js";
import { size, split } from "./spec.js";

/** By their arms: 1 is up, 2 right, 4 down and 8 left. */
const characters = [...".╵╶└╷│┌├╴┘─┴┐┤┬┼"];

/** @typedef {{cells: Cell[], edges: string[]}} Drawn */

/** @type {(point: Cell, direction: Direction) => string} */
const edgeFrom = (point, direction) => String(between(corner(point), corner(step(point, direction))));

/** @type {(piece: Piece) => Drawn} */
function unpacked({ grid, lines = [] }) {
  return {
    cells: cellsOf(...size({ grid })).filter(([row, col]) => split(grid[row])[col] === "."),
    edges: [...new Set(lines.flatMap((text, row) => [...text].flatMap((character, col) =>
      directions.filter((_, bit) => characters.indexOf(character) & (1 << bit)).map((direction) => edgeFrom([row, col], direction)))))],
  };
}

/** @type {(drawn: Drawn) => Piece} */
function packed({ cells, edges }) {
  /** @param {0 | 1} axis */
  const span = (axis) => {
    const all = cells.map((cell) => cell[axis]), first = Math.min(...all);
    return Array.from({ length: Math.max(...all) - first + 2 }, (_, i) => first + i);
  };
  const rows = span(0), cols = span(1), own = new Set(cells.flatMap((cell) => directions.map((direction) => edgeOf([cell, step(cell, direction)]))));
  /** @param {Cell} point */
  const arms = (point) => directions.reduce((sum, direction, bit) => sum | (Number(own.has(edgeFrom(point, direction)) && edges.includes(edgeFrom(point, direction))) << bit), 0);
  return {
    grid: rows.slice(0, -1).map((row) => cols.slice(0, -1).map((col) => (has(cells, [row, col]) ? "." : "_")).join(" ")),
    lines: rows.map((row) => cols.map((col) => characters[arms([row, col])]).join("")),
  };
}

/** @type {(name: string, help: string, change: (drawn: Drawn, point: Point) => Drawn) => Tool} */
function pieceTool(name, help, change) {
  /** @param {Desk} desk */
  const shown = ({ work: { spec: { pieces = [] } }, choice: { item = 0 } }) => ({ pieces, item, piece: pieces[item] ?? { grid: ["_"] } });
  return {
    name, help,
    tap(desk, point) {
      const { pieces, item, piece } = shown(desk), drawn = change(unpacked(piece), point);
      return drawn.cells.length ? edit(desk, { pieces: replaced(pieces, item, packed(drawn)) }, { item }) : {};
    },
    chosen: (desk) => `Piece ${shown(desk).item + 1} of ${shown(desk).pieces.length}. ${help}`,
    actions(desk) {
      const { pieces, item } = shown(desk), count = Math.max(pieces.length, 1);
      return [
        ["Previous piece", { choice: { item: (item + count - 1) % count } }], ["Next piece", { choice: { item: (item + 1) % count } }],
        ["New piece", edit(desk, { pieces: [...pieces, { grid: ["."] }] }, { item: pieces.length })], ["Remove", edit(desk, { pieces: replaced(pieces, item) })],
      ];
    },
    box: (desk) => [-1.1, -1.1, size(shown(desk).piece)[1] + 2.2, size(shown(desk).piece)[0] + 2.2],
    shapes(desk) {
      const { piece } = shown(desk), { cells, edges } = unpacked(piece), [rows, cols] = size(piece);
      return [squares(cellsOf(rows + 2, cols + 2).map(([row, col]) => [row - 1, col - 1]), "vacant", 0), squares(cells, "tile", 0), edges.map((edge) => line(endsOf(edge), "loop"))];
    },
  };
}

/** @type {Record<string, Tool[]>} */
export const pieceTools = {
  pieces: [
    pieceTool("Piece shapes", "Tap a cell to add it to the piece, or to take it away.", (drawn, point) => ({ ...drawn, cells: toggled(drawn.cells, cellAt(point)) })),
    { ...pieceTool("Piece lines", "Tap an edge to draw the loop along it, or to rub that out.", (drawn, point) => ({ ...drawn, edges: toggled(drawn.edges, edgeOf(pairAt(point))) })), target: "edges" },
  ],
};
