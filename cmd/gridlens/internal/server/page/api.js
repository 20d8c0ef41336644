const lost = () => Promise.reject(new Error("the connection to gridlens was lost; is it still running?"));

/**
 * @param {string} path
 * @param {BodyInit} [body]
 * @param {AbortSignal} [signal]
 */
async function call(path, body, signal) {
  const response = await fetch(path, { method: body ? "POST" : "GET", body, signal }).catch(lost);
  if (response.ok) return response;
  const record = await response.json().catch(() => ({ message: "gridlens did not answer as it should; try again" }));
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

/** @param {Response} response */
async function* lines(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  for (let text = ""; reader; ) {
    const { value } = await reader.read().catch(lost);
    if (value === undefined) return;
    const whole = (text + value).split("\n");
    text = whole.pop() ?? "";
    for (const line of whole) yield JSON.parse(line);
  }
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
  return (await call("page/catalog")).json();
}

export async function sample() {
  return new File([await (await call("sample.jpg")).blob()], "simulated-photo.jpg");
}

/**
 * Yields each page's results as they come.
 * @param {Source} source
 * @param {Record<string, string>} options
 * @param {AbortSignal} [signal]
 * @returns {AsyncGenerator<{progress: number, results: Result[]}>}
 */
export async function* open(source, options, signal) {
  yield* lines(await call("page/open", form(source, options), signal));
}

/**
 * Returns the boards of one page, or the one puzzle of some JSON.
 * @param {Source} source
 * @param {Record<string, string>} options
 * @param {AbortSignal} [signal]
 */
export async function boards(source, options, signal) {
  const all = [];
  for await (const { results } of open(source, options, signal)) all.push(...results);
  const [first, ...rest] = all.filter(({ record }) => record.puzzle || record.corners);
  if (!first) throw new Error(all[0]?.record.message ?? "no puzzle was found there");
  return /** @type {[Result, ...Result[]]} */ ([first, ...rest]);
}

/**
 * @param {Spec} puzzle
 * @param {Mark[]} marks
 * @returns {Promise<Advice & {nudge: Advice}>}
 */
export async function hint(puzzle, marks) {
  return (await call("page/hint", JSON.stringify({ puzzle, marks }))).json();
}

/**
 * Returns the source with the results drawn in, or their clean boards if it is text.
 * @param {Source} source
 * @param {Result[]} results
 * @param {string} format
 */
export async function draw(source, results, format) {
  const slim = results.map(({ record, mesh, printed, label, drawing }) => ({ record, mesh, printed, label, drawing }));
  return (await call("page/draw", form(source, { format, results: JSON.stringify(slim) }))).blob();
}

/**
 * @param {Blob} frame
 * @returns {Promise<Aim>}
 */
export async function aim(frame) {
  return (await call("page/aim", form({ file: new File([frame], "frame"), password: "" }, {}))).json();
}

/**
 * @param {Source} key
 * @param {string} corrections records, as JSON Lines
 * @param {File[]} sheets
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<GradingLine>}
 */
export async function* grade(key, corrections, sheets, signal) {
  const body = form(key, { corrections });
  for (const sheet of sheets) body.append("sheet", sheet);
  yield* lines(await call("page/grade", body, signal));
}

/**
 * @param {{name: string}[]} key
 * @param {{sheet: string, scores: {status: string, points: number}[]}[]} rows
 */
export async function table(key, rows) {
  return (await call("page/table", JSON.stringify({ key, rows }))).blob();
}
