import { join } from "node:path";
import { launch } from "puppeteer-core";
import { programPath } from "../../../scripts/programs.js";
import { type Driver, SCREEN } from "./driver.ts";

const OFF = [
  "toolkit.telemetry.enabled",
  "datareporting.policy.dataSubmissionEnabled",
  "network.captive-portal-service.enabled",
  "network.connectivity-service.enabled",
  "browser.region.update.enabled",
  "browser.download.alwaysOpenPanel",
];

/** Firefox, over WebDriver BiDi. It keeps all that it writes in `home`. */
export async function firefox(home: string): Promise<Driver> {
  const browser = await launch({
    browser: "firefox",
    executablePath: programPath("firefox"),
    headless: true,
    defaultViewport: SCREEN,
    env: { ...process.env, HOME: home },
    extraPrefsFirefox: {
      ...Object.fromEntries(OFF.map((name) => [name, false])),
      "network.dns.disabled": true,
      "ui.prefersReducedMotion": 1,
      "browser.download.folderList": 2,
      "browser.download.dir": join(home, "Downloads"),
    },
  });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    run: (work, ...args) => page.evaluate(work, ...args),
    click: (selector) => page.click(selector),
    type: (selector, text) => page.type(selector, text),
    upload: async (selector, path) => (await page.$(selector)).uploadFile(path),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
