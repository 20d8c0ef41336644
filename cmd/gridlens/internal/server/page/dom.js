/**
 * Returns the element that the page is known to have.
 * @template {Element} T
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => T} type
 */
export function find(root, selector, type) {
  const element = root.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`the page has no ${selector}`);
  return element;
}

/**
 * @param {string} label
 * @param {() => void} press
 * @param {boolean} [pressed] makes it a switch
 */
export function button(label, press, pressed) {
  const element = Object.assign(document.createElement("button"), { type: "button", textContent: label, onclick: press });
  if (pressed !== undefined) element.setAttribute("aria-pressed", String(pressed));
  return element;
}

/**
 * Replaces a row of buttons, and keeps the keyboard's place in it.
 * @param {Element} row
 * @param {HTMLElement[]} buttons
 */
export function replaceButtons(row, buttons) {
  const focused = [...row.children].findIndex((child) => child === document.activeElement);
  row.replaceChildren(...buttons);
  buttons[focused]?.focus();
}

/**
 * @param {Blob} content
 * @param {string} name
 */
export function download(content, name) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Makes a sentence of a message, without its advice about flags.
 * @param {unknown} problem
 */
export function sentence(problem) {
  const text = (problem instanceof Error ? problem.message : String(problem)).replace(/[;,] [^;,]*(--[a-z]|`gridlens genres)[^;]*/g, "");
  return text.charAt(0).toUpperCase() + text.slice(1) + (text.endsWith(".") ? "" : ".");
}
