import { expect, LAPTOP, type Person, PHONE, test } from "./people.ts";

const times = async (person: Person, words: RegExp) => (await person.log.textContent())?.match(words)?.length ?? 0;

async function draw(person: Person, room: string, ...boxes: string[]) {
  await person.tap(room);
  for (const box of boxes) await person.dialog.locator(`[data-box="${box}"]`).click();
}

for (const [screen, viewport, apart] of [
  ["phone", PHONE, 120],
  ["laptop", LAPTOP, 250],
] as const) {
  test(`on a slow ${screen}, two taps ${apart} ms apart make one move and one charge`, async ({ people }) => {
    const { gm, invite } = await people.gm("new-busters", {}, viewport);
    const ann = await people.player(invite, "Ann", viewport);
    await Promise.all([gm.useNetwork(), ann.useNetwork()]);
    const twice = (person: Person, name: string | RegExp, within = person.board) =>
      person.doubleTap(person.button(name, within), apart);

    await ann.tap("Build a buster");
    await ann.dialog.getByLabel("Name").fill("Ada");
    await ann.tap("Review");
    await twice(ann, "Sign on", ann.dialog);
    await expect(ann.log).toContainText("Ada's Power");
    await ann.tap("Crew");
    await ann.tap("Go shopping");
    await twice(ann, "Buy for $1,500", ann.dialog);
    await expect(ann.board).toContainText("$23,500");
    await ann.tap("Firehouse");
    await ann.tap("Redraw the plan");
    await draw(ann, "Storage", "G1");
    await twice(ann, "Build it", ann.dialog);
    await expect(ann.dialog).toContainText("Ada will pay $250 out of their own $23,500");
    await twice(ann, "Yes, do it", ann.dialog);
    await ann.tap("Job");
    await twice(gm, "Draw a case");
    await ann.board.locator(".nb-step").waitFor();
    if (screen === "phone") await ann.tap("Other things to try");
    await twice(ann, /^Search the room/);
    await ann.doubleTap(ann.board.locator('.map-name[aria-disabled="false"]').first(), apart);
    await gm.tap("Close the job");
    await twice(gm, "Close the job", gm.dialog);
    await expect(gm.log).toContainText("Ledger: Fee for");

    const once = [
      /joins the franchise/g,
      /Ada's Power/g,
      /Ada buys/g,
      /Ada pays in/g,
      /Ada searches/g,
      /Ada makes for/g,
    ];
    for (const words of [...once, /Ledger: Fee for/g]) expect(await times(gm, words), String(words)).toBe(1);
    await expect(ann.page.getByRole("alert")).toHaveCount(0);
  });
}

test("two players draw the firehouse at once, and then start one fight together", async ({ people }) => {
  const { gm, invite } = await people.gm("new-busters");
  const ann = await people.player(invite, "Ann", PHONE);
  const bo = await people.player(invite, "Bo");
  await ann.tap(/^Marisol Vega/);
  await bo.tap(/^Wendell Cho/);
  await Promise.all(
    [ann, bo].map(async (person) => {
      await person.useNetwork();
      await person.tap("Firehouse");
      await person.tap("Redraw the plan");
    }),
  );
  await draw(ann, "Storage", "G1");
  await draw(bo, "Library", "A1", "A2");
  await bo.tap("Build it");
  await bo.tap("Yes, do it");
  await expect(ann.dialog.locator('[data-box="A1"]')).toHaveAccessibleName("A1: Library 1");
  await ann.dialog.locator('[data-box="G2"]').click();
  await expect(ann.dialog.locator('[data-box="G2"]')).toHaveAccessibleName("G2: Storage");
  await expect(ann.dialog).toContainText("To pay: $500From your own cash: $500");
  await ann.inspect("nb-two-plans");

  await bo.tap("Redraw the plan");
  await draw(bo, "Office", "F6");
  for (const person of [ann, bo]) await person.tap("Build it");
  await Promise.all([ann, bo].map((person) => person.tap("Yes, do it")));
  await expect(bo.board).toContainText("22 boxes");
  await expect(bo.board).toContainText(/Marisol Vega pays in \$500/);

  await gm.tap("Open a job of your own");
  await gm.dialog.getByLabel("Title").fill("A job");
  await gm.tap("Open a job of your own");
  await gm.tap("Ghosts");
  await gm.tap(/^Ambrose Finch/);
  await gm.tap("Add a ghost");
  await gm.tap("Manifest");
  for (const person of [ann, bo]) await person.tap("Job");
  await ann.tap("Other things to try");
  for (const person of [ann, bo]) await person.button(/^Start the fight/).click({ trial: true });
  await Promise.all([ann, bo].map((person) => person.tap(/^Start the fight/)));
  await expect(gm.log).toContainText("Who goes first");
  expect(await times(gm, /The fight begins/g)).toBe(1);
});

