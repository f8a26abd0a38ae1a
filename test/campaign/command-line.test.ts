import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tempFolder, testServer } from "../support/server.ts";
import { party, resit, seance } from "./support.ts";

test("export, import and backup work beside a running server, and never write over a file", async () => {
  const [server, cwd] = [await testServer(), tempFolder()];
  const run = (...args) => seance(cwd, ...args, "--data", server.folder);
  const { table, gm, ann } = await party(server, "sad-place");
  await gm.send({ type: "retitle", title: "Łucja 幽霊 👻" });
  await gm.act("open-house");
  expect(JSON.parse((await run("export", "--json")).out).tables).toMatchObject([{ id: table.id }]);
  expect(await run("export", "łucja 幽霊 👻")).toMatchObject({
    code: 0,
    out: expect.stringMatching(/leaves out everybody's private notes, whispers.*seance restore/),
    error: "",
  });
  const file = "Łucja 幽霊 👻.seance";
  expect(await run("export", table.id, file)).toMatchObject({
    code: 2,
    error: expect.stringContaining("already there"),
  });
  await ann.send({ type: "chat", text: "Still here" });
  expect(ann.lines.filter(({ text }) => text.startsWith("The host exports"))).toHaveLength(1);

  const made = JSON.parse((await run("import", file, "--json")).out);
  expect((await run("export", made.link, "-")).out).toBe(readFileSync(join(cwd, file), "utf8"));
  expect((await resit(server, { id: made.table, keys: [made.key] }, "gm")).sight.view).toEqual(gm.sight.view);

  expect(JSON.parse((await run("backup", "seance.db", "--json")).out)).toMatchObject({ tables: 2 });
  expect(readdirSync(cwd).map((name) => statSync(join(cwd, name)).mode & 0o777)).toEqual([0o600, 0o600]);
  expect((await (await testServer({ folder: cwd })).connect(table, [ann.key])).lines.at(-1).text).toBe("Still here");
});

test("what cannot be read exits with 2, and what cannot be done with 1, each with one line of cause", async () => {
  const cwd = tempFolder();
  writeFileSync(join(cwd, "typo.yaml"), "game: sad-plaice\nkind: resident");
  for (const [args, code, cause] of [
    [["check", "missing.yaml"], 2, "no such file"],
    [["check", "typo.yaml", "--json"], 2, 'Did you mean "sad-place"?'],
    [["import", "typo.yaml", "--data", "here"], 2, "character file"],
    [["backup", "--data", "mistyped"], 1, "nothing to back up"],
    [["backup", "no/where.db", "--data", "here"], 1, "no such file or folder"],
  ]) {
    const { error, ...rest } = await seance(cwd, ...args);
    expect([rest, error.trim().split("\n")]).toEqual([{ code, out: "" }, [expect.stringContaining(cause)]]);
  }
});

test("check exits with 1 for an error, and 0 for a warning", async () => {
  const cwd = tempFolder();
  const check = async (joy) => {
    writeFileSync(join(cwd, "a.yaml"), `game: sad-place\nkind: resident\nname: Edith\njoy: ${joy}`);
    const { code, out } = await seance(cwd, "check", "a.yaml", "--json");
    return { code, ...JSON.parse(out) };
  };
  const warning = { severity: "warning", path: "sorrow", message: expect.any(String) };
  expect(await check(1)).toEqual({ code: 0, ok: true, problems: [warning], derived: { sadness: 5, courage: 3 } });
  expect(await check(7)).toMatchObject({ code: 1, ok: false, problems: [{ severity: "error", path: "joy" }, warning] });
});
