import { register } from "node:module";
import { pathToFileURL } from "node:url";
import { defineConfig } from "@playwright/test";
import { programPath } from "./scripts/programs.js";

register(pathToFileURL("scripts/yaml.js"));

export default defineConfig({
  testDir: "test/browser",
  testMatch: "*.spec.ts",
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  workers: 2,
  reporter: "list",
  use: {
    actionTimeout: 20_000,
    reducedMotion: "reduce",
    screenshot: "only-on-failure",
    launchOptions: {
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
    },
  },
});
