import { expect, type Person, PHONE, test } from "./people.ts";
import { fitsPhone, SMALL_PHONE } from "./phone.ts";

test.use({ serveArgs: ["--instant-bots"] });

async function choose(person: Person, group: string, choice: string | RegExp) {
  await person.button(choice, person.page.getByRole("group", { name: group }).last()).click();
}

async function buildLeonard(ann: Person) {
  await ann.tap("Make a ghost");
  const { dialog } = ann;
  await dialog.getByLabel("Name", { exact: true }).fill("Leonard");
  for (const [at, name] of ["Anger", "Protectiveness", "Duty", "Guilt"].entries()) {
    await dialog.getByLabel(`Emotion ${at + 1}`, { exact: true }).fill(name);
  }
  const tally = dialog.locator(".gl-tally");
  await expect(tally).toContainText("Points12 of 12Intensity5Vitality4Stimuli0 of 6");
  await ann.tap("More: Rank of Emotion 1");
  await expect(dialog).toContainText("The ranks add up to 13");
  await ann.tap("Less: Rank of Emotion 1");
  await dialog.getByLabel("What must you do?").fill("Find the other driver");
  await expect(tally).toContainText("Drive5");
  await ann.inspect("ghostlight-builder");
  await dialog.getByLabel("Stimulus 1 of Anger").fill("Screeching tyres");
  await dialog.getByLabel("Ego", { exact: true }).fill("A bus that never reaches the depot");
  await ann.tap("Wake in the Id");
  await expect(ann.dialog).toContainText("This ghost is unfinished. Stimuli left to name");
  await ann.tap("Yes, do it");
}

