// Check.java with a real JDK, and its result pasted into the site.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { ROOT } from "./browser.js";
import { fixture, Site } from "./site.js";

const folder = fs.mkdtempSync(`${tmpdir()}/자바 풀이-`);
after(() => fs.rmSync(folder, { recursive: true }));

function check(source, ...options) {
  fs.writeFileSync(`${folder}/my answer.java`, source);
  const words = [
    "-Dfile.encoding=UTF-8",
    ...options,
    `${ROOT}/target/site/Check.java`,
    "my answer.java",
  ];
  return spawnSync("java", words, {
    cwd: folder,
    encoding: "utf8",
    env: { ...process.env, LC_ALL: "C.UTF-8" },
  });
}

const doing = (work) => `public class Main { public static void main(String[] a) { ${work} } }`;

test("a right program passes, saved as CP949", () => {
  const { status, stdout } = check(
    Buffer.concat([
      Buffer.from("2f2f20bbf3beee0a", "hex"),
      Buffer.from(fixture("accepted/Main.java")),
    ]),
  );
  assert.match(stdout, /^AC .* all 48 tests passed/);
  assert.equal(status, 0);
});

test("a wrong one gets its smallest failing input, and the site names its mistake", async (context) => {
  const { status, stdout } = check(fixture("wrong_answer/LastCellIgnored.java"));
  assert.equal(status, 1);
  const [, input] =
    /^WA .*\n\n(3 \d\n[^]*?)\nExpected: \d+\nGot: +\d+/.exec(stdout) ?? assert.fail(stdout);
  const site = new Site();
  context.after(() => site.stop());
  await site.start();
  await site.fill("#result", stdout);
  await site.waitFor("#java[data-state=done]");
  await site.reload();
  assert.match(await site.text("#named"), /last-cell-ignored[^]*Score: \d+ of 100/);
  assert.equal(await site.text("#named .input"), input);
  await site.inPlayer("#named", () => site.waitFor(".parted"));
});

test("a flood and a compile error get their verdicts, in Korean too", () => {
  assert.match(check(doing('for (;;) System.out.println("x".repeat(999));')).stdout, /^OLE /);
  const { stdout, stderr } = check(doing("int a"), "-Duser.language=ko");
  assert.match(stdout, /^CE \(컴파일 에러\)/);
  assert.match(stderr, /my answer\.java:1/);
});
