// The two places in which a scene appears: a board with its words, and the unrolled strip.
/* global Canvas, CELL, element, label */
/* exported Panel, Strip */

/** In a cell of fewer pixels a digit cannot be read, and laying out thousands of them is slow. */
const LEGIBLE = 16;

/** One board with its phase, score and caption. */
class Panel {
  /**
   * @param {Element} root
   * @param {Point[]} centres
   */
  constructor(root, centres) {
    this.root = root;
    this.centres = centres;
    this.board = element(".board", HTMLElement, root);
    this.canvas = new Canvas(root, (position) => this.place(position));
  }

  /**
   * Between two cells a marble is on the straight line that joins them, so it follows the spiral.
   * @param {number} position
   * @returns {Point | undefined}
   */
  place(position) {
    const [from, to] = [this.centres[Math.floor(position)], this.centres[Math.ceil(position)]];
    if (!to) return undefined;
    const between = (/** @type {0 | 1} */ axis) =>
      from[axis] + (to[axis] - from[axis]) * (position % 1);
    return [Math.round(between(0)), Math.round(between(1))];
  }

  /** Leaves out the detail that the board has no room for. */
  measure() {
    const cell = this.board.scrollWidth / Math.sqrt(this.centres.length + 1);
    this.canvas.hasDigits = cell >= LEGIBLE || this.centres.length < 200;
    this.board.classList.toggle("specks", !this.canvas.hasDigits);
  }

  /** @param {Snapshot} snapshot */
  describe({ title, caption, score, gained, blank }) {
    const write = (/** @type {string} */ selector, /** @type {string} */ text) => {
      element(selector, HTMLElement, this.root).textContent = text;
    };
    write(".phase", title);
    write(".caption", caption);
    write(".score", String(score ?? ""));
    write(".gained", gained ? `+${gained}` : "");
    this.root.classList.toggle("blank", Boolean(blank));
  }

  /** @param {boolean} shown */
  showNumbers(shown) {
    const corner = CELL / 2 - 3;
    const numbers = shown
      ? this.centres.map(([x, y], cell) => label(cell + 1, [x - corner, y - corner]))
      : [];
    element(".numbers", SVGGElement, this.root).replaceChildren(...numbers);
  }

  /**
   * Rings a cell, or none.
   * @param {number | undefined} cell
   */
  ring(cell) {
    const finder = element(".finder", SVGCircleElement, this.root);
    if (cell === undefined) return finder.removeAttribute("cx");
    const [x, y] = this.nearest(cell);
    finder.setAttribute("cx", String(x));
    finder.setAttribute("cy", String(y));
  }

  /**
   * Scrolls a zoomed board to a cell, unless it is well in view.
   * @param {number} cell
   */
  reveal(cell) {
    const { board } = this;
    const scale = board.scrollWidth / element("svg", SVGSVGElement, board).viewBox.baseVal.width;
    const [x, y] = this.nearest(cell).map((unit) => unit * scale);
    const [left, top] = [x - board.clientWidth / 2, y - board.clientHeight / 2];
    const isInView =
      Math.abs(left - board.scrollLeft) < board.clientWidth / 3 &&
      Math.abs(top - board.scrollTop) < board.clientHeight / 3;
    if (!isInView) board.scrollTo(left, top);
  }

  /**
   * The centre of a cell, or of the last for one past the end.
   * @param {number} cell
   */
  nearest(cell) {
    return this.centres[Math.min(cell, this.centres.length - 1)];
  }
}

/** The unrolled lines, one above the other. Only the cells that are scrolled into view are drawn. */
class Strip {
  /** Pixels to a unit of the drawing. */
  static SCALE = 0.75;
  static RULER = 20;
  static ROW = CELL + 4;

  /**
   * @param {HTMLElement} root
   * @param {number} capacity
   * @param {number} length The cells to draw, which a wrong game may take past the capacity.
   */
  constructor(root, capacity, length) {
    this.root = root;
    this.capacity = capacity;
    this.svg = element("svg", SVGSVGElement, root);
    const lines = [...root.querySelectorAll(".line")];
    this.canvases = lines.map((line) => new Canvas(line, (position) => this.place(position)));
    this.height = Strip.RULER + lines.length * Strip.ROW;
    this.svg.style.height = `${this.height * Strip.SCALE}px`;
    lines.forEach((line, row) => {
      line.setAttribute("transform", `translate(0 ${Strip.RULER + row * Strip.ROW})`);
      const floor = element(".floor", SVGRectElement, line);
      floor.setAttribute("width", String(capacity * CELL));
      floor.setAttribute("height", String(CELL));
    });
    this.length = length;
    element("div", HTMLElement, root).style.width = `${this.length * CELL * Strip.SCALE}px`;
    this.first = 0;
    this.count = 0;
  }

  /**
   * @param {number} position
   * @returns {Point | undefined}
   */
  place(position) {
    if (position < this.first - 1 || position > this.first + this.count) return undefined;
    return [Math.round((position + 0.5) * CELL), CELL / 2];
  }

  /** Fits the drawing to the part that is scrolled into view. */
  frame() {
    const pixels = Math.min(this.root.clientWidth, this.length * CELL * Strip.SCALE);
    const [left, width] = [this.root.scrollLeft / Strip.SCALE, pixels / Strip.SCALE];
    this.first = Math.max(0, Math.floor(left / CELL));
    this.count = Math.ceil(width / CELL) + 1;
    this.svg.style.width = `${pixels}px`;
    this.svg.setAttribute("viewBox", `${left} 0 ${width} ${this.height}`);
    const cells = Array.from({ length: this.count }, (_, offset) => this.first + offset);
    const numbers = cells.filter((cell) => cell < this.capacity);
    element(".ruler", SVGGElement, this.svg).replaceChildren(
      ...numbers.map((cell) => label(cell + 1, [(cell + 0.5) * CELL, Strip.RULER - 6])),
    );
  }

  /**
   * Scrolls to a cell, unless it is in view.
   * @param {number} cell
   */
  reveal(cell) {
    const offset = (cell + 0.5) * CELL * Strip.SCALE - this.root.scrollLeft;
    if (offset < 0 || offset > this.root.clientWidth - CELL) {
      this.root.scrollLeft += offset - this.root.clientWidth / 3;
    }
  }
}
