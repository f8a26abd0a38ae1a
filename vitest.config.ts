import { defineConfig } from "vitest/config";
import { yamlPlugin } from "./scripts/yaml.js";

export default defineConfig({
  plugins: [yamlPlugin],
  test: {
    include: ["test/**/*.test.ts"],
    setupFiles: ["test/support/seed.ts"],
    isolate: false,
    maxWorkers: "100%",
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