test("a GM and two players have an evening of Ghostlight", async ({ people }) => {
  const { gm, invite } = await people.gm("ghostlight");
  await gm.button("Invite players").waitFor();
  await gm.inspect("ghostlight-empty");
  const ann = await people.player(invite, "Ann", PHONE);
  const bo = await people.player(invite, "Bo");
  await ann.inspect("ghostlight-waking");
  await buildLeonard(ann);
  await bo.tap(/^Tam Okoro/);
  for (const person of [gm, ann, bo]) await person.useRealDice();
  const sheet = ann.page.getByRole("region", { name: "Leonard's sheet" });

  await gm.tap("Set a scene");
  await choose(gm, "Where?", /^The burnt mill/);
  await gm.dialog
    .getByLabel("What is happening?")
    .fill("The driver used to work here. His name is behind the east door.");
  await gm.tap("Set a scene");
  await gm.tap("Screeching tyres");
  await gm.tap("Raise an obstacle");
  await gm.dialog.getByLabel("What must be done?").fill("Force the east door");
  await gm.tap("Raise an obstacle");
  const told = ann.board.locator(".gl-now");
  await fitsPhone(ann, { text: told, choice: ann.button("Face it") }, "ghostlight-gm-obstacle");
  await ann.tap("Face it");
  await expect(ann.dialog).toContainText("Anger 10 +1 stirred, +4 this place");
  await expect(ann.dialog).toContainText("Failure costs 1 Integrity");
  await expect(ann.dialog).toContainText("It works 44%");
  await ann.inspect("ghostlight-roll");
  await ann.tap("Face it");
  await ann.throws([1, 2]);
  await gm.throws([5, 5]);
  await expect(sheet).toContainText("Integrity3 / 4");

  await gm.button("Set Resonance", gm.page.getByRole("region", { name: "Tam Okoro's sheet" })).click();
  await choose(gm, "This place is", "Home 5");
  await gm.tap("Set Resonance");
  await bo.tap("Reach into the World");
  await choose(bo, "To what end?", "Quiet dialogue 7");
  await bo.dialog.getByLabel("What do you say or do?").fill("Unlock the door.");
  await bo.inspect("ghostlight-reach");
  await bo.tap("Reach into the World");
  for (const person of [bo, gm, bo, gm]) await person.throws(person === gm ? [1, 1] : [4, 4]);
  await expect(ann.log).toContainText(/Quiet dialogue: Tam Okoro tries with Regret, and .*Unlock the door/);

  await gm.tap("Bring on a being");
  await choose(gm, "Which?", /^The Stair Hound/);
  await gm.tap("Bring on a being");
  await expect(ann.board).toContainText("How strong, you cannot tell");
  await fitsPhone(ann, { text: told, choice: ann.button("Fight a round") }, "ghostlight-gm-foe");
  await ann.inspect("ghostlight-scene");
  await gm.inspect("ghostlight-gm");
  await ann.tap("Fight a round");
  await choose(bo, "Declare, in secret", /^Defend/);
  await bo.dock.getByText("Advanced").click();
  await bo.dock.getByLabel("How, and why?").fill("Sealed words");
  await bo.dock.locator("[type=submit]").click();
  await gm.dock.locator("[type=submit]").click();
  await expect(ann.dock).toContainText(/% to .*depending on how strong/);
  const foot = { text: ann.dock.locator(".stakes"), choice: ann.button("Confirm") };
  await fitsPhone(ann, foot, "ghostlight-gm-declaration");
  await ann.inspect("ghostlight-declare");
  await ann.answer("Each case");
  await expect(ann.dock).toContainText("If it is middling (5)");
  await Promise.all([bo.saved(), gm.saved()]);
  expect(ann.received).not.toMatch(/Sealed words|"defend"/);
  await ann.dock.locator("[type=submit]").click();
  for (const person of [ann, bo, gm]) await person.throws(person === ann ? [5, 5] : [2, 2]);
  await expect(ann.log).toContainText("Sealed words");
  await expect(bo.log).toContainText("The Stair Hound loses 1 Integrity");
  await ann.tap("Bind it by force");
  await ann.tap("Bind it by force");
  await ann.throws([5, 5]);
  await gm.throws([2, 2]);
  await expect(ann.board).toContainText("bound by force to Leonard");
  await expect(sheet).toContainText("Will3 / 4");

  await gm.tap("Let time pass");
  await choose(gm, "How long?", "A whole day");
  await gm.tap("Let time pass");
  await ann.answer("Save my Will");
  await gm.throws([2, 2]);
  await ann.throws([4, 4]);
  await expect(sheet).toContainText("Integrity4 / 4Will4 / 4");
  await expect(bo.board).toContainText("Night 2");
  await bo.inspect("ghostlight-player");

  expect(bo.received).not.toMatch(/never reaches the depot|Screeching|other driver|"label":"Anger"/);
  expect(bo.received).not.toMatch(/"label":"(Fear|Integrity)"|"name":"Guilt","rank"/);
  await gm.button("Fulfil a Drive", gm.page.getByRole("region", { name: "Leonard's sheet" })).click();
  await gm.tap("Fulfil a Drive");
  await ann.dock.locator("[type=submit]").click();
  await ann.tap("Yes, do it");
  await expect(ann.board).toContainText("About 12 minutes left");
  await ann.inspect("ghostlight-last-minutes");
  await ann.tap("Say goodbye");
  await expect(bo.log).toContainText("Leonard is finished at last");
});

