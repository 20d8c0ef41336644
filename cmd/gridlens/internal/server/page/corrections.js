// A correction is whatever differs between a puzzle and its reading.

import { cluesOf } from "./catalog.js";
import { pairAt, same, without } from "./geometry.js";
import { places, sides, size, tokenAt, wallsOf, withFields, withToken, withWalls } from "./spec.js";
import { canType, keysFor } from "./tokens.js";

/** The fields whose items stand on the board, each by itself. */
const lists = /** @type {const} */ ([
  "cages", "extra_regions", "clones", "thermometers", "palindromes", "sum_arrows", "snails", "quadruples",
  "inequalities", "x", "v", "white_dots", "black_dots", "even", "odd", "split", "arrows", "portals", "words",
]);
const wholes = /** @type {const} */ (["stars", "mines", "letters", "fleet", "in", "out", "pieces", "guesses", "digits", "repeats"]);

/**
 * Takes away the clues that mean nothing under a puzzle's rules.
 * @param {Spec} spec
 */
export function fitted(spec) {
  const clues = cluesOf(spec);
  const unused = [...lists, ...wholes, "regions", ...(clues.fields.includes("sides") ? [] : sides)].filter((field) => !clues.fields.includes(field));
  return places(spec).reduce(
    (kept, { cell, side }) => (canType(tokenAt(kept, cell), keysFor(clues, Boolean(side))) ? kept : withToken(kept, cell, ".")),
    withFields(spec, Object.fromEntries(unused.map((field) => [field, undefined]))));
}

/**
 * @param {Spec} read
 * @param {Spec} spec
 */
function changes(read, spec) {
  const [before, after] = [wallsOf(read), wallsOf(spec)];
  return {
    tokens: places(spec).filter(({ cell }) => tokenAt(read, cell) !== tokenAt(spec, cell)),
    walls: [...before, ...after].filter((wall) => before.has(wall) !== after.has(wall)).map((wall) => ({ wall, on: after.has(wall) })),
    items: lists.map((field) => {
      /** @type {[unknown[], unknown[]]} */
      const [was, is] = [read[field] ?? [], spec[field] ?? []];
      return { field, added: without(is, ...was), removed: without(was, ...is) };
    }),
    values: wholes.filter((field) => !same(read[field], spec[field])),
  };
}

/**
 * Makes the corrections of one reading in another, wherever they still apply.
 * @param {Spec} read
 * @param {Spec} corrected
 * @param {Spec} fresh
 */
export function carried(read, corrected, fresh) {
  const { tokens, walls, items, values } = changes(read, corrected), clues = cluesOf(fresh);
  if (!same(size(read), size(fresh))) return fresh;
  let spec = fresh;
  for (const { cell, side } of tokens) {
    if (canType(tokenAt(corrected, cell), keysFor(clues, Boolean(side)))) spec = withToken(spec, cell, tokenAt(corrected, cell));
  }
  if (walls.length && clues.fields.includes("regions")) {
    const all = wallsOf(spec);
    for (const { wall, on } of walls) all[on ? "add" : "delete"](wall);
    spec = withWalls(spec, all);
  }
  for (const { field, added, removed } of items.filter(({ field }) => clues.fields.includes(field))) {
    spec = withFields(spec, { [field]: [...without(spec[field], ...removed, ...added), ...added] });
  }
  return withFields(spec, Object.fromEntries(values.filter((field) => clues.fields.includes(field)).map((field) => [field, corrected[field]])));
}

/**
 * Finds the cells that an item of any field names.
 * @param {unknown} item
 * @returns {Cell[]}
 */
function cellsIn(item) {
  if (Array.isArray(item) && typeof item[0] === "number") return [[item[0], item[1]]];
  return item instanceof Object ? Object.entries(item).flatMap(([name, part]) => (name === "digits" ? [] : cellsIn(part))) : [];
}

/**
 * Lists the cells at which a puzzle has been corrected.
 * @param {Spec} read
 * @param {Spec} spec
 * @returns {Cell[]}
 */
export function correctedCells(read, spec) {
  if (read === spec) return [];
  const { tokens, walls, items } = changes(read, spec);
  return [
    ...tokens.map(({ cell }) => cell),
    ...walls.flatMap(({ wall }) => pairAt(JSON.parse(`[${wall}]`))),
    ...items.flatMap(({ added, removed }) => cellsIn([added, removed])),
  ];
}
