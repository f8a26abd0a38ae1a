import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { GAMES } from "../../src/games/index.ts";
import { MockDiscord, TOKEN, WEBHOOK } from "../support/discord.ts";
import { testNode, testServer, UNLIMITED, usePostgres } from "../support/server.ts";
import { games } from "../support/tally.ts";

const ANN = "111111111111111111";
const BO = "222222222222222222";
const postgres = usePostgres();
const soon = (check) => vi.waitFor(check, { timeout: 20_000, interval: 10 });
const rolling = (label: string) => ({ type: "roll", notation: `d6 # ${label}` });
const pings = ({ posts }: MockDiscord) => posts.flatMap((post) => post.allowed_mentions.users ?? []);

async function mockDiscord() {
  const discord = await new MockDiscord().start();
  onTestFinished(() => discord.stop());
  return discord;
}

async function evening({ times = {}, start = testServer, hook = WEBHOOK } = {}) {
  const discord = await mockDiscord();
  const options = { games, limits: UNLIMITED, discord: discord.link(times) };
  const server = await start(options);
  const table = await server.makeTable("tally");
  const [gm, ann, bo] = [
    await server.connect(table, table.keys),
    await server.sit(table, "Ann"),
    await server.sit(table, "Bo"),
  ];
  const post = (path: string, body, keys = table.keys) => server.json(`api/tables/${table.id}/${path}`, keys, body);
  if (hook) await post("webhook", { address: hook });
  /** Once this has been posted, so has all that came before it. */
  const flush = async (label = `flush${Date.now()}`) => {
    await gm.send(rolling(label));
    await soon(() => expect(discord.channel).toContain(label));
  };
  return { discord, options, server, table, gm, ann, bo, post, flush };
}

describe("a webhook", () => {
  test("is posted to as Discord's docs ask, and the table is told", async () => {
    const { discord, ann, flush } = await evening({
      hook: ` ${WEBHOOK.replace("discord.com/api", "ptb.discordapp.com/api/v10")}?thread_id=42&x=1 `,
    });
    await flush();
    expect(discord.posts[0].content).toBe("The story of **Tonight** will be posted here.");
    for (const request of discord.requests) {
      expect(request).toMatchObject({ method: "POST", url: `${new URL(WEBHOOK).pathname}?wait=true&thread_id=42` });
      expect(request.headers["user-agent"]).toMatch(/^DiscordBot \(https:\S+, [\d.]+\)$/);
      expect(request.allowed_mentions).toEqual({ parse: [] });
      expect(request).not.toHaveProperty("username");
    }
    await ann.until(() => ann.lines.some(({ text }) => text.includes("posted to Discord")));
  });

  test.each([
    WEBHOOK.replace("https", "http"),
    WEBHOOK.replace("discord.com", "discord.com.example.test"),
    WEBHOOK.replace("discord.com", "notdiscord.com"),
    WEBHOOK.replace("discord.com", "discord.com:8443"),
    WEBHOOK.replace("discord.com", "discord.com@example.test"),
    `${WEBHOOK}/../../../users/@me`,
    `${WEBHOOK}?thread_id=1%26x`,
    "https://discord.com/channels/1/2",
    "my webhook",
  ])("cannot be %s", async (address) => {
    const { discord, post } = await evening({ hook: "" });
    await expect(post("webhook", { address })).rejects.toThrow("That is not a Discord webhook");
    expect(discord.requests).toEqual([]);
  });

  test.each([
    [{ status: 404 }, "does not know that webhook"],
    [{ status: 400, body: { code: 220001 } }, "Add ?thread_id="],
    [{ status: 307, headers: { location: "/elsewhere" } }, "did not answer"],
    ["hang", "did not answer"],
  ])("is not kept when its greeting meets %j", async (reply, message) => {
    const { discord, post, gm } = await evening({ hook: "", times: { patienceMs: 300 } });
    discord.replies.push(reply);
    await expect(post("webhook", { address: WEBHOOK })).rejects.toThrow(message);
    expect(discord.requests).toHaveLength(1);
    expect(gm.sight.room.relayed).toBeUndefined();
  });

  test("has its address in no page, export or log, and a copy of the table posts nothing", async () => {
    const { discord, server, table, gm, ann, post, flush } = await evening();
    await post("discord-user", { user: ANN }, [ann.key]);
    discord.replies.push({ status: 500 });
    await flush();
    const file = await (await server.request(`api/tables/${table.id}/export`, table.keys, "")).text();
    const everywhere = JSON.stringify([file, gm.sight, gm.lines, ann.sight, server.logged]);
    expect(everywhere).toContain("Discord took no post");
    expect(everywhere).not.toMatch(new RegExp(`${TOKEN}|${ANN}`));
    const copy = await server.json("api/import", [server.hostKey], file);
    expect((await server.runtime.tables.open(copy.table)).table.room.relayed).toBeUndefined();
  });

  test("posts nothing from before it was pasted, or after it is stopped", async () => {
    const { discord, gm, post, flush } = await evening({ hook: "" });
    await gm.send(rolling("before"));
    await post("webhook", { address: WEBHOOK });
    await flush();
    await post("webhook", { address: "" });
    await gm.send(rolling("between"));
    await post("webhook", { address: WEBHOOK });
    await flush("last");
    expect(discord.channel).not.toMatch(/before|between/);
  });
});

