import { createHash } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import type { Platform } from "../runtime/platform.ts";

export const NODE: Platform = {
  sha256: () => createHash("sha256"),
  toBase64: (bytes) => Buffer.from(bytes).toString("base64"),
  fromBase64: (text) => Buffer.from(text, "base64"),
  nextTurn: () => setImmediate(),
};
