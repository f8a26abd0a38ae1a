import { execFile } from "node:child_process";
import { resolve } from "node:path";
import { expect } from "vitest";
import { saveNewTable } from "../../src/runtime/new-tables.ts";
import { PARLOUR } from "../table/parlour.ts";

export const games = { parlour: async () => ({ ...PARLOUR, bots: { gm: [], player: [] } }) };

export const PNG = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==",
  "base64",
);

/** A GM who owns the table, and the players Ann and Bo, all connected. */
export async function party(server, game = "parlour") {
  const table = await server.makeTable(game);
  const gm = Object.assign(await server.connect(table, table.keys), { key: table.keys[1] });
  const ann = await server.sit(table, "Ann");
  const bo = await server.sit(table, "Bo");
  const at = (path, keys, body?) => server.request(`api/tables/${table.id}/${path}`, keys, body);
  const upload = async (key, bytes = PNG) => (await (await at("pictures", [key], bytes)).json()).picture;
  return { table, gm, ann, bo, at, upload };
}

/** Puts a table that was played with no server into one. */
export async function hosted(server, { table, entries }) {
  const { table: id, keys } = await saveNewTable(server.runtime, { table, entries }, "gm");
  return { id, keys };
}

export async function exportOf(server, { id, keys }) {
  const response = await server.request(`api/tables/${id}/export`, keys, {});
  expect(response.status).toBe(200);
  return response.text();
}

export async function importOf(server, file) {
  const { table: id, keys } = await server.json("api/import", [server.hostKey], file);
  return { id, keys, invite: keys[0] };
}

/** Takes a vacant seat of an imported table, and connects. */
export async function resit(server, copy, seat, name = "Newcomer") {
  const joining = { id: crypto.randomUUID(), name, role: seat === "gm" ? "gm" : "player", seat };
  const { key } = await server.json(`api/tables/${copy.id}/join`, copy.keys, joining);
  return Object.assign(await server.connect(copy, [key]), { key });
}

/** How many rows each part of the store has. */
export async function rowCounts(store) {
  const counts = {};
  for (const name of ["tables", "entries", "snapshots", "pictures", "keys", "arrivals"]) {
    counts[name] = (await store.sql.read(`SELECT count(*) AS count FROM ${name}`))[0].count;
  }
  return counts;
}

/** Runs the built command. */
export function seance(cwd: string, ...args: string[]) {
  return new Promise<{ code: number; out: string; error: string }>((done) => {
    execFile(process.execPath, [resolve("dist/seance.js"), ...args], { cwd }, (failed, out, error) =>
      done({ code: failed?.code ?? 0, out, error }),
    );
  });
}