describe("what is posted", () => {
  test("is nothing secret, private or anonymous, and no chat", async () => {
    const { discord, gm, ann, flush } = await evening();
    await gm.act("plot", { secret: "Zq1" });
    for (const command of [
      { type: "chat", text: "Zq2" },
      { type: "chat", text: "Zq3", to: "p2" },
      { ...rolling("Zq4"), audience: "gm" },
      { ...rolling("Zq5"), audience: "blind" },
      { type: "addNote", title: "Zq6", text: "Zq7" },
      { type: "addBoundary", kind: "line", text: "Zq8" },
      { type: "halt" },
    ])
      await ann.send(command);
    await ann.send({ type: "playOn", card: ann.sight.room.halted });
    await ann.act("roll");
    await flush("last");
    expect(discord.channel.split("\n").slice(1)).toEqual([
      expect.stringMatching(/^🎲 \*\*Ann:\*\* d20\. \(Rolled \d+\.\)$/),
      expect.stringContaining("last"),
    ]);
  });

  test("shows users' text as it was typed, and pings nobody", async () => {
    const { discord, ann, flush } = await evening();
    await ann.send({ type: "rename", name: "**@everyone**" });
    await ann.send(rolling(`<@${BO}> ||a|| [b](https://c.test) \\`));
    await flush();
    expect(discord.channel).toContain(
      String.raw`**\*\*\@everyone\*\*:** \<\@${BO}\> \|\|a\|\| \[b\](https\://c.test) \\`,
    );
    expect(pings(discord)).toEqual([]);
  });

  test("is gathered into few messages that each fit, in order and once", async () => {
    const { discord, ann, flush } = await evening({ times: { gatherMs: 1_000 } });
    const labels = Array.from({ length: 60 }, (_, i) => `n${i}x`);
    await Promise.all(labels.map((label) => ann.send(rolling(`${label} ${"*".repeat(30)}`))));
    await flush();
    expect(discord.channel.match(/n\d+x/g)).toEqual(labels);
    expect(discord.requests.length).toBe(discord.posts.length);
    expect(discord.posts.length).toBeLessThan(10);
  });

  test("leaves out what was undone in time, and tells of what was undone too late", async () => {
    const { discord, gm, flush } = await evening();
    await gm.act("roll");
    await flush();
    await gm.send({ type: "undo", deed: gm.sight.undo.deed });
    await flush("last");
    expect(discord.channel).toMatch(/d20[\s\S]*und/);
  });
});

describe("when Discord", () => {
  test.each([
    ["says to slow down", { status: 429, body: { retry_after: 0.4 } }],
    ["has no posts left", { status: 200, headers: { "x-ratelimit-remaining": "0", "x-ratelimit-reset-after": "0.4" } }],
  ])("%s, the next post waits as long as it asks", async (_, reply) => {
    const { discord, gm, flush } = await evening();
    discord.replies.push(reply);
    await gm.send(rolling("first"));
    await soon(() => expect(discord.requests).toHaveLength(2));
    await flush();
    expect(discord.requests[2].at - discord.requests[1].at).toBeGreaterThanOrEqual(395);
    expect(discord.channel.match(/first/g)).toHaveLength(1);
  });

  test("fails, hangs or redirects, play goes on, and the lines arrive later", async () => {
    const { discord, gm, flush } = await evening({ times: { patienceMs: 500 } });
    discord.replies.push(
      "hang",
      { status: 500 },
      { status: 302, headers: { location: `${discord.origin}/elsewhere` } },
    );
    await gm.send(rolling("first"));
    await soon(() => expect(discord.requests).toHaveLength(2));
    await gm.send(rolling("second"));
    await flush();
    expect(discord.channel.match(/first|second/g)).toEqual(["first", "second"]);
    expect(discord.requests.filter(({ url }) => !url.includes(TOKEN))).toEqual([]);
  });

  test("refuses one message, the next is still posted", async () => {
    const { discord, gm, flush } = await evening();
    discord.replies.push({ status: 400 });
    await gm.send(rolling("rude"));
    await soon(() => expect(discord.requests).toHaveLength(2));
    await flush();
    expect(discord.channel).not.toContain("rude");
  });

  test.each([401, 404])("answers %i, the webhook is used no more, and the table is told", async (status) => {
    const { discord, server, gm } = await evening();
    discord.replies.push({ status });
    await gm.send(rolling("first"));
    await gm.until(() => gm.lines.some(({ text }) => text.includes("no longer knows")));
    await gm.send(rolling("second"));
    await sleep(200);
    expect(discord.requests).toHaveLength(2);
    expect(await server.store.sql.read("SELECT * FROM webhooks")).toEqual([]);
  });
});

