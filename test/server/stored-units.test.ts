import { expect, test } from "vitest";
import { equal } from "../../src/engine/json.ts";
import { fold } from "../../src/table/table.ts";
import { testServer, UNLIMITED } from "../support/server.ts";
import { games } from "../support/tally.ts";

async function evening() {
  const server = await testServer({ games, limits: UNLIMITED });
  const table = await server.makeTable("tally");
  const gm = await server.connect(table, table.keys);
  return { server, table, gm, open: await server.runtime.tables.open(table.id) };
}

/** One action over two entries, with another action and a message between them. */
async function gamble(gm) {
  await gm.act("gamble");
  await gm.act("plot", { secret: `${gm.lines.length}` });
  await gm.send({ type: "chat", text: "Hm." });
  await gm.send({ type: "answer", prompt: gm.sight.prompts[0].id, input: { keep: true } });
}

test("actions whose changes have left memory are undone, back to the start", async () => {
  const { gm, open } = await evening();
  const start = structuredClone(gm.sight.view);
  await gamble(gm);
  await gamble(gm);
  await gm.act("roll");
  expect(open.table.deeds.map(({ changes }) => changes)).toEqual(Array(5).fill(undefined));
  for (let i = 0; i < 5; i++) await gm.send({ type: "undo", deed: gm.sight.undo.deed });
  expect(gm.sight.view).toEqual(start);
});

test("a snapshot is the whole fold of the log, with every action's changes", async () => {
  const { server, table, gm, open } = await evening();
  while (open.table.seq < 200) await gamble(gm);
  const folded = (await server.store.entriesAfter(table.id, 0, 200)).reduce(fold, undefined);
  expect(folded.deeds).toHaveLength(30);
  expect(equal(await server.store.snapshot(table.id, 200), folded)).toBe(true);
});

test("an action whose entry has been damaged cannot be undone, and the others still can", async () => {
  const { server, gm } = await evening();
  await gm.act("plot", { secret: "Pipes" });
  const plot = gm.sight.undo.deed;
  await gm.act("roll");
  const { deed } = gm.sight.undo;
  await server.store.sql.write([["UPDATE entries SET body = '{' WHERE seq = ?", [deed]]]);
  expect(await gm.attempt({ type: "undo", deed })).toMatchObject({ type: "refused", code: "late" });
  await gm.send({ type: "undo", deed: plot });
  expect(gm.sight.view.secret).toBe("");
});
