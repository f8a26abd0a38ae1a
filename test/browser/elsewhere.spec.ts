import { SharedServer } from "../support/tunnel.ts";
import { test as base, expect, type Person, PHONE } from "./people.ts";

const test = base.extend({
  server: [
    async ({ serveArgs }, use) => {
      const server = await SharedServer.start(...serveArgs);
      await use(server);
      await server.remove();
    },
    { scope: "worker" },
  ],
  launchOptions: [
    async ({ launchOptions, server }, use) => {
      const edge = `--host-resolver-rules=MAP *.trycloudflare.com 127.0.0.1:${server.edgePort}`;
      const others = launchOptions.args.filter((one) => !one.startsWith("--host-resolver-rules"));
      await use({ ...launchOptions, args: [...others, edge, "--ignore-certificate-errors"] });
    },
    { scope: "worker" },
  ],
});

async function inviteOf(gm: Person) {
  await gm.tap(/^Seats/);
  const invite = await gm.dialog.getByLabel("Invite link").inputValue();
  await gm.dialog.getByText("Invite friends elsewhere").click();
  await gm.inspect("invite-shared");
  await gm.tap("Close");
  return invite;
}

async function writeDiary(person: Person) {
  await person.openPanel("Desk");
  await person.tap("New note");
  await person.dialog.getByLabel("Title").fill("My diary");
  await person.tap("Save");
  await person.tap("Close");
  return person.page.locator(".recovery-words").innerText();
}

test("friends join through a tunnel, and at its next address come back by a knock or by their words", async ({
  people,
  server,
}) => {
  await expect.poll(() => server.tunnels).toHaveLength(1);
  const { gm } = await people.gm("sad-place");
  const invite = await inviteOf(gm);
  expect(invite.startsWith(server.tunnels[0])).toBe(true);
  const friends = [];
  for (const name of ["Ann", "Bo", "Cy", "Di"]) friends.push(await people.player(invite, name, PHONE));
  const [ann, ...knockers] = friends;
  const words = await writeDiary(ann);

  await server.kill("SIGTERM");
  await server.start();
  await expect.poll(() => server.tunnels).toHaveLength(2);
  const next = await inviteOf(gm);
  expect(next.startsWith(server.tunnels[1])).toBe(true);
  for (const friend of friends) await friend.page.goto(next);
  await ann.page.getByLabel("Your four recovery words").fill(words);
  await ann.inspect("back-at-a-new-address");
  await ann.tap("That is me");
  for (const [i, name] of ["Bo", "Cy", "Di"].entries()) await knockers[i].tap(`Knock as ${name}`);
  await gm.page.getByText("Bo, Cy and Di are knocking.").waitFor();
  await gm.inspect("all-knocking");
  await gm.tap("Let them all in");

  for (const [i, name] of ["Ann", "Bo", "Cy", "Di"].entries()) {
    await friends[i].board.waitFor();
    await expect(friends[i].page.getByRole("banner")).toContainText(name);
  }
  await ann.openPanel("Desk");
  await expect(ann.button(/^My diary/)).toBeVisible();
});
