import { genreOf } from "./catalog.js";
import { dialog } from "./dialogs.js";
import { button, h, redraw, withValue } from "./dom.js";
import { bookletDownloads } from "./downloads.js";
import { framed, progressView } from "./frame.js";
import { badge } from "./messages.js";

/** @typedef {import("./puzzle.js").Puzzle} Puzzle */

/** @type {Record<string, (puzzle: Puzzle) => boolean>} */
const filters = {
  All: () => true,
  "Needs a look": ({ needsLook }) => needsLook,
  Solved: ({ status }) => status === "unique" || status === "right",
  Corrected: ({ edited }) => edited,
};

const atOnce = 120;

/** The index of a file's puzzles. */
export class BookletScreen {
  #choice = { filter: "All", search: "", shown: atOnce };
  #item;

  /** @param {import("./library.js").Item} item */
  constructor(item) {
    this.#item = item;
  }

  get title() {
    return this.#item.entry.name;
  }

  /** @param {{filter?: string, search?: string, shown?: number}} change */
  #choose(change) {
    Object.assign(this.#choice, change);
    redraw();
  }

  async #save() {
    const downloads = bookletDownloads(this.#item);
    const chosen = await dialog("Save", (close) => [...downloads.filter(([, save]) => save).map(([label]) => button(label, () => close(label))), button("Cancel", () => close(""))]);
    for (const [label, save] of downloads) if (save && label === chosen) save();
  }

  view() {
    const item = this.#item, { puzzles, entry, reading } = item;
    const found = puzzles.filter(({ title, work }) => `${title} ${genreOf(work.spec)?.title}`.toLowerCase().includes(this.#choice.search.trim().toLowerCase()));
    const listed = found.filter((puzzle) => filters[this.#choice.filter]?.(puzzle));
    const choice = this.#choice;
    return framed(
      h("h1", { tabindex: -1 }, entry.name),
      progressView([item]),
      !entry.done && !reading && h("div.notice.warn", {}, h("p", {}, "Not all of it has been read."), button("Read the rest", () => item.read())),
      h("div.row", {},
        entry.intent === "solve" && puzzles.some(({ placement }) => placement) && h("a.button.primary", { href: `#/${entry.id}/grade` }, "Grade answer sheets"),
        button("Save…", !reading && (() => this.#save()))),
      h("div.row.spread", {},
        h("div.chips", { role: "group", "aria-label": "Filters" }, Object.entries(filters).map(([name, passes]) =>
          button(`${name} (${found.filter(passes).length})`, () => this.#choose({ filter: name }), { pressed: name === choice.filter, key: name }))),
        h("input.search", { type: "search", "aria-label": "Find a title", placeholder: "Find a title", value: choice.search, oninput: withValue((search) => this.#choose({ search })) })),
      h("ul.cards", {}, listed.slice(0, choice.shown).map((puzzle) => {
        const number = puzzles.indexOf(puzzle) + 1, { clues, photo, drawn } = puzzle.view, { page, max_points } = puzzle.reading.record, picture = clues ?? drawn ?? photo;
        return h("li", { key: number }, h("a", { href: `#/${entry.id}/${number}` },
          h("div.thumbnail", {}, picture && h("img", { src: picture.url, alt: "", loading: "lazy", draggable: "false" })),
          h("strong", {}, puzzle.title), h("span.quiet", {}, [page && `Page ${page}`, max_points && `${max_points} points`].filter(Boolean).join(" · ")), badge(puzzle)));
      })),
      listed.length === 0 && h("p.quiet", {}, "No puzzle is of this kind."),
      listed.length > choice.shown && button("Show more", () => this.#choose({ shown: choice.shown + atOnce })));
  }
}
