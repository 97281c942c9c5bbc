// What is shown belongs to what is there, nothing typed is lost, and all of it fits.

import assert from "node:assert/strict";
import * as fs from "node:fs";
import { after, before, beforeEach, test } from "node:test";
import { Key } from "selenium-webdriver";
import { ROOT } from "./browser.js";
import { fixture, Site, TINY } from "./site.js";

const OTHER = "3 1\n0 0 0\n1 0 0\n0 0 0\n1 1\n";
const LARGEST = fs
  .readdirSync(`${ROOT}/testdata`)
  .filter((it) => it.endsWith(".in"))
  .map((it) => fs.readFileSync(`${ROOT}/testdata/${it}`, "utf8"))
  .find((it) => it.startsWith("49 "));

const site = new Site();
before(() => site.start());
after(() => site.stop());
beforeEach(() => openWith({}, {}));

/** Opens the site for a visitor who has this stored, for good and in the tab. */
async function openWith(...stored) {
  await site.driver.get(`${site.url}licences.txt`);
  await site.eval((stored) => {
    [localStorage, sessionStorage].forEach((place, index) => {
      place.clear();
      for (const [key, value] of Object.entries(stored[index])) place[`blizzard ${key}`] = value;
    });
  }, stored);
  await site.driver.get(site.url);
}

async function type(text) {
  await site.click(".cm-content");
  await site.press(text);
}

async function play(input) {
  await site.fill("#input", input);
  await site.click("#play-input");
  await site.waitFor("#play[data-state=done] iframe");
}

test("a verdict is shown only beside the program that earned it", async () => {
  await site.check("a.c", fixture("accepted/arrays.c"));
  assert.match(await site.text("#graded"), /AC.*48 of 48[^]*Score: 100 of 100/);
  assert.match(await site.text("#found"), /1,000 generated/);
  await site.reload();
  assert.ok(await site.isShown("#graded"));
  await type("x");
  assert.ok(!(await site.isShown("#graded")) && !(await site.isShown("#found")));
  await site.press(Key.BACK_SPACE);
  assert.ok(await site.isShown("#graded"));
  await site.drop("b.py", "print(1)");
  await site.reload();
  assert.ok(!(await site.isShown("#graded")) && !(await site.isShown("#found")));
});

test("a failure stays, with a notice, while the program is mended; an error notice goes", async () => {
  await site.click("#check");
  await site.waitFor("#solve[data-state=failed]");
  await type("l");
  assert.equal(await site.text("#solve .status"), "");
  await site.check("a.js", "let 1;");
  assert.ok(!(await site.isShown("#outdated")));
  await type("x");
  assert.ok((await site.isShown("#outdated")) && (await site.isShown("#found")));
});

test("an answer and a link belong to the input in the box", async () => {
  await play(TINY);
  await site.fill("#input", OTHER);
  await site.reload();
  assert.equal(await site.eval("input.value"), OTHER);
  assert.ok(!(await site.isShown("#played")));
  await site.watchClipboard();
  await site.click("#link");
  assert.equal(await site.eval("copied"), `${site.url}#${new URLSearchParams({ input: OTHER })}`);
  assert.equal(await site.text("#play .status"), "The link is copied.");
});

test("the visitor's input outlasts that of the link by which they came", async () => {
  await site.driver.get(`${site.url}#${new URLSearchParams({ input: TINY })}`);
  await site.waitFor("#played iframe");
  await play(OTHER);
  await site.reload();
  assert.equal(await site.eval("input.value"), OTHER);
  assert.match(await site.text("#played h2"), /The answer is 0\./);
});

test("the player fits its frame, and a large board has room, on a desktop and a phone", async () => {
  for (const [width, height, board] of [
    [1280, 800, 480],
    [360, 640, 280],
  ]) {
    await site.resize(width, height);
    await openWith({}, {});
    await play(LARGEST);
    await site.inPlayer("#played", async () => {
      await site.until(`document.querySelector('.board')?.offsetWidth >= ${board}`);
      await site.until("download.getBoundingClientRect().bottom <= innerHeight");
    });
    assert.ok((await site.eval("document.documentElement.scrollWidth")) <= width);
  }
  await site.resize(1280, 800);
});

test("the board grows with the window's height alone", async () => {
  await site.resize(1280, 600);
  await play(LARGEST);
  await site.inPlayer("#played", () =>
    site.until("document.querySelector('.board').offsetHeight < 400"),
  );
  await site.resize(1280, 1000);
  await site.inPlayer("#played", () =>
    site.until("document.querySelector('.board').offsetHeight > 600"),
  );
  await site.resize(1280, 800);
});

test("each tab keeps its own solution, and one that gave way can be had back", async () => {
  const { driver } = site;
  await type("first");
  const first = await driver.getWindowHandle();
  await driver.switchTo().newWindow("tab");
  await driver.get(site.url);
  await type(" second");
  await driver.close();
  await driver.switchTo().window(first);
  await site.reload();
  assert.equal(await site.text(".cm-content"), "first");
  await type("!");
  await site.click("#earlier option:nth-child(2)");
  assert.equal(await site.text(".cm-content"), "first second");
});

test("what the first release stored still opens", async () => {
  const view = (notes) => ({ notes, player: null });
  const report = (en, ko) =>
    JSON.stringify({ name: "a 1", report: { views: { en: view(en), ko: view(ko) }, line: null } });
  await openWith(
    { source: "int a;", language: "c", chosen: "true", lang: "ko" },
    {
      input: TINY,
      played: report("12", "열둘"),
      graded: report("WA", "틀림"),
      found: report("it", "반례"),
    },
  );
  const texts = [".cm-content", "#check", "#played", "#graded", "#found .notes"];
  const shown = await Promise.all(
    texts.map(async (it) => (await site.isShown(it)) && site.text(it)),
  );
  assert.deepEqual(shown, ["int a;", "채점하기", "열둘", "틀림", "반례"]);
  assert.deepEqual(await site.eval("[language.value, input.value]"), ["c", TINY]);
});

test("Java is recognised, however it begins", async () => {
  for (const source of ["import java.util.*;", "void main() { IO.print(1); }"]) {
    await openWith({}, {});
    await type(source);
    assert.equal(await site.eval("language.value"), "java");
    assert.ok(await site.isShown("#not-java"));
  }
});
