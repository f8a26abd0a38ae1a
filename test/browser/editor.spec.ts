import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { parse } from "yaml";
import { HOTEL } from "../games/manor/game.ts";
import { expect, LAPTOP, Person, PHONE } from "./people.ts";
import { testWith } from "./small-games.ts";
import { Writer } from "./writer.ts";

const test = testWith("manor");

const PNG = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==",
  "base64",
);

const hotelFile = (more = {}) => Buffer.from(JSON.stringify({ game: "manor", kind: "adventure", ...HOTEL, ...more }));

async function secondTab(person: Person, people) {
  const page = await person.page.context().newPage();
  const other = new Person(page);
  people.all.push(other);
  await page.goto(person.page.url());
  return new Writer(other);
}

test("with no table, a GM mends a file, shapes its map, playtests it, prints it and saves it", async ({
  people,
  server,
}) => {
  const gm = await people.open(server.url, LAPTOP);
  const writer = new Writer(gm);
  const { page } = gm;
  await page.getByRole("article", { name: "Manor" }).getByRole("link", { name: "Write an adventure" }).click();
  await gm.choose(/^Open a file/, "hotel.yaml", hotelFile({ foes: [{ name: "The Bellhop", at: "Rom 13" }] }));
  await gm.tap(/^Open it and mend it here/);
  await gm.tap("1 error");
  await gm.tap(/Did you mean "Room 13"/);
  await expect(writer.field("Where")).toBeFocused();
  await expect(writer.field("Where")).toHaveAccessibleDescription(/There is no place called "Rom 13"/);
  await writer.fill({ Where: "Room 13", "Ready-made": "Old Grey" });
  await expect(writer.field("Might")).toHaveValue("5");

  // On its way, the new name is nothing, and then another place's.
  await writer.open("Room 13");
  await writer.field("Name").fill("");
  await writer.field("Name").pressSequentially("Bar");
  await expect(writer.form).toContainText("That name is taken");
  await writer.field("Name").pressSequentially("n: <b>1</b>, 幽霊");
  await gm.choose("Add a picture", "barn.png", PNG, "image/png");
  await expect(writer.form.locator("img")).toHaveJSProperty("naturalWidth", 1);
  await writer.group("Door to Stairs").getByLabel("Secret").check();
  await writer.room("Cellar").dragTo(page.locator('[data-square="2 2"]'));
  await writer.room("Cellar").press("Shift+ArrowRight");
  await expect(writer.verdict).toHaveText("No problems");
  await gm.inspect("editor-place");

  await writer.open("The wall");
  await gm.tap("Remove this clue");
  await expect(writer.verdict).toHaveText("1 error");
  await page.reload();
  await gm.tap("Undo");
  await expect(writer.field("What the players learn")).toHaveValue("She paid the bricklayer in cash.");
  await writer.add("a scene", "A draught", { "What happens": "Nobody will ever feel it." });
  await writer.term(writer.group("Only when"), "Bruises", "9");

  await gm.tap("Playtest");
  await expect(gm.dialog.getByRole("region", { name: "How it ends" })).toContainText(/Too late.*\d%/);
  await gm.inspect("editor-playtest");
  await gm.button("A draught", gm.dialog.getByRole("region", { name: "What nobody finds" })).click();
  await gm.tap("Booklet");
  await gm.button(/^Print/).waitFor();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".print-root")).toContainText(
    /2\. Bar.*Cellar \(4, locked\).*The old register.*reveal “Barn: <b>1<\/b>, 幽霊”/,
  );
  await expect(page.locator(".print-root img")).toBeVisible();
  await expect(page.locator(".editor")).toBeHidden();
  await page.emulateMedia({ media: "screen" });
  await gm.tap("Close");

  const first = await gm.download("Save a file");
  const files = unzipSync(first.bytes);
  const { places, foes } = parse(strFromU8(files["adventure.yaml"]));
  expect(places[2].doors).toEqual([{ to: "Barn: <b>1</b>, 幽霊", secret: true }]);
  expect(places[1].doors).toEqual([{ to: "Cellar", locked: true }]);
  expect(places[3]).toMatchObject({ name: "Cellar", x: 3, y: 2 });
  expect(foes).toEqual([{ name: "The Bellhop", at: "Barn: <b>1</b>, 幽霊", like: "Old Grey" }]);
  await page.getByRole("link", { name: "Your drafts" }).click();
  await gm.inspect("editor-start");
  await gm.choose(/^Open a file/, first.name, first.bytes);
  expect(unzipSync((await gm.download("Save a file")).bytes)).toEqual(files);
});

