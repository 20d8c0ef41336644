import * as api from "./api.js";
import { Card } from "./card.js";
import { find, sentence } from "./dom.js";

/** @param {string} id */
const part = (id) => find(document, `#${id}`, HTMLElement);
/** @param {string} id */
const input = (id) => find(document, `#${id}`, HTMLInputElement);

/** @type {{source: Source, cards: Card[], reading: AbortController} | undefined} */
let session;

/** @param {unknown} problem */
function showError(problem) {
  part("session").hidden = false;
  Object.assign(part("error"), { hidden: !problem, textContent: problem ? sentence(problem) : "" });
}

/** @param {boolean} started */
function showStage(started) {
  part("start").hidden = started;
  part("session").hidden = part("again").hidden = !started;
}

function showSummary() {
  const cards = session?.cards ?? [];
  const solved = cards.filter(({ result }) => result.record.status === "unique").length;
  const reading = !part("progress").hidden;
  const tally = cards.length === 0 ? "" : `${solved} of ${cards.length} solved`;
  part("state").textContent = [reading && "Reading…", session?.reading.signal.aborted && "Stopped.", tally].filter(Boolean).join(" ");
  part("stop").hidden = !reading;
  part("save-all").hidden = reading || solved === 0 || cards.length < 2;
}

/** @param {Source} source */
async function start(source) {
  session?.reading.abort();
  /** @type {NonNullable<typeof session>} */
  const own = (session = { source, cards: [], reading: new AbortController() });
  showError("");
  showStage(true);
  part("name").textContent = source.file.name;
  part("cards").replaceChildren();
  part("unlock").hidden = true;
  part("progress").hidden = false;
  part("progress").removeAttribute("value");
  showSummary();
  try {
    const catalog = await api.catalog();
    for await (const { progress, results } of api.open(source, {}, own.reading.signal)) {
      if (session !== own) return;
      for (const result of results) {
        const { status, puzzle, page, message = "" } = result.record;
        if (status === "error" && !puzzle && !page && own.cards.length === 0) {
          showError(message);
          part("unlock").hidden = !message.includes("--password");
          if (source.password && !part("unlock").hidden) showError("that is not the password");
        } else {
          const card = new Card(result, source, catalog);
          own.cards.push(card);
          part("cards").append(card.element);
        }
      }
      part("progress").setAttribute("value", String(progress));
      showSummary();
    }
  } catch (error) {
    if (!own.reading.signal.aborted) showError(error);
  }
  if (session !== own) return;
  part("progress").hidden = true;
  part("start").hidden = own.cards.length > 0 || !part("unlock").hidden;
  showSummary();
}

/**
 * @param {DataTransfer | null} data
 * @returns {boolean} whether it held something to open
 */
function take(data) {
  const file = data?.files[0], text = data?.getData("text/plain").trim();
  if (file) start({ file, password: "" });
  else if (text) start(api.textSource(text, "pasted"));
  return Boolean(file || text);
}

for (const [opener, picker] of /** @type {const} */ ([["take", "camera"], ["choose", "file"]])) {
  part(opener).onclick = () => input(picker).click();
  input(picker).onchange = () => {
    const file = input(picker).files?.[0];
    if (file) start({ file, password: "" });
    input(picker).value = "";
  };
}
part("link-form").onsubmit = (event) => {
  event.preventDefault();
  start(api.textSource(input("link").value, "link"));
};
part("unlock").onsubmit = (event) => {
  event.preventDefault();
  if (session) start({ file: session.source.file, password: input("password").value });
};
part("sample").onclick = () => api.sample().then((file) => start({ file, password: "" }), showError);
part("stop").onclick = () => session?.reading.abort();
part("again").onclick = () => {
  session?.reading.abort();
  session = undefined;
  showStage(false);
  part("choose").focus();
};
part("save-all").onclick = () => {
  if (session) api.saveSolved(session.source, session.cards.map(({ result }) => result)).catch(showError);
};
part("cards").addEventListener("corrected", showSummary);

document.onpaste = (event) => {
  const typing = event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;
  if ((!typing || event.clipboardData?.files.length) && take(event.clipboardData)) event.preventDefault();
};
document.ondragover = (event) => {
  event.preventDefault();
  document.body.classList.add("dragging");
};
document.ondragleave = () => document.body.classList.remove("dragging");
document.ondrop = (event) => {
  event.preventDefault();
  document.body.classList.remove("dragging");
  take(event.dataTransfer);
};
