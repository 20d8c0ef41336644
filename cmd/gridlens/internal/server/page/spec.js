// A puzzle's tokens and regions. Each edit returns a new puzzle.

import { cellsOf, directions, edgeOf, replaced, step } from "./geometry.js";

/** @type {Side[]} */
export const sides = ["top", "bottom", "left", "right"];

/** @type {(row?: string) => string[]} */
export const split = (row) => row?.match(/\S+/g) ?? [];

/** @type {(spec: {grid: string[]}) => Cell} */
export const size = ({ grid }) => [grid.length, split(grid[0]).length];

/** @type {(rows: number, cols: number) => string[]} */
export const blankGrid = (rows, cols) => Array(rows).fill(Array(cols).fill(".").join(" "));

/** @type {(spec: Spec, cell: Cell) => boolean} */
export const inside = (spec, [row, col]) => row >= 0 && row < spec.grid.length && col >= 0 && col < size(spec)[1];

/** @type {(spec: Spec, cell: Cell) => boolean} */
export const onBoard = (spec, cell) => inside(spec, cell) && tokenAt(spec, cell) !== "_";

/**
 * Says where a cell's token is kept. Any cell beyond a row or column stands for its clue, since some clues take several cells.
 * @param {Spec} spec
 * @param {Cell} cell
 * @returns {{cell: Cell, side?: Side, index: number, length: number, name: string} | undefined}
 */
export function locate(spec, [row, col]) {
  const [rows, cols] = size(spec);
  const inRow = row >= 0 && row < rows, inColumn = col >= 0 && col < cols;
  const across = { index: col, length: cols }, down = { index: row, length: rows };
  if (inRow && inColumn) return { ...across, cell: [row, col], name: `Row ${row + 1}, column ${col + 1}` };
  if (inColumn && row < 0) return { ...across, cell: [-1, col], side: "top", name: `Above column ${col + 1}` };
  if (inColumn) return { ...across, cell: [rows, col], side: "bottom", name: `Below column ${col + 1}` };
  if (inRow && col < 0) return { ...down, cell: [row, -1], side: "left", name: `Left of row ${row + 1}` };
  if (inRow) return { ...down, cell: [row, cols], side: "right", name: `Right of row ${row + 1}` };
  return undefined;
}

/**
 * Lists the cells of the board and those just outside it.
 * @param {Spec} spec
 */
export function places(spec) {
  const [rows, cols] = size(spec);
  return cellsOf(rows + 2, cols + 2).flatMap(([row, col]) => locate(spec, [row - 1, col - 1]) ?? []);
}

/** @type {(spec: Spec, cell: Cell) => string} */
export function tokenAt(spec, cell) {
  const place = locate(spec, cell);
  return (place && split(place.side ? spec[place.side] : spec.grid[cell[0]])[place.index]) ?? ".";
}

/** @type {(spec: Spec, cell: Cell, token: string) => Spec} */
export function withToken(spec, cell, token) {
  const place = locate(spec, cell);
  if (!place) return spec;
  const old = split(place.side ? spec[place.side] : spec.grid[cell[0]]);
  const row = Array.from({ length: place.length }, (_, i) => (i === place.index ? token : old[i] ?? ".")).join(" ");
  if (place.side) return { ...spec, [place.side]: /[^. ]/.test(row) ? row : undefined };
  const changed = { ...spec, grid: replaced(spec.grid, cell[0], row) };
  return spec.regions && (token === "_") !== (old[place.index] === "_") ? withWalls(changed, wallsOf(spec)) : changed;
}

/**
 * A Sudoku without regions has the squarest boxes that fit, wider than tall.
 * @param {Spec} spec
 * @returns {(cell: Cell) => string | undefined}
 */
function regionFinder(spec) {
  const labels = spec.regions?.map(split), [rows] = size(spec);
  if (labels || spec.genre !== "sudoku") return ([row, col]) => labels?.[row]?.[col];
  let height = Math.floor(Math.sqrt(rows));
  while (rows % height) height--;
  return ([row, col]) => `${Math.floor(row / height)} ${Math.floor((col * height) / rows)}`;
}

/**
 * Returns the edges between regions.
 * @param {Spec} spec
 */
export function wallsOf(spec) {
  const regionAt = regionFinder(spec);
  return new Set(cellsOf(...size(spec)).flatMap((cell) =>
    [step(cell, "right"), step(cell, "down")].filter((next) => inside(spec, next) && regionAt(cell) !== regionAt(next)).map((next) => edgeOf([cell, next]))));
}

/**
 * Divides the board along the walls. One that closes no region is lost.
 * @param {Spec} spec
 * @param {Set<string>} walls
 * @returns {Spec}
 */
export function withWalls(spec, walls) {
  /** @type {string[][]} */
  const labels = spec.grid.map((row) => split(row).map((token) => (token === "_" ? "_" : "")));
  let count = 0;
  for (const start of cellsOf(...size(spec))) {
    if (labels[start[0]]?.[start[1]]) continue;
    const label = `r${++count}`, queue = [start];
    for (const here of queue) {
      const line = labels[here[0]];
      if (line?.[here[1]] !== "") continue;
      line[here[1]] = label;
      queue.push(...directions.map((direction) => step(here, direction)).filter((next) => !walls.has(edgeOf([here, next]))));
    }
  }
  return { ...spec, regions: labels.map((row) => row.join(" ")) };
}

/**
 * Sets some fields. One that is empty is left out.
 * @param {Spec} spec
 * @param {Partial<Spec>} change
 * @returns {Spec}
 */
export function withFields(spec, change) {
  const kept = Object.entries({ ...spec, ...change }).filter(([, value]) => (Array.isArray(value) ? value.length : value));
  return { genre: "", grid: [], ...Object.fromEntries(kept) };
}
