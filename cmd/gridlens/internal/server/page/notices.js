// What went wrong with the last thing that the user did.

import { button, h, redraw } from "./dom.js";
import { sentence } from "./wording.js";

/** @type {Set<string>} */
const notices = new Set();

/**
 * @param {unknown} problem
 * @param {string} [name] of the file
 */
export function warn(problem, name) {
  notices.add(name ? `${name}: ${sentence(problem)}` : sentence(problem));
  redraw();
}

export function clearNotices() {
  if (notices.size) redraw();
  notices.clear();
}

export function noticesView() {
  return h("div.notices", { role: "alert" }, notices.size > 0 && h("div.notice.bad", {},
    h("div", {}, [...notices].map((text) => h("p", {}, text))), button("Dismiss", clearNotices)));
}
