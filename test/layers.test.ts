import { readdirSync, readFileSync, statSync } from "node:fs";
import { posix } from "node:path";
import { parseAst } from "rolldown/parseAst";
import { describe, expect, test } from "vitest";

/** What each folder of `src` may import, beside itself. `docs/architecture.md` draws the same arrows. */
const ARROWS = {
  dice: [],
  engine: ["dice"],
  adventure: ["lab", "engine", "dice"],
  games: ["adventure", "engine", "dice"],
  table: ["adventure", "engine", "dice"],
  store: ["table", "adventure", "engine", "dice"],
  lab: ["engine", "dice"],
  workers: ["lab", "games", "adventure", "engine", "dice"],
  runtime: ["table", "adventure", "engine", "dice"],
  client: ["table", "adventure", "engine", "dice"],
  server: ["runtime", "table", "adventure", "engine", "dice"],
  cli: ["server", "runtime", "store", "table", "workers", "lab", "games", "adventure", "engine", "dice"],
  device: ["runtime", "table", "games", "adventure", "engine", "dice"],
  web: ["device", "client", "table", "lab", "games", "adventure", "engine", "dice"],
  "index.ts": ["workers", "lab", "games", "adventure", "engine", "dice"],
};

/** Only these may name every game, and only by loading it when it is wanted. */
const LISTS = ["games/index.ts", "web/games/index.ts"];

function* nodesOf(node) {
  if (typeof node !== "object" || node === null) return;
  if (node.type) yield node;
  for (const child of Object.values(node)) yield* nodesOf(child);
}

function impurity(node) {
  if (node.async || node.type === "AwaitExpression") return "async";
  if (node.type === "Identifier" && ["Date", "performance", "crypto", "secureDie"].includes(node.name))
    return node.name;
  if (node.type === "MemberExpression" && node.object.name === "Math" && node.property.name === "random")
    return "Math.random";
}

function moduleOf(path: string, text: string) {
  const nodes = [...nodesOf(parseAst(text, { lang: path.endsWith("x") ? "tsx" : "ts" }))];
  const imports = nodes
    .filter(({ source }) => source?.value?.startsWith(".") && source.value.match(/\.tsx?$/))
    .map((node) => ({
      to: posix.join(posix.dirname(path), node.source.value),
      loads: node.importKind !== "type" && node.exportKind !== "type" && node.type !== "TSImportType",
    }));
  return { imports, impure: nodes.flatMap((node) => impurity(node) ?? []) };
}

const layerOf = (path: string) => path.split("/")[0];
const gameOf = (path: string) => /^(?:web\/)?games\/([^/]+)\//.exec(path)?.[1];
const AUTOMATION = ["engine/bots.ts", "engine/encounter.ts", "adventure/library.ts", "adventure/generator.ts"];

function breaches(files: Record<string, string>): string[] {
  const modules = new Map(Object.entries(files).map(([path, text]) => [path, moduleOf(path, text)]));
  const isAutomation = (path: string) =>
    gameOf(path) && modules.get(path)?.imports.some(({ to }) => AUTOMATION.includes(to));
  const reachedFrom = (path: string, typesToo: boolean) => {
    const next = (one) => (modules.get(one)?.imports ?? []).flatMap(({ to, loads }) => (loads || typesToo ? [to] : []));
    const reached = new Set(next(path));
    for (const one of reached) for (const to of next(one)) reached.add(to);
    return reached;
  };
  const found = [];
  for (const [path, { imports, impure }] of modules) {
    const [layer, game] = [layerOf(path), gameOf(path)];
    for (const { to } of imports) {
      if (to !== "refusal.ts" && layerOf(to) !== layer && !ARROWS[layer]?.includes(layerOf(to)))
        found.push(`${path} imports ${to}, against the arrows`);
      else if (gameOf(to) && gameOf(to) !== game && !LISTS.includes(path))
        found.push(`${path} imports ${to}, a game that is not its own`);
    }
    if (layer === "games" && game) found.push(...impure.map((what) => `${path} uses ${what}`));
    if (reachedFrom(path, true).has(path)) found.push(`${path} is in a circle of imports`);
    if (!/^games\/[^/]+\/rules\.ts$/.test(path)) continue;
    const reached = reachedFrom(path, false);
    found.push(
      ...[...reached].filter(isAutomation).map((to) => `${path} reaches ${to}, which a table's page does not need`),
    );
  }
  return found;
}

