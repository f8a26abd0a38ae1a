import { GAMES } from "../games/index.ts";
import { Refusal } from "../refusal.ts";
import { HOST, hashOf } from "../runtime/keys.ts";
import { type Runtime, startRuntime } from "../runtime/runtime.ts";
import type { Store, StoredKey } from "../table/store.ts";
import { Database } from "./database.ts";
import { DeviceStore } from "./device-store.ts";
import { DEVICE_KEY } from "./messages.ts";
import { BROWSER } from "./platform.ts";
import { otherTabs } from "./tabs.ts";

const NAME = "seance-tables";

const HOST_KEY: StoredKey = { ...HOST, hash: hashOf(BROWSER, DEVICE_KEY) };

/** It knows the host's key without storing it, so that a full device can still be read. */
class HostedStore extends DeviceStore {
  override async keys(hashes: readonly string[]): Promise<StoredKey[]> {
    return [...(await super.keys(hashes)), ...(hashes.includes(HOST_KEY.hash) ? [HOST_KEY] : [])];
  }
}

/** With storage blocked, the same store runs on an IndexedDB that is all in memory. */
async function openStore(): Promise<{ store: Store; keeps: boolean }> {
  try {
    return { store: new HostedStore(await Database.open(NAME), otherTabs(NAME)), keeps: true };
  } catch (error) {
    if (error instanceof Refusal) throw error;
    await import("fake-indexeddb/auto");
    return { store: new HostedStore(await Database.open(NAME)), keeps: false };
  }
}

export async function startOnDevice(): Promise<{ runtime: Runtime; keeps: boolean }> {
  const { store, keeps } = await openStore();
  const log = { info() {}, warn: console.warn, error: console.warn };
  return { runtime: startRuntime({ platform: BROWSER, store, games: GAMES, log }), keeps };
}
