// The frames that `judge` recorded, and the lines of marbles in them. No rule of the game is here.
/* exported Track, element */

/**
 * One board after one phase. Cells are indices into the line, from 0.
 * @typedef {object} Snapshot
 * @property {string} title
 * @property {string} caption
 * @property {number | null} score
 * @property {number} [gained]
 * @property {(string | [number, number])[]} pieces Digits, or a start and length in the line before.
 * @property {number[]} [strides] Where each marble sets out from, less the same of the one before.
 * @property {number[]} [struck]
 * @property {number[]} [exploded]
 * @property {boolean} [blank] Whether there is no board to show.
 */

/**
 * @typedef {object} Frame
 * @property {number} spell
 * @property {boolean} [parted]
 * @property {string} [comparison] How the boards compare, if there are two.
 * @property {Snapshot[]} snapshots The right board, then the wrong one.
 */

/**
 * @typedef {object} Recording
 * @property {string[]} headings One for each spell.
 * @property {Point[]} centres One for each cell.
 * @property {number} longest The longest line, which a wrong game may take past the last cell.
 * @property {Frame[]} frames
 */

/** @typedef {[number, number]} Point */

/** The snapshots of one board, from the first frame to the last. */
class Track {
  /** @param {Snapshot[]} snapshots */
  constructor(snapshots) {
    this.snapshots = snapshots;
  }

  /**
   * The digits of the cells, up to the last marble. They are rebuilt from the last snapshot that
   * copies nothing, which is at most a spell ago.
   * @param {number} index
   * @returns {string}
   */
  line(index) {
    let first = index;
    while (first > 0 && this.snapshots[first].pieces.some(Array.isArray)) first--;
    let line = "";
    for (const { pieces } of this.snapshots.slice(first, index + 1)) {
      const before = line;
      line = pieces
        .map((piece) =>
          Array.isArray(piece) ? before.slice(piece[0], piece[0] + piece[1]) : piece,
        )
        .join("");
    }
    return line;
  }

  /**
   * For each cell of the line, the cell that its marble sets out from.
   * @param {number} index
   * @returns {number[]}
   */
  origins(index) {
    const { pieces, strides } = this.snapshots[index];
    /** @type {number[]} */
    const origins = [];
    if (strides) {
      for (const stride of strides) origins.push((origins.at(-1) ?? 0) + stride);
      return origins;
    }
    for (const piece of pieces) {
      const [start, length] = Array.isArray(piece) ? piece : [origins.length, piece.length];
      for (let offset = 0; offset < length; offset++) origins.push(start + offset);
    }
    return origins;
  }
}

/**
 * The element that the template is known to hold.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} [parent]
 * @returns {T}
 */
function element(selector, type, parent = document) {
  const found = parent.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`the page has no ${selector}`);
  return found;
}
