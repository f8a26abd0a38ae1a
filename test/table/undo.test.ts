import { expect, test } from "vitest";
import { byId } from "../../src/engine/lists.ts";
import { ALL } from "../../src/engine/seat.ts";
import { chooseBotTurn } from "../../src/table/bot-turn.ts";
import { TestTable } from "../support/table.ts";
import { BLUE, flames, nerves, PARLOUR, parlour, RED } from "./parlour.ts";

function lit() {
  const table = parlour();
  table.act("p1", "light");
  const deed = table.table.seq;
  table.answer("p1", RED, [4]);
  table.act("p2", "breathe");
  table.answer("p1", RED, [2]);
  return { table, deed };
}

test("undo reverses one whole action, keeps what others did meanwhile, and strikes its lines through", () => {
  const { table, deed } = lit();
  table.send("gm", { type: "undo", deed });
  expect([flames(table), nerves(table)]).toEqual([
    [0, 0],
    [3, 4],
  ]);
  expect(table.log("p2")).toContain("~Red burns at 4.~\n~A die~\n~Red burns at 6.~\nGil undoes Ann's action.");
  expect(() => table.send("gm", { type: "undo", deed })).toThrow("undone already");
});

test("undo asks first when something else has changed the same value", () => {
  const { table, deed } = lit();
  table.send("gm", { type: "override", path: ["candles", "red", "flame"], value: 9 });
  expect(() => table.send("gm", { type: "undo", deed })).toThrow("Red › flame changed again since");
  table.send("gm", { type: "undo", deed, force: true });
  expect(flames(table)).toEqual([0, 0]);
});

test("a player takes back their own last step while no dice fell", () => {
  const table = parlour();
  table.act("p1", "light");
  const { undo } = table.sight("p1");
  expect(undo?.free).toBe(true);
  expect(() => table.send("p2", { type: "undo", deed: undo!.deed })).toThrow("not yours");
  table.send("p1", { type: "undo", deed: undo!.deed });
  expect([nerves(table), table.sight("p1").paused]).toEqual([[3, 3], undefined]);
});

test("once dice have fallen a player can only ask, even by force, and the GM decides", () => {
  const { table, deed } = lit();
  table.send("p1", { type: "undo", deed, force: true });
  expect([flames(table), table.sight("gm").room.undoAsked]).toEqual([[6, 0], { by: "p1", deed }]);
  expect(() => table.send("p2", { type: "declineUndo" })).toThrow("Only the GM");
  table.send("gm", { type: "undo", deed });
  expect([flames(table), table.sight("gm").room.undoAsked]).toEqual([[0, 0], undefined]);
});

test("a step back reopens the last answer and keeps the dice, even after the action has ended", () => {
  const { table, deed } = lit();
  table.send("p1", { type: "back", deed });
  expect(table.sight("gm").room.undoAsked).toMatchObject({ answer: table.table.seq - 1 });
  table.send("gm", { type: "back", deed });
  table.answer("p1", BLUE, [6]);
  expect([flames(table), nerves(table)]).toEqual([
    [4, 2],
    [2, 4],
  ]);
  expect(table.log("p1")).toMatch(/\nRed burns at 4.\n~A die~\n~Red burns at 6.~\n.*\nA die\nBlue burns at 2.$/s);
});

test("stepping back twice keeps both dice, in their order, and what others did between", () => {
  const { table, deed } = lit();
  table.send("gm", { type: "back", deed });
  table.send("gm", { type: "back", deed });
  table.answer("p1", BLUE, [6]);
  table.answer("p1", RED, [6]);
  expect([flames(table), nerves(table)]).toEqual([
    [2, 4],
    [2, 4],
  ]);
  table.send("gm", { type: "undo", deed });
  expect([flames(table), nerves(table)]).toEqual([
    [0, 0],
    [3, 4],
  ]);
});

test("a sealed answer can be changed freely until the answers are opened", () => {
  const table = parlour();
  table.act("gm", "swear");
  const deed = table.table.seq;
  table.answer("p1", { words: "haste" });
  table.send("p1", { type: "back", deed });
  table.answer("p1", { words: "patience" });
  table.answer("p2", { words: "silence" });
  expect(table.sight("p2").back?.free).toBe(false);
  expect(table.log("p2")).toContain("patience and silence");
});

test("one seat's step back does not void the prompt that another is still filling in", () => {
  const table = parlour();
  table.act("gm", "swear");
  const deed = table.table.seq;
  const prompt = table.sight("p2").prompts[0]!.id;
  table.answer("p1", { words: "haste" });
  table.send("p1", { type: "back", deed });
  expect(table.sight("p2").prompts[0]!.id).toBe(prompt);
});

test("seats and chat are outside undo", () => {
  const { table, deed } = lit();
  table.send("p1", { type: "rename", name: "Annie" });
  table.send("p1", { type: "chat", text: "Oops" });
  table.send("gm", { type: "undo", deed });
  expect(table.log("p2")).toContain("Ann is now called Annie.\nOops");
});

test("a paused action can still be cancelled after more edits than undo remembers", () => {
  const table = parlour();
  table.act("p1", "light");
  const deed = table.table.seq;
  for (let value = 1; value <= 70; value++)
    table.send("gm", { type: "override", path: ["candles", "blue", "flame"], value });
  table.send("gm", { type: "undo", deed });
  expect([flames(table), nerves(table)]).toEqual([
    [0, 70],
    [3, 3],
  ]);
});

