import { download } from "./dom.js";

const lost = "the connection to gridlens was lost; is it still running?";

/**
 * @param {string} path
 * @param {RequestInit} [request]
 */
async function call(path, request) {
  const response = await fetch(path, request).catch(() => Promise.reject(new Error(lost)));
  if (response.ok) return response;
  const record = await response.json().catch(() => ({ message: `the server answered ${response.status}` }));
  throw new Error(record.message);
}

/**
 * @param {Source} source
 * @param {Record<string, string>} fields
 */
function form(source, fields) {
  const body = new FormData();
  for (const [name, value] of Object.entries({ password: source.password, ...fields })) body.append(name, value);
  body.append("file", source.file);
  return body;
}

/**
 * @param {string} text JSON or a link
 * @param {string} [name]
 * @returns {Source}
 */
export function textSource(text, name = "puzzle.json") {
  return { file: new File([text], name), password: "" };
}

/** @returns {Promise<Catalog>} */
export async function catalog() {
  return (await call("api/genres")).json();
}

export async function sample() {
  return new File([await (await call("sample.jpg")).blob()], "simulated-photo.jpg");
}

/**
 * Yields each page's results as they come.
 * @param {Source} source
 * @param {Record<string, string>} [options]
 * @param {AbortSignal} [signal]
 * @returns {AsyncGenerator<{progress: number, results: Result[]}>}
 */
export async function* open(source, options = {}, signal) {
  const response = await call("page/open", { method: "POST", body: form(source, options), signal });
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  for (let text = ""; reader; ) {
    const { value } = await reader.read().catch(() => Promise.reject(new Error(lost)));
    if (value === undefined) return;
    const lines = (text + value).split("\n");
    text = lines.pop() ?? "";
    for (const line of lines) yield JSON.parse(line);
  }
}

/**
 * @param {Source} source
 * @param {Record<string, string>} [options]
 */
export async function openAll(source, options) {
  const all = [];
  for await (const { results } of open(source, options)) all.push(...results);
  return all;
}

/**
 * @param {Spec} puzzle
 * @param {unknown[]} [marks]
 * @returns {Promise<Advice>}
 */
export async function hint(puzzle, marks) {
  return (await call("page/hint", { method: "POST", body: JSON.stringify({ puzzle, marks }) })).json();
}

/**
 * Downloads the source with the results drawn in, or their clean boards if it is text.
 * @param {Source} source
 * @param {Result[]} results
 * @param {string} name whose extension is the format
 */
export async function saveDrawing(source, results, name) {
  const fields = { format: name.slice(-3), results: JSON.stringify(results.map(({ record, mesh }) => ({ record, mesh }))) };
  download(await (await call("page/draw", { method: "POST", body: form(source, fields) })).blob(), name);
}

/**
 * Downloads the answers in the format nearest to the source's.
 * @param {Source} source
 * @param {Result[]} results
 */
export async function saveSolved(source, results) {
  const head = await source.file.slice(0, 1024).text();
  const sheets = new Set(results.map(({ record }, i) => record.page ?? -i));
  const photo = /jpe?g$|hei[cf]$/i.test(source.file.name);
  const format = sheets.size > 1 || head.includes("%PDF-") ? "pdf" : photo ? "jpg" : "png";
  await saveDrawing(source, results, `${stem(source)}.solved.${format}`);
}

/** @param {Source} source */
export function stem(source) {
  return source.file.name.replace(/\.\w+$/, "");
}
