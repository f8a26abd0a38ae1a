import { startNginx } from "../support/nginx.ts";
import { freePort } from "../support/ports.ts";
import { TestPostgres } from "../support/postgres.ts";
import { ServerProcess } from "../support/process.ts";
import { test as base, expect, PHONE } from "./people.ts";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  club: async ({}, use) => {
    const port = await freePort();
    const url = `https://seance.test:${port}/seance/`;
    const postgres = await new TestPostgres().start();
    const launch = { storage: ["--database", await postgres.database()], args: ["--url", url, "--trust-proxy"] };
    const nodes = await Promise.all([new ServerProcess(launch).start(), new ServerProcess(launch).start()]);
    const nginx = await startNginx(
      port,
      nodes.map((node) => node.port),
    );
    await use({ url, nodes, nginx, postgres });
    await Promise.all([nginx.stop(), ...nodes.map((node) => node.kill())]);
    await postgres.remove();
  },
});

test.use({ ignoreHTTPSErrors: true });

test("two nodes serve a table under a sub-path of nginx's HTTPS, through a node's death and the database's", async ({
  people,
  club,
}) => {
  const { url, nodes, nginx, postgres } = club;
  const gm = await people.open(`${url}#host=${nodes[0].hostKey}`);
  await gm.button("New table", gm.page.getByRole("article", { name: /Sad Place/ })).click();
  await gm.dialog.getByLabel("Your name").fill("Morgan");
  await gm.tap("Make the table");
  await gm.board.waitFor();
  await gm.tap("Invite");
  const invite = await gm.dialog.getByLabel("Invite link").inputValue();
  expect(invite.replace(/t\/\w+#invite=.+/, "")).toBe(url);
  await gm.tap("Close");
  const ann = await people.player(invite, "Ann", PHONE);
  await expect(gm.log).toContainText("Ann sits down");

  await nodes[0].kill();
  await ann.page.reload();
  await gm.tap("Open the house");
  await gm.tap("Open the house");
  await expect(ann.board).toContainText("Edith");

  const requests = nginx.accessLog().trim().split("\n");
  expect(requests.filter((line) => !/ \/seance\/\S* HTTP\/1.1" (101|200|304|499) /.test(line))).toEqual([]);
  for (const key of [nodes[0].hostKey, invite.split("=")[1]]) expect(requests.join()).not.toContain(key);

  await postgres.crash();
  await ann.button(/^Poltergeist/).click();
  await expect(ann.page.getByText("Not saved, trying again")).toBeVisible();
  await ann.inspect("unsaved");
  await expect(gm.log.locator(".die")).toHaveCount(0);
  await postgres.start();
  await expect(ann.page.getByText("Not saved, trying again")).toBeHidden();
  await expect(gm.log.locator(".die").first()).toBeVisible();
});

test("a page that comes back to a server of another build is told to reload, and then has its seat", async ({
  people,
  server,
}) => {
  const { gm } = await people.gm("sad-place", {}, PHONE);
  await gm.page.evaluate((build) => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
      send.call(this, text.replace(build, "older"));
    };
  }, server.build);
  await server.restart();
  await expect(gm.page.getByRole("heading", { name: "Seance has changed" })).toBeVisible();
  await gm.inspect("reload");
  await gm.tap("Reload");
  await gm.board.waitFor();
});

test("a browser that knows neither the script nor the styles is told that it is too old", async ({ people }) => {
  const { gm } = await people.gm("sad-place");
  const notice = gm.page.getByText("This browser is too old");
  await expect(notice).toBeHidden();
  await gm.page.route("**/*.js", (route) => route.abort());
  await gm.page.route("**/*.css", async (route) => {
    const css = await (await route.fetch()).text();
    await route.fulfill({ contentType: "text/css", body: css.replaceAll(":has(", ":unheard-of(") });
  });
  await gm.page.reload();
  await expect(notice).toBeInViewport();
});
