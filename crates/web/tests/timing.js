// `node timing.js JUDGE` times the loaded site and `JUDGE stress` by turns, up to the diagnosis.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { fixture, Site } from "./browser.js";

const ROUNDS = 3;
const PROGRAMS = [
  "wrong_answer/tail_run_missed.py",
  "wrong_answer/eager_collapse.py",
  "run_time_error/empty_crash.py",
];

async function seconds(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

const median = (times) => times.sort((a, b) => a - b)[times.length >> 1];

const [judge] = process.argv.slice(2);
assert.ok(judge, "usage: node timing.js JUDGE");
const site = await Site.start();
try {
  await site.drop("load.py", "print(");
  await site.check();
  console.log("| Program | Site | Command | Ratio |\n|---|--:|--:|--:|");
  for (const name of PROGRAMS) {
    const [here, there] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      await site.drop("wrong.py", fs.readFileSync(fixture(name)));
      here.push(await seconds(() => site.check("#found:not([hidden])")));
      // Stop would unload Python.
      await site.page.waitForSelector("#solve[data-state=done]");
      there.push(
        await seconds(() => assert.equal(spawnSync(judge, ["stress", fixture(name)]).status, 1)),
      );
    }
    const [a, b] = [median(here), median(there)];
    console.log(
      `| ${name.split("/")[1]} | ${a.toFixed(1)} s | ${b.toFixed(1)} s | ${(a / b).toFixed(2)} |`,
    );
  }
} finally {
  await site.stop();
}