describe("a ping", () => {
  test("goes once to the person who has been waited for, and again only once they have played", async () => {
    const { discord, ann, bo, post, flush } = await evening();
    await post("discord-user", { user: `<@${ANN}>` }, [ann.key]);
    await post("discord-user", { user: BO }, [bo.key]);
    await ann.act("gamble");
    await soon(() => expect(pings(discord)).toEqual([ANN]));
    expect(discord.posts.at(-1).content).toBe(`<@${ANN}> **Tonight** is waiting for you.`);
    await flush();
    await sleep(300);
    expect(pings(discord)).toEqual([ANN]);
    await ann.send({ type: "answer", prompt: ann.sight.prompts[0].id, input: { keep: true } });
    await ann.act("gamble");
    await soon(() => expect(pings(discord)).toEqual([ANN, ANN]));
  });

  test("follows a nudge at once, and never reaches whoever had the seat before", async () => {
    const { discord, server, table, gm, ann, bo, post, flush } = await evening({ times: { pingMs: 60_000 } });
    await expect(post("discord-user", { user: "ann#1234" }, [ann.key])).rejects.toThrow("not your name");
    await post("discord-user", { user: ANN }, [ann.key]);
    await post("discord-user", { user: BO }, [bo.key]);
    const { key } = await server.reissue(table, "p1");
    expect(await post("discord-user", undefined, [key])).toEqual({ user: "" });
    await gm.send({ type: "nudge", seat: "p1" });
    await gm.send({ type: "nudge", seat: "p2" });
    await flush();
    await soon(() => expect(pings(discord)).toEqual([BO]));
  });
});

describe("over days", () => {
  test("a restart loses no line and no ping", async () => {
    const { discord, options, server, ann, post } = await evening({ times: { patienceMs: 60_000 } });
    await post("discord-user", { user: ANN }, [ann.key]);
    discord.replies.push("hang");
    await ann.act("gamble");
    await soon(() => expect(discord.requests).toHaveLength(2));
    await server.stop();
    await testServer({ ...options, folder: server.folder });
    await soon(() => expect(pings(discord)).toEqual([ANN]));
    expect(discord.channel.match(/d20/g)).toHaveLength(1);
  });

  test("of two nodes, one posts each line, and the other goes on when that one stops", async () => {
    const url = await postgres.database();
    const { discord, options, server, table, gm, flush } = await evening({ start: (all) => testNode(url, all) });
    const other = await testNode(url, options);
    const cy = await other.sit(table, "Cy");
    const labels = Array.from({ length: 30 }, (_, i) => `n${i}x`);
    for (const [i, label] of labels.entries()) await [gm, cy][i % 2].send(rolling(label));
    await flush();
    expect(discord.channel.match(/n\d+x/g)).toEqual(labels);
    discord.replies.push("hang");
    await gm.send(rolling("orphan"));
    await soon(() => expect(discord.requests.at(-1).content).toContain("orphan"));
    await server.stop();
    await soon(() => expect(discord.channel).toContain("orphan"));
  });

  test.each(Object.keys(GAMES))(
    "in %s, bots play on with nobody connected, until a person is awaited",
    async (game) => {
      const discord = await mockDiscord();
      const server = await testServer({ instantBots: true, discord: discord.link({ pingMs: 500 }) });
      const { table, keys } = await server.json("api/solo", [server.hostKey], { game, name: "Ann" });
      const open = await server.runtime.tables.open(table);
      const { seq } = open.table;
      await server.json(`api/tables/${table}/discord-user`, keys, { user: ANN });
      await sleep(50);
      expect(open.table.seq).toBe(seq);
      await server.json(`api/tables/${table}/webhook`, keys, { address: WEBHOOK });
      await soon(() => expect(pings(discord)).toEqual([ANN]));
      expect(open.table.seq).toBeGreaterThan(seq + 1);
      expect(discord.requests.length).toBe(discord.posts.length);
      expect(discord.posts.length).toBeGreaterThan(2);
    },
  );
});
