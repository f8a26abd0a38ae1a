import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "./people.ts";

test.use({ serveArgs: ["--instant-bots"] });

function textsIn(folder: string, ending: string) {
  const paths = readdirSync(folder, { recursive: true }).filter((path) => path.endsWith(ending));
  return paths.map((path) => readFileSync(`${folder}/${path}`, "utf8"));
}

/** A run of plain words from each of a game's files, which no bundler would escape. */
function phrasesOf(game: string) {
  const prose = textsIn(`adventures/${game}`, ".yaml").map((text) => text.replace(/^\s*#.*/gm, ""));
  return prose.flatMap((text) => text.match(/[a-z]+( [a-z]+){7}/)?.[0] ?? []);
}

test("a player's page fetches none of a game's built-in stories", async ({ people, server }) => {
  const ann = await people.open("data:,");
  const fetched: Promise<string>[] = [];
  ann.page.on("response", (response) => {
    if (!response.url().includes("/api/")) fetched.push(response.text().catch(() => ""));
  });
  const games = readdirSync("adventures").filter((name) => !name.includes("."));
  for (const game of games) {
    const { table, keys } = await server.json("api/solo", [server.hostKey], { game, name: "Ann" });
    await ann.page.goto(`${server.url}t/${table}#key=${keys.join()}`);
    await ann.openPanel("Shelf");
    await ann.tap("Generate one");
    await expect(ann.dialog).toContainText("No problems.");
    await Promise.all(fetched);
  }
  const phrases = games.flatMap(phrasesOf);
  const foundIn = (texts: string[]) => phrases.filter((phrase) => texts.some((text) => text.includes(phrase)));
  expect(foundIn(textsIn("dist/web", ".js")).length).toBeGreaterThanOrEqual(games.length);
  expect((await Promise.all(fetched)).join()).toContain("Generate one");
  expect(foundIn(await Promise.all(fetched))).toEqual([]);
});
