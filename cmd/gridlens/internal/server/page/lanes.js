// Rows and columns that are added or removed, and all that moves with them.

import { distance, replaced } from "./geometry.js";
import { sides, size, split, wallsOf, withFields, withWalls } from "./spec.js";

/**
 * Returns where a cell goes, or nothing if it goes with its lane. What follows its row and column is kept.
 * @template {Cell | Move} T
 * @param {T} cell
 * @param {Lane} lane
 * @returns {T[]}
 */
export function moved(cell, { axis, index, count }) {
  if (cell[axis] < index) return [cell];
  return count < 0 && cell[axis] === index ? [] : [Object.assign([...cell], { [axis]: cell[axis] + count }, /** @type {T} */ ({}))];
}

/**
 * @template T
 * @param {T[]} list
 * @param {Lane} lane
 * @param {(neighbour: T) => T} fill
 */
function spliced(list, { index, count }, fill) {
  const neighbour = list[Math.min(index, list.length - 1)];
  return count < 0 || neighbour === undefined ? replaced(list, index) : [...list.slice(0, index), fill(neighbour), ...list.slice(index)];
}

/**
 * @param {Spec} spec
 * @param {Lane} lane
 * @returns {Spec}
 */
export function withLane(spec, lane) {
  /** @type {(rows: string[], fill: (token: string) => string) => string[]} */
  const table = (rows, fill) =>
    (lane.axis ? rows.map((row) => spliced(split(row), lane, fill)) : spliced(rows.map(split), lane, (row) => row.map(fill))).map((row) => row.join(" "));
  /** @param {Cell[]} cells */
  const group = (cells) => cells.flatMap((cell) => moved(cell, lane));
  /** @type {(cell: Cell) => Cell} */
  const point = (cell) => (cell[lane.axis] > lane.index ? moved(cell, lane)[0] ?? cell : cell);
  /** @type {(stretch: Stretch) => Stretch} */
  const stretch = ([r0, c0, r1, c1]) => [...point([r0, c0]), ...point([r1, c1])];
  /** @type {Partial<Spec>} */
  const change = {
    grid: table(spec.grid, () => "."),
    regions: spec.regions && table(spec.regions, (label) => label),
    arrows: spec.arrows?.flatMap((arrow) => moved(arrow, lane)),
    portals: spec.portals?.map(([a, b]) => [stretch(a), stretch(b)]),
    quadruples: spec.quadruples?.flatMap(({ at, digits }) => moved(at, lane).map((place) => ({ at: place, digits }))),
  };
  for (const side of sides.filter((side) => spec[side] && ["top", "bottom"].includes(side) === Boolean(lane.axis))) {
    change[side] = spliced(split(spec[side]), lane, () => ".").join(" ");
  }
  for (const field of /** @type {const} */ (["in", "out"])) change[field] = [spec[field] ?? []].flatMap((move) => (move.length ? moved(move, lane) : []))[0];
  for (const field of /** @type {const} */ (["even", "odd", "split"])) change[field] = group(spec[field] ?? []);
  for (const field of /** @type {const} */ (["cages", "extra_regions"])) {
    change[field] = spec[field]?.map((cage) => ({ ...cage, cells: group(cage.cells) })).filter(({ cells }) => cells.length);
  }
  for (const field of /** @type {const} */ (["clones", "thermometers", "palindromes", "sum_arrows", "snails"])) {
    change[field] = spec[field]?.map(group).filter((cells) => cells.length);
  }
  for (const field of /** @type {const} */ (["inequalities", "x", "v", "white_dots", "black_dots"])) {
    change[field] = spec[field]?.map(group).filter(([a, b]) => a && b && distance(a, b) === 1);
  }
  const result = withFields(spec, change);
  return result.regions ? withWalls(result, wallsOf(result)) : result;
}

/**
 * @param {Work} work
 * @param {Lane} lane
 * @returns {Partial<Work>}
 */
export function reshaped({ spec, read, lanes, marks, settled }, lane) {
  return {
    spec: withLane(spec, lane), read: withLane(read, lane), lanes: [...lanes, lane], loose: [],
    settled: settled.flatMap((cell) => moved(cell, lane)),
    marks: marks.filter(({ to }) => !to).flatMap((mark) => moved(mark.cell, lane).map((cell) => ({ ...mark, cell }))),
  };
}

/**
 * Says how a board lies on its picture after some lanes. With one that is not at the rim, it no longer fits there.
 * @param {Result} reading
 * @param {Work} work
 * @returns {{mesh: Mesh, shift: Point} | undefined}
 */
export function placement({ mesh }, { lanes, spec }) {
  let points = mesh?.Points;
  if (!points) return undefined;
  /** @type {Point} */
  const shift = [0, 0];
  /** @type {<T>(rows: T[][]) => T[][]} */
  const transposed = (rows) => rows[0]?.map((_, i) => rows.flatMap((row) => row.slice(i, i + 1))) ?? [];
  for (const { axis, index, count } of lanes) {
    /** @type {NonNullable<Mesh["Points"]>} */
    const lines = axis ? transposed(points) : [...points];
    const last = index === lines.length - (count > 0 ? 1 : 2);
    if (index > 0 && !last) return undefined;
    if (last) lines.reverse();
    else shift[axis ? 0 : 1] += count;
    const [rim = [], inner = []] = lines;
    if (count > 0) lines.unshift(rim.map(({ X, Y }, i) => ({ X: 2 * X - (inner[i]?.X ?? X), Y: 2 * Y - (inner[i]?.Y ?? Y) })));
    else lines.shift();
    if (last) lines.reverse();
    points = axis ? transposed(lines) : lines;
  }
  const [rows, cols] = size(spec);
  return points.length === rows + 1 && points[0]?.length === cols + 1 ? { mesh: { Points: points }, shift } : undefined;
}
