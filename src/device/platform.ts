import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { fromUint8Array, toUint8Array } from "js-base64";
import type { Platform } from "../runtime/platform.ts";

export const BROWSER: Platform = {
  sha256() {
    const hash = sha256.create();
    return {
      update: (text) => hash.update(utf8ToBytes(text)),
      digest: (encoding) => (encoding === "hex" ? bytesToHex(hash.digest()) : fromUint8Array(hash.digest(), true)),
    };
  },
  toBase64: (bytes) => fromUint8Array(bytes),
  fromBase64: toUint8Array,
  nextTurn: () => new Promise((resolve) => setTimeout(resolve)),
};
