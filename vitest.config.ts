import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";
import { yamlPlugin } from "./scripts/yaml.js";

/** Vitest starts with the largest files. These are small and slow, and would be left running alone at the end. */
const SLOW = /\/test\/(cli\/package|(conformance|fuzz|soak)\/.*)\.test\.ts$/;

class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const slow = files.filter(({ moduleId }) => SLOW.test(moduleId));
    slow.sort((a, b) => a.moduleId.localeCompare(b.moduleId));
    return [...slow, ...(await super.sort(files.filter((file) => !slow.includes(file))))];
  }
}

export default defineConfig({
  plugins: [yamlPlugin],
  test: {
    include: ["test/**/*.test.ts"],
    setupFiles: ["test/support/seed.ts"],
    sequence: { sequencer: SlowFirst },
    isolate: false,
    // The optimising compiler otherwise takes a third of the time of the tests that play whole games.
    execArgv: ["--max-inlined-bytecode-size-cumulative=100"],
    maxWorkers: "100%",
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
