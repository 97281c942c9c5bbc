// No right program is rejected, and no verdict is false.

import assert from "node:assert/strict";
import * as fs from "node:fs";
import { after, before, test } from "node:test";
import { ROOT } from "./browser.js";
import { ANSWER, INPUT, Site } from "./site.js";

const site = new Site();
before(() => site.start());
after(() => site.stop());

/** Each of `programs` gets its verdict on the first test. INPUT and ANSWER stand for that test's. */
async function expect(extension, programs) {
  for (const [verdict, program] of programs) {
    const source = program.replaceAll("INPUT", JSON.stringify(INPUT)).replaceAll("ANSWER", ANSWER);
    assert.match(await site.firstVerdict(`a.${extension}`, source), new RegExp(verdict), program);
  }
}

test("Python reads in every usual way", () => {
  const ways = [
    "sys.stdin.read()",
    "open(0).read()",
    "open('/dev/stdin').read()",
    "sys.stdin.buffer.read().decode()",
    "os.read(0, os.fstat(0).st_size).decode()",
    "input() + '\\n' + ''.join(sys.stdin)",
  ];
  const program = (way) => `import os, sys\nprint(ANSWER if (${way}).strip() == INPUT else -1)`;
  return expect(
    "py",
    ways.map((way) => ["AC", program(way)]),
  );
});

test("each Python run starts clean", () => {
  const program = `import math, os
is_clean = not hasattr(math, "seen") and not os.listdir(".")
math.seen = open("left", "w")
print(ANSWER if is_clean else -1)`;
  return expect("py", Array(3).fill(["AC", program]));
});

test("Python programs end with a verdict, however they end", () =>
  expect("py", [
    [
      "AC",
      "import threading\nthreading.stack_size(1 << 26)\nthreading.Thread(target=lambda: print(ANSWER)).start()",
    ],
    [
      "AC",
      "import sys\nsys.setrecursionlimit(10**6)\nf = lambda n: n and f(n - 1)\nprint(ANSWER + f(50000))\nexit()",
    ],
    ["RE", "def f(): f()\nf()"],
    ["CE", "print(1"],
    ["OLE", "while True: print('x' * 9999)"],
    ["MLE", "hoard = []\nwhile True: hoard.append(bytes(1 << 28))"],
    ["no verdict.*import curses", "import curses"],
    ["TLE", "while True:\n  try: pass\n  except: pass"],
    ["AC", "print(ANSWER)"],
  ]));

test("a runaway recursion gets its line", async () => {
  const program =
    "import sys\nsys.setrecursionlimit(10**6)\ninput()\ndef move():\n    move()\nmove()";
  await site.check("a.py", program, "#editor .marked");
  await site.halt();
  assert.equal(await site.text("#found span"), "RE");
  assert.equal(await site.text("#editor .marked"), "    move()");
});

test("the example's fix waits behind its button, and can be applied and undone", async () => {
  const wrong = fs.readFileSync(`${ROOT}/crates/web/site/example.py`, "utf8");
  await site.check("a.py", wrong);
  assert.ok((await site.isShown("#mend summary")) && !(await site.isShown("#fix")));
  await site.click("#mend summary");
  await site.click("#apply");
  assert.notEqual(await site.source(), wrong);
  assert.ok(!(await site.isShown("#graded")));
  await site.click("#undo");
  assert.equal(await site.source(), wrong);
});

test("JavaScript reads in every usual way", () => {
  const report = "const report = (text) => console.log(text.trim() === INPUT ? ANSWER : -1);\n";
  const reader = "require('readline').createInterface({ input: process.stdin })";
  const ways = [
    "report(require('fs').readFileSync(process.platform === 'linux' ? '/dev/stdin' : 'in.txt').toString())",
    "import { readFileSync } from 'node:fs'; report(readFileSync(0, 'utf8'))",
    `const all = []; ${reader}.on('line', (it) => all.push(it)).on('close', () => { report(all.join('\\n')); process.exit(); })`,
    `(async () => { let all = ''; for await (const it of ${reader}) all += it + '\\n'; report(all); })()`,
    "report(require('fs').readFileSync('./dev/stdin', 'utf8'))",
    "report(require('fs').readFileSync('dev/stdin', 'utf8'))",
    `const all = [], rl = ${reader}; rl.question('', (it) => { all.push(it); rl.on('line', (it) => all.push(it)).on('close', () => report(all.join('\\n'))); })`,
    `const all = [], rl = ${reader}; rl.prompt(); rl.on('line', (it) => all.push(it)).on('close', () => report(all.join('\\n')))`,
    "let all = ''; process.stdin.on('end', () => report(all)); process.stdin.on('data', (it) => (all += it))",
  ];
  return expect(
    "js",
    ways.map((way) => ["AC", report + way]),
  );
});

test("JavaScript programs end with a verdict, however they end", () =>
  expect("js", [
    ["RE", "setTimeout(() => [][0].x)"],
    ["RE", "const { dir } = require('console'); [].last()"],
    ["no verdict.*fs.fstatSync", "require('fs').fstatSync(0)"],
    ["CE", "let 1"],
    ["TLE", "for (;;);"],
    ["OLE", "for (;;) try { console.log('x'.repeat(9999)); } catch { break; }"],
    ["AC", "console.log(ANSWER)"],
  ]));

test("C and C++ are refused only for what GCC refuses", () =>
  expect("cpp", [
    [
      "AC",
      "#include <iostream>\nusing namespace std;\nint queue[2], array, y1;\nint main() { cin >> y1; cout << ANSWER + queue[array]; }",
    ],
    ["CE", "#include <math.h>\nint y1;\nint main() {}"],
    [
      "AC",
      '#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>\nint main() { clock(); system("pause"); puts("ANSWER"); }',
    ],
    ["no verdict.*ext/rope", "#include <ext/rope>\nint main() {}"],
    ["no verdict.*catch", "int main() { try { throw 1; } catch (int) {} }"],
  ]));
