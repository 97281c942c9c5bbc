// Drawing marbles along a path of cells, be it the spiral or the unrolled line.
/* global find */
/* exported Canvas, CELL, label */

const CELL = 40;

/**
 * What one board shows during a phase.
 * @typedef {object} Scene
 * @property {Shot} shot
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
    this.root = find(".layers", SVGGElement, parent);
    this.place = place;
  }

  /**
   * @param {Scene} scene
   * @param {number} progress How far the phase has come, from 0 to 1.
   */
  draw(scene, progress) {
    const { shot, before, differences } = scene;
    const { struck = [], exploded = [] } = shot;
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
    if (scene.origins.some((origin, cell) => origin !== cell)) this.drawMarbles(scene, progress);
    this.fade(progress);
  }

  /**
   * @param {Scene} scene
   * @param {number} progress
   */
  drawMarbles({ line, origins }, progress) {
    const along = (/** @type {number} */ cell) => origins[cell] + (cell - origins[cell]) * progress;
    this.stampByColour("marble", line, [...origins.keys()], along);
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
   * @param {(cell: number) => number} [position]
   */
  stampByColour(name, line, cells, position = (cell) => cell) {
    for (const colour of "123") {
      this.stamp(`${name} ${colour}`, cells.filter((cell) => line[cell] === colour).map(position));
    }
  }

  /**
   * @param {string} name
   * @param {number[]} positions
   */
  stamp(name, positions) {
    const layer = find(`[data-stamp="${name}"]`, SVGGElement, this.root);
    const points = positions.map(this.place).filter((point) => point !== undefined);
    const shape = layer.dataset.shape;
    find("path", SVGPathElement, layer).setAttribute("d", points.map((point) => `M${point}${shape}`).join(""));
    const text = layer.querySelector("text");
    if (text) {
      text.setAttribute("x", points.map(([x]) => x).join(" "));
      text.setAttribute("y", points.map(([, y]) => y).join(" "));
      text.textContent = (text.dataset.digit ?? "").repeat(points.length);
    }
  }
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