test("a room that is built while another player's warning is open stays built", async ({ people }) => {
  const { invite } = await people.gm("new-busters");
  const ann = await people.player(invite, "Ann");
  const bo = await people.player(invite, "Bo");
  await ann.tap(/^Marisol Vega/);
  await bo.tap(/^Wendell Cho/);
  for (const [person, box] of [
    [ann, "G1"],
    [bo, "A1"],
  ] as const) {
    await person.tap("Firehouse");
    await person.tap("Redraw the plan");
    await draw(person, "Storage", box);
    await person.tap("Build it");
  }
  await bo.tap("Yes, do it");
  await expect(ann.log).toContainText("is ready: 18 boxes");
  await ann.tap("Yes, do it");
  await expect(bo.board).toContainText("19 boxes");
});

test("a draft left across play is announced and loses nothing, and typed work can be brought back", async ({
  people,
}) => {
  const { gm, invite } = await people.gm("new-busters");
  const ann = await people.player(invite, "Ann", PHONE);
  await ann.useNetwork();
  await ann.tap("Build a buster");
  await ann.dialog.getByLabel("Name").fill("Ada");
  await ann.dialog.getByText("Start from somebody else").click();
  await ann.tap("Gus Halloran");
  await ann.tap("Bring it back");
  await expect(ann.dialog.getByLabel("Name")).toHaveValue("Ada");
  await ann.tap("Gus Halloran");
  await ann.tap("Review");
  await ann.tap("Sign on");

  await ann.tap("Crew");
  await ann.tap("Revise the sheet");
  await ann.tap("Story");
  await ann.dialog.getByLabel("Nature").fill("Gruff");
  await ann.tap("Remove goal 2");
  await ann.tap("Bring it back");
  await ann.tap("Close");
  await ann.tap("Go shopping");
  await ann.tap("Buy for $1,500");
  await gm.tap("Crew");
  await gm.tap("Award experience");
  await gm.dialog.getByLabel("It is completed").check();
  await gm.tap("Award experience");
  await ann.page.reload();
  await ann.tap("Crew");
  await ann.tap("Revise the sheet");
  await expect(ann.dialog).toContainText("your unsaved draft from before");
  await ann.inspect("nb-old-draft");
  await ann.tap("Save changes");
  await expect(ann.board).toContainText(/Laptop.*daughter.*Nature Gruff/);
  await expect(ann.board).not.toContainText("Canal Street");

  await gm.tap("Ghosts");
  await gm.tap("Make a ghost");
  await gm.dialog.getByLabel("Who it is (secret)").fill("Mr. Marker");
  await gm.tap("Start afresh");
  await gm.page.reload();
  await gm.tap("Ghosts");
  await gm.tap("Make a ghost");
  await gm.tap("Bring it back");
  await gm.tap("Attributes");
  await gm.dialog.getByLabel("Body", { exact: true }).fill("9");
  await gm.tap("Add it");
  await expect(gm.dialog).toContainText("1 to 6");
  await gm.dialog.getByLabel("Body", { exact: true }).fill("4");
  await gm.tap("Add it");
  await expect(gm.board.locator(".nb-classified")).toContainText("Mr. Marker");
  await gm.tap("Make a ghost");
  await expect(gm.dialog.getByLabel("Who it is (secret)")).toHaveValue("");
});
