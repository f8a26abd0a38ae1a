import { strToU8, unzipSync, zipSync } from "fflate";
import { readBuiltIn } from "../../src/adventure/file/read.ts";
import { dialect, HOTEL } from "../games/manor/game.ts";
import { expect, LAPTOP, type Person, PHONE } from "./people.ts";
import { testWith } from "./small-games.ts";

const test = testWith("manor");
test.use({ serveArgs: ["--instant-bots"] });

const PNG = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==",
  "base64",
);

/** The hotel, where every name and text ends in a marker that says which it is, such as `zqBarText`. */
function markedHotel() {
  const markers = new Set<string>();
  const mark = (words: string, ...label: string[]) => {
    const marker = `zq${label.join(" ").replace(/\W*\b(\w)|\W/g, (_, first = "") => first.toUpperCase())}`;
    markers.add(marker);
    return `${words} ${marker}`;
  };
  const NAMES = ["name", "at", "from", "to", "doors", "reveal", "unlock", "tick", "end", "found", "remember", "label"];
  const marked = (value, key: string, owner: string) => {
    if (Array.isArray(value)) return value.map((item) => marked(item, key, owner));
    if (typeof value === "string" && NAMES.includes(key)) return mark(value, value);
    if (typeof value === "string" && !["like", "outcome"].includes(key)) return mark(value, owner, key);
    if (typeof value !== "object") return value;
    const fields = Object.entries(value.name ? { notes: "Remember this.", ...value } : value);
    const its = value.name ?? value.label ?? `${owner} ${key}`;
    return Object.fromEntries(fields.map(([inner, item]) => [inner, marked(item, inner, its)]));
  };
  const hotel = marked(HOTEL, "", "");
  hotel.places[1].picture = "bar.png";
  hotel.scenes[0].choices[0].stakes = mark("It may not stop.", "Ride it", "stakes");
  return { hotel, markers };
}

function zipOf(fields: object) {
  const text = strToU8(JSON.stringify({ game: "manor", kind: "adventure", ...fields }));
  return Buffer.from(zipSync({ "adventure.yaml": text, "bar.png": PNG }));
}

/** Adds the address and the answer of each request to what a page has `received`. */
function hearRequests(person: Person) {
  person.page.on("response", async (response) => {
    const body = response.url().includes("/api/") ? await response.text().catch(() => "") : "";
    person.received += ` ${response.url()} ${body} `;
  });
}

const cueOf = (person: Person) => person.page.locator(".cue");
const roomOn = (person: Person, name: string) => person.button(new RegExp(`^${name}`), person.board);

test("a GM runs the hotel by hand for two players, who get no word of it before its time", async ({ people }) => {
  const { hotel, markers } = markedHotel();
  const { gm, invite } = await people.gm("manor");
  const [ann, bo] = await Promise.all([people.player(invite, "Ann", PHONE), people.player(invite, "Bo", LAPTOP)]);
  const screen = gm.page.getByRole("region", { name: "The GM's screen" });
  for (const player of [ann, bo]) hearRequests(player);
  const told = new Set<string>();
  /** The players have had these markers and those before, and no others. */
  const learn = async (...news: string[]) => {
    for (const marker of news) told.add(`zq${marker}`);
    // A random key or id can have "zq" in it too.
    const heard = ({ received }: Person) =>
      [...new Set(received.match(/zq\w+/g))]
        .filter((word) => markers.has(word) || /^zq([A-Z][a-z]+)+$/.test(word))
        .sort();
    for (const player of [ann, bo]) await expect.poll(() => heard(player)).toEqual([...told].sort());
  };

  await gm.openPanel("Shelf");
  await gm.choose("Add a file", "hotel.zip", zipOf(hotel));
  await expect(gm.dialog).toContainText("No problems.");
  await gm.tap("Remove");
  await gm.tap("Put it back");
  await gm.inspect("shelf");
  const saved = unzipSync((await gm.download("Save a file")).bytes);
  expect(Object.values(saved).map((bytes) => Buffer.from(bytes))).toContainEqual(PNG);
  await learn();
  await gm.choose("Add a file", "annexe.yaml", Buffer.from("kind: adventure\nname: zqNeverRun\npitch: zqNeverTold"));
  await gm.button("Run", gm.dialog.getByRole("listitem", { name: hotel.name })).click();
  await learn("TheHotelBelvedere", "TheHotelBelvederePitch", "Lobby", "Bar", "Stairs", "MrsVoss", "MrsVossAbout");
  await expect(screen).toContainText("zqLobbyText");
  await gm.tap("Show the players");
  await learn("LobbyText", "MrsVossSays");

  await ann.tap("Search");
  await expect(ann.page.locator(".stage")).toContainText("Waiting for the GM. You have found something.");
  await expect(ann.page.getByText(/Waiting for/)).toHaveCount(1);
  await expect(cueOf(gm)).toContainText("zqTheWallText");
  await gm.inspect("screen");
  await gm.tap("I will read it aloud");
  await expect(cueOf(gm)).toContainText("zqTheWallText");
  await gm.tap("Done reading");
  await learn("TheWall");

  await gm.button("Add", screen).click();
  await gm.tap("Person");
  await gm.dialog.getByLabel("Name").fill("The porter zqPorter");
  await gm.tap("Add the person");
  await expect(screen).toContainText("zqPorter");
  await roomOn(bo, "Bar").click();
  await expect(ann.page.locator(".stage")).toContainText("Bo asks to go to the Bar");
  await expect(cueOf(gm)).toContainText("Bo asks to go to the Bar zqBar, with Ann");
  await expect(ann.page.getByText(/^Waiting for/)).toHaveCount(1);
  await learn();
  await gm.tap("Show it");
  await learn("BarText", "Cellar");
  await gm.button("Reword", screen).click();
  await gm.dialog.getByLabel("Text").fill("It is shut. zqReworded");
  await gm.dialog.getByLabel("Your notes").fill("zqNewNotes");
  await gm.tap("Save the place");
  await learn("Reworded");
  await expect(ann.board.locator("img")).toHaveJSProperty("naturalWidth", 1);

  await roomOn(ann, "Lobby").focus();
  await ann.page.keyboard.press("ArrowDown");
  await ann.page.keyboard.press("Enter");
  await gm.tap("Let them go");
  await expect(cueOf(gm)).toContainText("A scene is due: The lift");
  await learn();
  await gm.tap("Show it");
  await learn("TheLiftText", "RideIt", "RideItStakes", "TakeTheStairs");
  await ann.page.reload();
  await expect(ann.button(/^Ride it/)).toContainText(/4 or more.*It may not stop.*Succeeds 50%/);
  await ann.inspect("scene");
  await ann.tap(/^Take the stairs/);
  await learn("TakeTheStairsSuccessText", "Midnight");

  await gm.button(/^Tick Midnight/, screen).click();
  await learn("TooLate", "TooLateText");
  await ann.tap("Story");
  await expect(ann.dialog).toContainText("The hotel closes in the spring.");
  await ann.tap("Close");
  await ann.openPanel("Chronicle");
  await expect(ann.dialog).toContainText("zqTooLateText");
  await learn();
  expect(ann.received).toContain("assets/StoryPanel");
  expect(ann.received).not.toMatch(/assets\/(Gm|Shelf)/);
  expect([...markers].filter((marker) => !told.has(marker)).length).toBeGreaterThan(25);
});

