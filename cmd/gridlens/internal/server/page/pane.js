import { h, render } from "./dom.js";
import { between, distance } from "./geometry.js";

/** Pixels that a finger may slip in a tap. */
const slip = 10;
/** Cells that a pane shows at its closest. */
const closest = 2.5;

/**
 * @typedef {object} Gestures
 * @property {(point: Point) => void} tap
 * @property {(trail: Point[], done: boolean) => void} [drag] Without it a drag moves the view. An empty trail calls it off.
 */

/** A drawing in cell units that can be zoomed, moved, tapped and drawn on. */
export class Pane {
  element = document.createElement("div");
  /** @type {Box} */
  #home = [0, 0, 1, 1];
  /** @type {Box} */
  #limit = [0, 0, 1, 1];
  /** @type {Box | undefined} */
  #zoomed;
  /** @type {Gestures | undefined} */
  #gestures;
  /**
   * Where each finger is, in pixels.
   * @type {Map<number, Point>}
   */
  #fingers = new Map();
  /**
   * The first finger's way, until a second joins it.
   * @type {{start: Point, trail: Point[], moved: boolean} | undefined}
   */
  #stroke;

  /** @param {string} name */
  constructor(name) {
    const element = Object.assign(this.element, { className: `pane ${name}`, tabIndex: 0 });
    element.setAttribute("role", "application");
    element.onpointerdown = (event) => this.#down(event);
    element.onpointermove = (event) => this.#move(event);
    element.onpointerup = element.onpointercancel = (event) => this.#up(event);
    element.oncontextmenu = (event) => event.preventDefault();
    // Otherwise a quick drag counts as a fling, and the next tap only stops that.
    element.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
    element.onwheel = (event) => {
      event.preventDefault();
      this.zoom(Math.exp(-event.deltaY / 400), this.#pointAt([event.clientX, event.clientY]));
    };
  }

  /**
   * @param {{label: string, home: Box, limit?: Box, content: Child, gestures?: Gestures}} scene Home is shown at first, and limit at the farthest.
   */
  show({ label, home, limit = home, content, gestures }) {
    [this.#home, this.#limit, this.#gestures] = [home, limit, gestures];
    this.element.setAttribute("aria-label", label);
    render(this.element, h("svg", { viewBox: (this.#zoomed ?? home).join(" "), "aria-hidden": true }, content));
    return this.element;
  }

  fit() {
    this.#look(undefined);
  }

  /** @param {Box | undefined} zoomed */
  #look(zoomed) {
    this.#zoomed = zoomed;
    this.element.firstElementChild?.setAttribute("viewBox", (zoomed ?? this.#home).join(" "));
  }

  /**
   * @param {number} factor
   * @param {Point} [fixed] stays where it is
   * @param {Point} [by] moves the view
   */
  zoom(factor, fixed, by = [0, 0]) {
    const [left, top, width, height] = this.#zoomed ?? this.#home, [x0, y0, across, down] = this.#limit;
    const scale = Math.min(Math.max(1 / factor, closest / Math.max(width, height)), Math.max(across / width, down / height, 1));
    const [x, y] = fixed ?? [left + width / 2, top + height / 2];
    /** @type {(start: number, length: number, from: number, room: number) => number} */
    const within = (start, length, from, room) => (length >= room ? from + (room - length) / 2 : Math.min(Math.max(start, from), from + room - length));
    const [w, hh] = [width * scale, height * scale];
    this.#look([within(x + (left - x) * scale + by[0], w, x0, across), within(y + (top - y) * scale + by[1], hh, y0, down), w, hh]);
  }

  /**
   * Moves a zoomed view so that it shows a point.
   * @param {Point} point
   */
  reveal([x, y]) {
    if (!this.#zoomed) return;
    const [left, top, width, height] = this.#zoomed;
    if (x < left || x > left + width || y < top || y > top + height) this.zoom(1, undefined, [x - left - width / 2, y - top - height / 2]);
  }

  /** @type {(pixel: Point) => Point} */
  #pointAt(pixel) {
    const { x, y } = new DOMPoint(...pixel).matrixTransform(this.element.querySelector("svg")?.getScreenCTM()?.inverse());
    return [x, y];
  }

  /** @param {PointerEvent} event */
  #down({ pointerId, clientX, clientY, button }) {
    /** @type {Point} */
    const start = [clientX, clientY];
    this.element.setPointerCapture(pointerId);
    if (this.#stroke?.moved) this.#gestures?.drag?.([], false);
    this.#stroke = this.#fingers.size === 0 && button === 0 ? { start, trail: [this.#pointAt(start)], moved: false } : undefined;
    this.#fingers.set(pointerId, start);
  }

  /** @param {PointerEvent} event */
  #move({ pointerId, clientX, clientY }) {
    /** @type {Point} */
    const now = [clientX, clientY];
    const was = this.#fingers.get(pointerId), stroke = this.#stroke;
    if (!was || (stroke && !(stroke.moved ||= distance(now, stroke.start) > slip))) return;
    this.#fingers.set(pointerId, now);
    if (stroke && this.#gestures?.drag) {
      stroke.trail.push(this.#pointAt(now));
      return this.#gestures.drag(stroke.trail, false);
    }
    const other = [...this.#fingers].find(([id]) => id !== pointerId)?.[1];
    const from = this.#pointAt(between(was, other ?? was)), to = this.#pointAt(between(now, other ?? now));
    const factor = other ? Math.max(distance(now, other), 1) / Math.max(distance(was, other), 1) : 1;
    this.zoom(factor, from, [(from[0] - to[0]) / factor, (from[1] - to[1]) / factor]);
  }

  /** @param {PointerEvent} event */
  #up({ pointerId, type }) {
    const stroke = this.#stroke, [first] = stroke?.trail ?? [];
    this.#fingers.delete(pointerId);
    this.#stroke = undefined;
    if (!stroke || !first) return;
    if (type === "pointercancel") this.#gestures?.drag?.([], false);
    else if (stroke.moved) this.#gestures?.drag?.(stroke.trail, true);
    else this.#gestures?.tap(first);
  }
}
