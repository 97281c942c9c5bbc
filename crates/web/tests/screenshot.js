// `node screenshot.js` retakes the pictures of the site in docs/figures.

import * as fs from "node:fs";
import { ROOT } from "./browser.js";
import { Site } from "./site.js";

const site = new Site();
try {
  await site.start();
  await site.resize(1440, 1960);
  await site.click("#example");
  await site.waitFor("#solve[data-state=done]");
  await site.click("#mend summary");
  for (const name of ["site.png", "site.ko.png"]) {
    await site.inPlayer("#found", () => site.waitFor(".parted"));
    await site.eval("scrollTo(0, 0)");
    fs.writeFileSync(`${ROOT}/docs/figures/${name}`, await site.driver.takeScreenshot(), "base64");
    await site.click("#switch");
  }
} finally {
  await site.stop();
}
