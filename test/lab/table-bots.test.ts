import { describe, expect, test, vi } from "vitest";
import { game } from "../../src/games/sad-place/index.ts";
import { pauseAfterBot } from "../../src/table/bot-pace.ts";
import { botsDue, chooseBotTurn } from "../../src/table/bot-turn.ts";
import { SERVER } from "../../src/table/decide.ts";
import { LIKELIHOODS, oracleSays } from "../../src/table/oracle.ts";
import { runBots } from "../support/bot-table.ts";
import { TestTable } from "../support/table.ts";

const seatIn = (at, id) => at.table.room.seats.find((seat) => seat.id === id);

describe("a bot's seat", () => {
  test("the owner gives a seat to a bot and back, and the log says so", () => {
    const at = new TestTable(game);
    at.send("gm", { type: "seatBot", seat: "p1", bot: "careful" });
    expect(seatIn(at, "p1").bot).toBe("careful");
    at.send("gm", { type: "unseatBot", seat: "p1" });
    expect(seatIn(at, "p1")).toEqual({ id: "p1", role: "player", name: "Ann", issued: 3, person: "u3" });
    expect(at.log("p2")).toContain(
      "Gil gives Ann's seat to a bot: Careful.\nGil takes Ann's seat from its bot. Ann plays it again.",
    );
  });

  test("nobody can take an added bot's seat until the owner opens it", () => {
    const at = new TestTable(game);
    at.send("gm", { type: "addBot" });
    at.send("gm", { type: "seatBot", seat: "p3", bot: "naive" });
    const join = () => at.send(SERVER, { type: "join", name: "Cy", role: "player", seat: "p3" });
    expect(join).toThrow("That seat is taken.");
    at.send("gm", { type: "unseatBot", seat: "p3" });
    join();
    expect(seatIn(at, "p3")).toMatchObject({ id: "p3", role: "player", name: "Cy", issued: at.table.seq });
    expect(seatIn(at, "p3").bot).toBeUndefined();
  });

  test.each([
    ["p1", { type: "seatBot", seat: "gm" }, "Only the table's owner"],
    ["p1", { type: "addBot" }, "Only the table's owner"],
    ["gm", { type: "seatBot", seat: "p1", bot: "cunning" }, "No such bot can play that seat"],
    ["gm", { type: "seatBot", seat: "p9" }, "no such seat"],
    ["gm", { type: "unseatBot", seat: "p1" }, "No bot has that seat"],
    ["gm", { type: "botStuck", seat: "p1" }, "cannot be sent from a seat"],
  ])("from %s, %j is refused", (seat, command, message) => {
    expect(() => new TestTable(game).send(seat, command)).toThrow(message);
  });

  test("a bot hears the order that a player has given, and only the game's own can be given", () => {
    const act = vi.fn();
    const bots = { ...game.bots, player: [{ ...game.bots.player[0], act }] };
    const obedient = { ...game, bots, orders: { free: "As you see fit", hold: "Hold fire" } };
    const at = new TestTable(obedient);
    at.send("gm", { type: "seatBot", seat: "p1" });
    expect(() => at.send("p2", { type: "orderBots", order: "constructor" })).toThrow("no such order");
    at.send("p2", { type: "orderBots", order: "hold" });
    chooseBotTurn(obedient, at.table, "p1", at.die);
    expect(act.mock.calls[0][0].order).toBe("hold");
    expect(at.log("gm")).toContain("tells the others: “Hold fire.”");
  });

  test("a bot is shown its own seat's view and no more", () => {
    const act = vi.fn();
    const spying = { ...game, bots: { ...game.bots, player: [{ ...game.bots.player[0], act }] } };
    const at = new TestTable(spying);
    at.send("gm", { type: "seatBot", seat: "p1" });
    chooseBotTurn(spying, at.table, "p1", at.die);
    const shown = { view: at.sight("p1").view, seat: "p1", people: ["p2"], die: at.die, narrate: true };
    expect(act.mock.calls).toEqual([[shown]]);
    expect(act.mock.calls[0][0].view.cast).toEqual([]);
  });

  test("a bot takes over a seat that was asked for real dice", () => {
    const at = new TestTable(game);
    at.act("gm", "open-house");
    at.send("p1", { type: "realDice", on: true });
    at.act("p1", "apparition");
    at.send("gm", { type: "seatBot", seat: "p1" });
    expect(chooseBotTurn(game, at.table, "p1", at.die).command.type).toBe("throwDice");
  });

  test("bots hold still after an undo until they are woken", () => {
    const at = new TestTable(game);
    at.send("gm", { type: "seatBot", seat: "p1" });
    const [{ seq }] = at.act("gm", "narrate", { words: "Oops" }).entries;
    at.act("gm", "open-house");
    at.send("gm", { type: "undo", deed: seq });
    expect(botsDue(game, at.table)).toEqual([]);
    at.send("gm", { type: "wakeBots" });
    expect(runBots(game, at, at.die).table.state.ghosts[0].acted).toBe(1);
  });

  test("bots hold still under the pause card", () => {
    const at = new TestTable(game);
    at.send("gm", { type: "seatBot", seat: "gm" });
    expect(botsDue(game, at.table)).toEqual(["gm"]);
    expect(botsDue(game, { ...at.table, room: { ...at.table.room, halted: 1 } })).toEqual([]);
  });

  test("bots leave longer for a longer line, and no time for one that no person can read", () => {
    const at = new TestTable(game);
    at.send("gm", { type: "seatBot", seat: "gm" });
    const pause = (...lines) => pauseAfterBot(at.table.room, { lines });
    const [short, long] = [{ text: "Boo." }, { text: "Boo. ".repeat(30) }];
    expect(pause({ ...long, to: ["gm"] })).toBe(pause());
    expect(pause()).toBeLessThan(pause(short) / 10);
    const steady = pause(long);
    expect(pause(short)).toBeLessThan(steady / 3);
    at.send("gm", { type: "paceBots", pace: "brisk" });
    expect(pause(long)).toBeLessThan(steady / 2);
  });
});

describe("the oracle", () => {
  test.each(Object.keys(LIKELIHOODS))("%s says yes as often as it claims, in all six ways", (likelihood) => {
    const answers = Array.from({ length: 100 }, (_, i) => oracleSays(likelihood, i + 1));
    expect(answers.filter((answer) => answer.startsWith("Yes"))).toHaveLength(LIKELIHOODS[likelihood].yes);
    expect(new Set(answers).size).toBe(6);
  });

  test("its question and its die are logged for all or, in secret, for the asker and the GM", () => {
    const at = new TestTable(game);
    at.faces.push(71);
    at.send("p1", { type: "oracle", question: "Is it locked?", likelihood: "likely" });
    expect(at.lines("p2").at(-1)).toMatchObject({
      text: "Oracle: “Is it locked?” (likely: yes on 1 to 70)",
      roll: { total: 71, verdict: "No, but not entirely" },
    });
    at.send("p1", { type: "oracle", question: "Is Bo lying?", likelihood: "even", secret: true, face: 3 });
    expect(["gm", "p1", "p2"].map((seat) => at.log(seat).includes("lying"))).toEqual([true, true, false]);
    expect(at.lines("p1").at(-1).roll).toMatchObject({ total: 3, typed: true });
  });
});
