// `node screenshot.js` retakes the pictures of the site in docs/figures.

import { ROOT, Site } from "./browser.js";

const site = await Site.start();
try {
  const { page } = site;
  await page.setViewport({ width: 1440, height: 1620 });
  await page.click("#example");
  await page.waitForSelector("#solve[data-state=done]");
  for (const name of ["site.png", "site.ko.png"]) {
    await page.waitForFunction(() =>
      document.querySelector("#found iframe").contentDocument.querySelector(".parted"),
    );
    await page.screenshot({ path: `${ROOT}/docs/figures/${name}` });
    await page.click("#switch");
  }
} finally {
  await site.stop();
}
