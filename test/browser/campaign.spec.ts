import { GAMES } from "../../src/games/index.ts";
import { TestTable } from "../support/table.ts";
import { expect, insecure, type Person, PHONE, test } from "./people.ts";

const NAME = "Łucja 幽霊 👻";

const shown = (person: Person) =>
  expect.poll(() =>
    person.dialog
      .locator("img")
      .first()
      .evaluate((img) => img.naturalWidth),
  );

test("the GM hands out a picture, and two people write in one note at once", async ({ people, server }) => {
  const { gm, table, invite } = await people.gm("sad-place");
  const ann = await people.player(insecure(invite), "Ann", PHONE);
  const bo = await server.sit(table, "Bo");
  const photograph = await gm.page.screenshot({ type: "jpeg" });

  await gm.openPanel("Desk");
  await gm.tap("New note");
  await gm.dialog.getByLabel("Title").fill("<b>boo</b>");
  await gm.dialog.getByLabel("Words").fill("Dear Edith,\nThe key is under the MARKER.");
  await gm.page.reload();
  await gm.openPanel("Desk");
  await gm.tap("Save");
  await gm.choose("Add a picture", "notes.txt", Buffer.from("Not a picture"));
  await expect(gm.dialog.getByRole("alert")).toContainText("not a picture");
  await gm.choose("Add a picture", "house.jpg", photograph, "image/jpeg");
  await shown(gm).toBe(1280);
  await gm.tap("Ann");
  await gm.dialog.getByLabel("They can write in it too").check();
  await gm.inspect("desk-showing");
  await gm.tap("Show it");

  await expect(ann.page.locator(".notices")).toContainText("Morgan shows you “<b>boo</b>”.");
  await ann.tap("Look");
  await shown(ann).toBe(1280);
  await expect(ann.dialog).toContainText("under the MARKER");
  await ann.inspect("desk-handout");

  await ann.tap("Write");
  await gm.tap("Write");
  await ann.dialog.getByLabel("Words").press("Control+End");
  await ann.page.keyboard.type("\nLeon");
  await gm.dialog.getByLabel("Words").fill("Dearest Edith,\nThe key is under the MARKER.");
  await gm.tap("Save");
  await expect(ann.dialog).toContainText("Somebody else has written here too");
  await ann.page.keyboard.type("ard");
  await ann.inspect("desk-writing");
  await ann.tap("Save");
  await expect(gm.dialog.locator(".note-words")).toHaveText("Dearest Edith,\nThe key is under the MARKER.\nLeonard");
  await bo.settle();
  expect(JSON.stringify(bo.heard)).not.toMatch(/MARKER|\bboo\b/);

  await ann.tap("All notes");
  await ann.tap("Portraits");
  await ann.choose("Choose a portrait of Ann", "me.png", await ann.page.screenshot(), "image/png");
  await shown(ann).toBe(250);
  await ann.inspect("desk-portraits");
  await gm.tap("Close");
  await gm.tap(/^Seats/);
  await shown(gm).toBe(250);
});

test("anybody pauses the table, and lines and veils carry no name", async ({ people, server }) => {
  const { gm, table } = await people.gm("sad-place", { title: "The Thursday haunting" }, PHONE);
  const ann = await server.sit(table, "Ann");
  expect((await gm.page.getByRole("banner").boundingBox()).height).toBeLessThan(48);
  await gm.tap("Pause");
  await expect(gm.page.getByRole("alert")).toContainText("Somebody has played the pause card");
  await gm.inspect("care-paused");
  await gm.tap("Lines and veils");
  await gm.dialog.getByLabel("A subject").fill("Harm to pets");
  await gm.tap("Add as a line");
  await expect(gm.dialog).toContainText("Harm to pets");
  await gm.inspect("care-list");
  await gm.tap("Close");
  await gm.tap("Play on");
  await expect(gm.page.locator(".pause-card")).toHaveCount(0);
  await ann.until(() => ann.lines.at(-1).text === "The pause card is lifted.");
  expect(ann.lines.at(-2).text).toBe("Somebody adds a line: “Harm to pets”.");
});

