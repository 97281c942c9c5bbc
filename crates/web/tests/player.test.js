// The page that `judge explain --html` writes, checked by what it draws. Only in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { after, afterEach, before, test } from "node:test";
import { Key } from "selenium-webdriver";
import { Browser, ROOT } from "./browser.js";

/** The first spell explodes four 2s and then four 1s, and the other two score nothing. */
const TWO_WAVES = "5 3\n0 0 0 0 3\n1 1 2 2 3\n1 3 0 3 1\n2 1 2 2 2\n3 3 1 2 2\n4 2\n1 1\n2 1\n";
/** After the first spell `stale-tail` leaves two 3s behind, which explode in the second. */
const STALE_TAIL = "3 2\n0 0 3\n1 0 3\n1 1 3\n1 1\n3 1\n";

const judge = (words, input) =>
  execFileSync(`${ROOT}/target/debug/judge`, words.split(" "), {
    input,
    encoding: "utf8",
    maxBuffer: 1 << 28,
    stdio: "pipe",
  });
const largest = (shape) => judge(`gen --shape ${shape} -n 49 -m 100 --seed 1`);

/** The reference's boards, at the start and after each phase, as the input writes one. */
function phases(input) {
  const lines = input.split("\n");
  const start = lines.slice(1, 1 + parseInt(input)).join("\n");
  return [start, ...judge("explain --bare", input).trim().split("\n\n")];
}

const folder = fs.mkdtempSync(`${tmpdir()}/player-`);
const page = new Browser();
let opened = 0;
before(() => page.start());
after(() => page.stop().then(() => fs.rmSync(folder, { recursive: true })));
// The page's policy allows no request, so one would be reported here too.
afterEach(async () => assert.deepEqual(await page.driver.manage().logs().get("browser"), []));

const prefer = (name, value) => page.emulate("setEmulatedMedia", { features: [{ name, value }] });

async function open(input, flags = "") {
  const file = `${folder}/${++opened}.html`;
  fs.writeFileSync(file, judge(`explain --html - ${flags}`.trim(), input));
  await prefer("prefers-reduced-motion", "reduce");
  await page.resize(1280, 720);
  await page.driver.get(`file://${file}`);
}

/** In the page: where the marbles of each board are, and their colours. */
function marbles() {
  return [...document.querySelectorAll(".panel")].map((panel) =>
    [...panel.querySelectorAll("[data-stamp^=marble]")].flatMap((layer) => {
      const places = layer.firstElementChild.getAttribute("d").matchAll(/M(\d+),(\d+)/g);
      return [...places].map(([, x, y]) => [x, y, layer.dataset.stamp.at(-1)].map(Number));
    }),
  );
}

async function boards() {
  const size = await page.eval("parseInt(input.textContent)");
  return (await page.eval(marbles)).map((marbles) => {
    const rows = Array.from({ length: size }, () => Array(size).fill(0));
    for (const [x, y, colour] of marbles) rows[(y - 20) / 40][(x - 20) / 40] = colour;
    return rows.map((row) => row.join(" ")).join("\n");
  });
}

const scores = () =>
  page.eval("[...document.querySelectorAll('.score')].map((it) => it.textContent)");
const digits = () =>
  page.eval(
    "[...document.querySelectorAll('.panel [data-stamp^=marble] text')].map((it) => it.textContent).join('')",
  );

test("stepping to the end shows every phase of the reference", async () => {
  const generated = judge("gen --shape meeting-chains -n 7 -m 8 --seed 1");
  for (const input of [generated, "3 1\n0 2 0\n1 0 1\n1 0 1\n2 1\n"]) {
    await open(input);
    for (const [index, expected] of phases(input).entries()) {
      assert.deepEqual(await boards(), [expected], `phase ${index}`);
      assert.equal(await digits(), expected.match(/[123]/g)?.sort().join("") ?? "");
      await page.press(Key.ARROW_RIGHT);
    }
    assert.equal(await page.text(".score"), judge("solve", input).trim());
  }
});

test("the controls answer to mouse and keyboard", async () => {
  const all = phases(TWO_WAVES);
  const last = all.length - 1;
  const isAt = async (index, after) => {
    assert.deepEqual(
      [await page.text("#position"), ...(await boards())],
      [`${index} / ${last}`, all[index]],
      after,
    );
  };
  await open(TWO_WAVES);
  // The first spell has seven phases, and the second three.
  for (const [button, index] of [
    ["#next", 1],
    ["#next-spell", 8],
    ["#next-spell", 11],
    ["#previous", 10],
    ["#previous-spell", 0],
  ]) {
    await page.click(button);
    await isAt(index, button);
  }
  for (const [key, index] of Object.entries({
    END: last,
    ARROW_LEFT: last - 1,
    HOME: 0,
    PAGE_DOWN: 8,
    PAGE_UP: 0,
  })) {
    await page.press(Key[key]);
    await isAt(index, key);
  }
  await page.driver
    .actions()
    .keyDown(Key.SHIFT)
    .sendKeys(Key.ARROW_RIGHT)
    .keyUp(Key.SHIFT)
    .perform();
  await isAt(8);
  const scrubber = await page.driver.findElement({ css: "#scrubber" });
  const x = Math.floor((await scrubber.getRect()).width / 2) - 2;
  await page.driver.actions().move({ origin: scrubber, x }).click().perform();
  await isAt(last);

  await page.click("#numbers");
  assert.equal(
    await page.text(".numbers"),
    Array.from({ length: 24 }, (_, cell) => cell + 1).join(""),
  );
  await page.eval(
    "document.dispatchEvent(new KeyboardEvent('keydown', { key: 'ㅜ', code: 'KeyN' }))",
  );
  assert.equal(await page.text(".numbers"), "");

  // The keys play the game, though the options have been clicked and hold the focus.
  await page.eval("speed.value = 20, speed.focus()");
  await page.press(Key.HOME, " ");
  await page.until(`scrubber.value === "${last}"`);
  await isAt(last);
});