test("on a phone, a draft outlives a second tab, a failed save, a clash and a full browser", async ({
  people,
  server,
}) => {
  const { gm, table } = await people.gm("manor", {}, PHONE);
  const writer = new Writer(gm);
  const { page } = gm;
  const edit = async (person: Person) => {
    await person.openPanel("Shelf");
    await person.page.getByRole("link", { name: "Edit" }).click();
  };
  const saved = (person: Person) => expect(person.page.getByText("On your shelf")).toBeVisible();
  await gm.openPanel("Shelf");
  const zip = zipSync({ "adventure.yaml": strToU8(String(hotelFile({ picture: "a.png" }))), "a.png": PNG });
  await gm.choose("Add a file", "hotel.zip", Buffer.from(zip));
  await page.getByRole("link", { name: "Edit" }).click();
  await writer.open("The lift");
  await gm.inspect("editor-scene");

  const tab = await secondTab(gm, people);
  await writer.fill({ "What happens": "Mine, from the phone." });
  await expect(tab.field("What happens")).toHaveValue("Mine, from the phone.");
  await tab.fill({ Notes: "From the second tab." });
  await expect(writer.field("Notes")).toHaveValue("From the second tab.");
  await tab.page.close();

  const laptop = await people.open(`${server.url}t/${table.id}#key=${table.keys.join()}`);
  const other = new Writer(laptop);
  await edit(laptop);
  await expect(other.form.locator("img")).toHaveJSProperty("naturalWidth", 1);
  await other.add("a person", "The porter");
  await other.open("The lift");
  await other.fill({ "What happens": "Theirs, from the laptop." });
  await laptop.tap("Save to shelf");
  await saved(laptop);

  const refusal = { code: "forbidden", message: "Take a seat first." };
  await page.route("**/commands*", (route) => route.fulfill({ status: 403, json: refusal }), { times: 1 });
  await gm.tap("Save to shelf");
  await expect(page.locator(".editor-bar")).toContainText("Your draft is still here.");
  await page.goto(`${server.url}t/${table.id}`);
  await gm.openPanel("Shelf");
  await expect(gm.dialog).toContainText("changes that are not saved here");
  await page.getByRole("link", { name: "Edit" }).click();
  await writer.open("The lift");
  await gm.doubleTap(gm.button("Remove effect 1", writer.group("Result")));
  await expect(writer.field("Remember")).toHaveValue("rode the lift");
  await gm.tap("Save to shelf");
  await expect(gm.dialog).toContainText(/The lift › text: you put .Mine, from the phone.*Theirs, from the laptop/);
  await gm.tap("Keep mine");
  await saved(gm);

  await laptop.page.getByRole("link", { name: "Back to the table" }).click();
  await edit(laptop);
  await other.open("The lift");
  await expect(other.field("What happens")).toHaveValue("Mine, from the phone.");
  await expect(other.field("Notes")).toHaveValue("From the second tab.");
  await expect(await other.contents()).toContainText("The porter");
  await expect(other.verdict).toHaveText("No problems");

  await page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
      } catch {}
    }
  });
  await writer.fill({ Notes: "There is no room for these words, and yet they stay on the page." });
  await expect(page.getByRole("alert")).toContainText("no room to keep the draft");
  await page.evaluate(() => localStorage.removeItem("filler"));
  await writer.fill({ "What happens": "Now there is." });
  await page.reload();
  await expect(writer.field("Notes")).toHaveValue(/no room for these words/);
});