test("a story is searched, stepped back through and saved", async ({ people, server }) => {
  const { gm, table, invite } = await people.gm("sad-place", { title: NAME });
  const ann = await people.player(invite, "Ann", PHONE);
  const keeper = await server.connect(table, table.keys);
  await keeper.act("open-house");
  await keeper.act("scene", { text: "The kitchen, after midnight" });
  await keeper.act("narrate", { words: "A kettle sings with nobody near it." });
  const { id, name } = keeper.sight.view.residents[0];
  await keeper.send({ type: "override", path: ["residents", id, "name"], value: "Renamed Later" });
  await keeper.send({ type: "chat", text: "<b>boo</b> =1+1" });
  await keeper.act("write-resident", { name: "MARKER" });

  await ann.openPanel("Chronicle");
  await expect(ann.dialog.getByRole("heading", { name: "The kitchen, after midnight" })).toBeVisible();
  await expect(ann.dialog).toContainText("Morgan: <b>boo</b> =1+1");
  await ann.inspect("chronicle");
  const page = await ann.download("Save as a web page");
  const markdown = await ann.download("Save as Markdown");
  expect([page.name, markdown.name]).toEqual([`${NAME}.html`, `${NAME}.md`]);
  for (const { bytes } of [page, markdown]) expect(String(bytes)).toMatch(/^(?!.*MARKER).*A kettle sings/s);

  await ann.dialog.getByRole("searchbox").fill("KETTLE");
  await expect(ann.dialog.getByRole("status")).toHaveText("1 match");
  await ann.tap("See the table at this moment");
  await expect(ann.dialog.locator(".past-board")).toContainText(name);
  await expect(ann.dialog.locator(".past-board")).not.toContainText("Renamed Later");
  await ann.inspect("chronicle-past");
  await ann.tap("Later");
  await expect(ann.dialog.locator(".past-board")).toContainText("Renamed Later");

  await gm.openPanel("Chronicle");
  await expect(gm.dialog).toContainText("MARKER joins the cast.");
  await gm.inspect("chronicle");
});

test("a long chronicle shows its latest evening and matches at once, and saves only the whole", async ({
  people,
  server,
}) => {
  const played = new TestTable(await GAMES["sad-place"]());
  for (let i = 0; i < 2_100; i++) played.send("p1", { type: "chat", text: `Knock ${i}.` });
  played.send("p2", { type: "chat", text: "Good evening again" });
  played.entries.at(-1).at += 86_400_000;
  const heading = { format: "seance-campaign", version: 1, game: "sad-place" };
  const end = { end: { entries: played.table.seq, pictures: 0 } };
  const file = [heading, ...played.entries.map((entry) => ({ entry })), end].map((line) => JSON.stringify(line));
  const { table, keys } = await server.json("api/import", [server.hostKey], file.join("\n"));
  const me = await people.open(`${server.url}t/${table}#key=${keys}`, PHONE);
  const earlier = new Promise((held) => me.page.route(/chronicle.*before=/, held));

  await me.openPanel("Chronicle");
  await expect(me.dialog).toContainText("Good evening again");
  await me.inspect("chronicle-loading");
  await me.dialog.getByRole("searchbox").fill("knock 0. ann");
  await expect(me.dialog.getByRole("status").last()).toHaveText(/^1\d\d matches so far…$/);
  await expect(me.button("Save as Markdown")).toHaveCount(0);
  await (await earlier).continue();
  await expect(me.dialog.getByRole("status").last()).toHaveText("210 matches");
  expect(String((await me.download("Save as Markdown")).bytes)).toMatch(
    /Evening 1.*Knock 0\..*Evening 2.*Good evening/s,
  );
});

