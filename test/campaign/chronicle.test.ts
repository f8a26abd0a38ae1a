import { Marked } from "marked";
import { expect, test } from "vitest";
import { chronicleOf, filterChronicle, sceneTitle } from "../../src/table/chronicle/chronicle.ts";
import { htmlOf, markdownOf } from "../../src/table/chronicle/documents.ts";
import { linesOf } from "../../src/table/log.ts";
import { pastSight } from "../../src/table/past.ts";
import { testServer } from "../support/server.ts";
import { PARLOUR, parlour, RED } from "../table/parlour.ts";
import { games, hosted } from "./support.ts";

const HOUR = 3_600_000;
const ALL = ["rules", "dice", "chat", "table"];
const seats = [{ id: "p1", name: "Ann" }];
const told = (...lines) =>
  chronicleOf(
    lines.map((line, i) => ({ seq: i + 1, at: 0, ...line })),
    seats,
  );
const outline = (evenings) =>
  evenings.map(({ scenes }) => scenes.map((scene) => [sceneTitle(scene), ...scene.passages.map(({ text }) => text)]));
const of = (table, seat) =>
  chronicleOf(
    table.entries.flatMap((entry) => linesOf(entry, table.table.room, seat)),
    table.table.room.seats,
  );

const story = told(
  { text: "Ann sits down.", kind: "notice" },
  { text: "The attic", voice: "scene" },
  { text: "Zoë hears a knock.", voice: "story", at: 4 * HOUR },
  { text: "A second knock.", at: 8 * HOUR },
  { text: "Where were we?", kind: "chat", by: "p1", at: 170 * HOUR },
  { text: "The cellar", voice: "scene", at: 170 * HOUR },
);

test("a long silence starts an evening, and a scene runs on into it", () => {
  expect(outline(story)).toEqual([
    [
      [undefined, "Ann sits down."],
      ["The attic", "Zoë hears a knock.", "A second knock."],
    ],
    [["The attic (continued)", "Where were we?"], ["The cellar"]],
  ]);
});

test("a search finds all of its words, in any case and without accents, in a passage, its speaker or its scene", () => {
  expect(outline(filterChronicle(story, ALL, " KNOCK zoe"))).toEqual([[["The attic", "Zoë hears a knock."]]]);
  expect(outline(filterChronicle(story, ALL, "attic ann"))).toEqual([[["The attic (continued)", "Where were we?"]]]);
  expect(filterChronicle(story, ALL, ".*")).toEqual([]);
  expect(outline(filterChronicle(story, []))).toEqual([[["The attic", "Zoë hears a knock."]], [["The cellar"]]]);
});

test("the chronicle holds what its reader may see, and nothing undone or deleted", () => {
  const table = parlour();
  table.send("p1", { type: "chat", text: "Psst", to: "p2" });
  table.send("p1", { type: "erase", seq: table.send("p1", { type: "chat", text: "Oops" }).table.seq });
  table.act("p1", "sense", {}, [2, 3]);
  table.act("p2", "light");
  table.answer("p2", RED);
  table.send("gm", { type: "undo", deed: table.sight("gm").undo.deed });
  const read = (seat) => JSON.stringify(filterChronicle(of(table, seat), ["rules", "dice", "chat"]));
  expect(read("p1")).toMatch(/Ann, whispering to Bo.*Psst.*"Sensing\. \(Rolled 2 and 3\.\)"/);
  expect(read("gm")).toContain("Sensing. Verdict. (Rolled 2 and 3.)");
  const sums = (seat) => JSON.stringify(filterChronicle(of(table, seat), ["sums"]));
  expect(sums("gm")).toContain("2d6 needing 7. Aura −5 to the target. 0 successes.");
  expect(sums("p1")).toContain('"2d6. This is a blind roll, against a secret number."');
  expect(read("gm")).not.toMatch(/Psst|Oops|burns/);
});

