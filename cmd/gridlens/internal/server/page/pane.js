const svg = "http://www.w3.org/2000/svg";

/**
 * @param {Box} a
 * @param {Box} b
 * @returns {Box}
 */
export function union(a, b) {
  const left = Math.min(a[0], b[0]), top = Math.min(a[1], b[1]);
  return [left, top, Math.max(a[0] + a[2], b[0] + b[2]) - left, Math.max(a[1] + a[3], b[1] + b[3]) - top];
}

/**
 * @param {Cell[] | undefined} cells
 * @param {string} kind
 * @returns {Highlight[]}
 */
export function frames(cells, kind) {
  return (cells ?? []).map(([row, col]) => ({ box: [col + 0.05, row + 0.05, 0.9, 0.9], kind }));
}

/**
 * Frames a clue in one cell, and tints one that spans several.
 * @param {Clue[] | undefined} clues
 * @param {string} kind
 * @returns {Highlight[]}
 */
export function clueHighlights(clues, kind) {
  return (clues ?? []).flatMap(({ cells = [] }) =>
    cells.length === 1 ? frames(cells, kind) : cells.map(([row, col]) => ({ box: [col, row, 1, 1], kind: `${kind} area` })));
}

/** A stack of pictures of one board, in cell units. */
export class Pane {
  /** @type {Box} */
  #box = [0, 0, 1, 1];
  /** @type {Map<Layer, HTMLImageElement>} */
  #images = new Map();

  /**
   * @param {HTMLElement} element
   * @param {(x: number, y: number) => void} tap
   */
  constructor(element, tap) {
    this.element = element;
    element.addEventListener("click", ({ clientX, clientY }) => {
      const shown = element.getBoundingClientRect(), [left, top, width, height] = this.#box;
      tap(left + ((clientX - shown.left) / shown.width) * width, top + ((clientY - shown.top) / shown.height) * height);
    });
  }

  /**
   * @param {Box} box
   * @param {Layer} base
   * @param {Record<string, Layer | undefined>} inks by what they show
   * @param {Highlight[]} highlights
   */
  show(box, base, inks, highlights) {
    this.#box = box;
    this.element.style.aspectRatio = `${box[2]} / ${box[3]}`;
    this.element.classList.toggle("dark", base.dark === true);
    const images = new Map([[base, this.#place(base, "The puzzle", "")]]);
    for (const [name, layer] of Object.entries(inks)) {
      if (layer) images.set(layer, this.#place(layer, `The ${name}`, `ink ${name}`));
    }
    this.#images = images;
    const marks = document.createElementNS(svg, "svg");
    marks.setAttribute("viewBox", box.join(" "));
    for (const { box: [x, y, width, height], kind } of highlights) {
      const rect = marks.appendChild(document.createElementNS(svg, "rect"));
      const attributes = { x, y, width, height, rx: kind.endsWith("area") ? 0 : 0.12, class: kind };
      for (const [name, value] of Object.entries(attributes)) rect.setAttribute(name, String(value));
    }
    this.element.replaceChildren(...images.values(), marks);
  }

  /**
   * @param {Layer} layer
   * @param {string} alt
   * @param {string} className
   */
  #place(layer, alt, className) {
    const image = this.#images.get(layer) ?? Object.assign(new Image(), { src: layer.url, alt, className, draggable: false });
    const [left, top, width, height] = this.#box;
    Object.assign(image.style, {
      left: `${(100 * (layer.box[0] - left)) / width}%`,
      top: `${(100 * (layer.box[1] - top)) / height}%`,
      width: `${(100 * layer.box[2]) / width}%`,
      height: `${(100 * layer.box[3]) / height}%`,
    });
    return image;
  }
}
