import { expect, insecure, type Person, PHONE, test } from "./people.ts";

const name = (person: Person) => person.page.getByRole("banner");
const row = (person: Person, who: string) => person.dialog.getByRole("listitem").filter({ hasText: who });

/** Ann, on a laptop, has whispered and has a private note with a picture. */
async function evening(people) {
  const { gm, table, invite } = await people.gm("sad-place");
  const ann = await people.player(insecure(invite), "Ann");
  await ann.say("marmalade", "Morgan");
  await ann.openPanel("Desk");
  await ann.tap("New note");
  await ann.dialog.getByLabel("Title").fill("My diary");
  await ann.dialog.getByLabel("Words").fill("quince");
  await ann.tap("Save");
  await ann.choose("Add a picture", "me.png", await ann.page.screenshot(), "image/png");
  await ann.dialog.getByRole("img", { name: "My diary" }).waitFor();
  await ann.tap("Close");
  const words = await ann.page.locator(".recovery-words").innerText();
  return { gm, table, invite, ann, words };
}

async function hasAnnsThings(person: Person, has: boolean) {
  await expect(name(person)).toContainText("Ann");
  await expect(person.log.getByText("marmalade")).toHaveCount(Number(has));
  await person.openPanel("Desk");
  await person.button("New note").waitFor();
  await expect(person.button(/^My diary/)).toHaveCount(Number(has));
  await person.tap("Close");
}

test("with storage cleared a player is back by the cookie, and with that gone too by their words", async ({
  people,
}) => {
  const { ann, words, invite } = await evening(people);
  await ann.page.setViewportSize(PHONE);
  await ann.inspect("words-shown");
  await ann.tap("I have written them down");
  await ann.page.evaluate(() => localStorage.clear());
  await ann.page.reload();
  await hasAnnsThings(ann, true);

  await ann.tap(/^Seats/);
  await ann.tap("Show my recovery words");
  await expect(ann.dialog.locator(".recovery-words")).toHaveText(words);
  await ann.button("Forget me on this device").scrollIntoViewIfNeeded();
  await ann.inspect("coming-back");
  await ann.tap("Forget me on this device");
  await ann.tap("Forget me on this device");
  await ann.page.getByText("Is anybody there?").waitFor();
  expect(await ann.page.context().cookies()).toEqual([]);
  await ann.page.goto(insecure(invite));
  await ann.page.getByLabel("Your name").fill("ann");
  await ann.tap("Join as a ghost");
  await expect(ann.page.getByRole("alert")).toContainText("Somebody here is called Ann already");
  await ann.page.getByLabel("Your four recovery words").fill(words.toUpperCase());
  await ann.page.getByRole("button", { name: "Knock as Ann" }).scrollIntoViewIfNeeded();
  await ann.inspect("here-before");
  await ann.tap("That is me");
  await hasAnnsThings(ann, true);
});

test("at a new address an old link brings a player back whole, and a knock gives only the seat", async ({ people }) => {
  const { gm, ann, words, invite } = await evening(people);
  await ann.tap(/^Seats/);
  await ann.tap("Link for another device");
  const link = await ann.dialog.getByLabel("Ann's personal link").inputValue();
  await ann.page.goto(invite);
  await ann.page.getByText("I was here before").click();
  await ann.page.getByLabel("Your four recovery words").fill(link);
  await ann.tap("That is me");
  await hasAnnsThings(ann, true);

  const phone = await people.open(invite, PHONE);
  await phone.page.getByText("I was here before").click();
  await phone.tap("Knock as Ann");
  await phone.page.getByText("You have knocked as Ann.").waitFor();
  await phone.page.reload();
  await phone.page.getByText("You have knocked as Ann.").waitFor();
  await phone.inspect("knocking");
  await gm.tap("Rules");
  await expect(gm.dialog).toContainText("Ann is at the table now, and would lose it.");
  await gm.inspect("knocked");
  await gm.tap("Let them in");
  await hasAnnsThings(phone, false);
  await expect(gm.log).toContainText("Ann knocks, and Morgan lets them in.");

  await phone.tap(/^Seats/);
  await phone.dialog.getByText("Bring back my earlier notes").click();
  await phone.dialog.getByLabel("Your four recovery words").last().fill(words);
  await phone.dialog.getByRole("button", { name: "That is me" }).click();
  await phone.tap("I was Ann: bring them back");
  await phone.tap("Close");
  await hasAnnsThings(phone, true);
});