const TYPED = [
  "<b>boo</b> & <script>alert(1)</script> &amp;",
  "=1+1",
  "Łucja 幽霊 👻",
  "*a* _b_ `c` ~~d~~ [e](f) ![g](h) a|b \\ # x #",
  "1. one\n- two\n# three\n> four\n===\n---\n    five\n```\n+ six",
  "https://example.org www.example.org ann@example.org",
  "é".repeat(5000),
];
const unescaped = (html) =>
  html
    .replace(/<br>/g, "\n")
    .replace(/<[^>]+>/g, "")
    .replace(/&#(\d+);|&(\w+);/g, (_, code, name) =>
      code ? String.fromCharCode(code) : { lt: "<", gt: ">", quot: '"', amp: "&" }[name],
    );
const tagsIn = (html) => [...new Set(html.match(/(?<=<)\w+/g))].filter((tag) => tag !== "br").sort();

test.each(TYPED.map((text) => [text.slice(0, 12), text]))(
  "%j stays text, as a title, a name and a message",
  (_, text) => {
    const book = (words) => ({
      title: words,
      subtitle: words,
      date: () => "today",
      evenings: chronicleOf(
        [{ voice: "scene" }, { voice: "story" }, { kind: "chat", by: "p1" }, {}].map((line, i) => ({
          seq: i,
          at: 0,
          text: words,
          ...line,
        })),
        [{ id: "p1", name: words }],
      ),
    });
    const squeezed = (words) => words.replace(/\s+/g, " ");
    for (const [render, times] of [
      [(words) => htmlOf(book(words)), 8],
      [(words) => new Marked().parse(markdownOf(book(words))), 7],
    ]) {
      expect(tagsIn(render(text))).toEqual(tagsIn(render("plain")));
      expect(squeezed(unescaped(render(text))).split(squeezed(text))).toHaveLength(times + 1);
    }
  },
);

test("any past moment is the table as it then was, and a secret revealed later stays hidden there", async () => {
  const view = (state, seat) => ({
    ...state,
    secret: seat === "gm" || state.secret.power === 0 ? state.secret : undefined,
  });
  const game = { ...(await games.parlour()), view };
  const played = parlour();
  played.send("gm", { type: "override", path: ["secret", "word"], value: "MARKER" });
  const views = new Map();
  for (let i = 0; i < 450; i++) {
    const { table } = played.send("gm", { type: "override", path: ["candles", "red", "flame"], value: i + 1 });
    views.set(table.seq, view(table.state, "p1"));
  }
  const { table: last } = played.send("gm", { type: "override", path: ["secret", "power"], value: 0 });
  const server = await testServer({ games: { parlour: async () => game } });
  const table = await hosted(server, played);
  const { key } = await server.reissue(table, "p1");
  const past = (seq) => server.request(`api/tables/${table.id}/past/${seq}`, [key]);
  for (const seq of [6, 199, 200, 201, 455])
    expect((await (await past(seq)).json()).sight.view).toEqual(views.get(seq));
  expect(await (await past(455)).text()).not.toContain("MARKER");
  expect(await (await past(last.seq)).text()).toContain("MARKER");
  for (const seq of [0, 9999, "1e2", -1]) expect((await past(seq)).status).toBe(404);
});

test("a moment from before an upgrade is shown in today's terms, with nothing to answer", () => {
  const table = parlour();
  table.act("p1", "light");
  const rename = (state) => ({ ...state, candles: state.candles.map((one) => ({ ...one, name: "Taper" })) });
  const sight = pastSight({ ...PARLOUR, version: 2, migrations: { 1: rename } }, table.table, table.table.room, "p1");
  expect(sight).toMatchObject({
    view: { candles: [{ name: "Taper" }, { name: "Taper" }] },
    prompts: [],
    undo: undefined,
  });
});

test("the chronicle's pages hold each line of a long log once", async () => {
  const played = parlour();
  for (let i = 0; i < 2100; i++) played.send("p1", { type: "chat", text: `${i}` });
  const server = await testServer({ games });
  const { id, keys } = await hosted(server, played);
  const lines = [];
  for (let query = ""; query !== "?before=undefined"; ) {
    const page = await server.json(`api/tables/${id}/chronicle${query}`, keys);
    lines.unshift(...page.lines);
    query = `?before=${page.before}`;
  }
  expect(lines.map(({ text }) => text).join("\n")).toBe(played.log("gm"));
});
