// The built site in a browser, served on loopback from a subfolder.

import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import path from "node:path";
import { Browser, ROOT } from "./browser.js";

/** A program in testdata/submissions. */
export const fixture = (name) =>
  fs.readFileSync(path.join(ROOT, "testdata/submissions", name), "utf8");

/** A program in crates/judge/tests/broken. */
export const broken = (name) =>
  fs.readFileSync(path.join(ROOT, "crates/judge/tests/broken", name), "utf8");

/** The input and the answer of the test that runs first. */
export const [INPUT, ANSWER] = ["in", "ans"].map((end) =>
  fs.readFileSync(`${ROOT}/testdata/01-sample-one-wave.${end}`, "utf8").trim(),
);

/** Its answer is 12. */
export const TINY = "3 1\n0 0 0\n3 0 3\n3 1 3\n2 1\n";

export class Site extends Browser {
  async start() {
    this.server = spawn("node", [`${ROOT}/crates/web/serve.js`, `${ROOT}/target`, "0"]);
    this.url = `${String(await once(this.server.stdout, "data")).trim()}site/`;
    await super.start();
    await this.driver.get(this.url);
    return this;
  }

  async stop() {
    this.server.kill();
    await super.stop();
  }

  /** Drops a file on the page. */
  drop(name, content) {
    return this.eval(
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

  /** Puts `text` in a text box, as pasting does. */
  fill(selector, text) {
    const paste = (selector, value) =>
      Object.assign(document.querySelector(selector), { value }).dispatchEvent(new Event("input"));
    return this.eval(paste, selector, text);
  }

  /** The solution, as the editor has stored it. */
  source() {
    return this.eval("sessionStorage['blizzard source']");
  }

  /** Checks a program, and waits until the page holds `selector` or the job has ended. */
  async check(name, content, selector = "#never") {
    await this.drop(name, content);
    await this.click("#check");
    await this.waitFor(`${selector}, #solve:not([data-state=busy])`);
  }

  /** The verdict on the first test, or else why there is none. */
  async firstVerdict(name, content) {
    await this.check(name, content, "#tests li[class]");
    await this.halt();
    const verdict = (await this.text("#tests li[class]")) ?? (await this.text("#found span"));
    return verdict ?? this.text("#solve .status");
  }

  /** Presses Stop. */
  async halt() {
    await this.eval("document.querySelector('#stop').click()");
    await this.waitFor("#solve:not([data-state=busy])");
  }

  /** Does `work` inside the player of a report, once that has drawn a board. */
  async inPlayer(report, work) {
    const position = (it) =>
      document.querySelector(it)?.contentDocument?.querySelector("#position")?.textContent;
    await this.until(position, `${report} iframe`);
    await this.driver.switchTo().frame(await this.driver.findElement({ css: `${report} iframe` }));
    try {
      return await work();
    } finally {
      await this.driver.switchTo().defaultContent();
    }
  }
}
