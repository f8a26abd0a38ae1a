import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { loadGame, simulate } from "../../dist/index.mjs";
import { casesOf } from "../support/depth.ts";
import { expect, LAPTOP, type Person, PHONE, test } from "./people.ts";

const tenths = (share) => `${(share * 100).toFixed(1)}%`;

async function saved(person: Person, button: string) {
  const saving = person.page.waitForEvent("download");
  await person.tap(button);
  return (await saving).path();
}

function replayed(game: string, path: string, ...more: string[]) {
  const args = ["dist/seance.js", "simulate", game, "--scenario", path, "--json", ...more];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" }));
}

test("the lab plays, sweeps, compares and tunes, and agrees with the library", async ({ people, server }) => {
  const me = await people.open(server.url);
  const { page } = me;
  await page.getByRole("link", { name: "Lab" }).click();
  await me.tap("1,000");
  await page.getByRole("region", { name: "The question" }).getByText("Advanced").click();
  await page.getByLabel("Seed").fill("5");
  await me.tap("Run");
  const { wins } = await simulate("sad-place", { runs: 1000, seed: 5 });
  await expect(page.getByRole("list", { name: "Outcomes" })).toContainText(tenths(wins.share));
  await page.getByText("Read one game").click();
  await expect(page.locator(".lab-sample")).toContainText(/The ghosts pass on|The exorcist comes/);
  await me.inspect("lab-play");

  await me.tap("Sweep");
  await me.tap("Run");
  await expect(page.getByRole("row")).toHaveCount(7);
  await me.inspect("lab-sweep");
  expect(readFileSync(await saved(me, "Save as CSV"), "utf8").split("\r\n")).toHaveLength(7);

  await page.setViewportSize(PHONE);
  await me.tap("Compare");
  await me.tap("Check for an ending");
  await me.tap("Run");
  await expect(
    page.getByText("With “Check for an ending: After each pick”, the chance of winning falls"),
  ).toBeVisible();
  await me.inspect("lab-compare");

  await me.tap("Tune");
  await me.tap("Run");
  await expect(page.getByText("Nearest to 70%: set “Starting Fear” to 2")).toBeVisible();
  await me.inspect("lab-tune");
});

test("a long job takes every core and can be cancelled, and a scenario file opens", async ({ people, server }) => {
  const me = await people.open(`${server.url}lab/sad-place`, PHONE);
  const { page } = me;
  const open = (text) =>
    page.locator("[type=file]").setInputFiles({ name: "a.yaml", mimeType: "", buffer: Buffer.from(text) });
  const scenario = readFileSync("examples/sad-place/scenario.yaml", "utf8");
  await open(scenario.replace("gm:", "gn:"));
  await expect(page.getByRole("alert")).toContainText('There is no key "gn"');
  await open(scenario);
  await expect(page.getByText("With Ida, Rolf and Minna.")).toBeVisible();
  await expect(me.button(/^Cunning/)).toHaveAttribute("aria-pressed", "true");
  await me.inspect("lab-scenario");

  await me.tap("1,000,000");
  await me.tap("Run");
  await expect(page.getByText(/of 1,000,000 games/)).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(await page.evaluate(() => navigator.hardwareConcurrency));
  await me.tap("Cancel");
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(page.getByText("Nothing has been played yet.")).toBeVisible();
});

test("a GM prepares with the generators, and asks how dangerous it is", async ({ people }) => {
  const { gm, invite } = await people.gm("sad-place", {}, PHONE);
  const ann = await people.player(invite, "Ann");
  await gm.tap("More");
  await gm.tap(/^Ideas/);
  await gm.tap("A household");
  await gm.inspect("ideas");
  const [name] = (await gm.dialog.getByRole("status").innerText()).split(",");
  await gm.tap("Use it");
  await expect(ann.board).toContainText(name);

  await gm.tap("More");
  await gm.tap(/^How dangerous/);
  await expect(gm.dialog).toContainText(/the players (win|won|lost)/);
  await gm.tap("50%");
  await expect(gm.dialog).toContainText(/50%[:.,].* “Starting Fear” (to|at) \d/);
  await gm.inspect("danger");
  const { wins, foes } = replayed("sad-place", await saved(gm, "Save as a scenario"));
  await expect(gm.dialog.getByRole("listitem").first()).toContainText(tenths(wins.share));
  expect(foes).toContain(name);
});

