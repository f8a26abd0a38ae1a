import { expect, test } from "vitest";
import { COMMANDS } from "../../src/table/commands/index.ts";
import { promptId } from "../../src/table/sight.ts";
import { testServer, UNLIMITED } from "../support/server.ts";
import { games, gathering, shelvedByGm, strangersKeys } from "./access.ts";

const SEATED = "owner gm ann bo spectator";
const PLAYING = "gm ann bo";
const GAMBLE = { type: "act", action: "gamble" };

const promptOf = ({ table: { taped } }) => promptId(taped, taped.waiting[0]);
const note = async (as) => (await as("p1", { type: "addNote", title: "Mine", text: "", to: "all" })).seq;

const knocking = async ({ as }) => ({
  person: `u${(await as("", { type: "knock", name: "Eve", role: "player" })).seq}`,
});

const CLOCK = { fields: { kind: "clock", name: "Dawn", size: 4, count: 0 }, shown: true };
const annsClock = async ({ as }) => ({ prop: `k${(await as("p1", { type: "addProp", ...CLOCK })).seq}` });
const PIN = { name: "Attic", x: 0, y: 0 };
const pinnedMap = async ({ as }) => {
  const fields = { kind: "map", name: "House", picture: "a".repeat(22) };
  const map = `k${(await as("gm", { type: "addProp", fields, shown: true })).seq}`;
  return { map, pin: `k${(await as("gm", { type: "addPin", map, ...PIN })).seq}` };
};
const CALL = { wanted: { notation: "d6" }, of: ["p1"] };
const calling = async ({ as }) => ({ call: `k${(await as("gm", { type: "callRoll", ...CALL })).seq}` });

/** For each command: who may send it, and its input, after any play that it needs. All others must be refused. */
const MATRIX = {
  act: [PLAYING, { action: "roll" }],
  addBot: ["owner", {}],
  addBoundary: [SEATED, { kind: "line", text: "Spiders" }],
  addNote: [PLAYING, { title: "Clues", text: "" }],
  addPin: ["gm", async (table) => ({ ...(await pinnedMap(table)), ...PIN })],
  addProp: [PLAYING, CLOCK],
  admit: ["owner gm", knocking],
  answer: [
    "ann",
    async ({ as, open }) => (await as("p1", GAMBLE)) && { prompt: promptOf(open), input: { keep: true } },
  ],
  answerCall: ["ann", calling],
  back: [
    "gm ann",
    async ({ as, open }) => {
      const { seq } = await as("p1", GAMBLE);
      await as("p1", { type: "answer", prompt: promptOf(open), input: { keep: true } });
      return { deed: seq };
    },
  ],
  botStuck: ["", { seat: "p1" }],
  callRoll: ["gm", CALL],
  chat: ["gm ann bo spectator", { text: "Hello" }],
  declineUndo: [
    "gm ann",
    async ({ as }) => (await as("p1", { type: "undo", deed: (await as("p1", GAMBLE)).seq })) && {},
  ],
  deleteTable: ["", { by: "Ann" }],
  dropBoundary: [
    "owner gm",
    async ({ as }) => ({ boundary: `b${(await as("p1", { type: "addBoundary", kind: "line", text: "Rats" })).seq}` }),
  ],
  dropCall: ["gm", calling],
  dropNote: ["gm ann", async ({ as }) => ({ note: `n${await note(as)}` })],
  dropPin: ["gm", pinnedMap],
  dropProp: ["gm ann", annsClock],
  erase: ["owner gm ann", async ({ as }) => ({ seq: (await as("p1", { type: "chat", text: "Oops" })).seq })],
  halt: [SEATED, {}],
  join: ["", { name: "Eve", role: "player" }],
  knock: ["", { name: "Eve", role: "player" }],
  moveTokens: ["gm ann", async (table) => ({ ...(await pinnedMap(table)), who: ["p1"] })],
  noteExport: ["", { by: "Ann" }],
  nudge: ["owner gm", { seat: "p1" }],
  oracle: [PLAYING, { likelihood: "even" }],
  orderBots: [PLAYING, { order: "hold" }],
  override: ["gm", { path: ["counters", "c0"], value: 99 }],
  own: ["", { person: "u3" }],
  paceBots: ["owner", { pace: "steady" }],
  playOn: [SEATED, { card: 1 }],
  portrait: ["gm ann", { of: "p1", picture: "a".repeat(22) }],
  realDice: [PLAYING, { on: true }],
  reclaim: ["", { person: "u3", former: "u4" }],
  reissue: ["owner gm", { seat: "p1" }],
  relay: ["", { news: "begun" }],
  removeSeat: ["owner gm ann", { seat: "p1" }],
  rename: ["gm ann bo spectator", { name: "Eve" }],
  renewInvite: ["owner gm", {}],
  restoreTable: ["", {}],
  retireProofs: ["", { person: "u3", returned: 3 }],
  retitle: ["owner gm", { title: "Mine" }],
  roll: [PLAYING, { notation: "2d6" }],
  runShelved: ["gm", shelvedByGm, "manor"],
  seatBot: ["owner", { seat: "p1" }],
  setNote: ["ann", async ({ as }) => ({ note: `n${await note(as)}`, title: "Yours" })],
  setPin: ["gm", async (table) => ({ ...(await pinnedMap(table)), x: 1 })],
  setProp: ["gm ann", async (table) => ({ ...(await annsClock(table)), size: 8 })],
  shelve: ["gm", { kind: "adventure", fields: {} }, "manor"],
  shelveBuiltIn: ["gm", { kind: "adventure" }, "manor"],
  signOut: ["", { person: "u3", owner: true }],
  stepProp: ["gm ann", async (table) => ({ ...(await annsClock(table)), by: 1 })],
  stopKnocking: ["", knocking],
  throwDice: [
    "ann",
    async ({ as, open }) => {
      await as("p1", { type: "realDice", on: true });
      await as("p1", GAMBLE);
      return { prompt: promptOf(open), faces: [20] };
    },
  ],
  turnAway: ["owner gm", knocking],
  undo: ["gm ann", async ({ as }) => ({ deed: (await as("p1", GAMBLE)).seq })],
  unqueue: ["gm ann", async ({ as }) => (await as("p2", GAMBLE)) && (await as("p1", GAMBLE)) && { seat: "p1" }],
  unseatBot: ["owner", async ({ as }) => (await as("gm", { type: "seatBot", seat: "p1" })) && { seat: "p1" }],
  unshelve: ["gm", async (table) => ({ ...(await shelvedByGm(table)), how: "remove" }), "manor"],
  wakeBots: ["owner gm", {}],
  writeNote: ["ann", async ({ as }) => note(as).then((seq) => ({ note: `n${seq}`, revision: seq, text: "Hm" }))],
};

