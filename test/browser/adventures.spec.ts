import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { seededDie } from "../../src/dice/die.ts";
import { GAMES } from "../../src/games/index.ts";
import { casesOf } from "../support/depth.ts";
import { ServerProcess } from "../support/process.ts";
import { test as base, expect, LAPTOP, type Person, PHONE } from "./people.ts";
import { Writer } from "./writer.ts";

const games = (await Promise.all(Object.values(GAMES).map((load) => load()))).filter(({ adventures }) => adventures);

const test = base.extend<object, { elsewhere: ServerProcess }>({
  elsewhere: [
    async ({ serveArgs }, use) => {
      const folder = mkdtempSync(join(tmpdir(), "seance-"));
      const server = await new ServerProcess({ storage: ["--data", folder], args: serveArgs }).start();
      await use(server);
      server.hangUp();
      await server.kill();
      rmSync(folder, { recursive: true });
    },
    { scope: "worker" },
  ],
});
test.use({ serveArgs: ["--instant-bots"] });

const PITCH = "Somebody keeps setting the table, for one too many.";
const KNOCK = "Three knocks come from the dresser: slow, and polite.";
const LETTER = "“Keep my place,” it says. It was never posted.";
const ENDING = "The chair is pushed in, at last.";
const SECRETS = /Edith never left|Dust sheets|She takes the stairs/;

/** With only what every game's editor has, and a foe and an `end` where the game has a use for them. */
async function write(writer: Writer, { dialect }) {
  const { person: gm } = writer;
  await writer.fill({ Name: "One Too Many", Pitch: PITCH, Notes: "Edith never left." });
  await writer.add("a place", "Kitchen", { Description: "Five plates, and four chairs." });
  await writer.add("a place", "Attic", { Description: "Dust sheets, one of them standing." });
  if (!dialect.unused.doors) {
    await gm.tap("Add a door");
    await gm.tap("To Kitchen");
    await writer.group("Door to Kitchen").getByLabel("Locked").check();
  }
  await writer.add("a person", "Mrs. Pell", { Where: "Kitchen" });
  if (dialect.sheets.people) await writer.field("Ready-made").selectOption({ index: 1 });
  await writer.add("a clue", "The letter", { "What the players learn": LETTER });
  await writer.field("Secret Only a Reveal makes it known.").check();
  if (!dialect.unused.foes) {
    await writer.add("a foe", "The Guest", { Where: "Attic", "Its entrance": "She takes the stairs in one step." });
    await writer.field("Ready-made").selectOption({ index: 1 });
    await gm.tap("Open the builder");
    await gm.dialog.locator("[type=submit]").click();
    await expect(writer.field("Ready-made")).toHaveValue("");
  }
  const scene = async (name: string, text: string, label: string) => {
    await writer.add("a scene", name, { "What happens": text });
    await gm.tap("Add a choice");
    await writer.fill({ "What the players can do": label });
    await gm.tap("Add a result");
    return writer.group("Then", writer.group("Result"));
  };
  await writer.term(await scene("Knocking", KNOCK, "Open the drawer"), "Reveal", "The letter");
  await writer.add("an ending", "Her place", { "How it ends": ENDING });
  const last = await scene("Supper", "The fifth plate is warm.", "Fetch another chair");
  await writer.term(last, ...(dialect.unused.end ? ["Remember", "a chair"] : ["End with", "Her place"]));
  await writer.term(writer.group("Only when"), "Found", "The letter");
  await expect(writer.verdict).not.toContainText("error");
}

/** Sits two players down. Each makes a character as the game's own bot would. */
async function seat(server: ServerProcess, table, game, players: Person[]) {
  for (const [at, player] of players.entries()) {
    const client = await server.sit(table, ["Ann", "Bo"][at]);
    const move = game.bots.player[0].act({ view: client.sight.view, seat: client.actor.seat, die: seededDie(at + 1) });
    if (move) await client.act(move.action, move.input);
    client.close();
    player.received = "";
    await player.page.goto(`${server.url}t/${table.id}#key=${client.key}`);
    await player.board.waitFor();
  }
}

/** `pass` lets through what waits for the GM, until the players have these words. */
async function play([ann, bo]: Person[], { dialect }, pass: (words: string) => Promise<void>) {
  await pass(KNOCK);
  for (const { received, log } of [ann, bo]) {
    await expect(log).toContainText(PITCH);
    expect(received).not.toContain(LETTER);
  }
  // A board may tell the pitch on a leaf of its own.
  for (const player of [ann, bo]) if (await player.button("Read on").isVisible()) await player.tap("Read on");
  await ann.tap(/^Open the drawer/);
  await pass("The fifth plate is warm.");
  await expect(bo.log).toContainText(LETTER);
  expect(ann.received + bo.received).not.toMatch(SECRETS);
  await bo.tap(/^Fetch another chair/);
  await pass(dialect.unused.end ? "Fetch another chair" : ENDING);
}

const WRITTEN = casesOf(
  games.map(({ id }) => id),
  ["kitbash", "ghostlight"],
);

for (const game of games.filter(({ id }) => WRITTEN.includes(id))) {
  test(`in ${game.id}, what a GM writes is run on another server by a person, and then by the bot`, async ({
    people,
    elsewhere,
  }) => {
    const { gm } = await people.gm(game.id);
    await gm.openPanel("Shelf");
    await gm.page.getByRole("link", { name: "Write" }).click();
    await gm.tap(/^Start blank/);
    await write(new Writer(gm), game);
    await gm.tap("Save to shelf");
    const file = await gm.download("Save a file");
    await gm.page.getByRole("link", { name: "Back to the table" }).click();
    await gm.openPanel("Shelf");
    await expect(gm.dialog).toContainText("One Too Many");

    const players = [await people.open("about:blank", PHONE), await people.open("about:blank", LAPTOP)];
    const fetched: string[] = [];
    players[0].page.on("request", (request) => fetched.push(request.url()));
    const heard = (words: string, timeout?: number) => expect(players[0].log).toContainText(words, { timeout });
    const shelveAtNewTable = async () => {
      const table = await elsewhere.makeTable(game.id);
      await seat(elsewhere, table, game, players);
      await gm.page.goto(`${elsewhere.url}t/${table.id}#key=${table.keys.join()}`);
      await gm.openPanel("Shelf");
      await gm.choose("Add a file", file.name, file.bytes);
    };

    await shelveAtNewTable();
    await gm.tap("Run");
    const show = gm.page.locator(".deliveries .primary");
    await play(players, game, (words) =>
      expect(async () => {
        if (await show.isVisible()) await show.press("Enter");
        await heard(words, 300);
      }).toPass({ intervals: [0], timeout: 20_000 }),
    );

    await shelveAtNewTable();
    await gm.tap("Let a bot run it");
    await gm.tap("Give it to a bot");
    await play(players, game, heard);
    expect(fetched.filter((url) => /assets\/(Editor|Booklet|Playtest|FoeBuilder|adventure-)/.test(url))).toEqual([]);
  });
}
