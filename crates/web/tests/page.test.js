// The page as a learner uses it. These run in every browser.

import assert from "node:assert/strict";
import * as fs from "node:fs";
import { after, before, test } from "node:test";
import { Key } from "selenium-webdriver";
import { ROOT } from "./browser.js";
import { ANSWER, fixture, Site, TINY } from "./site.js";

const site = new Site();
before(() => site.start());
after(() => site.stop());

const position = (report) => site.inPlayer(report, () => site.text("#position"));

test("the first screen shows the problem and the offer, in under 1 MB and with no runtime", async () => {
  const fetched = await site.eval("performance.getEntriesByType('resource').map((it) => it.name)");
  const files = fetched.filter((url) => url.startsWith("http")).map((url) => new URL(url).pathname);
  assert.ok(
    files.includes("/site/main.js") && !files.some((it) => it.includes("runtime")),
    String(files),
  );
  const bytes = ["/site/index.html", ...files].map((it) => fs.statSync(`${ROOT}/target${it}`).size);
  assert.ok(bytes.reduce((a, b) => a + b) < 1e6);
  assert.match(await site.text("article[lang=en] h1"), /Wizard Shark/);
  assert.match(await site.text("#offer"), /score.*fix/);
  assert.doesNotMatch(await site.eval("input.placeholder"), /\d/);
});

test("a failed download can be retried, and a link plays its input", async () => {
  await site.eval((input) => {
    const { fetch } = window;
    window.fetch = async () => ((window.fetch = fetch), new Response("half a file"));
    location.hash = new URLSearchParams({ input });
  }, TINY);
  await site.waitFor("#play[data-state=failed]");
  assert.match(await site.text("#play .status"), /download failed/);
  await site.click("#play-input");
  await site.waitFor("#play[data-state=done] iframe");
  assert.match(await site.text("#played h2"), /The answer is 12\./);
});

test("the keys play a game once it is shown, and it keeps its place over a reload", async () => {
  assert.equal(await position("#played"), "0 / 5");
  await site.eval("played.scrollIntoView()");
  await site.press(Key.ARROW_RIGHT);
  await site.click("#played h2");
  await site.press(Key.ARROW_RIGHT);
  assert.equal(await position("#played"), "2 / 5");
  await site.inPlayer("#played", () => site.click("#previous"));
  await site.press(Key.HOME);
  await site.until("scrollY === 0");
  await site.reload();
  assert.equal(await position("#played"), "1 / 5");
});

test("a bad input is refused with its place, and the switch translates what is shown", async () => {
  await site.fill("#input", "3 1\n0 <b> 0");
  await site.click("#play-input");
  await site.waitFor("#played .bad");
  assert.match(await site.text("#played"), /line 2, column 3[^]*0 <b> 0/);
  await site.click("#switch");
  assert.match(await site.text("#played"), /입력을 읽을 수 없습니다/);
  assert.equal(await site.text("#check"), "채점하기");
  await site.click("#switch");
});

test("a syntax error is marked in the editor", async () => {
  assert.equal(await site.firstVerdict("a.js", "let a;\nlet 1;\nlet b;"), "CE");
  assert.equal(await site.text("#editor .marked"), "let 1;");
});

test("a wrong Python program gets its input, its mistake, its line, the player and its score", async () => {
  await site.check("<img src=x>.py", fixture("wrong_answer/eager_collapse.py"), "#graded .note");
  assert.match(await site.text("#found"), /<img src=x>\.py fails on this input[^]*eager-collapse/);
  assert.match(await site.text("#found .input"), /^5 1\n/);
  assert.match(await site.text("#graded"), /WA[^]*Score: \d+ of 100/);
  await site.eval("editor.scrollIntoView()");
  await site.waitFor("#editor .marked");
  assert.ok((await site.text("#found")).includes((await site.text("#editor .marked")).trim()));
  await site.inPlayer("#found", () => site.waitFor(".parted"));
  await site.halt();
  await site.watchClipboard();
  await site.click("#found .copyable button");
  assert.equal(await site.eval("copied"), await site.text("#found .input"));
});

test("Stop ends an endless loop, and the text survives a reload", async () => {
  await site.check("loop.py", "while True: pass", "#tests li");
  await site.halt();
  assert.equal(await site.text("#solve .status"), "Stopped.");
  await site.driver.get(site.url);
  assert.equal(await site.text(".cm-content"), "while True: pass");
});

test("compiling C++ to machine code is not counted as its time", async () => {
  const program = `#include <iostream>\nint main() { int n; std::cin >> n; std::cout << ${ANSWER}; }`;
  assert.equal(await site.firstVerdict("a.cpp", program), "AC");
});

test("a file is read as it was saved", async () => {
  for (const bytes of [
    Buffer.from("\ufeff// 상어\r\n", "utf16le"),
    Buffer.from("2f2f20bbf3beee", "hex"),
  ]) {
    await site.drop("Main.java", bytes);
    assert.equal(await site.text(".cm-content"), "// 상어");
  }
});

test("a program reaches neither the site's own host nor the page's storage", async (context) => {
  // Unlike a request, a script may come from any origin, so only the sandbox's policy can stop this one.
  fs.writeFileSync(`${ROOT}/target/empty.js`, "");
  context.after(() => fs.rmSync(`${ROOT}/target/empty.js`));
  const probe = `
    const fails = (it) => { try { it(); return false; } catch { return true; } };
    const get = () => { const it = new XMLHttpRequest(); it.open("GET", "${site.url}shark.svg", false); it.send(); };
    const all = [get, () => importScripts("${site.url}../empty.js"), () => indexedDB.open("x"), () => document];
    console.log(origin === "null" && all.every(fails) ? ${ANSWER} : "reached");`;
  assert.equal(await site.firstVerdict("probe.js", probe), "AC");
});