/** The top level of a game's folder. A part named with no extension is a file, or a folder once it needs one. */
const SKELETONS = {
  games: {
    required: ["cover.ts", "state", "view", "actions", "notes", "rules.ts", "index.ts"],
    optional: ["checks", "catalogue", "sheets", "story", "bots", "encounter"],
  },
  "web/games": {
    required: ["listing.ts", "ui.tsx", "board"],
    optional: ["emblem.svg", "theme.css", "builders/", "art/", "HowToPlay.tsx", "hints.ts", "terms.ts", "print"],
  },
};

function misfits(paths: string[], root: string, { required, optional }): string[] {
  const isPart = (entry: string, part: string) => entry === part || entry.split(/[./]/)[0].toLowerCase() === part;
  const inside = paths.flatMap((path) => [...path.matchAll(new RegExp(`^${root}/([^/]+)/([^/]+/?)`, "g"))]);
  return [...new Set(inside.map(([, game]) => game))].flatMap((game) => {
    const entries = [...new Set(inside.filter(([, owner]) => owner === game).map(([, , entry]) => entry))];
    const strays = entries.filter((entry) => ![...required, ...optional].some((part) => isPart(entry, part)));
    const missing = required.filter((part) => !entries.some((entry) => isPart(entry, part)));
    const doubled = entries.filter(
      (entry) => !entry.endsWith("/") && entries.includes(`${entry.split(".")[0].toLowerCase()}/`),
    );
    return [
      ...strays.map((entry) => `${root}/${game}/${entry} is no part of the skeleton`),
      ...missing.map((part) => `${root}/${game} has no ${part}`),
      ...doubled.map((entry) => `${root}/${game}/${entry} belongs in the folder of its name`),
    ];
  });
}

const SOURCES = readdirSync("src", { recursive: true })
  .filter((path) => statSync(`src/${path}`).isFile())
  .map((path) => path.replaceAll("\\", "/"));

describe("the skeleton", () => {
  test.each(Object.entries(SKELETONS))("holds in %s", (root, skeleton) => {
    expect(SOURCES).toContain(`${root}/index.ts`);
    expect(misfits(SOURCES, root, skeleton)).toEqual([]);
  });

  test.each([
    ["listing.ts ui.tsx Board.tsx", []],
    ["listing.ts ui.tsx board/Board.tsx print.tsx print.css art/Map.tsx", []],
    ["listing.ts ui.tsx", ["has no board"]],
    ["listing.ts ui.tsx Board.tsx parts.tsx", ["parts.tsx is no part"]],
    ["listing.ts ui.tsx Board.tsx making/Ghost.tsx", ["making/ is no part"]],
    ["listing.ts ui.tsx Board.tsx board/Card.tsx", ["Board.tsx belongs in the folder"]],
  ])("finds in a board of %s: %j", (files, faults) => {
    const paths = files.split(" ").map((file) => `web/games/one/${file}`);
    const found = misfits(paths, "web/games", SKELETONS["web/games"]);
    expect(found).toEqual(faults.map((fault) => expect.stringContaining(fault)));
  });
});

describe("the layers", () => {
  test("hold in the source", () => {
    const paths = SOURCES.filter((path) => /\.tsx?$/.test(path));
    const files = Object.fromEntries(paths.map((path) => [path, readFileSync(`src/${path}`, "utf8")]));
    expect(breaches(files)).toEqual([]);
  });

  test.each([
    ["engine/a.ts", 'import type { T } from "../table/b.ts"', "against the arrows"],
    ["web/a.tsx", 'const a = <p onClick={() => import("../server/b.ts")} />', "against the arrows"],
    ["novel/a.ts", 'export * from "../dice/b.ts"', "against the arrows"],
    ["games/one/a.ts", 'import "../two/a.ts"', "not its own"],
    ["web/shell/a.ts", 'import "../../games/two/a.ts"', "not its own"],
    ["games/one/rules.ts", 'import "./helper.ts"', "reaches games/one/bot.ts"],
    ["dice/a.ts", 'import type { A } from "./a.ts"', "circle of imports"],
    ["games/one/a.ts", "export const a = Math.random()", "uses Math.random"],
    ["games/one/a.ts", "export const a = Date.now()", "uses Date"],
    ["games/one/a.ts", "export async function a() {}", "uses async"],
  ])("would not hold with %s: %s", (path, text, breach) => {
    const files = {
      "games/one/helper.ts": 'import "./bot.ts"',
      "games/one/bot.ts": 'import type { Bot } from "../../engine/bots.ts"',
      [path]: text,
    };
    expect(breaches(files)).toEqual([expect.stringContaining(breach)]);
  });
});
