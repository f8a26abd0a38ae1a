import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { seededDie } from "../../src/dice/die.ts";
import { oneOf } from "../../src/engine/chance.ts";
import { Refusal } from "../../src/refusal.ts";
import { importCampaign } from "../../src/runtime/campaign/import.ts";
import { testServer } from "../support/server.ts";
import { RED } from "../table/parlour.ts";
import { exportOf, games, importOf, PNG, party, resit, rowCounts } from "./support.ts";

async function campaign(chats = 0) {
  const server = await testServer({ games, guests: true });
  const { table, gm, ann, upload } = await party(server);
  await gm.send({ type: "addNote", title: "Łucja 幽霊 👻", text: "1", picture: await upload(gm.key), to: "all" });
  await ann.send({ type: "addBoundary", kind: "line", text: "Spiders" });
  for (let i = 0; i < chats; i++) await ann.send({ type: "chat", text: "Hello" });
  await ann.act("sense");
  await ann.act("light");
  await ann.send({ type: "answer", prompt: ann.sight.prompts[0].id, input: RED });
  return { server, file: await exportOf(server, table) };
}

async function* inParts(file, size) {
  const bytes = Buffer.from(file);
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

const unsealed = (file) => file.replace(/,"sha256":"\w+"/, "");

test("an edited file is imported once its checksum is taken out", async () => {
  const { server, file } = await campaign(1);
  const copy = await importOf(server, unsealed(file).replace("Hello", "Jello"));
  expect(await exportOf(server, copy)).toContain("Jello");
});

test("a guest's imports and pictures share an hourly allowance, and the host has none", async () => {
  const { file } = await campaign();
  const server = await testServer({
    games,
    guests: true,
    limits: { guestMegabytesPerHour: (file.length * 1.5) / 1e6 },
  });
  const { table, keys } = await server.json("api/import", [], file);
  const { key } = await resit(server, { id: table, keys }, "gm");
  const before = await rowCounts(server.store);
  const picture = Buffer.concat([PNG, Buffer.alloc(file.length)]);
  expect((await server.request(`api/tables/${table}/pictures`, [key], picture)).status).toBe(429);
  expect((await server.request("api/import", [], file)).status).toBe(429);
  expect(await rowCounts(server.store)).toEqual(before);
  await importOf(server, file);
});

test("a file re-saved with a byte-order mark, CRLF, blank lines or stray spaces is the same campaign", async () => {
  const { server, file } = await campaign();
  const saved = [`\uFEFF${file}`, file.replaceAll("\n", "\r\n"), `\n${file.replaceAll("\n", " \n\n  ")}`, file.trim()];
  for (const variant of saved) expect(await exportOf(server, await importOf(server, variant))).toBe(file);
  const { table: id, keys } = await importCampaign(server.runtime, inParts(file, 7), 1e9);
  expect(await exportOf(server, { id, keys })).toBe(file);
});

test("a bad file is told its cause, and changes nothing", async () => {
  const { server, file } = await campaign(210);
  const lines = file.trim().split("\n");
  const without = (at) => lines.toSpliced(at, 1).join("\n");
  const before = await rowCounts(server.store);
  for (const [bad, cause] of [
    ["", "empty"],
    [file.slice(0, 40), "cut short"],
    [file.slice(0, -300), "cut short"],
    [without(-1), "cut short"],
    [Buffer.from(file).subarray(0, Buffer.from(file).indexOf("👻") + 2), "cut short"],
    [without(-2), "pictures that it counts are missing"],
    [without(205), "line 206: entry 205 should come next"],
    [file + file, "goes on after its end"],
    [file.replace('"was":3', '"was":9'), "does not follow"],
    [file.replace('"was":3,"now":2', '"was":3,"now":-2'), "game.guests.0.nerve is wrong"],
    [file.replace('"text":"Hello"', '"text":"Jello"'), "damaged or edited after it was exported"],
    [file.replace('"base64":"iVBOR', '"base64":"PHN2Z'), "picture is unreadable"],
    [file.replace('"text":"Hello"', `"text":"Hello","x":${"[".repeat(9999)}${"]".repeat(9999)}`), "nested too deeply"],
    [file.replace('"version":1', '"version":2'), "saved by a newer Seance"],
    [file.replace('"parlour"', '"chess"'), 'no game "chess"'],
    ["game: ghostlight\nkind: ghost\n", "looks like a character file"],
    ['{"name":"something else"}', "not a Seance campaign file"],
    [JSON.stringify(JSON.parse(lines[0]), null, 2), "reformatted"],
    [gzipSync(file), "compressed"],
    [Buffer.from(`\uFEFF${file}`, "utf16le"), "UTF-16"],
    [Buffer.from("SQLite format 3\0"), "backup of a whole server"],
    [`${lines[0]}\n${" ".repeat(8_000_001)}`, "over 8 MB"],
  ]) {
    const response = await server.request("api/import", [server.hostKey], bad);
    expect([response.status, (await response.json()).message]).toEqual([400, expect.stringContaining(cause)]);
    expect(await rowCounts(server.store), cause).toEqual(before);
  }
  await expect(importCampaign(server.runtime, inParts(file, 500), file.length - 100)).rejects.toThrow("too large");
  expect(await rowCounts(server.store)).toEqual(before);
  expect(server.logged.filter(({ level }) => level >= 50)).toEqual([]);
});

const ODD = [null, 0, -1, 1.5, 1e300, 7, "", "gm", "p9", "__proto__", "all", true, [], {}, [[]], ["p1"], [{ id: "x" }]];

function mutate(die, parent) {
  const key = oneOf(die, Object.keys(parent));
  const value = parent[key];
  if (typeof value === "object" && value !== null && Object.keys(value).length > 0 && die(6) > 1) mutate(die, value);
  else if (die(5) > 1) parent[key] = oneOf(die, ODD);
  else if (Array.isArray(parent)) parent.splice(Number(key), 1);
  else delete parent[key];
}

test("a file with any one value changed is refused, or makes a table that can be read and played", async () => {
  const { server, file } = await campaign();
  const die = seededDie(8);
  const outcomes = { refused: 0, played: 0 };
  for (let run = 0; run < 150 * Number(process.env.DEPTH ?? 1); run++) {
    const records = unsealed(file)
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    mutate(die, records);
    const before = await rowCounts(server.store);
    const changed = records.map((record) => JSON.stringify(record)).join("\n");
    const made = await importCampaign(server.runtime, inParts(changed, 4096), 1e9).catch((error) => error);
    if (made instanceof Error) {
      expect(made, changed).toBeInstanceOf(Refusal);
      expect(await rowCounts(server.store)).toEqual(before);
      outcomes.refused++;
      continue;
    }
    const copy = { id: made.table, keys: made.keys };
    const gm = await resit(server, copy, "gm");
    await server.json(`api/tables/${copy.id}/chronicle`, [gm.key]);
    expect([200, 400]).toContain((await server.request(`api/tables/${copy.id}/past/7`, [gm.key])).status);
    if (gm.sight.undo) await gm.attempt({ type: "undo", deed: gm.sight.undo.deed, force: true });
    await gm.send({ type: "override", path: ["secret", "word"], value: "Playable" });
    expect(await exportOf(server, copy)).toContain("Playable");
    expect(
      server.logged.filter(({ level }) => level >= 50),
      changed,
    ).toEqual([]);
    server.hangUp();
    outcomes.played++;
  }
  expect(Math.min(outcomes.refused, outcomes.played)).toBeGreaterThan(10);
});
