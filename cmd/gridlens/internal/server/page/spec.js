// Edits to a puzzle. Each returns a new one.

/** @type {[name: string, rows: number, cols: number][]} */
export const directions = [["above", -1, 0], ["right", 0, 1], ["below", 1, 0], ["left", 0, -1]];

/** @param {string} [row] */
const split = (row) => row?.match(/\S+/g) ?? [];

/**
 * @param {Spec} spec
 * @returns {Cell}
 */
export function size(spec) {
  return [spec.grid?.length ?? 0, split(spec.grid?.[0]).length];
}

/**
 * Says where a cell's token is kept, for a cell on the board or just outside it.
 * @param {Spec} spec
 * @param {Cell} cell
 * @returns {{side?: Side, index: number, length: number, name: string} | undefined}
 */
export function locate(spec, [row, col]) {
  const [rows, cols] = size(spec);
  const inRow = row >= 0 && row < rows, inColumn = col >= 0 && col < cols;
  const across = { index: col, length: cols }, down = { index: row, length: rows };
  if (inRow && inColumn) return { ...across, name: `Row ${row + 1}, column ${col + 1}` };
  if (inColumn && row === -1) return { ...across, side: "top", name: `Above column ${col + 1}` };
  if (inColumn && row === rows) return { ...across, side: "bottom", name: `Below column ${col + 1}` };
  if (inRow && col === -1) return { ...down, side: "left", name: `Left of row ${row + 1}` };
  if (inRow && col === cols) return { ...down, side: "right", name: `Right of row ${row + 1}` };
  return undefined;
}

/**
 * @param {Spec} spec
 * @param {Cell} cell
 */
export function tokenAt(spec, cell) {
  const place = locate(spec, cell);
  return (place && split(place.side ? spec[place.side] : spec.grid[cell[0]])[place.index]) ?? ".";
}

/**
 * @param {Spec} spec
 * @param {Cell} cell
 * @param {string} token
 * @returns {Spec}
 */
export function withToken(spec, cell, token) {
  const place = locate(spec, cell);
  if (!place) return spec;
  const old = split(place.side ? spec[place.side] : spec.grid[cell[0]]);
  const row = Array.from({ length: place.length }, (_, i) => (i === place.index ? token.trim().replace(/[\s,]+/g, ",") || "." : old[i] ?? ".")).join(" ");
  if (place.side) return { ...spec, [place.side]: /[^. ]/.test(row) ? row : undefined };
  return { ...spec, grid: spec.grid.map((other, r) => (r === cell[0] ? row : other)) };
}

/**
 * Names the edge between two neighbours by its middle, as "x y".
 * @param {Cell} a
 * @param {Cell} b
 */
export function edge(a, b) {
  return `${(a[1] + b[1] + 1) / 2} ${(a[0] + b[0] + 1) / 2}`;
}

/**
 * Returns the edges between regions.
 * @param {Spec} spec
 */
export function wallsOf(spec) {
  const labels = (spec.regions ?? []).map(split);
  /** @type {Set<string>} */
  const walls = new Set();
  labels.forEach((row, r) => row.forEach((label, c) => {
    if (c > 0 && row[c - 1] !== label) walls.add(edge([r, c], [r, c - 1]));
    if (r > 0 && labels[r - 1]?.[c] !== label) walls.add(edge([r, c], [r - 1, c]));
  }));
  return walls;
}

/**
 * Divides the board along the walls. One that closes no region is lost.
 * @param {Spec} spec
 * @param {Set<string>} walls
 * @returns {Spec}
 */
export function withWalls(spec, walls) {
  /** @type {string[][]} */
  const labels = spec.grid.map((row, r) => split(row).map((token, c) => (token === "_" || split(spec.regions?.[r])[c] === "_" ? "_" : "")));
  let count = 0;
  labels.forEach((row, r) => row.forEach((_, c) => {
    if (row[c]) return;
    const label = `r${++count}`;
    /** @type {Cell[]} */
    const queue = [[r, c]];
    for (const here of queue) {
      const line = labels[here[0]];
      if (line?.[here[1]] !== "") continue;
      line[here[1]] = label;
      for (const [, down, across] of directions) {
        /** @type {Cell} */
        const next = [here[0] + down, here[1] + across];
        if (!walls.has(edge(here, next))) queue.push(next);
      }
    }
  }));
  return { ...spec, regions: labels.map((row) => row.join(" ")) };
}
