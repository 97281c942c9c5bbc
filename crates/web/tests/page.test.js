// The page as a learner uses it. These run in every browser.

import assert from "node:assert/strict";
import * as fs from "node:fs";
import { after, before, test } from "node:test";
import { ANSWER, fixture, ROOT, Site } from "./browser.js";

const TINY = "3 1\n0 0 0\n3 0 3\n3 1 3\n2 1\n";

let site, page;
before(async () => ({ page } = site = await Site.start()));
after(() => site.stop());

test("the first screen shows the problem, in under 1 MB and with no runtime", async () => {
  const fetched = await page.evaluate(() =>
    performance.getEntriesByType("resource").map((it) => it.name),
  );
  const files = fetched.filter((url) => url.startsWith("http")).map((url) => new URL(url).pathname);
  assert.ok(
    files.includes("/site/main.js") && !files.some((it) => it.includes("runtime")),
    String(files),
  );
  const bytes = ["/site/index.html", ...files].map((it) => fs.statSync(`${ROOT}/target${it}`).size);
  assert.ok(bytes.reduce((a, b) => a + b) < 1e6);
  assert.match(await site.text("article[lang=en] h1"), /Wizard Shark/);
});

test("a failed download can be retried, and a link plays its input", async () => {
  await page.evaluate((input) => {
    const { fetch } = window;
    window.fetch = async () => ((window.fetch = fetch), new Response("half a file"));
    location.hash = new URLSearchParams({ input });
  }, TINY);
  await page.waitForSelector("#play[data-state=failed]");
  assert.match(await site.text("#play .status"), /download failed/);
  await page.click("#play-input");
  await page.waitForSelector("#play[data-state=done] iframe");
  assert.match(await site.text("#played h2"), /The answer is 12\./);
});

test("the player keeps its place over a reload", async () => {
  const isAt = (position) =>
    document.querySelector("#played iframe")?.contentDocument.querySelector("#position")
      ?.textContent === position;
  await page.waitForFunction(isAt, {}, "0 / 5");
  await page.$eval("#played iframe", (frame) =>
    frame.contentDocument.querySelector("#next").click(),
  );
  await page.reload();
  await page.waitForFunction(isAt, { timeout: 60_000 }, "1 / 5");
});

test("a syntax error is marked in the editor", async () => {
  assert.equal(await site.firstVerdict("a.js", "let a;\nlet 1;\nlet b;"), "CE");
  assert.equal(await site.text("#editor .marked"), "let 1;");
});

test("a bad input is refused with its place, and the switch translates what is shown", async () => {
  await page.$eval("#input", (box) => (box.value = "3 1\n0 <b> 0"));
  await page.click("#play-input");
  await page.waitForSelector("#played .bad");
  assert.match(await site.text("#played"), /line 2, column 3[^]*0 <b> 0/);
  await page.click("#switch");
  assert.match(await site.text("#played"), /입력을 읽을 수 없습니다/);
  assert.equal(await site.text("#check"), "채점하기");
  await page.click("#switch");
});

test("a wrong Python program gets its input, its mistake, its line and the player", async () => {
  await site.drop("<img src=x>.py", fs.readFileSync(fixture("wrong_answer/eager_collapse.py")));
  await site.check("#found iframe");
  assert.match(await site.text("#found"), /<img src=x>\.py fails on this input[^]*eager-collapse/);
  assert.match(await site.text("#found .input"), /^5 1\n/);
  await page.$eval("#editor", (editor) => editor.scrollIntoView());
  await page.waitForSelector("#editor .marked");
  assert.ok((await site.text("#found")).includes((await site.text("#editor .marked")).trim()));
  await page.waitForFunction(() =>
    document.querySelector("#found iframe").contentDocument.querySelector(".parted"),
  );
  await site.halt();
});

test("Stop ends an endless loop, and the text survives a reload", async () => {
  await site.drop("loop.py", "while True: pass");
  await site.check("#tests li");
  await site.halt();
  assert.equal(await site.text("#solve .status"), "Stopped.");
  await page.goto(site.url);
  assert.equal(await site.text(".cm-content"), "while True: pass");
});

test("a file is read as it was saved, and Java is sent elsewhere", async () => {
  for (const bytes of [
    Buffer.from("\ufeff// 상어\r\n", "utf16le"),
    Buffer.from("2f2f20bbf3beee", "hex"),
  ]) {
    await site.drop("Main.java", bytes);
    assert.equal(await site.text(".cm-content"), "// 상어");
  }
  await site.check();
  assert.match(await site.text("#solve .status"), /cannot run in a browser/);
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

test("nothing is wider than a phone", async () => {
  await page.setViewport({ width: 360, height: 640 });
  assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= 360);
});
