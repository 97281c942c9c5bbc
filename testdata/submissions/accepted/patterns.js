// The marbles as a string in spiral order: a wave and a regrouping are one replacement each.
"use strict";

// The cell at distance k in direction d is number 4k^2 + SLOPE[d] * k.
const SLOPE = [0, 3, -1, -3, 1];

/**
 * The legs go left, down, right, up, and are 1, 1, 2, 2, 3, ... long.
 * @param {number} n
 * @param {number[]} cells the grid by rows
 * @returns {string}
 */
function unroll(n, cells) {
  const moves = [-1, n, 1, -n];
  let line = "";
  let place = (n * n - 1) / 2;
  for (let leg = 0; place > 0; leg++) {
    for (let step = 0; step <= leg / 2 && place > 0; step++) {
      place += moves[leg % 4];
      line += cells[place];
    }
  }
  return line;
}

const text = require("fs").readFileSync("/dev/stdin", "utf8");
const [n, m, ...numbers] = text.trim().split(/\s+/).map(Number);
let line = unroll(n, numbers.splice(0, n * n));
let score = 0;
for (let spell = 0; spell < m; spell++) {
  const [direction, distance] = numbers.splice(0, 2);
  // From the far end, so that each removal leaves the nearer cells where they are.
  for (let k = distance; k >= 1; k--) {
    const cell = 4 * k * k + SLOPE[direction] * k;
    line = line.slice(0, cell - 1) + line.slice(cell);
  }
  line = line.replace(/0/g, "");
  for (let before = -1; before !== score; ) {
    before = score;
    line = line.replace(/1111+|2222+|3333+/g, (group) => {
      score += group.length * Number(group[0]);
      return "";
    });
  }
  line = line.replace(/1+|2+|3+/g, (group) => group.length + group[0]).slice(0, n * n - 1);
}
console.log(String(score));
