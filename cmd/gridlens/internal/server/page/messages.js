// What a puzzle's state comes to, in words and in highlights.

import { button, h } from "./dom.js";
import { centre, has } from "./geometry.js";
import { moved } from "./lanes.js";
import { disc, squares } from "./shapes.js";
import { locate } from "./spec.js";
import { badgeOf, counted, sentence, spoken } from "./wording.js";

/** @typedef {import("./puzzle.js").Puzzle} Puzzle */

/** @param {Puzzle} puzzle */
export function badge(puzzle) {
  const [text, tone] = badgeOf(puzzle.status);
  return h(`span.badge.${tone}`, {}, text);
}

/** @type {Record<string, string>} */
const verdicts = {
  right: "Your answer is right.", partial: "Your answer is right so far, but it is not finished.", blank: "Nothing is written on this board yet.",
};

/**
 * Returns the marks whose second reading was taken, and that nobody has looked at.
 * @param {Puzzle} puzzle
 */
function repairs({ reading, work: { trusted, settled, lanes } }) {
  return lanes.reduce((all, lane) => all.flatMap((one) => moved(one.cell, lane).map((cell) => ({ ...one, cell }))), reading.record.corrections ?? [])
    .filter(({ cell }) => !trusted && !has(settled, cell));
}

/**
 * Lists the tokens that may belong in a cell.
 * @param {Puzzle} puzzle
 * @param {Cell} cell
 */
export function offers(puzzle, cell) {
  return [...new Set([
    ...puzzle.doubts.flatMap((doubt) => (has([doubt.cell], cell) && doubt.choices) || []),
    ...repairs(puzzle).flatMap((repair) => (has([repair.cell], cell) ? [repair.to, repair.from] : [])),
    ...(puzzle.outcome?.record.suspects ?? []).flatMap(({ cells, to }) => (cells?.length === 1 && has(cells, cell) ? to : [])),
  ])];
}

/**
 * Returns the cells that need a look, by what is amiss.
 * @param {Puzzle} puzzle
 */
export function troubles(puzzle) {
  const { conflict = [], suspects = [], differences = [] } = puzzle.outcome?.record ?? /** @type {Partial<PuzzleRecord>} */ ({});
  const suspected = suspects.flatMap(({ cells = [] }) => cells);
  return {
    doubt: [...puzzle.doubts, ...repairs(puzzle)].map(({ cell }) => cell),
    conflict: suspected.length ? suspected : conflict.flatMap(({ cells = [] }) => cells),
    differs: differences,
  };
}

/**
 * @param {Puzzle} puzzle
 * @returns {Child}
 */
export function highlights(puzzle) {
  const { doubt, conflict, differs } = troubles(puzzle), { said } = puzzle.work;
  return [
    puzzle.view.palette?.lines === "edges" ? differs.map(([row, col]) => disc([col, row], 0.22, "differs")) : squares(differs, "differs", 0),
    squares(said?.look, "look", 0), squares(doubt, "doubt"), squares(conflict, "conflict"),
    (said?.mistakes ?? puzzle.verdict?.mistakes)?.map((cell) => disc(centre(cell), 0.5, "mistake")),
  ];
}

/**
 * @param {Puzzle} puzzle
 * @returns {Child} the most pressing first
 */
export function messages(puzzle) {
  const { work: { said, spec, reread }, reading, verdict, doubts, outcome, failure } = puzzle, record = outcome?.record;
  /** @type {(tone: Tone, text: string | false | undefined, ...more: Child[]) => Child} */
  const line = (tone, text, ...more) => text && h(`div.notice.${tone}`, {}, h("p", {}, sentence(text)), more);
  const most = 2, asRead = outcome === reading || verdict;
  const notes = [
    ...(asRead && record?.status !== "unique" ? [] : verdict ? [] : doubts.map(({ message }) => message)),
    ...repairs(puzzle).map(({ cell, from, to }) => `${locate(spec, cell)?.name.toLowerCase() ?? "a clue"} was taken for ${spoken(to)} rather than ${spoken(from)}`),
  ];
  const open = notes.slice(0, most).join("; ") + (notes.length > most ? `; and ${notes.length - most} more` : "");
  const [suspect] = record?.suspects ?? [];
  const vouch = spec.genre && button("The board matches my picture", () => puzzle.change({ trusted: true }));
  return [
    line("bad", failure, button("Try again", () => puzzle.refresh())),
    said && line(said.tone, said.text, said.argument && h("ol", {}, said.argument.map((part) => h("li", {}, part)))),
    !said && verdict && line(badgeOf(verdict.status)[1], verdicts[verdict.status] ?? verdict.message,
      doubts.length > 0 && h("p", {}, "Enter what you wrote in the orange cells, and press Check.")),
    reread && !failure && line("note", "reading the picture again…"),
    record?.status === "answered" && line("note", record.message, button("Check this answer", () => puzzle.change({ reread: "check" }))),
    record && !["unique", "answered"].includes(record.status) && line(badgeOf(record.status)[1],
      suspect && record.status === "none" ? `no answer fits these clues, as they stand on the board; ${suspect.message}` : record.message,
      record.status === "unreadable" && vouch),
    line("warn", open && `still to look at: ${open}`, puzzle.solved && vouch),
    !open && puzzle.solved && puzzle.unsure && line("warn", "the picture was not read in full, so compare the board with it before you trust the answer", vouch),
    !said && !puzzle.edited && line("note", reading.record.inferred && `not shown on the page, so worked out: ${reading.record.inferred.join(", ")}`),
    !said && !verdict && puzzle.work.marks === reading.marks && line("note", `${counted(puzzle.work.marks.length, "mark")} of yours were read, and hints start from them`),
  ];
}
