import * as api from "./api.js";
import { takePhoto } from "./camera.js";
import { confirmed, pick } from "./dialogs.js";
import { button, h, icon } from "./dom.js";
import { framed, progressView } from "./frame.js";
import { entries, forget, items } from "./library.js";
import { warn } from "./notices.js";

export class HomeScreen {
  title = "";
  #take;

  /** @param {(files: File[], intent: Intent) => void} take */
  constructor(take) {
    this.#take = take;
  }

  view() {
    /** @type {(intent: Intent) => (files: File[]) => void} */
    const taking = (intent) => (files) => this.#take(files, intent);
    /** @type {(name: string, path: string, title: string, text: string, ...buttons: Child[]) => Child} */
    const task = (name, path, title, text, ...buttons) =>
      h(`section.task.${name}`, {}, icon(path), h("h2", {}, title), h("p.quiet", {}, text), h("div.row.actions", {}, buttons));
    /** @type {(intent: Intent) => Child} */
    const photoButtons = (intent) => [
      button("Take a photo", () => takePhoto(taking(intent)), { style: "primary" }), button("Choose a file", () => pick(taking(intent))),
    ];
    /** @param {SubmitEvent} event */
    const openLink = (event) => {
      event.preventDefault();
      this.#take([api.textSource(String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("link")), "link").file], "solve");
    };
    const recent = entries.filter(({ summary }) => summary).sort((a, b) => b.time - a.time), [last] = recent;
    return framed(
      h("h1.welcome", { tabindex: -1 }, "Pencil puzzles, read from the page"),
      last && h("a.button.narrow-only", { href: `#/${last.id}` }, `Go on with ${last.name}`),
      h("div.tasks", {},
        task("solve", "M9 18h6M10 21h4M8.5 14.5a6 6 0 117 0V15h-7z", "Solve, or get a hint", "Nothing is given away until you ask.", photoButtons("solve")),
        task("check", "M4 13l5 5L20 6", "Check my answer", "Your writing is read, and mistakes are ringed.", photoButtons("check")),
        task("booklet", "M12 6v14M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1", "Digitize or grade a booklet",
          "Start with the blank booklet. Answer sheets come next.", button("Choose a PDF", () => pick(taking("solve")), { style: "primary" }))),
      h("form.row.link", { onsubmit: openLink },
        h("input", { name: "link", inputmode: "url", autocomplete: "off", autocapitalize: "off", required: true, "aria-label": "A puzz.link address", placeholder: "https://puzz.link/p?…" }),
        h("button", {}, "Open link"), button("Try a sample", () => api.sample().then((file) => this.#take([file], "solve"), warn))),
      h("p.quiet.wide-only", {}, "Files and links can also be dropped or pasted anywhere."),
      progressView([...items.values()].filter(({ puzzles }) => puzzles.length)),
      this.#recent(recent));
  }

  /** @param {Entry[]} recent */
  #recent(recent) {
    /** @type {(question: string, deed: string, gone: Entry[]) => () => unknown} */
    const removing = (question, deed, gone) => async () => (await confirmed(question, deed)) && gone.forEach(forget);
    return recent.length > 0 && h("section.recent", {},
      h("div.row.spread", {}, h("h2", {}, "Recent"), button("Clear the list", removing("Clear the list of recent puzzles?", "Clear", recent))),
      h("p.quiet", {}, "These are kept in this browser, and nowhere else."),
      h("ul.list", {}, recent.map((entry) => h("li", { key: entry.id },
        h("a", { href: `#/${entry.id}` }, h("strong", {}, entry.name),
          h("span.quiet", {}, `${entry.summary} · ${new Date(entry.time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}`)),
        button(`Remove ${entry.name}`, removing(`Remove ${entry.name} from the list?`, "Remove", [entry]), { style: "square", face: icon("M6 6l12 12M18 6L6 18") })))));
  }
}
