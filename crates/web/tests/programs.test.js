// Programs get the verdicts and the mistakes that the command gives them.

import assert from "node:assert/strict";
import * as fs from "node:fs";
import { after, before, test } from "node:test";
import { ANSWER, fixture, INPUT, Site } from "./browser.js";

/** A fixture's folder names its verdict, and its file's name its mistake. */
const VERDICTS = {
  accepted: "AC",
  wrong_answer: "WA",
  run_time_error: "RE",
  compile_error: "CE",
  time_limit_exceeded: "TLE",
  memory_limit_exceeded: "MLE",
  output_limit_exceeded: "OLE",
};

let site;
before(async () => (site = await Site.start()));
after(() => site.stop());

/** Each of `programs` gets its verdict on the first test. INPUT and ANSWER stand for that test's. */
async function expect(extension, programs) {
  for (const [verdict, program] of programs) {
    const source = program.replaceAll("INPUT", JSON.stringify(INPUT)).replaceAll("ANSWER", ANSWER);
    assert.equal(await site.firstVerdict(`a.${extension}`, source), verdict, program);
  }
}

function fixtures(extensions) {
  for (const [folder, verdict] of Object.entries(VERDICTS)) {
    for (const name of fs.readdirSync(fixture(folder)).filter((it) => extensions.test(it))) {
      test(`${folder}/${name}`, async () => {
        const source = fs.readFileSync(fixture(`${folder}/${name}`));
        if (verdict === "AC") return assert.equal(await site.grade(name, source), verdict);
        const isModelled = verdict === "WA" || verdict === "RE";
        if (!isModelled) return assert.equal(await site.firstFailure(name, source), verdict);
        await site.drop(name, source);
        await site.check("#found:not([hidden])");
        await site.halt();
        assert.equal(await site.text("#tests li[class]:not(.good)"), verdict);
        assert.match(
          await site.text("#found"),
          new RegExp(`like ${name.split(".")[0].replaceAll("_", "-")}`),
        );
      });
    }
  }
}

fixtures(/\.py$/);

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
    ["TLE", "while True:\n  try: pass\n  except: pass"],
    ["AC", "print(ANSWER)"],
  ]));

fixtures(/\.js$/);

test("JavaScript reads in every usual way", () => {
  const report = "const report = (text) => console.log(text.trim() === INPUT ? ANSWER : -1);\n";
  const reader = "require('readline').createInterface({ input: process.stdin })";
  const ways = [
    "report(require('fs').readFileSync(process.platform === 'linux' ? '/dev/stdin' : 'in.txt').toString())",
    "import { readFileSync } from 'node:fs'; report(readFileSync(0, 'utf8'))",
    `const all = []; ${reader}.on('line', (it) => all.push(it)).on('close', () => { report(all.join('\\n')); process.exit(); })`,
    `(async () => { let all = ''; for await (const it of ${reader}) all += it + '\\n'; report(all); })()`,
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
    ["CE", "let 1"],
    ["TLE", "for (;;);"],
    ["OLE", "for (;;) try { console.log('x'.repeat(9999)); } catch { break; }"],
    ["AC", "console.log(ANSWER)"],
  ]));

fixtures(/\.(c|cpp)$/);

test("C++ has <bits/stdc++.h> and /dev/stdin, and an index outside its array gets its line", async () => {
  const program = `#include <bits/stdc++.h>
int seen[4][4], n;
int main() {
  freopen("/dev/stdin", "r", stdin);
  try { std::cin >> n; } catch (...) {}
  seen[0][n + 1] = 1;
  std::cout << 1000 + n;
}`;
  await site.drop("a.cpp", program);
  await site.check("#found:not([hidden])");
  await site.halt();
  assert.match(await site.text("#found"), /Got:1003[^]*seen\[0\]\[n \+ 1\]/);
});
