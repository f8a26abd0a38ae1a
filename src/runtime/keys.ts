import { PASS_PREFIX } from "../table/protocol.ts";
import type { Grant, Store, StoredKey } from "../table/store.ts";
import { randomToken } from "./bytes.ts";
import type { Platform } from "./platform.ts";

interface Keeper {
  store: Store;
  platform: Platform;
}

/** A key is 192 random bits, so a fast hash is enough. */
export function hashOf(platform: Platform, key: string): string {
  const hash = platform.sha256();
  hash.update(key);
  return hash.digest("base64url");
}

export function newKey(platform: Platform, grant: Grant): { key: string; stored: StoredKey } {
  const key = (grant.kind === "pass" ? PASS_PREFIX : "") + randomToken(24);
  return { key, stored: { ...grant, hash: hashOf(platform, key) } };
}

export async function mintKey({ store, platform }: Keeper, grant: Grant): Promise<string> {
  const { key, stored } = newKey(platform, grant);
  await store.addKey(stored);
  return key;
}

export const HOST: Grant = { kind: "host", table: "", subject: "", seq: 0 };

/** What these keys were minted for, in their own order. */
export async function grantsOf({ store, platform }: Keeper, keys: readonly string[]): Promise<StoredKey[]> {
  const hashes = [...new Set(keys.map((key) => hashOf(platform, key)))];
  const found = await store.keys(hashes);
  return hashes.flatMap((wanted) => found.filter(({ hash }) => hash === wanted));
}
