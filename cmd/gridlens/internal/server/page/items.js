// The tools for clues that span cells: cages, lines and portals.

import { between, cellAt, cellsAlong, centre, corner, cornersAlong, distance, has, replaced, same, without } from "./geometry.js";
import { arrow, disc, line, outline, squares } from "./shapes.js";
import { onBoard, withFields } from "./spec.js";

/** @type {(desk: Desk, change: Partial<Spec>, choice?: Choice) => Effect} */
export const edit = ({ work }, change, choice = {}) => ({ work: { spec: withFields(work.spec, change) }, choice });

/** @type {(desk: Desk, index: number) => string} */
const styleOf = ({ choice }, index) => (index === choice.item ? "item.chosen" : "item");

/** @type {(name: string, field: "cages" | "extra_regions" | "clones") => Tool} */
function cageTool(name, field) {
  /** @type {(desk: Desk) => Cage[]} */
  const cagesOf = ({ work: { spec } }) => (field === "clones" ? spec.clones?.map((cells) => ({ cells })) : spec[field]) ?? [];
  /** @type {(desk: Desk, cages: Cage[], chosen?: Cage, typing?: boolean) => Effect} */
  const set = (desk, cages, chosen, typing) => {
    const kept = cages.filter(({ cells }) => cells.length), item = chosen ? kept.indexOf(chosen) : -1;
    return edit(desk, { [field]: field === "clones" ? kept.map(({ cells }) => cells) : kept }, item < 0 ? {} : { item, typing });
  };
  /**
   * The cage of the first cell, or a new one, takes the cells.
   * @type {(desk: Desk, passed: Cell[]) => Effect}
   */
  const gather = (desk, passed) => {
    const cells = passed.filter((cell) => onBoard(desk.work.spec, cell)), cages = cagesOf(desk);
    const old = cages.find((cage) => has(cage.cells, cells[0]));
    const grown = { ...old, cells: cells.reduce((all, cell) => (has(all, cell) ? all : [...all, cell]), old?.cells ?? []) };
    return set(desk, [...cages.filter((cage) => cage !== old).map((cage) => ({ ...cage, cells: without(cage.cells, ...cells) })), grown], grown);
  };
  return {
    name, help: "Drag over cells for a new cage, or out of a cage to enlarge it. Tap a cage to choose it, and then a cell of it to leave that out.",
    tap(desk, point) {
      const cell = cellAt(point), cages = cagesOf(desk), item = cages.findIndex(({ cells }) => has(cells, cell)), cage = cages[item];
      if (!cage) return gather(desk, [cell]);
      const smaller = { ...cage, cells: without(cage.cells, cell) };
      return item === desk.choice.item ? set(desk, replaced(cages, item, smaller), smaller) : { choice: { item } };
    },
    drag: (desk, trail) => gather(desk, cellsAlong(trail, true)),
    chosen(desk) {
      const cage = cagesOf(desk)[desk.choice.item ?? -1];
      return cage && (cage.value === undefined ? "A cage without a number" : `A cage of ${cage.value}`);
    },
    keys: ({ choice }) => (field !== "clones" && choice.item !== undefined ? [..."1234567890", "Backspace", "Delete"] : []),
    press(desk, key) {
      const cages = cagesOf(desk), { item = -1, typing } = desk.choice, cage = cages[item], old = String(cage?.value ?? "");
      const digits = key === "Delete" ? "" : key === "Backspace" ? old.slice(0, -1) : (typing ? old : "") + key;
      const valued = cage && { cells: cage.cells, value: digits ? Number(digits.slice(0, 5)) : undefined };
      return valued ? set(desk, replaced(cages, item, valued), valued, true) : {};
    },
    actions: (desk) => (desk.choice.item === undefined ? [] : [["Remove", set(desk, replaced(cagesOf(desk), desk.choice.item))]]),
    shapes: (desk) => cagesOf(desk).map(({ cells }, i) => [i === desk.choice.item && squares(cells, "tint", 0), outline(cells, styleOf(desk, i))]),
  };
}