test("a reissued seat is closed to the GM who opens its link, and whole again for its own player", async ({
  people,
}) => {
  const { gm, ann } = await evening(people);
  const reissued = async () => {
    await gm.tap(/^Seats/);
    await gm.button("Reissue", row(gm, "Ann")).click();
    await gm.tap("Reissue");
    const link = await gm.dialog.getByLabel("The link to Ann's seat").inputValue();
    await gm.tap("Close");
    return link;
  };
  const first = await reissued();
  const nosy = await people.open(first);
  await hasAnnsThings(nosy, false);
  expect(nosy.received).not.toMatch(/marmalade|diary/);
  const late = await people.open(first);
  await expect(late.page.locator("main")).toContainText("That link has been used");
  await ann.page.goto(insecure(await reissued()));
  await hasAnnsThings(ann, true);
});

test("a join and a sign-out whose answers are lost cost nothing, and drafts follow a player who reclaims", async ({
  people,
}) => {
  const { gm, ann } = await evening(people);
  const losing = async (route: string, tap: () => Promise<void>) => {
    const lost = ann.page.waitForEvent("requestfailed", (request) => request.url().endsWith(route));
    await ann.page.route(
      `**/${route}`,
      async (one) => {
        const url = one.request().url().replace("seance.test", "127.0.0.1");
        await one.fetch({ url, headers: { ...one.request().headers(), origin: new URL(url).origin } });
        await one.abort();
      },
      { times: 1 },
    );
    await tap();
    await lost;
    await ann.page.reload();
  };
  const handOn = async () => {
    await gm.button("Hand on", row(gm, "Ann")).click();
    await gm.tap("Open the seat");
    await ann.button("Take Ann's seat").waitFor();
  };
  await gm.tap(/^Seats/);
  await handOn();
  await losing("join", () => ann.tap("Take Ann's seat"));
  await hasAnnsThings(ann, true);
  await ann.tap(/^Seats/);
  await ann.tap("Sign out everywhere else");
  await losing("keys", () => ann.tap("Sign out everywhere else"));
  await hasAnnsThings(ann, true);

  const box = ann.page.getByLabel("Message", { exact: true });
  await box.fill("Half a thought");
  await handOn();
  await ann.page.getByLabel("Your name").fill("Annie");
  await ann.tap("Take Ann's seat");
  await ann.tap(/^Seats/);
  await expect(box).toHaveValue("");
  await ann.dialog.getByText("Bring back my earlier notes").click();
  await ann.tap("I was Ann: bring them back");
  await expect(box).toHaveValue("Half a thought");
});

test("each window stays who it was, and asks before a lost seat or a void link makes it somebody else", async ({
  people,
}) => {
  const { gm } = await people.gm("sad-place");
  const tv = await people.secondWindow(gm);
  await tv.tap(/^Seats/);
  await tv.dialog.getByText("Add somebody on this screen").click();
  await tv.dialog.getByLabel("Name", { exact: true }).fill("Telly");
  await tv.tap("Just watch");
  await expect(name(tv)).toContainText("Telly");
  for (const [window, who] of [
    [gm, "Morgan"],
    [tv, "Telly"],
  ] as const) {
    await window.page.reload();
    await expect(name(window)).toContainText(who);
  }
  await gm.tap(/^Seats/);
  await gm.button("Link for another device", row(gm, "Telly")).click();
  const link = await gm.dialog.getByLabel("Telly's personal link").inputValue();
  await gm.button("Remove", row(gm, "Telly")).click();
  await gm.tap("Remove the seat");
  await tv.button("Continue as Morgan").waitFor();
  await tv.page.reload();
  await expect(tv.page.locator("main")).toContainText("This window no longer has the place that it had.");
  await tv.page.goto(link);
  await expect(tv.page.locator("main")).toContainText("That link no longer opens a seat.");
  await tv.page.setViewportSize(PHONE);
  await tv.inspect("who-is-here");
  await tv.tap("Continue as Morgan");
  await tv.board.waitFor();
});

