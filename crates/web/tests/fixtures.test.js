// For the full checks, since these take long: every submission gets the verdict and the mistake that
// the command gives it.

import assert from "node:assert/strict";
import * as fs from "node:fs";
import { after, before, test } from "node:test";
import { ROOT } from "./browser.js";
import { fixture, Site } from "./site.js";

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

test("a program that is too slow on large inputs gets its slow line", async () => {
  const slow = fixture("accepted/arrays.c")
    .replace(
      /int main.*\{/,
      (main) =>
        `void dawdle(int n) {\n for (volatile long long i = 0; n == 49 && i < 1e12; i++);\n}\n${main}`,
    )
    .replace(/printf\(/, "dawdle(n); $&");
  await site.check("a.c", slow, "#editor .marked, #graded .note");
  await site.halt();
  assert.match(await site.text("#found"), /TLE[^]*dawdle\(\)/);
});
