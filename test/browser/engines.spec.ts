import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { games, simulate } from "../../dist/index.mjs";
import { casesOf } from "../support/depth.ts";
import { staticSite } from "../support/static-site.ts";
import { firefox } from "./engines/firefox.ts";
import { Visitor } from "./engines/visitor.ts";
import { webkit } from "./engines/webkit.ts";
import { test as base, expect } from "./server.ts";

const ENGINES = { firefox, webkit };

const test = base.extend<object, { engine: string; me: Visitor }>({
  engine: ["", { option: true, scope: "worker" }],
  me: [
    async ({ engine }, use) => {
      const home = mkdtempSync(join(tmpdir(), `seance-${engine}-`));
      const driver = await ENGINES[engine](home);
      await use(new Visitor(driver, engine, home));
      await driver.close();
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
    { scope: "worker" },
  ],
});
test.use({ serveArgs: ["--instant-bots"] });
test.afterEach(({ me }) => me.hasNoFaults());

/** Whatever takes play a step on, the likeliest first: a form's own button, an answer, a scene's choice, an action. */
const ONWARD = [
  "dialog[open] [type=submit]",
  ".dock [type=submit]",
  "dialog[open] .choice",
  ".dock .choice",
  "dialog[open] .primary",
  ".scene-choice",
  ".board .primary",
  ".board [data-action]",
];

/** In the page: a map with as much grain as a painted one, as a PNG. */
function paintMap() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2000, height: 1500 });
  const grain = new ImageData(2000, 1500);
  for (let i = 0; i < grain.data.length; i++)
    grain.data[i] = i % 4 === 3 ? 255 : 200 - 20 * (i % 4) + Math.random() * 24;
  const pen = Object.assign(canvas.getContext("2d"), { lineWidth: 16 });
  pen.putImageData(grain, 0, 0);
  for (let i = 0; i < 6; i++) pen.strokeRect(100 + 600 * (i % 3), 100 + 650 * (i % 2), 600, 650);
  return canvas.toDataURL().split(",")[1];
}

test("an invite seats a player, whose message outlives an outage", async ({ me, server }) => {
  const table = await server.makeTable("sad-place");
  await me.open(`${server.url}t/${table.id}#invite=${table.invite}`);
  await me.type("form input", "Ann");
  await me.inspect("door");
  expect(await me.driver.run(() => document.querySelector("#too-old").offsetHeight)).toBe(0);
  await me.tap(/./, ["[type=submit]"]);
  await me.sees(".log", "Ann");

  await me.driver.run(() => {
    window.sockets = 0;
    window.WebSocket = new Proxy(WebSocket, { construct: (Socket, args) => ++window.sockets && new Socket(...args) });
  });
  await server.kill();
  await me.sees("body", "Reconnecting");
  await me.say("Still here");
  await sleep(2_000);
  const failed = await me.driver.run(() => window.sockets);
  await server.start();
  const gm = await server.connect(table, table.keys);
  await gm.until(() => gm.lines.some(({ text }) => text === "Still here"));
  await gm.send({ type: "chat", text: "Welcome back" });
  await me.sees(".log", /Still here.*Welcome back/);
  // Firefox waits longer before each socket to a host where the last have failed.
  expect(failed).toBeLessThanOrEqual(1);
  await me.open(`${server.url}t/${table.id}`);
  await me.sees(".log", /Still here.*Welcome back/);
});

test("a page whose code could not be fetched during an outage is mended by a reload", async ({ me, server }) => {
  await me.open(server.url);
  await me.sees("article");
  await server.kill();
  await me.tap(/^Write$/);
  await me.sees("[role=alert]", "did not load");
  await server.start();
  await me.tap(/^Reload$/);
  await me.sees("h1", /Write/);
  expect(await me.texts("[role=alert]")).toEqual([]);
});

for (const game of Object.keys(games)) {
  test(`a player acts in ${game}`, async ({ me, server }) => {
    const { table: id, keys } = await server.json("api/solo", [server.hostKey], { game, name: "Ann" });
    const seat = await server.connect({ id }, keys);
    const before = seat.sight.undo?.deed;
    await me.open(`${server.url}t/${id}#key=${keys.join()}`);
    await me.sees(".board");
    await me.inspect(game);
    const acted = () => seat.sight.undo?.deed !== before;
    await expect(async () => {
      if (!acted()) await me.tap(/./, ONWARD);
      await expect.poll(acted, { intervals: [50], timeout: 500 }).toBe(true);
    }).toPass({ intervals: [0], timeout: 60_000 });
    await seat.send({ type: "chat", text: "Well played" });
    await me.sees(".log", "Well played");
    await me.inspect(`${game}-acted`);
  });
}

test("a 2000 by 1500 map is uploaded and shown, and the campaign is saved with it", async ({ me, server }) => {
  const table = await server.makeTable("kitbash");
  await me.open(`${server.url}t/${table.id}#key=${table.keys.join()}`);
  const map = Buffer.from(await me.driver.run(paintMap), "base64");
  expect(map.length).toBeGreaterThan(5_000_000);
  await me.tap(/^More/);
  await me.tap(/^Improvise/);
  await me.tap(/^New\s+Map/);
  await me.upload("map.png", map);
  await me.tap(/^Show to all/);
  await me.tap(/^Open/);
  const sizes = () => [...document.querySelectorAll("dialog[open] img")].map((one) => one.naturalWidth);
  await expect.poll(() => me.driver.run(sizes)).toContain(2000);
  await me.inspect("map");

  await me.open(`${server.url}t/${table.id}`);
  await me.tap(/^More/);
  await me.tap(/^Campaign/);
  const { name, bytes } = await me.download(/^Export the campaign/);
  expect(name).toMatch(/^tonight/i);
  const copy = await server.json("api/import", [server.hostKey], bytes);
  const gm = await server.connect(table, table.keys);
  const { picture } = gm.sight.desk.props[0];
  expect((await server.request(`api/tables/${copy.table}/pictures/${picture}`, copy.keys)).status).toBe(200);
});

test("the lab's figures are Node's, to the digit", async ({ me, server }) => {
  for (const game of casesOf(Object.keys(games), ["ghostlight", "new-busters"])) {
    await me.open(`${server.url}lab/${game}`);
    await me.tap(/^1,000$/);
    await me.tap(/^Run$/);
    await me.sees(".lab-results", /1,000 games.*seed \d+/);
    const seed = Number(/seed (\d+)/.exec(await me.texts(".lab-results"))[1]);
    const { outcomes } = await simulate(game, { runs: 1000, seed });
    const shares = outcomes.map(({ share }) => `${(share * 100).toFixed(1)}%`);
    expect(await me.texts("[aria-label=Outcomes] li b"), game).toEqual(shares);
  }
  await me.inspect("lab");
});

test("the static site starts a game, and keeps it", async ({ me }) => {
  const site = await staticSite();
  try {
    await me.open(site.url);
    await me.tap(/^Play now/);
    await me.sees(".board [data-action]");
    await me.inspect("site");
    await me.say("Kept");
    await me.sees(".log", "Kept");
    await me.open(await me.driver.run(() => location.href));
    await me.sees(".log", "Kept");
  } finally {
    site.stop();
  }
});
