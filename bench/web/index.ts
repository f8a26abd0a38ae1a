import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Browser, chromium } from "@playwright/test";
import config from "../../playwright.config.ts";
import { withStore } from "../../src/cli/storage.ts";
import { loadGame } from "../../src/games/load.ts";
import { newKey } from "../../src/runtime/keys.ts";
import { newTableId } from "../../src/runtime/open-tables.ts";
import { NODE } from "../../src/server/platform.ts";
import { seatOf } from "../../src/table/room.ts";
import type { Grant, Store } from "../../src/table/store.ts";
import { ServerProcess } from "../../test/support/process.ts";
import { staticSite } from "../../test/support/static-site.ts";
import { median, type Result } from "../measure.ts";
import { joining, playingNow, seated, tapping } from "./phone.ts";
import { staged } from "./stage.ts";

/** The action that is tapped in each game: its commonest roll. */
const TAPPED: Readonly<Record<string, string>> = {
  "sad-place": "apparition",
  kitbash: "blast",
  ghostlight: "attempt",
  "new-busters": "search",
};
const LONG_LOG = 10_000;
const TAPS = 3;

interface Staged {
  id: string;
  game: string;
  suffix: string;
  keys: Record<"invite" | "gm" | "p1", string>;
}

async function save(store: Store, game: string, lines: number): Promise<Staged> {
  const made = staged(await loadGame(game), TAPPED[game] as string, lines);
  const id = newTableId();
  const key = (kind: Grant["kind"], subject = ""): ReturnType<typeof newKey> =>
    newKey(NODE, { kind, table: id, subject, seq: made.table.seq });
  const [gm, p1] = ["gm", "p1"].map((seat) => key("person", seatOf(made.table.room, seat).person));
  const invite = key("invite");
  await store.create(id, made, [invite.stored, gm.stored, p1.stored]);
  return { id, game, suffix: lines > 0 ? "-long-log" : "", keys: { invite: invite.key, gm: gm.key, p1: p1.key } };
}

async function measureTable(browser: Browser, server: ServerProcess, table: Staged): Promise<Result[]> {
  const { id, game, suffix, keys } = table;
  const gm = await server.connect(table, [keys.gm]);
  const page = await seated(browser, `${server.url}t/${id}#key=${keys.p1}`);
  const taps: number[] = [];
  for (let i = 0; i < TAPS; i++) {
    taps.push(await tapping(page, TAPPED[game] as string));
    await gm.settle();
    await gm.send({ type: "undo", deed: gm.sight.undo.deed });
  }
  await page.context().close();
  const { ms, scriptBytes } = await joining(browser, `${server.url}t/${id}#invite=${keys.invite}`);
  return [
    { name: `invite-ms${suffix} ${game}`, unit: "ms", ours: ms },
    { name: `tap-ms${suffix} ${game}`, unit: "ms", ours: median(taps) },
    ...(suffix ? [] : [{ name: `script-kb ${game}`, unit: "kB", ours: scriptBytes / 1000 }]),
  ];
}

/** A row for each measure's worst game. */
function worst(rows: Result[]): Result[] {
  const measures = new Map<string, Result>();
  for (const row of rows) {
    const [name = ""] = row.name.split(" ");
    if (row.ours > (measures.get(name)?.ours ?? 0)) measures.set(name, { ...row, name });
  }
  return [...measures.values()];
}

export async function measure(only: string[]): Promise<Result[]> {
  execFileSync(process.execPath, ["scripts/build.js"], { stdio: ["ignore", 2, 2] });
  const data = mkdtempSync(join(tmpdir(), "seance-bench-"));
  const games = only.length > 0 ? only : Object.keys(TAPPED);
  const tables: Staged[] = [];
  await withStore({ data }, async (store) => {
    for (const game of games) {
      for (const lines of [0, LONG_LOG]) tables.push(await save(store, game, lines));
    }
  });
  const server = await new ServerProcess({ storage: ["--data", data] }).start();
  const browser = await chromium.launch(config.use?.launchOptions);
  const site = await staticSite();
  try {
    const rows: Result[] = [];
    for (const table of tables) rows.push(...(await measureTable(browser, server, table)));
    for (const game of games) {
      const ours = await playingNow(browser, site.url, (await loadGame(game)).title);
      rows.push({ name: `site-play-now-ms ${game}`, unit: "ms", ours });
    }
    return [...worst(rows), ...rows];
  } finally {
    await browser.close();
    site.stop();
    server.hangUp();
    await server.kill();
    rmSync(data, { recursive: true });
  }
}