test("a step back that is tapped twice goes back one answer", () => {
  const { table, deed } = lit();
  const tap = { type: "back", deed, answer: table.sight("gm").back.answer };
  table.send("gm", tap);
  expect(() => table.send("gm", tap)).toThrow("no longer the last answer");
  expect(flames(table)).toEqual([4, 0]);
});

test("a step back is refused when a later change builds on the answer, whose effect would then count twice", () => {
  const table = parlour();
  table.act("p1", "light");
  const deed = table.table.seq;
  table.answer("p1", RED, [4]);
  table.send("gm", { type: "override", path: ["candles", "red", "flame"], value: 5 });
  expect(() => table.send("gm", { type: "back", deed })).toThrow("Later changes build on that answer");
});

test("a request to undo ends when its asker withdraws it, answers again or leaves", () => {
  const table = parlour();
  table.act("p1", "light");
  const deed = table.table.seq;
  table.answer("p1", RED);
  for (const [type, end] of [
    ["undo", () => table.send("p1", { type: "declineUndo" })],
    ["back", () => table.answer("p1", RED)],
    ["undo", () => table.send("p1", { type: "removeSeat", seat: "p1" })],
  ]) {
    table.send("p1", { type, deed });
    expect(table.sight("gm").room.undoAsked).toBeDefined();
    end();
    expect(table.sight("gm").room.undoAsked).toBeUndefined();
  }
});

test("a bot whose sealed answer is stepped back answers under a new id, so that it is not taken for a resend", () => {
  const bot = { id: "meek", label: "Meek", replies: [{ question: "vow", answer: () => ({ words: "hush" }) }] };
  const game = { ...PARLOUR, bots: { gm: [], player: [bot] } };
  const table = new TestTable(game);
  table.send("gm", { type: "seatBot", seat: "p2" });
  table.act("gm", "swear");
  const first = chooseBotTurn(game, table.table, "p2", table.die);
  table.send("p2", first.command);
  table.send("gm", { type: "back", deed: table.table.taped.deed });
  expect(chooseBotTurn(game, table.table, "p2", table.die).id).not.toBe(first.id);
});

test("an undo or an override that would leave a seat with no view is refused", () => {
  const view = (state, seat) => ({
    ...PARLOUR.view(state, seat),
    lit: seat === "gm" && byId(state.candles, state.secret.word || "red"),
  });
  const table = new TestTable({ ...PARLOUR, view });
  table.send("gm", { type: "override", path: ["candles", "green"], value: { id: "green", name: "Green", flame: 0 } });
  const deed = table.table.seq;
  table.send("gm", { type: "override", path: ["secret", "word"], value: "green" });
  expect(() => table.send("gm", { type: "undo", deed, force: true })).toThrow("Later actions depend on that one");
  expect(() => table.send("gm", { type: "override", path: ["candles", "green"] })).toThrow("depends on it");
});

test("the game draws the consequences of a cancelled action, as of an undone one", () => {
  const table = new TestTable({ ...PARLOUR, settle: ({ say }, paused) => paused || say(ALL, "All is still.") });
  table.act("p1", "light");
  table.send("gm", { type: "removeSeat", seat: "p1" });
  expect(table.log("p2")).toMatch(/is cancelled.*\nAll is still.$/);
});

test("undoing an action takes back those that built on it, and strikes their lines too", () => {
  const { table, deed } = lit();
  table.act("p2", "light");
  table.answer("p2", RED, [1]);
  table.answer("p2", BLUE, [5]);
  table.act("p1", "sense");
  expect(() => table.send("gm", { type: "undo", deed })).toThrow("Undoing takes back Bo's “Light” too.");
  table.send("gm", { type: "undo", deed, force: true });
  expect([flames(table), nerves(table)]).toEqual([
    [0, 0],
    [3, 4],
  ]);
  expect(table.log("p1")).toMatch(/~Red burns at 7.~.*\nSensing\n.*Gil undoes Bo's action, which built on it.$/s);
});

test("interleaved changes to one value are taken back in the order that they were made", () => {
  const table = parlour();
  table.act("p1", "light");
  const deed = table.table.seq;
  table.answer("p1", RED, [4]);
  table.send("gm", { type: "override", path: ["candles", "red", "flame"], value: 9 });
  table.answer("p1", RED, [2]);
  table.send("gm", { type: "undo", deed, force: true });
  expect(flames(table)).toEqual([0, 0]);
  expect(table.log("p2")).toContain("~The GM raises Red's flame from 4 to 9.~");
});

test("a request to undo names its action to the GM, and a second one does not cancel it", () => {
  const { table, deed } = lit();
  table.act("p2", "sense");
  const second = table.table.seq;
  table.send("p1", { type: "undo", deed });
  expect(() => table.send("p2", { type: "undo", deed: second })).toThrow("Ann is asking to undo");
  expect([table.sight("gm").room.undoAsked.deed, table.sight("gm").asked, table.sight("p2").asked]).toEqual([
    deed,
    "Light",
    undefined,
  ]);
  expect(table.log("gm")).toMatch(/Ann asks to undo their “Light”.$/);
  table.send("gm", { type: "undo", deed: second });
  expect(table.sight("gm").room.undoAsked.deed).toBe(deed);
});

test("a request to undo outlasts talk, and lapses aloud when play goes on", () => {
  const { table, deed } = lit();
  table.send("p1", { type: "undo", deed });
  table.send("p2", { type: "chat", text: "Go on" });
  expect(table.sight("gm").room.undoAsked).toBeDefined();
  table.act("p2", "sense");
  expect(table.sight("gm").room.undoAsked).toBeUndefined();
  expect(table.log("p1")).toContain("Ann's request to undo lapses.");
});
