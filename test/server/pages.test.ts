import { readFileSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";
import { expect, test } from "vitest";
import { GAMES } from "../../src/games/index.ts";
import { readWeb } from "../../src/server/pages.ts";
import { testServer } from "../support/server.ts";

async function site() {
  const web = await readWeb("dist/web");
  return Object.assign(await testServer({ web }), { web });
}

test("every page is the shell, with a base for its depth and a policy that allows no inline script", async () => {
  const server = await site();
  for (const [path, base] of Object.entries({
    "": "./",
    odds: "./",
    "rules/sad-place": "../",
    "t/nowhere/": "../../",
  })) {
    const response = await server.request(path);
    expect(await response.text()).toContain(
      `<head><base href="${base}"><meta name="build" content="${server.web.build}">`,
    );
    expect(response.headers.get("content-security-policy")).toMatch(/^default-src 'none'; script-src 'self';/);
    expect(response.headers.get("content-security-policy")).not.toContain("unsafe");
    expect([response.headers.get("cache-control"), response.headers.get("referrer-policy")]).toEqual([
      "no-cache",
      "same-origin",
    ]);
  }
});

test("a table's page names its game, so that the board is fetched at the door", async () => {
  const server = await site();
  const table = await server.makeTable("sad-place");
  const meta = '<meta name="game" content="sad-place">';
  expect(await (await server.request(`t/${table.id}`)).text()).toContain(meta);
  expect(await (await server.request("t/nowhere")).text()).not.toContain(meta);
});

test.each(Object.keys(GAMES))("%s's board comes with under 120 kB of script, and with no schemas", (game) => {
  const manifest = JSON.parse(readFileSync("dist/web/.vite/manifest.json", "utf8"));
  const keyOf = (name: string) => Object.keys(manifest).find((key) => manifest[key].name === name);
  const chunks = new Set([keyOf("shell"), keyOf("table"), keyOf(`board-${game}`)]);
  for (const chunk of chunks) for (const next of manifest[chunk].imports ?? []) chunks.add(next);
  const files = [...chunks].map((chunk) => manifest[chunk].file);
  expect(files.filter((file) => /schemas|rules/.test(file))).toEqual([]);
  const sizes = files.map((file) => brotliCompressSync(readFileSync(`dist/web/${file}`)).length);
  expect(sizes.reduce((all, size) => all + size)).toBeLessThan(120_000);
});

test("assets come compressed and are cached for good, and answers are never cached", async () => {
  const server = await site();
  const [file] = /assets\/shell-[\w-]+\.js/.exec(server.web.html);
  for (const encoding of ["br", "gzip", "identity"]) {
    const response = await server.request(file, [], undefined, { headers: { "accept-encoding": encoding } });
    expect(response.headers.get("content-encoding") ?? "identity").toBe(encoding);
    expect(response.headers.get("content-type")).toContain("text/javascript");
    expect(response.headers.get("cache-control")).toContain("immutable");
    expect(await response.text()).toBe(readFileSync(`dist/web/${file}`, "utf8"));
  }
  expect((await server.request("api/server")).headers.get("cache-control")).toBe("no-store");
});

test("nothing else is served", async () => {
  const server = await site();
  const paths = [
    "assets/gone.js",
    "api/gone",
    ".vite/manifest.json",
    "%2evite/manifest.json",
    "..%2fseance.js",
    "assets/..%5c..%5cseance.js",
    "%00.js",
    "%zz.js",
  ];
  for (const path of paths) expect((await server.request(path)).status, path).toBe(404);
});
