import { confirmed, dialog, pick } from "./dialogs.js";
import { button, h, icon, withValue } from "./dom.js";
import { saveGrades, saveMarkedSheet } from "./downloads.js";
import { framed } from "./frame.js";
import { badgeOf, counted, sentence } from "./wording.js";

/** @typedef {ReturnType<import("./grading.js").Grading["scores"]>[number]} Score */

const verdicts = ["right", "wrong", "partial", "blank", "missing"], mostOpen = 12;

/**
 * Shows a sheet's board beside the key's, with a button for each verdict.
 * @param {Score} score
 * @param {(status: string) => void} decide
 */
function review({ mark, puzzle, status, decided }, decide) {
  /** @type {(jpeg: string | undefined, caption: string) => Child} */
  const figure = (jpeg, caption) => jpeg && h("figure", {}, h("img", { src: `data:image/jpeg;base64,${jpeg}`, alt: "", draggable: "false" }), h("figcaption.quiet", {}, caption));
  return [
    h("p", {}, decided ? "You have decided this one." : sentence(mark.record.message ?? badgeOf(status)[0])),
    h("div.pair", {}, figure(mark.preview, "The sheet"), figure(puzzle.preview, "The key")),
    h("div.row.actions", {}, verdicts.map((verdict) => button(badgeOf(verdict)[0], () => decide(verdict), { pressed: verdict === status }))),
  ];
}

/** A booklet's answer sheets: the boards in doubt first, and then the table. */
export class GradingScreen {
  title = "Grading";
  #item;

  /** @param {import("./library.js").Item} item */
  constructor(item) {
    this.#item = item;
  }

  /**
   * Files that are dropped here are sheets.
   * @param {File[]} files
   */
  take(files) {
    this.#item.grading.add(files);
  }

  view() {
    const item = this.#item, { grading, entry, puzzles } = item, { sheets, running } = grading;
    const waiting = sheets.filter(({ marks }) => !marks).length, doubtful = puzzles.filter(({ needsLook }) => needsLook).length;
    const open = sheets.flatMap((sheet) => grading.scores(sheet)).filter(({ status }) => status === "unreadable");
    return framed(
      h("h1", { tabindex: -1 }, "Grade answer sheets"),
      h("p.quiet", {}, "The key is ", h("a", { href: `#/${entry.id}` }, entry.name), ". Each file is one solver's sheet, with its pages in any order."),
      doubtful > 0 && h("p.notice.warn", {}, `${counted(doubtful, "puzzle")} of the key cannot be graded until corrected. Look under “Needs a look” in its index.`),
      h("div.row", {},
        button("Add sheets", () => pick((files) => this.take(files)), { style: "primary" }),
        !running && (waiting > 0 || grading.stale) && button(grading.stale ? "Grade again, by the corrected key" : "Grade the rest", () => grading.run()),
        sheets.length > waiting && button("Save the table", () => saveGrades(item))),
      h("div", { role: "status" }, running && h("div.reading", {}, h("p", {}, `Grading: ${counted(waiting, "sheet")} to go…`), button("Stop", () => grading.stop()), h("progress", { "aria-label": "Grading" }))),
      sheets.map(({ file, marks = [] }) => marks.filter(({ puzzle }) => puzzle === undefined).map(({ record: { page, message } }) =>
        h("p.notice.bad", {}, `${file.name}${page ? `, page ${page}` : ""}: ${sentence(message)}`))),
      open.length > 0 && h("h2", {}, `To decide (${open.length})`),
      open.slice(0, mostOpen).map((score) => h("section.review", { key: `${score.sheet.id} ${score.puzzle.name}` }, h("h3", {}, `${score.sheet.file.name}: ${score.puzzle.name}`),
        review(score, (status) => grading.decide(score.sheet, score.puzzle.name, status)))),
      sheets.length > 0 && [h("h2", {}, "Points"), h("p.quiet", {}, "Tap a score to see its board, or to overrule it."), this.#table()]);
  }

  #table() {
    const item = this.#item, { grading } = item, { key, sheets } = grading;
    /** @param {Score} score */
    const show = async (score) => {
      const status = await dialog(`${score.sheet.file.name}: ${score.puzzle.name}`, (close) => [review(score, close), button("Close", () => close(""))]);
      if (status) grading.decide(score.sheet, score.puzzle.name, status);
    };
    /** @param {Sheet} sheet */
    const row = (sheet) => {
      const scores = grading.scores(sheet), { name } = sheet.file, total = Number(scores.reduce((sum, { points }) => sum + points, 0).toFixed(2));
      return h("tr", { key: sheet.id }, h("th", { scope: "row" }, name),
        h("td.total", {}, scores.length ? `${total}${scores.some(({ status }) => status === "unreadable") ? " + ?" : ""}` : "–"),
        key.map((_, i) => {
          const score = scores[i], [words, tone] = badgeOf(score?.status ?? "");
          const face = score?.status === "unreadable" ? "?" : String(score?.points);
          return h("td", { "data-tone": score && tone }, score && button(`${face} points for ${name}, ${score.puzzle.name}: ${words}`, () => show(score), { key: "score", face }));
        }),
        h("td", {}, h("div.row", {},
          button(`Save ${name}, marked`, scores.length > 0 && (() => saveMarkedSheet(item, sheet)), { style: "square", face: icon("M12 4v11M7 11l5 5 5-5M5 20h14") }),
          button(`Remove ${name}`, async () => (await confirmed(`Remove ${name}?`, "Remove")) && grading.remove(sheet), { style: "square", face: icon("M6 6l12 12M18 6L6 18") }))));
    };
    return h("div.scroller", { tabindex: 0, role: "region", "aria-label": "The table of points" }, h("table", {},
      h("thead", {}, h("tr", {}, h("th", { scope: "col" }, "Sheet"), h("th", { scope: "col" }, "Total"), key.map(({ name, points }) => h("th", { scope: "col" }, h("span", {}, name),
        h("input", { type: "number", min: 0, step: "any", "aria-label": `Points for ${name}`, value: points, onchange: withValue((text) => grading.setPoints(name, Number(text))) }))),
      h("th", { scope: "col" }, "Marked copy"))),
      h("tbody", {}, sheets.map(row))));
  }
}
