// The built site in a real browser, served on loopback from a subfolder.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import path from "node:path";
import puppeteer from "puppeteer-core";

export const ROOT = path.resolve(import.meta.dirname, "../../..");
/** Clang on a busy machine. */
const PATIENCE = 600_000;

const BROWSERS = {
  chromium: {
    browser: "chrome",
    args: [
      ...["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"],
      ...["--disable-component-update", "--disable-sync"],
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ],
  },
  "firefox-esr": { browser: "firefox" },
};

/** A program in testdata/submissions. */
export const fixture = (name) => path.join(ROOT, "testdata/submissions", name);

/** The input and the answer of the test that runs first. */
export const [INPUT, ANSWER] = ["in", "ans"].map((end) =>
  fs.readFileSync(`${ROOT}/testdata/01-sample-one-wave.${end}`, "utf8").trim(),
);

export class Site {
  static async start(name = process.env.SITE_BROWSER ?? "chromium") {
    const programs = process.env.PATH.split(path.delimiter).map((folder) =>
      path.join(folder, name),
    );
    const executablePath = programs.find(fs.existsSync);
    assert.ok(executablePath, `${name} is not on PATH`);
    const site = new Site();
    site.browser = await puppeteer.launch({
      ...BROWSERS[name],
      executablePath,
      protocolTimeout: PATIENCE,
    });
    site.server = spawn("node", [
      path.join(ROOT, "crates/web/serve.js"),
      path.join(ROOT, "target"),
      "0",
    ]);
    site.url = `${String(await once(site.server.stdout, "data")).trim()}site/`;
    site.page = await site.browser.newPage();
    site.page.setDefaultTimeout(PATIENCE);
    await site.page.setViewport({ width: 1366, height: 900 });
    await site.page.goto(site.url);
    return site;
  }

  async stop() {
    await this.browser.close();
    this.server.kill();
  }

  text(selector) {
    return this.page.$eval(selector, (element) => element.textContent);
  }

  /** Drops a file on the page. */
  async drop(name, content) {
    await this.page.evaluate(
      async (name, bytes) => {
        const file = new File([new Uint8Array(bytes)], name);
        dispatchEvent(Object.assign(new Event("drop"), { dataTransfer: { files: [file] } }));
        await file.arrayBuffer();
        await new Promise((resolve) => setTimeout(resolve, 100));
      },
      name,
      [...Buffer.from(content)],
    );
  }

  /** Presses Check, and waits until the page holds `selector` or the job has ended. */
  async check(selector = "#never") {
    await this.page.click("#check");
    await this.page.waitForSelector(`${selector}, #solve:not([data-state=busy])`);
  }

  /** The verdict on all the tests. */
  grade(name, content) {
    return this.#verdictOf("#graded span", name, content);
  }

  /** The verdict on the first test alone. */
  firstVerdict(name, content) {
    return this.#verdictOf("#tests li[class]", name, content);
  }

  /** The verdict on the first test that fails. */
  firstFailure(name, content) {
    return this.#verdictOf("#tests li[class]:not(.good)", name, content);
  }

  async #verdictOf(chip, name, content) {
    await this.drop(name, content);
    await this.check(chip);
    await this.halt();
    for (const selector of [chip, "#found span", "#solve .status"]) {
      if (await this.page.$(selector)) return this.text(selector);
    }
  }

  /** Presses Stop. */
  async halt() {
    await this.page.$eval("#stop", (button) => button.click());
    await this.page.waitForSelector("#solve:not([data-state=busy])");
  }
}