test("the GM makes a being and a place, which stay secret, and names stay text", async ({ people }) => {
  const { gm, invite } = await people.gm("ghostlight", {}, PHONE);
  const ann = await people.player(invite, "Ann");
  await ann.tap("Make a ghost");
  await ann.dialog.getByLabel("Name", { exact: true }).pressSequentially("Łucja ");
  for (const [tab, maker, row] of [
    ["Beings", "Make a being", "Emotion 1"],
    ["Places", "Make a place", "Pathos 1"],
  ] as const) {
    await gm.tap(tab);
    await gm.tap(maker);
    await gm.dialog.getByLabel("Name", { exact: true }).fill("<b>Marker</b>");
    await gm.dialog.getByLabel(row, { exact: true }).fill("Dread");
    await gm.inspect(`ghostlight-${tab}`);
    await gm.tap("Keep it, in secret");
    await expect(gm.board.getByRole("heading", { name: "<b>Marker</b>" })).toBeVisible();
  }
  await gm.tap("Tables");
  await gm.inspect("ghostlight-tables");
  await ann.page.keyboard.type("Nowak");
  await expect(ann.dialog.getByLabel("Name", { exact: true })).toHaveValue("Łucja Nowak");
  await ann.dialog.locator("input[type=file]").setInputFiles("examples/ghostlight/ghost.yaml");
  await expect(ann.dialog.getByLabel("Emotion 1", { exact: true })).toHaveValue("Vigilance");
  await ann.inspect("ghostlight-builder");
  await ann.tap("Wake in the Id");
  await expect(ann.board).toContainText("Name the sailor in the unmarked grave");
  expect(ann.received).not.toContain("Marker");
});

/** Presses Tab until the focus is on what `selector` picks out, then Enter. It gives the number of Tabs. */
async function reachAndPress({ page }: Person, selector: string) {
  let tabs = 0;
  while (!(await page.evaluate((wanted) => document.activeElement?.matches(wanted), selector)) && tabs < 40) {
    await page.keyboard.press("Tab");
    tabs++;
  }
  if (tabs < 40) await page.keyboard.press("Enter");
  return tabs;
}

const LEAF = '.gl-page[data-unread="true"]';

/** What may be on a phone's screen in a story, the topmost first: its name, the words to read, and the thing to press. */
const SCREENS = [
  ["warning", "dialog[open]:has(.danger) p", "dialog[open] .danger"],
  ["roll", "dialog[open] .stakes", "dialog[open] .offer .primary"],
  ["declaration", '.dock:has([aria-label="Declare, in secret"]) .stakes', ".dock .primary"],
  ["effort", ".dock .stakes", ".dock .primary"],
  ["leaf", `${LEAF} .gl-before .gl-told`, `${LEAF} .gl-before .primary`],
  ["choice", ".cue-words .told", ".cue-answers button"],
  ["trapped", ".gl-plight .gl-told", ".gl-plight .primary"],
  ["fight", ".gl-now", '.gl-page .primary:is([data-action="fight"], [data-action="bind"])'],
  ["obstacle", ".story-here > .told", ".gl-obstacle .primary"],
  ["lull", ".gl-now", ".gl-page > .primary"],
  ["ending", ".gl-ending .gl-told", ".gl-ending .primary"],
];

/** Enter sends a form from where the keyboard arrives in it. */
const FORMS = { roll: "dialog[open] .dialog-body", declaration: ".dock", effort: ".dock" };

test("on a small phone the first story shows its words beside its choice, and is played by keyboard", async ({
  people,
  server,
}) => {
  const me = await people.open(server.hostLink, SMALL_PHONE);
  const { page } = me;
  await me.button("Play now", page.getByRole("article", { name: /Ghostlight/ })).click();
  await me.button("Read on").waitFor();
  expect(await me.board.innerText()).not.toMatch(/\b(Id|World|Integrity|Will|Pathos|Ethos|Corpus|Logos)\b/);
  const seen = new Set<string>();
  const tabs: number[] = [];
  while (!seen.has("ending")) {
    const found = await page.waitForFunction(
      (screens) => screens.find(([, ...parts]) => parts.every((one) => document.querySelector(one)?.checkVisibility())),
      SCREENS,
    );
    const [name, text, choice] = await found.jsonValue();
    if (!seen.has(name)) {
      const wanted = { text: page.locator(text).last(), choice: page.locator(choice).first() };
      await fitsPhone(me, { ...wanted, squeezed: name === "declaration" || name === "obstacle" }, `ghostlight-${name}`);
      if (/leaf|fight|ending/.test(name)) await me.inspect(`ghostlight-solo-${name}`);
    }
    seen.add(name);
    const fights = name === "choice" && (await me.button(/^Meet it on the stairs/).isVisible());
    if (fights) await me.tap(/^Meet it on the stairs/);
    else tabs.push(await reachAndPress(me, FORMS[name] ?? choice));
    await me.saved();
  }
  expect([...seen]).toEqual(expect.arrayContaining(["roll", "declaration", "effort", "choice", "fight", "lull"]));
  expect(tabs.toSorted((a, b) => a - b)[tabs.length >> 1], `Tabs: ${tabs}`).toBeLessThanOrEqual(3);
  await expect(me.board).toContainText(/Who were you\?|Other things to do/);
});

