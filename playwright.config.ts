import { register } from "node:module";
import { pathToFileURL } from "node:url";
import { defineConfig } from "@playwright/test";
import { findProgram, programPath } from "./scripts/programs.js";

register(pathToFileURL("scripts/yaml.js"));

const launchOptions = {
  executablePath: programPath("chromium"),
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    "--host-resolver-rules=MAP seance.test 127.0.0.1",
  ],
};

/** Chromium's headless shell draws the same pages for two thirds of the work, but shows no notifications. */
const shell = { ...launchOptions, executablePath: findProgram("headless-shell") ?? launchOptions.executablePath };
const NOTIFYING = "turn.spec.ts";
const ELSEWHERE = "engines.spec.ts";

export default defineConfig({
  testDir: "test/browser",
  testMatch: "*.spec.ts",
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  // One more than the cores that it is made for, since a test waits for about a third of its time.
  workers: 3,
  reporter: "list",
  use: { actionTimeout: 20_000, reducedMotion: "reduce", screenshot: "only-on-failure", launchOptions },
  projects: [
    ...["firefox", "webkit"].map((engine) => ({ name: engine, testMatch: ELSEWHERE, use: { engine } })),
    { name: "shell", testIgnore: [NOTIFYING, ELSEWHERE], use: { launchOptions: shell } },
    { name: "chromium", testMatch: NOTIFYING },
  ],
});
