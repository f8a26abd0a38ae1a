import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import config from "../../playwright.config.ts";
import { withStore } from "../../src/cli/storage.ts";
import { loadGame } from "../../src/games/load.ts";
import { newKey } from "../../src/runtime/keys.ts";
import { newTableId } from "../../src/runtime/open-tables.ts";
import { NODE } from "../../src/server/platform.ts";
import type { Decision } from "../../src/table/decide.ts";
import { seatOf } from "../../src/table/room.ts";
import type { Grant, Store } from "../../src/table/store.ts";
import { ServerProcess } from "../../test/support/process.ts";
import { staticSite } from "../../test/support/static-site.ts";
import { median, type Result } from "../measure.ts";
import { startFloor } from "./floor.ts";
import { DISTANT, NEAR, Phone, SLOW } from "./phone.ts";
import { startRelay } from "./relay.ts";
import { staged } from "./stage.ts";

/** The action that is tapped in each game: its commonest roll. */
const TAPPED: Readonly<Record<string, string>> = {
  "sad-place": "apparition",
  kitbash: "blast",
  ghostlight: "attempt",
  "new-busters": "search",
};
const LONG_LOG = 10_000;
const ROUNDS = 5;
const TAPS_A_ROUND = 3;
const RETURNS_A_ROUND = 2;
const UNITS = { "-ms": "ms", "-kb": "kB", "-trips": "round trips", "-elements": "elements", "-frame": "frames" };

interface Staged {
  id: string;
  game: string;
  keys: Record<"invite" | "gm" | "p1", string>;
}

async function save(store: Store, game: string, made: Decision): Promise<Staged> {
  const id = newTableId();
  const key = (kind: Grant["kind"], subject = ""): ReturnType<typeof newKey> =>
    newKey(NODE, { kind, table: id, subject, seq: made.table.seq });
  const [gm, p1] = ["gm", "p1"].map((seat) => key("person", seatOf(made.table.room, seat).person));
  const invite = key("invite");
  await store.create(id, made, [invite.stored, gm.stored, p1.stored]);
  return { id, game, keys: { invite: invite.key, gm: gm.key, p1: p1.key } };
}

/** For each game, a table for each round, one with a long log, and one to count round trips at. */
async function saveTables(store: Store, game: string, rounds: number) {
  const [usual, long] = [0, LONG_LOG].map(async (lines) => staged(await loadGame(game), TAPPED[game] as string, lines));
  const fresh: Staged[] = [];
  for (let round = 0; round < rounds; round++) fresh.push(await save(store, game, await usual));
  return { game, fresh, long: await save(store, game, await long), distant: await save(store, game, await usual) };
}

/** Each measure's medians, after a row for its worst game. */
function rowsOf(samples: Map<string, number[]>): Result[] {
  const rows = [...samples].map(([name, values]) => {
    const unit = Object.entries(UNITS).find(([part]) => name.includes(part))?.[1] ?? "";
    return { name, unit, ours: median(values), least: Math.min(...values), most: Math.max(...values) };
  });
  const worst = new Map<string, Result>();
  for (const row of rows) {
    const [name = ""] = row.name.split(" ");
    if (row.ours > (worst.get(name)?.ours ?? 0)) worst.set(name, { ...row, name });
  }
  return [...worst.values(), ...rows.toSorted((a, b) => a.name.localeCompare(b.name))];
}

/** Takes the ids of games, and a number of rounds. */
export async function measure(words: string[]): Promise<Result[]> {
  execFileSync(process.execPath, ["scripts/build.js"], { stdio: ["ignore", 2, 2] });
  const rounds = Number(words.find(Number) ?? ROUNDS);
  const named = words.filter((word) => !Number(word));
  const data = mkdtempSync(join(tmpdir(), "seance-bench-"));
  const games: Awaited<ReturnType<typeof saveTables>>[] = [];
  await withStore({ data }, async (store) => {
    for (const game of named.length > 0 ? named : Object.keys(TAPPED))
      games.push(await saveTables(store, game, rounds));
  });
  const server = await new ServerProcess({ storage: ["--data", data] }).start();
  const relay = await startRelay(server.url);
  const browser = await chromium.launch(config.use?.launchOptions);
  const site = await staticSite();
  const floor = await startFloor();
  const samples = new Map<string, number[]>();
  const note = (game: string, values: Record<string, number>): void => {
    for (const [measure, value] of Object.entries(values))
      samples.set(`${measure} ${game}`, [...(samples.get(`${measure} ${game}`) ?? []), value]);
  };
  const withPhone = async <T>(use: (phone: Phone) => Promise<T>): Promise<T> => {
    const phone = await Phone.open(browser, relay);
    return use(phone).finally(() => phone.close());
  };
  const inviteOf = ({ id, keys }: Staged): string => `t/${id}#invite=${keys.invite}`;

  const play = async (table: Staged, suffix: string): Promise<void> => {
    const { id, game, keys } = table;
    const gm = await server.connect(table, [keys.gm]);
    await withPhone(async (phone) => {
      await phone.visit(`t/${id}#key=${keys.p1}`, NEAR);
      for (let tap = 0; tap < TAPS_A_ROUND; tap++) {
        const { acknowledged, result, frame, redrawn, elements } = await phone.take(TAPPED[game] as string);
        if (!suffix) note(game, { "acknowledged-frame": frame, "redrawn-elements": redrawn, "all-elements": elements });
        note(game, { [`tap-ms${suffix}`]: result, [`acknowledged-ms${suffix}`]: acknowledged });
        await gm.settle();
        await gm.send({ type: "undo", deed: gm.sight.undo.deed });
      }
      for (let visit = 0; visit < RETURNS_A_ROUND; visit++)
        note(game, { [`return-ms${suffix}`]: (await phone.visit(`t/${id}`, SLOW)).ms });
    });
    const { ms, bytes, scriptBytes } = await withPhone((phone) => phone.visit(inviteOf(table), SLOW));
    note(game, { [`invite-ms${suffix}`]: ms });
    if (!suffix) note(game, { "script-kb": scriptBytes / 1000, "all-kb": bytes / 1000 });
  };

  const tapFloor = async (phone: Phone): Promise<void> => {
    await phone.visit(floor.url, NEAR);
    for (let tap = 0; tap < TAPS_A_ROUND; tap++) {
      for (const action of ["direct", "form"]) {
        const { acknowledged, result } = await phone.take(action);
        note(action, { "floor-tap-ms": result, "floor-acknowledged-ms": acknowledged });
      }
    }
  };

  try {
    // The games take turns, so that a slow moment of the machine does not fall on one of them.
    for (let round = 0; round < rounds; round++) {
      for (const { fresh } of games) await play(fresh[round] as Staged, "");
      await withPhone(tapFloor);
    }
    for (const { game, long, distant } of games) {
      await play(long, "-long-log");
      await withPhone(async (phone) => {
        const trips = async (path: string): Promise<number> =>
          Math.floor((await phone.visit(path, DISTANT)).ms / DISTANT.latency);
        note(game, { "invite-trips": await trips(inviteOf(distant)), "return-trips": await trips(`t/${distant.id}`) });
      });
      const { title } = await loadGame(game);
      await withPhone(async (phone) => {
        await phone.install(site.url);
        note(game, { "site-play-now-ms": await phone.playNow(site.url, title) });
      });
    }
    return rowsOf(samples);
  } finally {
    await browser.close();
    site.stop();
    floor.stop();
    relay.stop();
    server.hangUp();
    await server.kill();
    rmSync(data, { recursive: true });
  }
}
