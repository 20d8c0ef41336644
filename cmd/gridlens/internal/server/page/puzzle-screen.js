import { catalog, cluesOf, genreOf, variantsOf } from "./catalog.js";
import { button, h, icon, redraw, withValue } from "./dom.js";
import { puzzleDownloads } from "./downloads.js";
import { Editor } from "./editor.js";
import { cellAt, centre, has, toggled, union, without } from "./geometry.js";
import { badge, highlights, messages, troubles } from "./messages.js";
import { Pane } from "./pane.js";
import { pensFor } from "./pens.js";
import { image, markShapes } from "./shapes.js";
import { size } from "./spec.js";
import { toolsFor } from "./tools.js";

const tabs = /** @type {const} */ (["Solve", "Correct", "Rules", "Save"]);

/** One puzzle, beside its picture. */
export class PuzzleScreen {
  /** @type {typeof tabs[number]} */
  #tab;
  /**
   * The one that a phone has room for.
   * @type {"Picture" | "Board"}
   */
  #side;
  #revealed = false;
  #panes = { Picture: new Pane("original"), Board: new Pane("clean") };
  #item; #puzzle; #editor;

  /**
   * @param {import("./library.js").Item} item
   * @param {import("./puzzle.js").Puzzle} puzzle
   */
  constructor(item, puzzle) {
    this.#item = item;
    this.#puzzle = puzzle;
    this.#editor = new Editor(puzzle);
    this.#tab = !genreOf(puzzle.work.spec) ? "Rules" : puzzle.needsLook && !puzzle.verdict && puzzle.outcome ? "Correct" : "Solve";
    this.#side = puzzle.view.photo && this.#tab !== "Correct" ? "Picture" : "Board";
    for (const pane of Object.values(this.#panes)) pane.element.onkeydown = pane.element.onkeyup = (event) => this.#press(event, pane);
    puzzle.refresh();
  }

  get title() {
    return this.#puzzle.title;
  }

  /** @param {number} steps -1 to undo, and 1 to redo */
  travel(steps) {
    this.#editor.letGo();
    this.#puzzle.travel(steps)?.();
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Pane} pane
   */
  #press(event, pane) {
    if (event.type === "keydown" && ["PageUp", "PageDown"].includes(event.key)) return pane.zoom(event.key === "PageUp" ? 1.5 : 1 / 1.5, this.#editor.cursor);
    this.#editor.press(event);
    if (this.#editor.cursor) pane.reveal(this.#editor.cursor);
  }

  /** @param {typeof tabs[number]} tab */
  #open(tab) {
    this.#tab = tab;
    if (tab === "Correct") this.#side = "Board";
    this.#editor.use();
    this.#editor.tools = this.#tools;
  }

  get #tools() {
    const { work: { spec }, view, solved } = this.#puzzle;
    if (this.#tab === "Correct") return genreOf(spec) ? toolsFor(cluesOf(spec)) : [];
    return this.#tab === "Solve" && solved && !this.#revealed ? pensFor(view) : [];
  }

  /**
   * A clue that needs a look answers to a tap under any tab.
   * @param {Point} point
   */
  #tap(point) {
    const { doubt, conflict } = troubles(this.#puzzle);
    if (!this.#editor.tool && has([...doubt, ...conflict], cellAt(point))) this.#open("Correct");
    this.#editor.tap(point);
  }

  view() {
    const puzzle = this.#puzzle, { photo, clues, drawn } = puzzle.view;
    this.#editor.tools = this.#tools;
    const both = photo && (clues ?? drawn), side = both ? this.#side : photo ? "Picture" : "Board";
    return h("main.workshop", { "aria-busy": puzzle.busy },
      this.#header(),
      h("div.stage", { "data-side": side }, photo && this.#figure("Picture", "Your picture", both), (clues ?? drawn) && this.#figure("Board", clues ? "The board" : "As printed", both)),
      h("div.side", {},
        h("nav.tabs", { "aria-label": "What to do" }, tabs.map((tab) => button(tab, () => this.#open(tab), { pressed: tab === this.#tab }))),
        h("section.panel", { key: this.#tab, tabindex: 0, "aria-label": this.#tab }, this.#panel()),
        h("div.says", { role: "status", tabindex: 0, "aria-label": "Messages" }, messages(puzzle))));
  }

  #header() {
    const puzzle = this.#puzzle, { spec } = puzzle.work, { puzzles, entry } = this.#item, index = puzzles.indexOf(puzzle), { page } = puzzle.reading.record;
    const rules = [genreOf(spec), ...variantsOf(spec)].map((rule) => rule?.title ?? "").filter((title) => !puzzle.title.includes(title));
    const facts = [...rules, spec.optimize && "Optimizer", spec.grid.length && size(spec).join(" × "), puzzles.length > 1 && page && `page ${page}`];
    /** @type {(label: string, to: number, path: string) => Child} */
    const neighbour = (label, to, path) => puzzles[to] && h("a.square.wide-only", { key: label, href: `#/${entry.id}/${to + 1}`, "aria-label": label, title: label }, icon(path));
    return h("header.bar", {},
      puzzles.length > 1
        ? h("a.square.index", { href: `#/${entry.id}`, "aria-label": "All the puzzles of this file", title: "All the puzzles of this file" }, icon("M4 6h16M4 12h16M4 18h16"))
        : h("a.square.brand", { href: "#/", "aria-label": "gridlens: recent puzzles, or a new one", title: "Recent puzzles, or a new one" }, h("img", { src: "icon.svg", alt: "", draggable: "false" })),
      h("div.heading", {}, h("h1", { tabindex: -1 }, puzzle.title), h("p", {}, badge(puzzle), h("span.kind.quiet", {}, facts.filter(Boolean).join(" · ")))),
      neighbour("Previous puzzle", index - 1, "M15 5l-7 7 7 7"), neighbour("Next puzzle", index + 1, "M9 5l7 7-7 7"),
      button("Undo", puzzle.travel(-1) && (() => this.travel(-1)), { style: "square", face: icon("M9 14L4 9l5-5M4 9h10a6 6 0 010 12h-3") }),
      button("Redo", puzzle.travel(1) && (() => this.travel(1)), { style: "square", face: icon("M15 14l5-5-5-5M20 9H10a6 6 0 000 12h3") }));
  }

  /**
   * @param {"Picture" | "Board"} side
   * @param {string} caption
   * @param {unknown} both whether there is another
   */
  #figure(side, caption, both) {
    const pane = this.#panes[side], editor = this.#editor, scene = side === "Picture" ? this.#pictureScene() : this.#boardScene();
    const gestures = { tap: this.#tap.bind(this), drag: editor.tool?.drag && editor.drag.bind(editor) };
    const label = `${caption}. Arrow keys move, Enter taps, Shift with arrows drags, and Page Up zooms in.`;
    const { cell } = editor.desk.choice, near = cell && centre(cell);
    return h(`figure.${side.toLowerCase()}`, {}, pane.show({ ...scene, label, gestures: scene.live ? gestures : undefined }), h("figcaption", {},
      h(both ? "span.quiet.wide-only" : "span.quiet", {}, caption),
      Boolean(both) && h("div.switch.narrow-only", {}, /** @type {const} */ (["Picture", "Board"]).map((name) => button(name, () => {
        this.#side = name;
        redraw();
        queueMicrotask(() => /** @type {HTMLElement | null} */ (document.querySelector(`figure.${name.toLowerCase()} [aria-pressed=true]`))?.focus());
      }, { pressed: name === side }))),
      button("Zoom out", () => pane.zoom(1 / 1.5), { style: "square", face: icon("M6 12h12") }),
      button("Zoom in", () => pane.zoom(1.5, near), { style: "square", face: icon("M6 12h12M12 6v12") }),
      button("Fit", () => pane.fit(), { style: "square", face: icon("M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5") })));
  }

  /**
   * @param {Mark[]} shown the marks that the picture has already
   * @returns {Child}
   */
  #inks(shown) {
    const puzzle = this.#puzzle, desk = this.#editor.preview, { view } = puzzle, { marks, said } = desk.work, step = said?.step ?? [];
    const inks = this.#revealed && view.answer ? image(view.answer, "answer") : [
      h("g.marks", {}, markShapes(without(marks, ...shown, ...step), marks, view)), h("g.step", {}, markShapes(step, marks, view)),
    ];
    return [highlights(puzzle), inks, h("g.tool", {}, this.#editor.shapes(desk))];
  }

  #pictureScene() {
    const { view: { photo, around }, placement, reading, work: { spec } } = this.#puzzle, [x, y] = placement?.shift ?? [0, 0];
    /** @type {(layer: Layer | undefined) => Box} */
    const boxOf = ({ box: [left, top, width, height] } = { box: [0, 0, 1, 1], url: "" }) => [left + x, top + y, width, height];
    const limit = boxOf(around ?? photo), live = Boolean(placement) && !this.#editor.tool?.box;
    const far = cluesOf(spec).fields.some((field) => ["words", "fleet", "pieces", "guesses"].includes(field));
    return {
      live, limit, home: far ? limit : boxOf(photo),
      content: [
        h("g", { transform: `translate(${x} ${y})` }, image(around, "around"), image(photo, "photo")),
        live && h(photo?.dark ? "g.inks.dark" : "g.inks", {}, this.#inks(reading.marks ?? [])),
      ],
    };
  }

  #boardScene() {
    const { view: { clues, drawn }, work: { spec } } = this.#puzzle, editor = this.#editor, own = editor.tool?.box?.(editor.desk);
    if (own) return { live: true, home: own, content: h("g.tool", {}, editor.shapes(editor.desk)) };
    const [rows, cols] = size(spec), { fields } = cluesOf(spec), room = this.#tab === "Correct" && fields.some((field) => ["sides", "in"].includes(field)) ? 1.1 : 0.35;
    /** @type {Box} */
    const board = [-room, -room, cols + 2 * room, rows + 2 * room];
    return { live: Boolean(clues), home: union((clues ?? drawn)?.box ?? board, board), content: [image(clues ?? drawn, "clues"), h("g.inks", {}, this.#inks([]))] };
  }

  /** @returns {Child} */
  #panel() {
    if (this.#tab === "Rules") return this.#rules();
    if (this.#tab === "Save") return this.#downloads();
    if (this.#tab === "Correct") return this.#editor.panel(true) ?? h("p.quiet", {}, "Choose the genre under Rules first.");
    const puzzle = this.#puzzle, revealed = this.#revealed && puzzle.solved;
    /** @type {(label: string, question: "hint" | "nudge" | "check") => Child} */
    const asking = (label, question) => button(label, puzzle.solved && (() => {
      this.#revealed = false;
      puzzle.ask(question);
    }), { style: question === "hint" ? "primary" : undefined });
    return [
      h("div.row.actions", {}, asking("Hint", "hint"), asking("Nudge", "nudge"), asking("Check", "check"), button(revealed ? "Hide answer" : "Show answer", puzzle.solved && (() => {
        this.#revealed = !revealed;
        redraw();
      }), { key: "Answer" })),
      puzzle.outcome && !puzzle.solved ? h("p.quiet", {}, "Hints and the answer need a puzzle with one solution. Look under Correct, or Rules.") : this.#editor.panel(false),
    ];
  }

  #rules() {
    const puzzle = this.#puzzle, { spec } = puzzle.work, genre = genreOf(spec), { rules } = puzzle.reading.record;
    const variants = catalog.variants.filter(({ name }) => genre?.variants?.includes(name) || spec.variants?.includes(name));
    return [
      spec.grid.length > 0 && h("label.field", {}, "Genre", h("select", { value: genre?.name ?? "", onchange: withValue((name) => puzzle.setRules({ genre: name, variants: [], optimize: false })) },
        !genre && h("option", { key: "none", value: "" }, "Choose…"), catalog.genres.map(({ name, title }) => h("option", { key: name, value: name }, title)))),
      h("div.row.variants", {},
        variants.map(({ name, title }) => button(title, () => puzzle.setRules({ variants: toggled(spec.variants, name) }), { pressed: has(spec.variants, name) })),
        (genre?.optimizer || spec.optimize) && button("Optimizer", () => puzzle.setRules({ optimize: !spec.optimize }), { pressed: spec.optimize === true })),
      genre && h("p", {}, genre.rules),
      variantsOf(spec).map((variant) => h("p", {}, h("strong", {}, `${variant.title}: `), variant.rules)),
      spec.optimize && h("p", {}, h("strong", {}, "Optimizer: "), genre?.optimizer),
      rules && h("p.printed.quiet", {}, `The page says: ${rules}`),
    ];
  }

  #downloads() {
    const { puzzlink, penpa } = this.#puzzle.view;
    /** @type {(href: string | undefined, label: string) => Child} */
    const link = (href, label) => href && h("a.button", { href, target: "_blank", rel: "noreferrer" }, label);
    return [
      h("div.downloads", {}, puzzleDownloads(this.#item, this.#puzzle).map(([label, save]) => button(label, save, { style: /, [A-Z]+$/.test(label) ? undefined : "whole" }))),
      h("div.row.actions", {}, link(puzzlink, "Open in puzz.link"), link(penpa, "Open in Penpa+")),
    ];
  }
}
