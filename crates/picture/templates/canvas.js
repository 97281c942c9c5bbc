// Drawing marbles along a path of cells, be it the spiral or the unrolled line.
/* global element */
/* exported Canvas, CELL, label */

const CELL = 40;
/** More marbles of a colour than this travel without their digits, which cost most to lay out. */
const CROWD = 200;

/**
 * What one board shows during a phase.
 * @typedef {object} Scene
 * @property {Snapshot} snapshot
 * @property {string} line
 * @property {string} before
 * @property {number[]} origins
 * @property {number[]} differences
 */

/**
 * The layers of stamps that the template holds. A layer is one path and one text however many
 * cells it marks, which keeps 2,400 moving marbles cheap.
 */
class Canvas {
  /**
   * @param {Element} parent
   * @param {(position: number) => Point | undefined} place Where a position is, if it is in view.
   */
  constructor(parent, place) {
    this.root = element(".layers", SVGGElement, parent);
    this.place = place;
    this.hasDigits = true;
  }

  /**
   * @param {Scene} scene
   * @param {number} progress How far the phase has come, from 0 to 1.
   */
  draw(scene, progress) {
    const { snapshot, before, differences } = scene;
    const { struck = [], exploded = [] } = snapshot;
    this.stamp("ice", struck);
    this.stamp("blast", exploded);
    this.stamp("differs", differences);
    this.stampByColour("struck", before, struck);
    this.stampByColour("exploded", before, exploded);
    this.stampByColour("leaving", before, progress < 1 ? [...struck, ...exploded] : []);
    this.drawMarbles(scene, progress);
    this.fade(progress);
  }

  /**
   * Brings the scene that is drawn up to a later moment.
   * @param {Scene} scene
   * @param {number} progress
   */
  advance(scene, progress) {
    if (travels(scene)) this.drawMarbles(scene, progress);
    this.fade(progress);
  }

  /**
   * @param {Scene} scene
   * @param {number} progress
   */
  drawMarbles(scene, progress) {
    const { line, origins } = scene;
    const along = (/** @type {number} */ cell) => origins[cell] + (cell - origins[cell]) * progress;
    const isTravelling = progress < 1 && travels(scene);
    this.stampByColour("marble", line, [...origins.keys()], isTravelling ? along : undefined);
  }

  /**
   * The marbles that a phase takes fade into their marks.
   * @param {number} progress
   */
  fade(progress) {
    for (const layer of this.root.querySelectorAll("[data-stamp^=leaving]")) {
      layer.setAttribute("opacity", String(1 - progress));
    }
  }

  /**
   * @param {string} name
   * @param {string} line
   * @param {number[]} cells
   * @param {(cell: number) => number} [along] Where each has got to, if they are travelling.
   */
  stampByColour(name, line, cells, along) {
    for (const colour of "0123") {
      // Layer 0 takes whatever else a wrong program puts in a cell.
      const belongs = colour === "0" ? /[4-9?]/ : new RegExp(colour);
      const own = cells.filter((cell) => belongs.test(line[cell] ?? ""));
      const isLettered = this.hasDigits && !(along && own.length > CROWD);
      const digits = isLettered ? own.map((cell) => line[cell]) : [];
      this.stamp(`${name} ${colour}`, along ? own.map(along) : own, digits);
    }
  }

  /**
   * @param {string} name
   * @param {number[]} positions
   * @param {string[]} [digits] One for each position, or none.
   */
  stamp(name, positions, digits = []) {
    const layer = element(`[data-stamp="${name}"]`, SVGGElement, this.root);
    const places = positions.map(this.place);
    const points = places.filter((point) => point !== undefined);
    const shape = layer.dataset.shape;
    element("path", SVGPathElement, layer).setAttribute(
      "d",
      points.map((point) => `M${point}${shape}`).join(""),
    );
    const text = layer.querySelector("text");
    if (text) {
      const lettered = digits.length > 0 ? points : [];
      text.setAttribute("x", lettered.map(([x]) => x).join(" "));
      text.setAttribute("y", lettered.map(([, y]) => y).join(" "));
      text.textContent = digits.filter((_, index) => places[index]).join("");
    }
  }
}

/**
 * @param {Scene} scene
 * @returns {boolean} Whether any marble changes its cell.
 */
function travels({ origins }) {
  return origins.some((origin, cell) => origin !== cell);
}

/**
 * @param {string | number} content
 * @param {Point} point
 * @returns {SVGTextElement}
 */
function label(content, [x, y]) {
  const text = document.createElementNS("http://www.w3.org/2000/svg", "text");
  text.setAttribute("x", String(x));
  text.setAttribute("y", String(y));
  text.textContent = String(content);
  return text;
}
