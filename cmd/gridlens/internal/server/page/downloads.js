import * as api from "./api.js";
import { unlocked } from "./dialogs.js";
import { same } from "./geometry.js";
import { warn } from "./notices.js";

/** @typedef {import("./library.js").Item} Item */
/** @typedef {import("./puzzle.js").Puzzle} Puzzle */

/**
 * @param {string} name
 * @param {() => Promise<Blob> | Blob} make
 */
async function save(name, make) {
  try {
    const href = URL.createObjectURL(await make());
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } catch (error) {
    warn(error, name);
  }
}

/**
 * Names a puzzle by its file and, if that has several, by its number and title.
 * @param {Item} item
 * @param {Puzzle} puzzle
 */
function stemOf({ entry, puzzles }, puzzle) {
  const title = (puzzle.title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join("-").slice(0, 40);
  return puzzles.length > 1 || !entry.done ? `${entry.stem}-${puzzles.indexOf(puzzle) + 1}-${title}` : entry.stem;
}

/**
 * Returns the format for a drawing on all of a file.
 * @param {File} file
 */
async function formatOf(file) {
  return /%PDF-|^II\*|^MM\0/.test(await file.slice(0, 1024).text()) ? "pdf" : /jpe?g$|hei[cf]$/i.test(file.name) ? "jpg" : "png";
}

/**
 * Returns a puzzle as it is drawn on its page: with its answer or its verdict, and with the clues that were corrected.
 * @param {Puzzle} puzzle
 * @returns {Result[]}
 */
function onPage({ placement, record, verdict, work: { read, spec } }, withAnswer = true) {
  const printed = same(read, spec) ? undefined : read;
  return placement ? [{ record: verdict && !withAnswer ? verdict : record, mesh: placement.mesh, printed }] : [];
}

/**
 * @param {Puzzle[]} puzzles
 * @param {boolean} solved
 * @param {string} format
 */
function boards(puzzles, solved, format) {
  const results = puzzles.map(({ record, reading }) => ({ record: solved ? record : { ...record, solution: undefined }, drawing: reading.drawing }));
  return api.draw(api.textSource("{}"), results, format);
}

/**
 * @param {Item} item
 * @param {Result[]} results
 * @param {string} format
 */
const onSource = ({ source }, results, format) => unlocked(source, () => api.draw(source, results, format));

/**
 * Lists what can be saved of a puzzle. Each is made when its button is pressed, from the state at that moment.
 * @param {Item} item
 * @param {Puzzle} puzzle
 * @returns {[label: string, save: (() => unknown) | false][]}
 */
export function puzzleDownloads(item, puzzle) {
  const stem = stemOf(item, puzzle), known = puzzle.outcome !== undefined, drawable = known && Boolean(puzzle.view.palette ?? puzzle.view.drawn);
  /** @type {(mark: string, withAnswer: boolean) => () => unknown} */
  const picture = (mark, withAnswer) => async () => {
    const format = (await formatOf(item.source.file)).replace("pdf", "png");
    return save(`${stem}.${mark}.${format}`, () => onSource(item, onPage(puzzle, withAnswer), format));
  };
  /** @type {(label: string, mark: string, solved: boolean, possible: boolean) => [string, (() => unknown) | false][]} */
  const formats = (label, mark, solved, possible) => ["png", "svg", "pdf"].map((format) =>
    [`${label}, ${format.toUpperCase()}`, possible && (() => save(`${stem}.${mark}.${format}`, () => boards([puzzle], solved, format)))]);
  /** @type {[string, (() => unknown) | false][]} */
  const pictures = [["Your picture with the answer", puzzle.solved && picture("solved", true)], ["Your picture, marked", picture("checked", false)]];
  return [
    ...pictures.slice(0, !puzzle.placement ? 0 : puzzle.verdict?.written ? 2 : 1),
    ...formats("Solved", "answer", true, puzzle.solved), ...formats("Blank", "blank", false, drawable),
    ["Puzzle file, to open again", known && Boolean(puzzle.record.puzzle) && (() => save(`${stem}.puzzle.json`, () => new Blob([JSON.stringify(puzzle.record, null, 2)])))],
  ];
}

/**
 * @param {Item} item
 * @returns {[label: string, save: (() => unknown) | false][]}
 */
export function bookletDownloads(item) {
  const { puzzles, entry: { stem, intent } } = item, checked = intent === "check";
  /**
   * Solves what a reload or a check has left unsolved.
   * @type {(make: () => Promise<Blob> | Blob) => () => Promise<Blob>}
   */
  const afterSolving = (make) => async () => {
    for (const puzzle of puzzles) await puzzle.refresh();
    return make();
  };
  const pages = async () => {
    const format = await formatOf(item.source.file);
    return save(`${stem}.${checked ? "checked" : "solved"}.${format}`, afterSolving(() => onSource(item, puzzles.flatMap((puzzle) => onPage(puzzle, !checked)), format)));
  };
  return [
    [checked ? "The pages, marked" : "The pages with answers", puzzles.some(({ placement }) => placement) && pages],
    ["Solved boards", () => save(`${stem}.answers.pdf`, afterSolving(() => boards(puzzles, true, "pdf")))],
    ["Blank boards", () => save(`${stem}.blank.pdf`, () => boards(puzzles, false, "pdf"))],
    ["Puzzle file", () => save(`${stem}.puzzles.jsonl`, afterSolving(() => new Blob(puzzles.map(({ record }) => `${JSON.stringify(record)}\n`))))],
  ];
}

/** @param {Item} item */
export function saveGrades({ grading, entry }) {
  const rows = grading.sheets.filter(({ marks }) => marks).map((sheet) => ({ sheet: sheet.file.name, scores: grading.scores(sheet).map(({ status, points }) => ({ status, points })) }));
  return save(`${entry.stem}.grades.csv`, () => api.table(grading.key.map(({ name }) => ({ name })), rows));
}

/**
 * @param {Item} item
 * @param {Sheet} sheet
 */
export async function saveMarkedSheet({ grading, source: { password } }, sheet) {
  const results = grading.scores(sheet).map(({ mark: { record, mesh }, puzzle, status, points, decided }) => ({
    record: decided ? { ...record, status, doubts: undefined, mistakes: status === record.status ? record.mistakes : undefined } : record,
    mesh, label: `${status === "unreadable" ? "to be decided: ?" : `${status}: ${points}`} / ${puzzle.points}`,
  }));
  const format = await formatOf(sheet.file), twin = grading.sheets.some((other) => other !== sheet && other.file.name === sheet.file.name);
  return save(`${sheet.file.name.replace(/\.\w+$/, "")}${twin ? `-${sheet.id}` : ""}.graded.${format}`, () => api.draw({ file: sheet.file, password }, results, format));
}
