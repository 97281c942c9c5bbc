const fs = require("fs");
// const input = fs.readFileSync("./input.txt").toString().trim().split("\n");
const input = fs.readFileSync(0).toString().trim().split("\n");
const [N, M] = input[0].trim().split(/\s+/).map(Number);
const board = input.slice(1, N + 1).map((l) => l.trim().split(/\s+/).map(Number));
const spells = input.slice(N + 1, N + 1 + M).map((l) => l.trim().split(/\s+/).map(Number));
let answer = 0;

function explode(str) {
  while (true) {
    const next = str.replace(/1{4,}|2{4,}|3{4,}/g, (g) => {
      answer += g.length * Number(g[0]);
      return "";
    });
    if (next === str) return str;
    str = next;
  }
}

function regroup(str) {
  const groups = str.match(/(.)\1*/g) || [];
  let out = "";
  for (const g of groups) {
    out += g.length + g[0];
  }
  return out.slice(0, N * N - 1);
}

function solution() {
  const mid = Math.floor(N / 2);
  const no = Array.from({ length: N }, () => Array(N).fill(-1));
  const move = [[0, -1], [1, 0], [0, 1], [-1, 0]];
  let line = "";
  let [y, x, dir] = [mid, mid, 0];
  no[y][x] = N * N;
  while (line.length < N * N - 1) {
    y += move[dir][0];
    x += move[dir][1];
    no[y][x] = line.length;
    line += board[y][x];
    // 왼쪽이 비어 있으면 회전
    const nd = (dir + 1) % 4;
    if (no[y + move[nd][0]][x + move[nd][1]] === -1) dir = nd;
  }

  const ice = { 1: move[3], 2: move[1], 3: move[0], 4: move[2] };
  spells.forEach(([d, s]) => {
    const arr = line.split("");
    for (let i = 1; i <= s; i++) {
      const idx = no[mid + ice[d][0] * i][mid + ice[d][1] * i];
      if (idx < arr.length) arr[idx] = "0";
    }
    line = arr.join("").replace(/0/g, "");
    line = regroup(explode(line));
    // console.log(line);
  });
  return answer;
}

console.log(solution());