test("the matrix has a line for every command", () => {
  expect(Object.keys(MATRIX).sort()).toEqual(Object.keys(COMMANDS).sort());
});

test("each command is taken from those who may send it, and from all others it changes nothing", async () => {
  const server = await testServer({ games, limits: UNLIMITED });
  const stranger = await strangersKeys(server);
  const found = {};
  for (const [type, [, input, game]] of Object.entries(MATRIX)) {
    const prepared = async () => {
      const table = await gathering(server, stranger, game);
      return { table, command: { type, ...(typeof input === "function" ? await input(table) : input) } };
    };
    let { table, command } = await prepared();
    const taken = [];
    for (const who of Object.keys(table.keys)) {
      const before = table.open.table;
      const client = server.socket(table);
      // Sent hard on the hello's heels, so that it is there whether or not the hello succeeds.
      const hello = client.hello(table.keys[who], { seat: "p1" });
      const reply = await client.attempt(command).catch(() => ({}));
      expect((await hello).type, who).toBe(SEATED.includes(who) ? "welcome" : "bye");
      expect(reply.code, `${type} from ${who}`).not.toBe("malformed");
      client.close();
      if (reply.ack) {
        taken.push(who);
        ({ table, command } = await prepared());
      } else expect(table.open.table, `${type} from ${who}`).toBe(before);
    }
    found[type] = taken.join(" ");
  }
  expect(found).toEqual(Object.fromEntries(Object.entries(MATRIX).map(([type, [who]]) => [type, who])));
  expect(server.logged.filter(({ level }) => level >= 50)).toEqual([]);
});

test("only the GM plays for another seat, and only for a player's", async () => {
  const server = await testServer({ games });
  const table = await gathering(server);
  const playing = async (who: string, seat: string) =>
    (await server.connect(table, table.keys[who], { playing: seat })).actor.playing;
  expect(await playing("gm", "p1")).toBe("p1");
  expect([await playing("gm", "s1"), await playing("gm", "p3")]).toEqual(["gm", "gm"]);
  expect([await playing("bo", "p1"), await playing("bo", "gm")]).toEqual(["p2", "p2"]);
  expect([await playing("spectator", "gm"), await playing("owner", "gm")]).toEqual(["s1", ""]);
});