test("on a slow socket, a double tap is one move and two who choose at once make one choice", async ({
  people,
  server,
}) => {
  const { gm, table, invite } = await people.gm("manor", {}, PHONE);
  const ann = await people.player(invite, "Ann", PHONE);
  const [backstage, bo] = await Promise.all([server.connect(table, table.keys), server.sit(table, "Bo")]);
  const again = { label: "Knock back", success: { text: "It answers.", then: [{ play: "Knocking" }] } };
  const scenes = [
    { name: "Knocking", text: ["It knocks for {actor} in the {weather}."], repeat: true, choices: [again] },
    { name: "Hush", text: "All is still.", when: [{ visited: "Lobby" }] },
    { name: "Creak", text: "A board creaks.", when: [{ visited: "Lobby" }] },
  ];
  await backstage.act("begin-story", { adventure: readBuiltIn(dialect, { ...HOTEL, scenes }) });
  await Promise.all([gm.useNetwork(), ann.useNetwork()]);
  await gm.tap("I have read it aloud");
  await gm.doubleTap(gm.button("Skip it"));
  await expect(cueOf(gm)).toContainText("A board creaks.");
  await backstage.act("show-part", { part: "scene-1" });
  await backstage.act("close-scene");
  await gm.tap("Screen");
  await gm.page.getByText("Every person, clue, foe and scene").click();
  await gm.inspect("screen");

  await backstage.act("let-through", { automatic: true });
  await backstage.act("show-part", { part: "scene-1" });
  await expect(cueOf(ann)).toContainText("It knocks for Ann in the rain.");
  const choices = () => bo.lines.filter(({ text }) => text.includes("chooses: Knock back")).length;
  await ann.doubleTap(ann.button("Knock back"), 120);
  await bo.settle();
  expect(choices()).toBe(1);

  await ann.button("Knock back").click({ trial: true });
  ann.network.delay = 1_000;
  await bo.act("choose", { choice: "scene-1.1" });
  await ann.button("Knock back").dispatchEvent("click");
  await expect(ann.page.locator(".stage")).toContainText("Somebody got there first");
  expect(choices()).toBe(2);
});

test("a new table starts from an adventure's file, and the automated GM runs it", async ({ people, server }) => {
  const { hotel } = markedHotel();
  const ann = await people.open(server.hostLink, PHONE);
  await ann.button("New table", ann.page.getByRole("article", { name: "Manor" })).click();
  await ann.choose(
    "Start from an adventure file",
    "broken.zip",
    zipOf({ ...hotel, foes: [{ name: "It", at: "Loby" }] }),
  );
  await expect(ann.button(/with no bot partners/)).toContainText("cannot run it with errors");
  await ann.choose("Another file", "hotel.zip", zipOf(hotel));
  await ann.dialog.getByLabel("Your name").fill("Ann");
  await ann.tap(/with no bot partners The automated GM runs it/);
  await ann.inspect("new-table");
  await ann.tap("Make the table");
  await expect(ann.board).toContainText("zqLobbyText");
  await roomOn(ann, "Bar").click();
  await expect(ann.board.locator("img")).toHaveJSProperty("naturalWidth", 1);
  expect(ann.received).not.toContain("zqRoom13");
});
