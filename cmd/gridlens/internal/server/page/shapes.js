// What the page itself draws on a board, in cell units. Classes give the colours.

import { h } from "./dom.js";
import { between, centre, corner, distance, edgeOf, endsOf, step } from "./geometry.js";

/** @type {(layer: Layer | undefined, name: string) => Child} */
export function image(layer, name) {
  return layer && h(`image.${name}`, { href: layer.url, x: layer.box[0], y: layer.box[1], width: layer.box[2], height: layer.box[3], preserveAspectRatio: "none" });
}

/** @type {(cells: Cell[] | undefined, name: string, inset?: number) => Child} */
export function squares(cells, name, inset = 0.05) {
  return cells?.map(([row, col]) => h(`rect.${name}`, { x: col + inset, y: row + inset, width: 1 - 2 * inset, height: 1 - 2 * inset, rx: 2 * inset }));
}

/** @type {(points: Point[], name: string) => Child} */
export const line = (points, name) => h(`polyline.${name}`, { points: points.join(" ") });

/** @type {(point: Point, radius: number, name: string) => Child} */
export const disc = ([cx, cy], r, name) => h(`circle.${name}`, { cx, cy, r });

/**
 * Browsers lay small text out badly, so it is set large and then scaled.
 * @type {(point: Point, words: string, height?: number) => Child}
 */
export function text(point, words, height = 0.62) {
  return h("text", { transform: `translate(${point}) scale(${Math.min(height, 1.4 / words.length) / 100})` }, words);
}

/** @type {(from: Point, to: Point, name: string) => Child} */
export function arrow(from, to, name) {
  const [x, y] = between(to, from, 0.18 / distance(from, to)), [dx, dy] = [to[0] - x, to[1] - y];
  return [line([from, to], name), line([[x - dy, y + dx], to, [x + dy, y - dx]], name)];
}

/**
 * Outlines a group of cells, just inside them.
 * @type {(cells: Cell[], name: string) => Child}
 */
export function outline(cells, name) {
  const inGroup = new Set(cells.map(String));
  return cells.map((cell) => /** @type {const} */ (["up", "right", "down", "left"]).map((direction) => {
    const next = step(cell, direction), [dx, dy] = [0.1 * (cell[1] - next[1]), 0.1 * (cell[0] - next[0])], [a, b] = endsOf(edgeOf([cell, next]));
    return !inGroup.has(String(next)) && line([between(a, b, 0.1), between(b, a, 0.1)].map(([x, y]) => [x + dx, y + dy]), name);
  }));
}

/** @type {(point: Point) => Child} */
const cross = ([x, y]) => h("path.cross", { d: `M${x - 0.11} ${y - 0.11}l.22 .22m0 -.22l-.22 .22` });

/**
 * The corners of each piece, and how deep its notches are.
 * @type {Record<string, [number, number]>}
 */
const pieces = { star: [5, 0.42], tent: [3, 0.5], mine: [8, 0.65], bulb: [12, 0.9] };

/** @type {(cell: Cell, token: string, piece?: string) => Child} */
function figure(cell, token, piece = "") {
  const [x, y] = centre(cell), [count, depth] = pieces[piece] ?? [];
  if (token === ".") return cross([x, y]);
  if (token === "#" || token === "~") return squares([cell], token === "#" ? "shade" : "ice", 0);
  if (token === "o" || token === "@") return disc([x, y], 0.32, token === "o" ? "ring" : "solid");
  if (!count || !depth) return text([x, y], token);
  return h("polygon.solid", { points: Array.from({ length: 2 * count }, (_, i) => {
    const radius = i % 2 ? 0.38 * depth : 0.38, angle = (Math.PI * i) / count;
    return [x + radius * Math.sin(angle), y - radius * Math.cos(angle)];
  }).join(" ") });
}

/**
 * Returns the ends of a mark that is a line, a border or a bridge.
 * @param {Mark} mark
 * @param {Palette} palette
 * @returns {[Point, Point] | undefined}
 */
export function endsOfMark({ cell, line: way, border, to }, { lines }) {
  const place = lines === "edges" ? corner : centre;
  if (way) return [place(cell), place(step(cell, way))];
  if (border) return endsOf(edgeOf([cell, step(cell, border)]));
  return to && [centre(cell), centre(to)];
}

/**
 * @param {Mark[]} marks
 * @param {Mark[]} all that have been made, among which a second bridge replaces the first
 * @param {View} view
 * @returns {Child}
 */
export function markShapes(marks, all, { palette = {}, piece }) {
  return marks.map((mark) => {
    const ends = endsOfMark(mark, palette);
    if (!ends) return figure(mark.cell, mark.token ?? ".", piece);
    const [a, b] = ends, middle = between(a, b);
    if (!mark.to) return mark.absent ? cross(middle) : line(ends, "stroke");
    /** @type {(point: Point, by: number) => Point} */
    const aside = ([x, y], by) => (a[0] === b[0] ? [x + by, y] : [x, y + by]);
    if (mark.absent) return cross(aside(middle, mark.bridges === 2 ? 0.25 : 0));
    const doubled = all.some((other) => other.bridges === 2 && !other.absent && String(between(...(endsOfMark(other, palette) ?? ends))) === String(middle));
    const inset = 0.42 / distance(a, b);
    return (mark.bridges === 2 ? [-0.12, 0.12] : doubled ? [] : [0]).map((by) => line([aside(between(a, b, inset), by), aside(between(b, a, inset), by)], "stroke"));
  });
}