test("a split party keeps both scenes, with a cairn in one and a far-off artifact in the other", async ({ people }) => {
  const { gm, invite } = await people.gm("ghostlight");
  const ann = await people.player(invite, "Ann", PHONE);
  const bo = await people.player(invite, "Bo", PHONE);
  await ann.tap(/^Wren/);
  await bo.tap(/^Tam Okoro/);
  const sceneWithout = async (ghost: string, place: RegExp) => {
    await gm.tap("Set a scene");
    await choose(gm, "Where?", place);
    await choose(gm, "Who is there?", ghost);
    await gm.inspect("ghostlight-split");
    await gm.tap("Set a scene");
  };
  const bringOn = async (being: RegExp) => {
    await gm.tap("Bring on a being");
    await choose(gm, "Which?", being);
    await gm.tap("Bring on a being");
  };

  await sceneWithout("Tam Okoro", /^The ring-road/);
  await bringOn(/^The Long Trench/);
  await gm.tap("Raise an obstacle");
  await gm.dialog.getByLabel("What must be done?").fill("Cross the wire");
  await gm.tap("Raise an obstacle");
  await ann.tap("Go inside");
  await expect(bo.board).toContainText("A cairn, with Wren inside");

  await sceneWithout("Wren", /^The harbour steps/);
  await expect(ann.board).toContainText("Yours, “The ring-road underpass”, waits as you left it.");
  await ann.inspect("ghostlight-elsewhere");
  await bringOn(/^The Unsent/);
  await bo.tap("Offer");
  await bo.tap("Offer");
  await gm.dock.locator("[type=submit]").click();
  await bo.tap("Make it an artifact");
  await choose(bo, "With which Emotion?", /^Love/);
  await bo.dialog.getByText("Advanced").click();
  const circumstances = bo.dialog.getByLabel("Circumstances", { exact: true });
  await circumstances.fill("30");
  await bo.dialog.getByText("Advanced").click();
  await bo.tap("Make it an artifact");
  await expect(circumstances).toBeFocused();
  await circumstances.fill("12");
  await expect(bo.dialog).toContainText("It works 100%");
  await bo.inspect("ghostlight-circumstances");
  await bo.tap("Make it an artifact");
  await bo.tap("Yes, do it");
  await bo.tap("Command it");
  await bo.dialog.getByLabel("Your command").fill("Find my brother");
  await bo.dialog.getByLabel("How many metres from you does it end up?", { exact: true }).fill("30000");
  await bo.tap("Command it");
  await bo.tap("Yes, do it");
  await bo.tap("Go and get it");
  await expect(bo.board).toContainText("Still to go29,900 m");
  await bo.inspect("ghostlight-artifact");
  await gm.inspect("ghostlight-cut");

  await gm.tap(/^Cut to Wren/);
  await ann.tap("Face it");
  await expect(ann.dialog).toContainText("Fear 8 +5 this place");
  await ann.tap("Close");
  await ann.inspect("ghostlight-cairn");

  await bo.tap("More");
  await bo.tap(/^Print/);
  await expect(bo.dialog.locator(".paper").first()).toContainText(/Intensity3.*ChimerasThe Unsent \(an artifact\)/);
});
