// What the screens that scroll have in common.

import { button, h } from "./dom.js";
import { items } from "./library.js";

/** @param {Child[]} content */
export function framed(...content) {
  return [
    h("header.bar.top", {}, h("a.brand", { href: "#/" }, h("img", { src: "icon.svg", alt: "", draggable: "false" }), "gridlens")),
    h("main.sheet", {}, content),
  ];
}

/** Shows the files that are being read. One with puzzles has a screen of its own, which this must not cover. */
export function progressView(shown = [...items.values()]) {
  return h("div.readings", { role: "status" }, shown.map(({ entry, reading }) => reading && h("div.reading", { key: entry.id },
    h("p", {}, `Reading ${entry.name}…`), button("Stop", () => reading.controller.abort()),
    h("progress", { "aria-label": `Reading ${entry.name}`, value: reading.progress }))));
}
