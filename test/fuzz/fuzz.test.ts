import { execFile } from "node:child_process";
import { isAbsolute } from "node:path";
import { promisify } from "node:util";
import { build } from "rolldown";
import { beforeAll, expect, test } from "vitest";
import { yamlPlugin } from "../../scripts/yaml.js";

const PROGRAM = "node_modules/.cache/fuzz.mjs";
const { SEED = "1", DEPTH = "1" } = process.env;

beforeAll(async () => {
  const external = (id: string) => !id.startsWith(".") && !isAbsolute(id);
  await build({
    input: "./test/fuzz/main.ts",
    platform: "node",
    plugins: [yamlPlugin],
    external,
    output: { file: PROGRAM, codeSplitting: false },
  });
});

// Each runs in a process of its own, because only there can a hang or a swelling heap be stopped.
test.each(["protocol", "imports", "dice", "adventures"])(
  "fuzzing the %s finds no crash, hang or invalid state, within 256 MB and a minute",
  async (target) => {
    const args = ["--max-old-space-size=256", PROGRAM, target, SEED, DEPTH];
    const { stdout } = await promisify(execFile)(process.execPath, args, { timeout: 60_000 * Number(DEPTH) });
    // A fuzzer whose input is always taken, or always refused, has tried nothing.
    const { taken, refused } = JSON.parse(stdout);
    expect(Math.min(taken, refused)).toBeGreaterThan((taken + refused) / 50);
  },
  70_000 * Number(DEPTH),
);