test("workers that answer twice change no figure of the lab or the odds page", async ({ people, server }) => {
  const me = await people.open(`${server.url}lab/sad-place`);
  const { page } = me;
  let doubled = 0;
  await page.context().route(/assets\/worker-[\w-]{8}\.js$/, async (route) => {
    const response = await route.fetch();
    const twice = "\n;{const post = postMessage; self.postMessage = (m) => { post(m); setTimeout(post, 5, m); };}";
    doubled++;
    await route.fulfill({ contentType: "text/javascript", body: (await response.text()) + twice });
  });
  await me.tap("Sweep");
  await me.tap("1,000");
  await page.getByRole("region", { name: "The question" }).getByText("Advanced").click();
  await page.getByLabel("Seed").fill("5");
  await me.tap("Run");
  const { sweep } = await simulate("sad-place", { runs: 1000, seed: 5, sweep: { key: "fear" } });
  await expect(page.locator(".lab-trials b")).toHaveText(sweep.trials.map(({ wins }) => tenths(wins.share)));
  await expect(page.getByText("1,000 games, seed 5")).toBeVisible();

  const inLab = doubled;
  await page.goto(`${server.url}odds?roll=d2`);
  for (const sides of [4, 6, 8, 10]) {
    await page.getByLabel("Dice", { exact: true }).fill(`d${sides}`);
    await expect(page.locator(".odds-target li")).toContainText(`d${sides} mean ${(sides + 1) / 2},`);
  }
  expect([inLab > 0, doubled > inLab]).toEqual([true, true]);
});

test("a result says what was played, and when the form has moved on", async ({ people, server }) => {
  const me = await people.open(`${server.url}lab/new-busters`, PHONE);
  const { page } = me;
  const results = page.locator(".lab-results");
  const earlier = results.getByText("These results are for earlier settings.");
  await page.locator("[type=file]").setInputFiles("examples/new-busters/ghost.yaml");
  await expect(me.button(/^Horace Bell/)).toHaveAttribute("aria-pressed", "true");
  await me.tap("1,000");
  await me.tap("Run");
  await expect(results).toContainText("Tobias Okafor against Horace Bell.");
  await expect(earlier).toBeHidden();

  await me.tap("More: Busters");
  await expect(earlier).toBeVisible();
  await expect(results).toContainText("Busters: 3.");
  await earlier.scrollIntoViewIfNeeded();
  await me.inspect("lab-earlier");
  await me.tap("1,000,000");
  await me.tap("Run");
  await me.tap("Cancel");
  await expect(earlier).toBeVisible();
  await me.tap("1,000");
  await me.tap("Less: Busters");
  await expect(earlier).toBeHidden();

  await page.getByLabel("Its Power", { exact: true }).pressSequentially("99");
  await me.tap("Run");
  await expect(page.getByText("A number is out of its range")).toBeVisible();
  await expect(earlier).toBeVisible();
  await me.tap("Reset");
  await expect(page.getByLabel("Its Power", { exact: true })).toHaveValue("10");
});

/** How a party and two foes come to be at a table of each game. */
const TABLES = {
  "new-busters": {
    foes: ["The Porch Light", "Vhorlath of the Ninth Stair"],
    take: (name) => ["ready-made", { name }],
    add: (sheet) => ["add-ghost", { sheet, room: "nowhere" }],
  },
  kitbash: {
    foes: ["The Draught", "Ummarath, Who Is Owed"],
    take: (name) => ["hire", { name }],
    add: (sheet) => ["add-ghost", { sheet, appears: false }],
  },
  ghostlight: {
    foes: ["Penny Moth", "The Stair Hound"],
    take: (ghost) => ["take-ghost", { ghost }],
    add: (sheet) => ["add-being", { sheet }],
  },
};

async function askDanger({ people, server }, id: keyof typeof TABLES, screen) {
  const { foes, take, add } = TABLES[id];
  const [party, opposition] = (await loadGame(id)).sheets.map((kind) => kind.examples());
  const { gm, table } = await people.gm(id, {}, screen);
  for (const { name } of party.slice(0, 3)) await (await server.sit(table, name)).act(...take(name));
  const hand = await server.connect(table, table.keys);
  for (const foe of foes) await hand.act(...add(opposition.find(({ name }) => name === foe)));
  server.hangUp();
  await gm.tap("More");
  await gm.tap(/^How dangerous/);
  return { gm: gm as Person, foes, verdict: gm.dialog.getByRole("region", { name: "The verdict" }) };
}

for (const id of casesOf(Object.keys(TABLES), ["ghostlight", "new-busters"])) {
  test(`in ${id}, a verdict names its foe and seed, and its scenario gives the same report`, async ({
    people,
    server,
  }) => {
    test.slow();
    const { gm, foes, verdict } = await askDanger({ people, server }, id, LAPTOP);
    await gm.tap(foes[1]);
    await expect(verdict).toContainText(`against ${foes[1]}.`, { timeout: 60_000 });
    await expect(verdict).toContainText("2,000 games from seed 1");
    await expect(verdict).toContainText("that they have now");
    await gm.inspect(`danger-${id}`);

    const path = await saved(gm, "Save as a scenario");
    const report = replayed(id, path, "--chance", "70");
    expect(report).toMatchObject({ name: foes[1], foes: [foes[1]], seed: 1, runs: 2000 });
    const shares = report.outcomes.filter(({ count }) => count > 0).map(({ share }) => tenths(share));
    await expect(verdict.locator("li b")).toHaveText(shares);
    await expect(verdict).toContainText(`${report.length.mean.toFixed(1)} ${report.length.unit} on average`);
    await expect(gm.dialog.getByRole("status")).toContainText(new RegExp(`” (to|at) ${report.suggestion.value}\\b`));

    const me = await people.open(`${server.url}lab/${id}`);
    await me.page.locator("[type=file]").setInputFiles(path);
    await expect(me.button("2,000")).toHaveAttribute("aria-pressed", "true");
    await me.tap("Run");
    for (const share of shares)
      await expect(me.page.getByRole("list", { name: "Outcomes" })).toContainText(share, { timeout: 60_000 });
    await me.inspect(`lab-saved-${id}`);
  });
}