test("a half-typed whisper follows neither its seat nor its screen to another person", async ({ people, server }) => {
  const { gm, table, invite } = await people.gm("sad-place");
  const ann = await server.sit(table, "Ann");
  await ann.send({ type: "chat", text: "Good evening" });
  const bo = await people.player(invite, "Bo");
  await bo.page.getByLabel("To", { exact: true }).selectOption({ label: "Ann" });
  await bo.page.getByLabel("Message").fill("for Ann alone");
  await gm.tap(/^Seats/);
  await gm.button("Hand on", row(gm, "Ann")).click();
  await gm.tap("Open the seat");
  const dee = await people.open(invite);
  await dee.page.getByLabel("Your name").fill("Dee");
  await dee.tap("Take Ann's seat");
  await expect(dee.log).toContainText("Ann Good evening");
  await bo.tap("Send");
  await expect(bo.page.getByRole("alert")).toContainText("no longer in that seat");
  await expect(bo.page.getByLabel("Message")).toHaveValue("for Ann alone");
  expect(dee.received).not.toContain("for Ann alone");

  await dee.tap(/^Seats/);
  await dee.tap("Link for another device");
  await bo.page.goto(await dee.dialog.getByLabel("Dee's personal link").inputValue());
  await expect(name(bo)).toContainText("Dee");
  await expect(bo.page.getByLabel("Message")).toHaveValue("");
  await bo.tap(/^Seats/);
  await bo.tap("Switch to Bo");
  await expect(bo.page.getByLabel("Message")).toHaveValue("for Ann alone");
});

test("a person carries their own notes into a copy, whose six open seats fit a phone", async ({ people, server }) => {
  const { ann, table } = await evening(people);
  for (const player of ["Bo", "Bartholomew Featherstonehaugh", "Cy", "Di"]) await server.join(table, player);
  await ann.openPanel("Desk");
  await ann.inspect("desk-own");
  const own = await ann.download("Save mine as a file");
  const file = await (await server.request(`api/tables/${table.id}/export`, [server.hostKey], {})).text();
  expect(file).not.toMatch(/marmalade|diary|quince/);
  const copy = await server.json("api/import", [server.hostKey], file);
  const owner = await people.open(`${server.url}t/${copy.table}#key=${copy.keys}`, PHONE);
  await owner.tap("Take a seat");
  await expect(owner.dialog.getByLabel("Name", { exact: true })).toBeInViewport();
  await owner.inspect("take-a-seat");

  const phone = await people.open(await owner.dialog.getByLabel("Invite link").inputValue(), PHONE);
  await phone.button("Take Di's seat").waitFor();
  await phone.inspect("door-six");
  const clipped = (buttons) => buttons.filter((button) => button.scrollWidth > button.clientWidth).length;
  expect(await phone.page.getByRole("button").evaluateAll(clipped)).toBe(0);
  await phone.page.getByLabel("Your name").fill("Ann");
  await phone.page.keyboard.press("Enter");
  await phone.openPanel("Desk");
  for (const told of ["Added 2 private notes.", "You have all of that here already."]) {
    await phone.choose("Load mine from a file", own.name, own.bytes);
    await expect(phone.dialog).toContainText(told);
  }
  await phone.choose("Load mine from a file", "a.seance", Buffer.from(file));
  await expect(phone.dialog.getByRole("alert")).toContainText("not a file of somebody's own notes");
  await phone.tap(/^Earlier whispers/);
  await expect(phone.dialog).toContainText("Ann, whispering to Morgan: marmalade");
  await phone.tap("All notes");
  await phone.tap(/^My diary/);
  await expect(phone.dialog.getByRole("img", { name: "My diary" })).toBeVisible();
  await expect(owner.dialog.getByRole("listitem")).toHaveCount(6);
});

test("a renewed invite does not lock the host out, and an open page returns to a restored table", async ({
  people,
  server,
}) => {
  const table = await server.makeTable("sad-place");
  await (await server.connect(table, table.keys)).send({ type: "renewInvite" });
  const host = await people.open(server.hostLink);
  await host.page.goto(`${server.url}t/${table.id}#invite=${table.invite}`);
  await expect(host.page.getByText("You own this table")).toBeVisible();
  await server.json(`api/tables/${table.id}/delete`, table.keys, {});
  await expect(host.page.locator("h1")).toHaveText("This table is gone");
  await server.json(`api/tables/${table.id}/restore`, table.keys, {});
  await expect(host.log).toContainText("The table is restored.");
});