/** @type {(name: string, field: PathField, start: string) => Tool} */
function pathTool(name, field, start) {
  return {
    name, help: `Drag from ${start} for a new one, or from the end of the chosen one to lengthen it. Tap one to choose it.`,
    tap({ work, choice: { item = -1 } }, point) { // Taps go through all that share the cell.
      const here = (work.spec[field] ?? []).flatMap((cells, i) => (has(cells, cellAt(point)) ? [i] : []));
      return { choice: { item: here.find((i) => i > item) ?? here[0] } };
    },
    drag(desk, trail) {
      const paths = desk.work.spec[field] ?? [], { item = -1 } = desk.choice, old = paths[item];
      const cells = cellsAlong(trail, field !== "snails").filter((cell) => onBoard(desk.work.spec, cell));
      if (cells.length < 2) return {};
      if (old && same(old.at(-1), cells[0])) return edit(desk, { [field]: replaced(paths, item, [...old, ...cells.slice(1)]) }, { item });
      return edit(desk, { [field]: [...paths, cells] }, { item: paths.length });
    },
    actions(desk) {
      const paths = desk.work.spec[field] ?? [], { item = -1 } = desk.choice, cells = paths[item];
      if (!cells) return [];
      const removed = edit(desk, { [field]: replaced(paths, item) });
      return [
        ["Turn round", edit(desk, { [field]: replaced(paths, item, [...cells].reverse()) }, { item })],
        ["Shorten", cells.length > 2 ? edit(desk, { [field]: replaced(paths, item, cells.slice(0, -1)) }, { item }) : removed],
        ["Remove", removed],
      ];
    },
    shapes: (desk) => desk.work.spec[field]?.map((cells, i) => [line(cells.map(centre), styleOf(desk, i)), cells[0] && disc(centre(cells[0]), 0.36, styleOf(desk, i))]),
  };
}

/** @type {(stretch: Stretch) => [Point, Point]} */
const endsOfStretch = ([r0, c0, r1, c1]) => [corner([r0, c0]), corner([r1, c1])];

/** @type {Tool} */
const portalTool = {
  name: "Portals", target: "corners", help: "Drag along a stretch of the border, the way its markers point, and then along its twin. Tap one to choose it.",
  tap({ work }, point) {
    /** @param {Stretch} stretch */
    const near = (stretch) => Array.from({ length: 41 }, (_, i) => between(...endsOfStretch(stretch), i / 40)).some((on) => distance(on, point) < 0.6);
    const item = (work.spec.portals ?? []).findIndex((pair) => pair.some(near));
    return { choice: item < 0 ? {} : { item } };
  },
  drag(desk, trail) {
    const corners = cornersAlong(trail), [from] = corners, to = corners.at(-1), portals = desk.work.spec.portals ?? [];
    if (!from || !to || same(from, to)) return {};
    /** @type {Stretch} */
    const stretch = Math.abs(to[0] - from[0]) > Math.abs(to[1] - from[1]) ? [...from, to[0], from[1]] : [...from, from[0], to[1]];
    return desk.choice.stretch ? edit(desk, { portals: [...portals, [desk.choice.stretch, stretch]] }, { item: portals.length }) : { choice: { stretch } };
  },
  chosen: ({ choice }) => choice.stretch && "Now drag along its twin.",
  actions(desk) {
    const portals = desk.work.spec.portals ?? [], { item = -1 } = desk.choice, pair = portals[item];
    if (!pair) return [];
    const [first, [r0, c0, r1, c1]] = pair;
    return [["Turn one round", edit(desk, { portals: replaced(portals, item, [first, [r1, c1, r0, c0]]) }, { item })], ["Remove", edit(desk, { portals: replaced(portals, item) })]];
  },
  shapes: (desk) => [
    desk.work.spec.portals?.map((pair, i) => pair.map((stretch) => arrow(...endsOfStretch(stretch), styleOf(desk, i)))),
    desk.choice.stretch && arrow(...endsOfStretch(desk.choice.stretch), "loose"),
  ],
};

/** @type {Record<string, Tool[]>} */
export const itemTools = {
  cages: [cageTool("Cages", "cages")],
  extra_regions: [cageTool("Extra regions", "extra_regions")],
  clones: [cageTool("Clones", "clones")],
  thermometers: [pathTool("Thermometers", "thermometers", "the bulb")],
  palindromes: [pathTool("Palindromes", "palindromes", "either end")],
  sum_arrows: [pathTool("Arrows", "sum_arrows", "the circle")],
  snails: [pathTool("Snails", "snails", "the outer end")],
  portals: [portalTool],
};
