import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { casesOf } from "../support/depth.ts";
import { ServerProcess } from "../support/process.ts";
import { tempFolder } from "../support/server.ts";

/** As from a user's shell, which has none of the settings that `npm test` passes down. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_|NODE_ENV|INIT_CWD)/.test(name) || /registry|cache/.test(name),
  ),
);

async function run(cwd: string, program: string, ...args: string[]) {
  return (await promisify(execFile)(program, args, { cwd, env })).stdout;
}

const SOURCES = {
  "the packed package": async (folder: string) => {
    const packed = await run(".", "npm", "pack", "--silent", "--ignore-scripts", "--pack-destination", folder);
    return join(folder, packed.trim());
  },
  "the git URL": async () =>
    `git+${pathToFileURL(resolve("."))}#${(await run(".", "git", "rev-parse", "HEAD")).trim()}`,
};

test.each(casesOf(Object.keys(SOURCES), ["the git URL"]))(
  "%s, installed in an empty folder, serves a table and is a typed library",
  async (source) => {
    const folder = tempFolder();
    writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
    await run(
      folder,
      "npm",
      "install",
      "--prefer-offline",
      "--no-audit",
      "--no-fund",
      await SOURCES[source](tempFolder()),
    );

    const server = new ServerProcess({
      program: join(folder, "node_modules/.bin/seance"),
      storage: ["--data", join(folder, "data")],
    });
    onTestFinished(async () => void (await server.kill()));
    await server.start();
    const { table, keys } = await server.json("api/solo", [server.hostKey], { game: "sad-place" });
    const page = await (await server.request(`t/${table}`)).text();
    for (const [, file] of page.matchAll(/"\.\/(assets\/.+?)"/g))
      expect((await server.request(file)).status, file).toBe(200);
    const me = await server.connect({ id: table }, keys);
    await me.until(() => me.lines.some(({ voice }) => voice === "scene"));
    await me.send({ type: "chat", text: "Boo" });

    const use = 'import { roll } from "seance-table"; console.log(roll("2d6", { faces: [3, 4] }).total';
    expect(await run(folder, process.execPath, "--input-type=module", "-e", `${use})`)).toBe("7\n");
    writeFileSync(join(folder, "use.ts"), `${use}.toFixed());\n// @ts-expect-error\nroll(2);`);
    await run(folder, resolve("node_modules/.bin/tsc"), "--strict", "--noEmit", "--module", "nodenext", "use.ts");
  },
  300_000,
);

test("the git URL, installed globally, gives a seance command that outlives the clone", async () => {
  const prefix = tempFolder();
  const quick = ["--prefer-offline", "--no-audit", "--no-fund"];
  await run(prefix, "npm", "install", "--global", "--prefix", prefix, ...quick, await SOURCES["the git URL"]());
  const server = new ServerProcess({ program: join(prefix, "bin/seance"), storage: ["--data", join(prefix, "data")] });
  onTestFinished(async () => void (await server.kill()));
  await server.start();
  expect((await server.request("healthz")).status).toBe(200);
}, 300_000);
