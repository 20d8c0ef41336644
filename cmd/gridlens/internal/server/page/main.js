// Chooses the screen by the address, so that Back and reloading work, and takes in what is dropped or pasted.

import * as api from "./api.js";
import { BookletScreen } from "./booklet-screen.js";
import { h, redraw, render } from "./dom.js";
import { progressView } from "./frame.js";
import { GradingScreen } from "./grading-screen.js";
import { HomeScreen } from "./home-screen.js";
import { add, items, load } from "./library.js";
import { clearNotices, noticesView, warn } from "./notices.js";
import { PuzzleScreen } from "./puzzle-screen.js";

const root = /** @type {HTMLElement} */ (document.getElementById("app")), home = new HomeScreen(take);

/** @typedef {HomeScreen | BookletScreen | GradingScreen | PuzzleScreen} Shown */

let screen = /** @type {Shown} */ (home);
/**
 * Each address keeps its screen and its place, so that an index is as it was left.
 * @type {Map<string, {screen: Shown, top: number}>}
 */
const visited = new Map();

/**
 * One file opens when its first puzzle is there, unless the user has moved on. Several are listed.
 * @param {File[]} files
 * @param {Intent} intent
 */
function take(files, intent) {
  const from = location.hash;
  clearNotices();
  if (files.length > 1) location.hash = "#/";
  for (const file of files) {
    const item = add(file, intent);
    item.read(() => {
      if (files.length === 1 && location.hash === from) location.hash = `#/${item.entry.id}`;
    });
  }
}

/** A file of one puzzle needs no index, which is known only once it has been read. */
async function route() {
  const address = location.hash, [, id = "", part = ""] = address.split("/"), item = id ? await load(id) : undefined;
  if (address !== location.hash) return;
  if (id && !item) {
    warn("that puzzle is no longer in this browser's list");
    return location.replace("#/");
  }
  const puzzle = item?.puzzles[Number(part) - 1], known = item && visited.get(address);
  screen = known?.screen ?? (!item ? home : puzzle ? new PuzzleScreen(item, puzzle) : part === "grade" ? new GradingScreen(item) : new BookletScreen(item));
  visited.set(address, { screen, top: known?.top ?? 0 });
  draw();
  scrollTo(0, known?.top ?? 0);
  root.querySelector("h1")?.focus({ preventScroll: true });
}

function draw() {
  const focused = document.activeElement, [, id = "", part] = location.hash.split("/"), item = items.get(id);
  if (item?.entry.done && item.puzzles.length === 1 && !part) return location.replace(`#/${id}/1`);
  document.title = screen.title ? `${screen.title} · gridlens` : "gridlens";
  render(root, [screen.view(), h("div.toasts", {}, noticesView(), progressView([...items.values()].filter(({ puzzles }) => puzzles.length === 0)))]);
  if (focused && !focused.isConnected) /** @type {HTMLElement | null} */ (root.querySelector(".panel") ?? root.querySelector("h1"))?.focus({ preventScroll: true });
}

/**
 * @param {DataTransfer | null} data
 * @returns {boolean} whether it held something to open
 */
function receive(data) {
  const files = [...(data?.files ?? [])], text = data?.getData("text/plain").trim();
  if (files.length && screen instanceof GradingScreen) screen.take(files);
  else if (files.length) take(files, screen instanceof PuzzleScreen ? items.get(location.hash.split("/")[1] ?? "")?.entry.intent ?? "solve" : "solve");
  else if (text) take([api.textSource(text, "pasted").file], "solve");
  return Boolean(files.length || text);
}

/** @param {Event} event */
const typing = ({ target }) => target instanceof HTMLInputElement;

document.onpaste = (event) => {
  if ((!typing(event) || event.clipboardData?.files.length) && receive(event.clipboardData)) event.preventDefault();
};
document.ondragstart = (event) => event.preventDefault();
document.ondragover = (event) => {
  event.preventDefault();
  document.body.classList.add("dragging");
};
document.ondragleave = () => document.body.classList.remove("dragging");
document.ondrop = (event) => {
  event.preventDefault();
  document.body.classList.remove("dragging");
  receive(event.dataTransfer);
};
document.onkeydown = (event) => {
  const key = event.key.toLowerCase();
  if (!(screen instanceof PuzzleScreen) || typing(event) || !(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
  event.preventDefault();
  screen.travel(key === "y" || event.shiftKey ? 1 : -1);
};
// A notice is about the last thing that was done, so the next one ends it.
root.addEventListener("click", ({ target }) => target instanceof Element && target.closest("a, button, .pane") && !target.closest(".toasts") && clearNotices(), true);
onscroll = () => Object.assign(visited.get(location.hash) ?? {}, { top: scrollY });
onhashchange = route;
addEventListener("redraw", draw);
await route();
redraw();
