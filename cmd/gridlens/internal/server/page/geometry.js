// Cells, edges and drags. A point is in cell units, from the board's top left corner.

/** @type {Direction[]} */
export const directions = ["up", "right", "down", "left"];

/**
 * Compares plain data.
 * @type {(a: unknown, b: unknown) => boolean}
 */
export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** @type {<T>(list: T[] | undefined, item: T) => boolean} */
export const has = (list, item) => list?.some((other) => same(other, item)) ?? false;

/** @type {<T>(list: T[] | undefined, ...items: T[]) => T[]} */
export const without = (list, ...items) => list?.filter((item) => !has(items, item)) ?? [];

/** @type {<T>(list: T[] | undefined, item: T) => T[]} */
export const toggled = (list, item) => (has(list, item) ? without(list, item) : [...(list ?? []), item]);

/**
 * Puts any number of items in the place of one.
 * @type {<T>(list: T[], index: number, ...items: T[]) => T[]}
 */
export const replaced = (list, index, ...items) => [...list.slice(0, index), ...items, ...list.slice(index + 1)];

/** @type {(point: Point) => Cell} */
export const cellAt = ([x, y]) => [Math.floor(y), Math.floor(x)];

/** @type {(point: Point) => Cell} */
export const cornerAt = ([x, y]) => cellAt([x + 0.5, y + 0.5]);

/** @type {(cell: Cell) => Point} */
export const centre = ([row, col]) => [col + 0.5, row + 0.5];

/** @type {(cell: Cell) => Point} */
export const corner = ([row, col]) => [col, row];

/** @type {(a: Point, b: Point, share?: number) => Point} */
export const between = (a, b, share = 0.5) => [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @type {(cell: Cell | Move, direction: Direction) => Cell} */
export const step = ([row, col], direction) =>
  [row + Number(direction === "down") - Number(direction === "up"), col + Number(direction === "right") - Number(direction === "left")];

/** @type {(from: Cell, to: Cell) => Direction} */
export const heading = (from, to) => (to[0] < from[0] ? "up" : to[0] > from[0] ? "down" : to[1] < from[1] ? "left" : "right");

/** @type {(rows: number, cols: number) => Cell[]} */
export const cellsOf = (rows, cols) => Array.from({ length: rows * cols }, (_, i) => [Math.floor(i / cols), i % cols]);

/**
 * Returns the cells on both sides of the nearest edge, the upper or left one first.
 * @param {Point} point
 * @returns {[Cell, Cell]}
 */
export function pairAt([x, y]) {
  const [row, col] = cellAt([x, y]), [line, column] = cornerAt([x, y]);
  return Math.abs(x - column) < Math.abs(y - line) ? [[row, column - 1], [row, column]] : [[line - 1, col], [line, col]];
}

/**
 * Names an edge by its middle.
 * @type {(pair: [Cell, Cell]) => string}
 */
export const edgeOf = ([a, b]) => String(between(centre(a), centre(b)));

/**
 * Returns the ends of an edge.
 * @param {string} edge
 * @returns {[Point, Point]}
 */
export function endsOf(edge) {
  const [x = 0, y = 0] = edge.split(",").map(Number);
  return Number.isInteger(x) ? [[x, y - 0.5], [x, y + 0.5]] : [[x - 0.5, y], [x + 0.5, y]];
}

/** @type {<T>(list: T[]) => [T, T][]} */
export const pairsOf = (list) => list.slice(1).map((item, i) => [/** @type {typeof item} */ (list[i]), item]);

/**
 * Returns the cells that a drag passes. Only a cell's middle counts, so that a finger may graze its neighbours, and going back takes a step back.
 * @param {Point[]} trail
 * @param {boolean} [diagonal] whether a step may be
 */
export function cellsAlong(trail, diagonal) {
  const cells = trail.slice(0, 1).map(cellAt);
  for (const [from, to] of pairsOf(trail)) {
    for (let i = 1, count = Math.ceil(10 * distance(from, to)); i <= count; i++) {
      const point = between(from, to, i / count), cell = cellAt(point);
      if (distance(point, centre(cell)) > (diagonal ? 0.4 : 0.48)) continue;
      for (let last; (last = cells.at(-1)) && !same(last, cell); ) {
        const next = diagonal && distance(last, cell) < 2 ? cell : step(last, heading(last, cell));
        if (same(next, cells.at(-2))) cells.pop();
        else cells.push(next);
      }
    }
  }
  return cells;
}

/** @type {(trail: Point[]) => Cell[]} */
export const cornersAlong = (trail) => cellsAlong(trail.map(([x, y]) => [x + 0.5, y + 0.5]));

/**
 * Returns the edges that a drag runs along, each as its two cells.
 * @type {(trail: Point[]) => [Cell, Cell][]}
 */
export const edgesAlong = (trail) => pairsOf(cornersAlong(trail)).map(([a, b]) => pairAt(between(corner(a), corner(b))));

/** @type {(a: Box, b: Box) => Box} */
export function union(a, b) {
  const left = Math.min(a[0], b[0]), top = Math.min(a[1], b[1]);
  return [left, top, Math.max(a[0] + a[2], b[0] + b[2]) - left, Math.max(a[1] + a[3], b[1] + b[3]) - top];
}