test("a verdict never stands under another foe's name, and What if changes what is played", async ({
  people,
  server,
}) => {
  test.slow();
  const { gm, foes, verdict } = await askDanger({ people, server }, "new-busters", PHONE);
  const { dialog, page } = gm;
  const slowly = { timeout: 60_000 };
  await expect(verdict).toContainText(`against ${foes[0]}.`, slowly);
  await expect(dialog.getByRole("status")).toContainText("Change something else.");
  await gm.inspect("danger-walkover");

  // With its worker held back, a study is sure to be still running at the Cancel.
  await page.context().route(/assets\/worker-/, () => {});
  await gm.tap(foes[1]);
  await gm.tap("Cancel");
  await expect(dialog).toContainText("Cancelled.");
  await expect(dialog).not.toContainText(/the players (win|won|lost)/);
  await expect(gm.button("Save as a scenario", dialog)).toBeDisabled();
  await gm.inspect("danger-cancelled");
  await page.context().unrouteAll({ behavior: "ignoreErrors" });
  await gm.tap("Play the games");
  await expect(verdict).toContainText(`against ${foes[1]}.`, slowly);

  await dialog.getByText("What if…").click();
  await gm.tap(/^Duchess/);
  await gm.tap("Less: Busters");
  await expect(verdict).toContainText("Marisol Vega and Nadia Thorne against Duchess.", slowly);
  await expect(verdict).toContainText("Not as at the table. Ghost: Duchess (VI). Its Power: 14. Busters: 2.");
  await expect(gm.button(foes[1], dialog)).toHaveAttribute("aria-pressed", "false");
  const { wins } = await simulate("new-busters", { keys: { ghost: "duchess", busters: 2 }, runs: 2000, seed: 1 });
  await expect(verdict).toContainText(tenths(wins.share));
  await expect(dialog.getByText(`The players win ${Math.round(wins.share * 100)}%.`)).toBeInViewport();
  await gm.inspect("danger-what-if");

  await dialog.getByLabel("Its Power", { exact: true }).fill("99");
  await expect(dialog).toContainText("A number is out of its range");
  await expect(verdict).toBeHidden();
  await gm.tap("Back to the table as it is");
  await expect(verdict).toContainText(`against ${foes[1]}.`, slowly);
  await expect(dialog.getByLabel("Its Power", { exact: true })).toHaveValue("22");
});

for (const screen of [PHONE, LAPTOP]) {
  test(`the odds page answers for the number that is typed, at ${screen.width} px`, async ({ people, server }) => {
    const me = await people.open(`${server.url}odds?roll=3d6`, screen);
    const { page } = me;
    const chance = page.locator(".odds-target li > b");
    for (const [measure, total, expected] of [
      ["Exactly", "18", "0.46%"],
      ["Exactly", "2", "0.00%"],
      ["Exactly", "2.5", "–"],
      ["At least", "20", "0.00%"],
      ["At least", "-4", "100.00%"],
      ["At most", "2", "0.00%"],
      ["At most", "20", "100.00%"],
      ["Exactly", "20", "0.00%"],
    ]) {
      await me.tap(measure);
      await page.getByLabel("Total", { exact: true }).fill(total);
      await expect(chance).toHaveText(expected);
    }
    await page.getByLabel("Total", { exact: true }).blur();
    await expect(page.getByLabel("Total", { exact: true })).toHaveValue("20");
    await me.inspect("odds-beyond");

    const roll = page.getByRole("region", { name: "Roll A" });
    await page.goto(`${server.url}odds?${new URLSearchParams({ check: 'kitbash test {"dice":999}' })}`);
    await expect(roll.getByRole("status")).toContainText("it must be a whole number");
    await expect(page.getByRole("table")).toBeHidden();
    await roll.getByRole("spinbutton").first().fill("9");
    await expect(page.getByRole("table")).toContainText("dice 9");
    await roll.getByRole("spinbutton").first().pressSequentially("99");
    await expect(roll.getByRole("status")).toContainText("A number is out of its range");
    await expect(page.getByRole("table")).toBeHidden();
    await me.inspect("odds-mistyped");
  });
}

test("the odds page never shows one roll's figures under another's name", async ({ people, server }) => {
  const { page } = await people.open(`${server.url}odds?roll=3d6`);
  const dice = page.getByLabel("Dice", { exact: true });
  await expect(page.getByText("mean 10.5")).toBeVisible();
  await dice.fill("");
  await expect(page.getByRole("table")).toBeHidden();
  await dice.fill("10d1000!>=483");
  await expect(page.getByText("Working it out…")).toBeVisible();
  expect(await page.getByText("mean 10.5").count()).toBe(0);
});
