import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tempFolder, testNode, testServer, usePostgres } from "../support/server.ts";
import { exportOf, PNG, party, seance } from "./support.ts";

const postgres = usePostgres();

test("a backup restores into PostgreSQL and back, with every link, whisper, note and recovery word", async () => {
  const [first, cwd] = [await testServer(), tempFolder()];
  const { table, ann, upload } = await party(first, "sad-place");
  const picture = await upload(ann.key);
  await ann.send({ type: "addNote", title: "Diary", text: "Łucja 幽霊 👻 \0", picture });
  for (let i = 0; i < 600; i++) await ann.send({ type: "chat", text: `Psst ${i}`, to: "p2" });
  const words = await first.json(`api/tables/${table.id}/words`, [ann.key], {});
  const [url, folder] = [await postgres.database(), join(cwd, "new")];
  for (const [from, file, into] of [
    [["--data", first.folder], "one.db", ["--database", url]],
    [["--database", url], "two.db", ["--data", folder]],
  ]) {
    await seance(cwd, "backup", file, ...from);
    const { code, out } = await seance(cwd, "restore", file, ...into, "--json");
    expect([code, JSON.parse(out)]).toEqual([0, { file, tables: 1 }]);
  }
  for (const server of [await testNode(url), await testServer({ folder })]) {
    const at = (path) => server.request(`api/tables/${table.id}/${path}`, [ann.key]);
    const { key } = await server.json(`api/tables/${table.id}/recover`, [table.invite], words);
    const back = await server.connect(table, [key]);
    expect(await back.readWholeLog()).toEqual(await ann.readWholeLog());
    expect((await (await at(`notes/${back.sight.desk.notes[0].id}`)).json()).text).toBe("Łucja 幽霊 👻 \0");
    expect(Buffer.from(await (await at(`pictures/${picture}`)).arrayBuffer())).toEqual(PNG);
    expect(await server.json("api/tables", [first.hostKey])).toHaveLength(1);
  }
});

test("a backup of format 1 restores into PostgreSQL, to the same links, and is left as it was", async () => {
  const [cwd, url] = [tempFolder(), await postgres.database()];
  const fixture = "test/fixtures/format-1/sad-place";
  copyFileSync(`${fixture}.db`, join(cwd, "old.db"));
  expect((await seance(cwd, "restore", "old.db", "--database", url)).code).toBe(0);
  expect([readdirSync(cwd), readFileSync(join(cwd, "old.db")).equals(readFileSync(`${fixture}.db`))]).toEqual([
    ["old.db"],
    true,
  ]);
  const { table: id, keys } = JSON.parse(readFileSync(`${fixture}.json`, "utf8"));
  const ann = await (await testNode(url)).connect({ id }, keys.p1);
  expect((await ann.readWholeLog()).map(({ text }) => text)).toContain("Only for the GM");
});

test("restore refuses a store that has tables or is being served, and a file that is no whole backup", async () => {
  const [server, cwd] = [await testServer(), tempFolder()];
  const { table } = await party(server, "sad-place");
  await seance(cwd, "backup", "good.db", "--data", server.folder);
  const good = readFileSync(join(cwd, "good.db"));
  const files = {
    "cut.db": good.subarray(0, good.length / 2),
    "empty.db": "",
    "a.seance": await exportOf(server, table),
  };
  for (const [name, bytes] of Object.entries(files)) {
    writeFileSync(join(cwd, name), bytes);
    expect(await seance(cwd, "restore", name, "--data", "new")).toMatchObject({
      code: 2,
      error: expect.stringContaining("not a whole Seance backup"),
    });
  }
  const refusal = async (...args) => (await seance(cwd, "restore", ...args)).error;
  expect(await refusal("missing.db", "--data", "other")).toContain("no such file");
  expect(await refusal("good.db", "--data", server.folder)).toContain("already serving");
  expect(await refusal("good.db", "--data", "new")).toBe("");
  expect(await refusal("good.db", "--data", "new")).toContain("has tables already");
  expect(readdirSync(cwd)).not.toContain("other");
});
