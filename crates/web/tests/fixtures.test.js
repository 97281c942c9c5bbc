// For the full checks, since these take long: every submission gets the verdict and the mistake that
// the command gives it, and each language gets its whole report.

import assert from "node:assert/strict";
import * as fs from "node:fs";
import { after, before, test } from "node:test";
import { ROOT } from "./browser.js";
import { broken, fixture, Site } from "./site.js";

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

const site = new Site();
before(() => site.start());
after(() => site.stop());

for (const extensions of [/\.py$/, /\.js$/, /\.(c|cpp)$/]) {
  for (const [folder, verdict] of Object.entries(VERDICTS)) {
    const names = fs.readdirSync(`${ROOT}/testdata/submissions/${folder}`);
    for (const name of names.filter((it) => extensions.test(it))) {
      test(`${folder}/${name}`, async () => {
        const isModelled = verdict === "WA" || verdict === "RE";
        const last = isModelled || verdict === "AC" ? "#graded .note" : "#found .note";
        await site.check(name, fixture(`${folder}/${name}`), last);
        await site.halt();
        assert.equal(await site.text(`${last} span`), verdict);
        const mistake = name.split(".")[0].replaceAll("_", "-");
        if (isModelled) assert.match(await site.text("#found"), new RegExp(`like ${mistake}`));
      });
    }
  }
}

/** The accepted program `name`, with `wrong` in place of `right`. */
function changed(name, right, wrong) {
  const source = fixture(`accepted/${name}`);
  assert.ok(source.includes(right), right);
  return source.replace(right, wrong);
}

for (const [name, right, wrong] of [
  ["arrays.c", "size < 4", "size <= 4"],
  ["solution.cpp", "end - start < 4", "end - start <= 4"],
  ["patterns.js", "k >= 1", "k > 1"],
]) {
  test(`the fix gives ${name} back`, async () => {
    await site.check(name, changed(name, right, wrong));
    await site.click("#mend summary");
    await site.click("#apply");
    assert.equal(await site.source(), fixture(`accepted/${name}`));
  });
}

for (const [name, before, dawdling] of [
  [
    "arrays.c",
    "    int points = 0;",
    "    for (volatile long long i = 0; length > 2000 && i < 1e12; i++);",
  ],
  ["patterns.js", "  let place =", "  for (let i = 0; n === 49 && i < 1e15; i++);"],
  ["strings.py", "    inwards = ", "    for _ in range(10**9 * (n == 49)): pass"],
]) {
  test(`${name}, made too slow on large inputs, gets its slow line`, async () => {
    await site.check(name, changed(name, before, `${dawdling}\n${before}`), "#graded .note");
    await site.halt();
    const found = await site.text("#found");
    assert.match(found, /TLE[^]*(wave|unroll|read_line)\(\)/);
    await site.eval("editor.scrollIntoView()");
    assert.equal(await site.text("#editor .marked"), dawdling, found);
  });
}

test("a flood of output is OLE all through its report", async () => {
  const program =
    '#include <stdio.h>\nint main() { int n; scanf("%d", &n); for (;;) printf("line %d\\n", n); }';
  await site.check("a.c", program, "#graded .note");
  await site.halt();
  assert.deepEqual(
    [await site.text("#found span"), await site.text("#graded span")],
    ["OLE", "OLE"],
  );
});

test("the board is watched in C and in C++", async () => {
  for (const name of ["heap_regroup.c", "vector_regroup.cpp"]) {
    await site.check(name, broken(name), "#editor .marked, #graded .note");
    await site.halt();
    assert.match(await site.text("#found"), /at the regrouping[^]*Seen by watching/, name);
  }
});

test("C++ has <bits/stdc++.h> and /dev/stdin, and an index outside its array gets its line", async () => {
  const program = `#include <bits/stdc++.h>
int seen[4][4], n;
int main() {
  freopen("/dev/stdin", "r", stdin);
  try { std::cin >> n; } catch (...) {}
  seen[0][n + 1] = 1;
  std::cout << 1000 + n;
}`;
  await site.check("a.cpp", program, "#editor .marked");
  await site.halt();
  assert.match(await site.text("#found"), /Got:1003[^]*seen\[0\]\[n \+ 1\]/);
});
