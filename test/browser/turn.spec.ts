import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pino } from "pino";
import { GAMES } from "../../src/games/index.ts";
import { HOST, mintKey } from "../../src/runtime/keys.ts";
import { readWeb } from "../../src/server/pages.ts";
import { startServer } from "../../src/server/start.ts";
import { SqlStore } from "../../src/store/sql-store.ts";
import { Sqlite } from "../../src/store/sqlite.ts";
import { Api } from "../support/api.ts";
import { MockDiscord, TOKEN, WEBHOOK } from "../support/discord.ts";
import { test as base, expect, insecure, PHONE } from "./people.ts";

/** The server is in this process, since only code can hand it a stand-in for Discord. */
const test = base.extend({
  server: [
    async ({ serveArgs: _ }, use) => {
      const discord = await new MockDiscord().start();
      const folder = mkdtempSync(join(tmpdir(), "seance-"));
      const store = new SqlStore(new Sqlite(folder, true));
      const options = { games: GAMES, log: pino({ level: "error" }), host: "127.0.0.1", port: 0, store };
      const { port, runtime, stop } = await startServer({
        ...options,
        web: await readWeb("dist/web"),
        discord: discord.link(),
      });
      const api = new Api(`http://127.0.0.1:${port}/`, await mintKey(runtime, HOST), runtime.build);
      await use(Object.assign(api, { discord }));
      api.hangUp();
      await stop();
      await store.close();
      discord.stop();
      rmSync(folder, { recursive: true });
    },
    { scope: "worker" },
  ],
});

test("the host's browser checks a tunnel's address, and invites use it only if it leads here", async ({
  people,
  server,
}) => {
  const stranger = createServer((_, response) => response.writeHead(200, { "access-control-allow-origin": "*" }).end());
  await once(stranger.listen(0, "127.0.0.1"), "listening");
  const { gm } = await people.gm("sad-place", {}, PHONE);
  const table = gm.page.url();
  await gm.page.goto(`${server.url}#host=${server.hostKey}`);
  await gm.page.getByText("Is anybody there?").waitFor();
  await gm.page.goto(table);
  await gm.tap(/^Seats/);
  for (const step of ["Invite friends elsewhere", "Invite phones in this room"])
    await gm.dialog.getByText(step).click();
  const address = gm.dialog.getByLabel("tunnel of your own");
  await address.fill(`http://127.0.0.1:${stranger.address().port}`);
  await gm.tap("Check it, and use it");
  await expect(gm.dialog.getByRole("alert")).toContainText("does not lead to this Seance");
  stranger.close();
  await gm.inspect("invite-steps");
  await expect(gm.dialog.getByLabel("Invite link")).toHaveValue(/127\.0\.0\.1/);
  await address.fill(insecure(server.url));
  await gm.tap("Check it, and use it");
  await expect(gm.dialog.getByLabel("Invite link")).toHaveValue(/seance\.test/);
  await people.player(await gm.dialog.getByLabel("Invite link").inputValue(), "Ann");
});

test("a player is called by the title, the icon, a chime, a notification and Discord, and then catches up", async ({
  people,
  server,
}) => {
  const { gm, table, invite } = await people.gm("sad-place");
  const ann = await people.player(invite, "Ann", PHONE);
  await gm.openPanel("When it is your move");
  await gm.dialog.getByLabel("The webhook's address").fill(WEBHOOK);
  await gm.inspect("discord-owner");
  await gm.tap("Post there");
  await gm.button("Stop posting").waitFor();
  await gm.tap("Close");

  await ann.page.context().grantPermissions(["notifications"]);
  await ann.openPanel("When it is your move");
  for (const call of ["Chime", "Vibrate", "Show a notification"]) {
    await ann.dialog.getByLabel(call).click();
    await expect(ann.dialog.getByLabel(call)).toBeChecked();
  }
  await ann.dialog.getByLabel("Your Discord id").fill("111111111111111111");
  await ann.tap("Save");
  await ann.dialog.getByText("You are pinged").waitFor();
  await ann.inspect("calls");
  await ann.tap("Close");
  await ann.page.evaluate(() => {
    window.called = [];
    document.hasFocus = () => false;
    navigator.vibrate = () => window.called.push("vibration");
    OscillatorNode.prototype.start = new Proxy(OscillatorNode.prototype.start, {
      apply: (...call) => window.called.push("tone") && Reflect.apply(...call),
    });
  });
  const notifications = () =>
    ann.page.evaluate(async () => {
      const [registration] = await navigator.serviceWorker.getRegistrations();
      return (await registration?.getNotifications())?.map(({ title }) => title);
    });

  await expect(gm.page).toHaveTitle(/^Your move/);
  await expect(ann.page.getByRole("region", { name: "Waiting" })).toHaveText("Waiting for Morgan (the GM)…");
  await gm.tap(/^Seats/);
  await gm.tap("Nudge");
  await expect(ann.page).toHaveTitle(/^Your move/);
  await expect(ann.page.locator("link[rel=icon]")).toHaveAttribute("href", /logo-turn/);
  await expect.poll(notifications).toEqual(["Your move"]);
  expect(await ann.page.evaluate(() => window.called)).toEqual(["tone", "tone", "vibration"]);
  await expect.poll(() => server.discord.channel).toContain("<@111111111111111111>");
  await ann.inspect("nudged");
  await ann.tap("I am here");
  await expect(ann.page).not.toHaveTitle(/^Your move/);
  await expect.poll(notifications).toEqual([]);
  expect(ann.received).not.toContain(TOKEN);

  const here = ann.page.url();
  await ann.page.goto(server.url);
  const morgan = await server.connect(table, table.keys);
  for (let i = 1; i <= 120; i++) await morgan.send({ type: "chat", text: `Knock ${i}.` });
  await ann.page.goto(here);
  await ann.button("Catch up").waitFor();
  await ann.inspect("missed");
  await ann.tap("Catch up");
  await expect(ann.dialog.getByRole("listitem")).toHaveCount(120);
  await expect(ann.dialog.getByRole("listitem").first()).toContainText("Knock 1.");
  await ann.inspect("recap");
  await ann.tap("Back to the table");
  await ann.page.reload();
  await ann.board.waitFor();
  await expect(ann.button("Catch up")).toHaveCount(0);
});