test("a character and a campaign go out and come back, and a deleted table is restored", async ({ people, server }) => {
  const { gm, table } = await people.gm("sad-place", { title: NAME }, PHONE);
  await gm.board.getByText(/^The cast of/).click();
  await gm.choose("Load a file", "x.yaml", Buffer.from("kind: resident\nname: X\nlok: tall\njoy: 9"));
  await expect(gm.dialog).toContainText(/2 errors.*Did you mean "look"\?.*from 0 to 6/);
  await gm.inspect("sheet-problems");
  await gm.tap("Not now");
  await gm.choose(
    "Load a file",
    "l.yaml",
    Buffer.from(`\uFEFFKind: Resident\r\nNAME: ${NAME}\r\nsorrow: Lost\r\njoy: "1"`),
  );
  await expect(gm.dialog.getByLabel("Name")).toHaveValue(NAME);
  await gm.tap("Write a Resident");
  const sheet = await gm.download("Save as a file");
  expect([sheet.name, String(sheet.bytes)]).toEqual([`${NAME}.yaml`, expect.stringContaining("joy: 1")]);

  await gm.openPanel("Campaign");
  const campaign = await gm.download("Export the campaign");
  expect(campaign.name).toBe(`${NAME}.seance`);
  await gm.inspect("campaign");
  await expect(gm.log).toContainText("Morgan exports the campaign");
  const ann = await server.sit(table, "Ann");
  await gm.tap("Delete the table");
  await gm.tap("Delete");
  await expect(gm.page.locator("h1")).toHaveText("This table is gone");
  await expect.poll(() => ann.heard.at(-1).code).toBe("no-table");
  await gm.page.getByRole("link", { name: "To the first page" }).click();
  await gm.button(`Restore ${NAME}`).scrollIntoViewIfNeeded();
  await gm.inspect("deleted");
  await gm.tap(`Restore ${NAME}`);
  await expect(gm.log).toContainText("The table is restored.");

  const host = await people.open(server.hostLink);
  const long = Buffer.concat([campaign.bytes.subarray(0, 300), Buffer.alloc(4_000_000, "\n")]);
  for (const [bytes, cause] of [
    [campaign.bytes.subarray(0, -30), "cut short"],
    [long, "damaged at line 2"],
  ] as const) {
    await host.choose("Import a campaign", "bad.seance", bytes);
    await expect(host.page.getByRole("alert")).toContainText(cause);
  }
  await host.inspect("import");
  await host.choose("Import a campaign", campaign.name, campaign.bytes);
  await host.tap("Take a seat");
  await host.button("Be the GM").waitFor();
  await host.inspect("imported");
  await host.tap("Be the GM");
  await expect(host.log).toContainText(`${NAME} joins the cast.`);
});

test("an escaped link, a handout shown again over a draft, Enter, a filtered search and a large PNG all work", async ({
  people,
}) => {
  const { gm, invite } = await people.gm("sad-place");
  const ann = await people.player(invite.replace("#", "%23"), "Ann");
  expect(ann.page.url()).not.toContain("invite");
  await ann.say("a “quoted” word");
  await ann.openPanel("Lines and veils");
  await ann.dialog.getByLabel("A subject").fill("Spiders");
  await ann.page.keyboard.press("Enter");
  await expect(ann.log).toContainText("adds a line: “Spiders”");
  await ann.tap("Close");
  await ann.openPanel("Chronicle");
  await ann.dialog.getByLabel("Search the chronicle").fill('"spiders"');
  await expect(ann.dialog).toContainText("1 more in what is filtered out");
  await ann.tap("Close");
  await ann.openPanel("Desk");
  await ann.tap("New note");
  await ann.dialog.getByLabel("Title").fill("Unfinished");
  await ann.tap("Close");

  // As Safari does, this page answers a request for WebP with a PNG.
  const noise = await gm.page.evaluate(async () => {
    const convert = OffscreenCanvas.prototype.convertToBlob;
    OffscreenCanvas.prototype.convertToBlob = function ({ type, quality }) {
      return convert.call(this, { type: type.replace("webp", "png"), quality });
    };
    const canvas = Object.assign(document.createElement("canvas"), { width: 1500, height: 1100 });
    const pixels = new ImageData(1500, 1100);
    for (let i = 0; i < pixels.data.length; i++) pixels.data[i] = i % 4 === 3 ? 255 : Math.random() * 64;
    canvas.getContext("2d").putImageData(pixels, 0, 0);
    return canvas.toDataURL().split(",")[1];
  });
  await gm.openPanel("Desk");
  await gm.tap("New note");
  await gm.dialog.getByLabel("Title").fill("A map");
  await gm.tap("Save");
  const uploaded = gm.page.waitForResponse("**/pictures");
  await gm.choose("Add a picture", "map.png", Buffer.from(noise, "base64"), "image/png");
  expect((await uploaded).status()).toBe(200);
  await gm.dialog.getByRole("img", { name: "A map" }).waitFor();
  for (const _ of [1, 2]) {
    await gm.tap("Everybody");
    await gm.tap("Show it");
    await ann.tap("Look");
    await expect(ann.dialog.getByRole("img", { name: "A map" })).toBeVisible();
    await ann.tap("Close");
    await gm.tap("Only me");
  }
});
