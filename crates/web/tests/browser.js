// A real browser, driven through WebDriver. SITE_BROWSER chooses it.

import assert from "node:assert/strict";
import * as fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Builder } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";

export const ROOT = path.resolve(import.meta.dirname, "../../..");
export const BROWSER = process.env.SITE_BROWSER ?? "chromium";
/** Clang on a busy machine. */
const PATIENCE = 300_000;

function onPath(name) {
  const programs = process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, name));
  return programs.find(fs.existsSync) ?? assert.fail(`${name} is not on PATH`);
}

const BROWSERS = {
  chromium: () => ({
    driver: "chromedriver",
    browserName: "chrome",
    "goog:loggingPrefs": { browser: "ALL" },
    "goog:chromeOptions": {
      binary: onPath("chromium"),
      args: [
        ...["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"],
        ...["--disable-background-networking", "--disable-component-update"],
        ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
      ],
    },
  }),
  firefox: () => ({
    driver: "geckodriver",
    browserName: "firefox",
    "moz:firefoxOptions": { binary: fs.realpathSync(onPath("firefox-esr")), args: ["-headless"] },
  }),
  webkit: () => ({ driver: "WebKitWebDriver", browserName: "MiniBrowser" }),
};

export class Browser {
  async start() {
    const { driver, ...capabilities } = BROWSERS[BROWSER]();
    const port = await findFreePort("127.0.0.1");
    this.service = new DriverService(onPath(driver), {
      hostname: "127.0.0.1",
      port,
      args: [`--port=${port}`],
    });
    const server = (await this.service.start()).replace(/\/$/, "");
    this.driver = await new Builder().usingServer(server).withCapabilities(capabilities).build();
    await this.driver.manage().setTimeouts({ script: PATIENCE });
    await this.driver.manage().window().setRect({ width: 1280, height: 900 });
    return this;
  }

  async stop() {
    await this.driver?.quit();
    await this.service?.kill();
  }

  /** What `code`, a function or an expression, gives in the page. */
  eval(code, ...values) {
    return this.driver.executeScript(typeof code === "string" ? `return ${code}` : code, ...values);
  }

  async until(code, ...values) {
    for (const end = Date.now() + PATIENCE; !(await this.eval(code, ...values)); await sleep(100)) {
      assert.ok(Date.now() < end, `still waiting for ${code} ${values}`);
    }
  }

  /** Waits until `selector` finds something. */
  waitFor(selector) {
    return this.until((it) => document.querySelector(it) !== null, selector);
  }

  text(selector) {
    return this.eval((it) => document.querySelector(it)?.textContent, selector);
  }

  isShown(selector) {
    return this.eval((it) => document.querySelector(it)?.checkVisibility(), selector);
  }

  async click(selector) {
    await this.eval(
      (it) => document.querySelector(it).scrollIntoView({ block: "center" }),
      selector,
    );
    await this.driver.findElement({ css: selector }).click();
  }

  press(...keys) {
    return this.driver
      .actions()
      .sendKeys(...keys)
      .perform();
  }

  reload() {
    return this.driver.navigate().refresh();
  }

  /** Only in Chromium. */
  emulate(what, settings) {
    return this.driver.sendDevToolsCommand(`Emulation.${what}`, settings);
  }

  /** Only in Chromium, whose window cannot be as narrow as a phone. */
  resize(width, height) {
    const screen = { width, height, deviceScaleFactor: 1, mobile: false };
    return this.emulate("setDeviceMetricsOverride", screen);
  }

  /** Has the page's clipboard written to `window.copied`, which needs no permission to read. */
  watchClipboard() {
    return this.eval(
      () => void (navigator.clipboard.writeText = async (it) => (window.copied = it)),
    );
  }
}