test("marbles travel along the spiral", async () => {
  await open("3 1\n1 0 0\n0 0 0\n0 0 0\n2 1\n");
  await page.press(Key.ARROW_RIGHT);
  await prefer("prefers-reduced-motion", "no-preference");
  const way = await page.eval(`(async () => {
    // The test turns the page's clock, so that a busy machine misses no part of the way.
    let now = 0;
    performance.now = () => (now += 20);
    document.querySelector("#next").click();
    const way = [];
    for (let i = 0; i < 40; i++) {
      way.push((${marbles})()[0][0]);
      await new Promise(requestAnimationFrame);
    }
    return way;
  })()`);
  const side = ([x, y]) =>
    Object.entries({
      top: y === 20,
      right: x === 100,
      bottom: y === 100,
      left: x === 20 && y >= 60,
      wall: true,
    }).find(([, is]) => is)[0];
  const sides = way.map(side).filter((it, index, all) => it !== all[index - 1]);
  assert.deepEqual(sides, ["top", "right", "bottom", "left"]);
  assert.deepEqual(way.at(-1), [20, 60, 1]);
});

test("a mistake opens where it parts", async () => {
  await open(STALE_TAIL, "--mistake stale-tail");
  assert.deepEqual(await boards(), ["0 0 0\n3 0 0\n1 3 3", "0 0 3\n3 0 3\n1 3 3"]);
  assert.equal(await page.text("#comparison"), "2 cells differ, from cell 5.");
  await page.press(Key.END);
  assert.deepEqual(await boards(), ["0 0 0\n1 0 0\n1 2 3", "0 0 0\n1 0 0\n1 0 0"]);
  assert.deepEqual(await scores(), ["0", "12"]);
});

test("the heaviest case can be scrubbed on a dark phone", async () => {
  const input = largest("deep-chain");
  const all = phases(input);
  await open(input, "--mistake capacity-over");
  await page.resize(360, 740);
  const background = "getComputedStyle(document.body).backgroundColor";
  const light = await page.eval(background);
  await prefer("prefers-color-scheme", "dark");
  assert.notEqual(await page.eval(background), light);

  await page.eval("scrubber.value = 700, scrubber.dispatchEvent(new Event('input'))");
  assert.equal((await boards())[0], all[700]);
  await page.press(Key.END);
  assert.equal((await boards())[0], all.at(-1));
  assert.equal((await scores())[0], judge("solve", input).trim());
  assert.ok((await page.eval("document.documentElement.scrollWidth")) <= 360);
});

test("a reload keeps the place, and the input is at hand", async () => {
  await open(TWO_WAVES);
  await page.press(Key.PAGE_DOWN);
  await page.reload();
  assert.deepEqual(await boards(), [phases(TWO_WAVES)[8]]);
  await page.watchClipboard();
  await page.click("#copy");
  assert.equal(await page.eval("copied"), TWO_WAVES);
  assert.equal(await page.eval("play.click(), play.title"), "Pause (Space)");
});

test("the controls cover nothing in a small window", async () => {
  await open(STALE_TAIL, "--mistake stale-tail");
  const overlap = () => {
    const parts = [...document.querySelectorAll(".board, .caption, #strip")];
    const bottom = Math.max(...parts.map((it) => it.getBoundingClientRect().bottom));
    return bottom - document.querySelector("footer").getBoundingClientRect().top;
  };
  for (const [width, height] of [
    [1366, 650],
    [375, 553],
    [667, 320],
  ]) {
    await page.resize(width, height);
    assert.ok((await page.eval(overlap)) <= 0, `${width}×${height}`);
    const needed = await page.eval("player.root.offsetHeight");
    assert.ok(needed <= height, `the player takes ${needed} at ${width}×${height}`);
  }
});

test("zoomed boards show their digits and the difference, and scroll together", async () => {
  await open(largest("triples"), "--mistake last-cell-ignored");
  assert.equal(await digits(), "");
  await page.press("z");
  assert.ok((await digits()).length > 2000);
  const showsIt = () =>
    [...document.querySelectorAll(".board")].map((board) => {
      const mark = board.querySelector("[data-stamp=differs] path").getBoundingClientRect();
      const view = board.getBoundingClientRect();
      const isAcross = mark.right > view.left && mark.left < view.right;
      return mark.width > 0 && isAcross && mark.bottom > view.top && mark.top < view.bottom;
    });
  assert.deepEqual(await page.eval(showsIt), [true, true]);
  await page.eval("player.panels[1].board.scrollTo(700, 900)");
  await page.until("player.panels[0].board.scrollTop === 900");
  await page.eval("player.strip.root.scrollLeft = 5000");
  await page.press(Key.HOME);
  assert.equal(await page.eval("player.strip.root.scrollLeft"), 0);
});
