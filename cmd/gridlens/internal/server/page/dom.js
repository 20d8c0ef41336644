// The screens are functions of the state. This draws them by changing only what differs, so that focus, scrolling and typing survive.

/** @type {WeakMap<Node, Tag>} */
const drawn = new WeakMap();

/**
 * @param {string} tag with its classes, as "p.note.wide"
 * @param {Record<string, unknown>} [props] attributes, "on" handlers, and a "key" that tells it from its like
 * @param {Child[]} children
 * @returns {Tag}
 */
export function h(tag, props = {}, ...children) {
  return { tag, props, children };
}

/**
 * @param {Child} child
 * @returns {(Tag | Node | string)[]}
 */
const flatten = (child) => (Array.isArray(child) ? child.flatMap(flatten) : child ? [child] : []);

/** @param {Tag | undefined} tag */
const identity = (tag) => (tag ? `${tag.tag} ${tag.props["key"]}` : "");

/**
 * @param {Element} parent
 * @param {Child} content
 */
export function render(parent, content) {
  /** @type {Map<string, Node[]>} */
  const spare = new Map();
  for (const node of parent.childNodes) {
    const name = node instanceof Text ? "text" : identity(drawn.get(node));
    spare.get(name)?.push(node) ?? spare.set(name, [node]);
  }
  const nodes = flatten(content).map((child) => {
    if (child instanceof Node) return child;
    if (typeof child !== "string") return update(spare.get(identity(child))?.shift() ?? create(child, parent), child);
    const text = spare.get("text")?.shift() ?? new Text();
    if (text.nodeValue !== child) text.nodeValue = child;
    return text;
  });
  const kept = new Set(nodes);
  for (const node of [...parent.childNodes]) if (!kept.has(node)) node.remove();
  /** @type {Node | null} */
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/**
 * @param {Tag} tag
 * @param {Element} parent
 */
function create({ tag }, parent) {
  const [name = "", ...classes] = tag.split(".");
  const element = document.createElementNS(name === "svg" ? "http://www.w3.org/2000/svg" : parent.namespaceURI, name);
  if (classes.length) element.classList.add(...classes);
  return element;
}

/**
 * @param {Node} node
 * @param {Tag} tag
 */
function update(node, tag) {
  const element = /** @type {Element} */ (node), old = drawn.get(node)?.props ?? {};
  drawn.set(node, tag);
  render(element, tag.children);
  for (const name of Object.keys({ ...old, ...tag.props })) {
    const value = tag.props[name], stale = name === "value" && element !== document.activeElement;
    if (name === "key" || (value === old[name] && !stale)) continue;
    if (name.startsWith("on") || (name === "value" && value !== undefined)) Reflect.set(element, name, value);
    else if (value === undefined || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
  return node;
}

/**
 * A button that is switched off keeps the keyboard's focus.
 * @param {string} label
 * @param {(() => unknown) | false | undefined} press
 * @param {{style?: string, face?: Child, pressed?: boolean, key?: string}} looks A face stands for the label, which is then only spoken.
 */
export function button(label, press, { style, face, pressed, key = label } = {}) {
  const spoken = face ? { "aria-label": label, title: label } : {};
  return h(style ? `button.${style}` : "button", {
    type: "button", key, "data-key": key, onclick: press || null, "aria-disabled": press ? undefined : true, "aria-pressed": pressed, ...spoken,
  }, face ?? label);
}

/** @param {string} path in a square of 24 */
export function icon(path) {
  return h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: path }));
}

/**
 * @param {(value: string) => void} use
 * @returns {(event: Event) => void}
 */
export function withValue(use) {
  return ({ target }) => use(/** @type {HTMLInputElement} */ (target).value);
}

let waiting = false;

/** Has the page drawn again, once for all the changes of this moment. */
export function redraw() {
  if (waiting) return;
  waiting = true;
  queueMicrotask(() => {
    waiting = false;
    dispatchEvent(new Event("redraw"));
  });
}
