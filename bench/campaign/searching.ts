import { chromium } from "@playwright/test";
import config from "../../playwright.config.ts";
import { ServerProcess } from "../../test/support/process.ts";
import { median, type Result } from "../measure.ts";

const ROUNDS = 3;

/** Runs in the page, with More open. It opens the chronicle, and types a word in no time. */
async function search(word: string): Promise<{ first: number; all: number }> {
  const painted = async <T>(find: () => T): Promise<NonNullable<T>> => {
    for (;;) {
      const found = find();
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      if (found) return found;
    }
  };
  const status = (): string => document.querySelector(".chronicle-pages [role=status]")?.textContent ?? "";
  const buttons = [...document.querySelectorAll<HTMLElement>("dialog[open] button")];
  const began = performance.now();
  buttons.find((button) => button.textContent?.startsWith("Chronicle"))?.click();
  const box = await painted(() => document.querySelector<HTMLInputElement>(".chronicle input"));
  box.value = word;
  box.dispatchEvent(new Event("input"));
  await painted(() => /^[1-9]/.test(status()));
  const first = performance.now() - began;
  await painted(() => !status().includes("so far"));
  return { first, all: performance.now() - began };
}

/** In Chromium, from the tap that opens the chronicle, for a word that is said every few minutes. */
export async function searching(data: string, table: string, key: string): Promise<Result[]> {
  const server = await new ServerProcess({ storage: ["--data", data] }).start();
  const browser = await chromium.launch(config.use?.launchOptions);
  const times = [];
  try {
    for (let round = 0; round < ROUNDS; round++) {
      const page = await browser.newPage({ viewport: { width: 360, height: 740 } });
      await page.goto(`${server.url}t/${table}#key=${key}`);
      await page.getByRole("button", { name: "More" }).click();
      await page.getByRole("button", { name: /^Chronicle/ }).waitFor();
      times.push(await page.evaluate(search, "stairs"));
      await page.close();
    }
  } finally {
    await browser.close();
    await server.kill();
  }
  return [
    { name: "search, first matches", unit: "ms", ours: median(times.map(({ first }) => first)) },
    { name: "search, all matches", unit: "ms", ours: median(times.map(({ all }) => all)) },
  ];
}
