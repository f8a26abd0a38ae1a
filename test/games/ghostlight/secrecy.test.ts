import { expect, test } from "vitest";
import { mayRead } from "../../../src/engine/lines.ts";
import { game } from "../../../src/games/ghostlight/index.ts";
import { RandomPlay } from "../../conformance/random-play.ts";
import { Evening, LOSE, MAY, WIN } from "./evening.ts";

const heard = (evening: Evening, seat: string) => JSON.stringify(evening.lines.filter((line) => mayRead(line, seat)));

test("an attacker sees its own modifiers but not its target's Will, nor the total", () => {
  const evening = new Evening().act("p1", "fight", {}, { faces: WIN, answers: [{}, {}] });
  const own = evening.lines.find((line) => line.by === "p1" && line.roll && mayRead(line, "p1"))!.roll!;
  expect([own.modifiers, own.total]).toEqual([[{ label: "Anger", value: 4 }], undefined]);
  expect(heard(evening, "p1")).not.toMatch(/May's Will|has 2 left/);
  expect(heard(evening, "gm")).toMatch(/May's Will.*has 2 left/);
});

test("a being whose stats are known does not give away its target's Will to the others", () => {
  const evening = new Evening();
  evening.summon();
  const answers = [{ stance: "watch" }, { stance: "watch" }, { target: evening.may.id }];
  evening.act("gm", "fight", {}, { faces: [3, 3], answers });
  expect([heard(evening, "p1").includes("May's Will"), heard(evening, "p2").includes("May's Will")]).toEqual([
    false,
    true,
  ]);
});

test("against a secret stat, the odds cover a range and the margin is not told", () => {
  const evening = new Evening();
  evening.summon({ Fear: 7 }, "chimera", false);
  expect(evening.offer("p1", "bind").odds!.map(({ title }) => title)).toEqual(
    ["weak (2)", "middling (4)", "strong (6)", "mighty (9)"].map((stat) => `If it is ${stat}`),
  );
  evening.act("p1", "bind", {}, { faces: [3, 3, 6, 6] });
  expect(evening.log("p1")).toContain("tries to bind The Hound, but fails.");
  expect(heard(evening, "p1")).not.toContain('"Integrity"');
});

test("with open sheets, players see each other's stats and rolls, but not their Egos", () => {
  const evening = new Evening({ openSheets: true }).act("p1", "attempt", { against: "standard" }, { faces: WIN });
  expect(evening.view("p2").ghosts[0]).toMatchObject({ name: "Leonard", will: 4, ego: "" });
  expect(heard(evening, "p2")).toContain('"total":16');
});

test.each([2, 4, 6])("in random play, nobody else reads a number from a player's roll (seed %i)", (seed) => {
  const play = new RandomPlay(game, seed);
  for (let step = 0; step < 200; step++) play.step();
  const rolls = ["", ...play.seats.slice(1)].flatMap((seat) =>
    play.lines(seat).flatMap(({ by, roll }) => (roll && by?.startsWith("p") && by !== seat ? [roll] : [])),
  );
  expect(rolls.length).toBeGreaterThan(0);
  expect(rolls.filter(({ total, modifiers = [] }) => total !== undefined || modifiers.length > 0)).toEqual([]);
});

/** These show a secret on purpose, or hand its ghost to another seat. */
const TELLING = ["fulfil", "raise-cairn", "set-aside", "enter-ego", "summon", "scene", "let-go", "death-takes"];

test.each([1, 2, 5, 6])("in random play, no secret word reaches another player or a spectator (seed %i)", (seed) => {
  const play = new RandomPlay(game, seed, 0);
  const act = (seat: string, action: string, input: object) => play.send(seat, { type: "act", action, input });
  if (play.state.options.openSheets)
    play.send("gm", { type: "override", path: ["options", "openSheets"], value: false });
  const secrets = { ego: "MARKER ego", drives: [{ goal: "MARKER goal", emotion: "Love" }] };
  act("p1", "make-ghost", { sheet: { ...MAY, ...secrets, stimuli: { Love: ["MARKER stimulus"] } } });
  act("gm", "make-ghost", { sheet: { ...MAY, ...secrets, name: "June", stimuli: { Fear: ["MARKER own"] } } });
  act("gm", "add-place", { sheet: { name: "MARKER place", look: "MARKER look", pathos: { MARKER: 3 } } });
  act("gm", "add-being", { sheet: { name: "MARKER being", look: "MARKER look", emotions: { MARKER: 3 } } });
  act("gm", "add-being", { sheet: { name: "Hound", emotions: { Fear: 9 }, stimuli: { Fear: ["MARKER of Hound"] } } });
  act("gm", "summon", { being: play.state.beings[1].id });
  act("gm", "scene", { place: "nowhere" });
  // Whoever binds or harbours the Hound learns its Stimulus.
  const others = ["", ...play.seats.slice(2)];
  const leak = (seat: string) => (seat === "" ? /MARKER.{0,20}/ : /MARKER(?! of Hound).{0,20}/);
  play.game = { ...game, actions: game.actions.filter(({ id }) => !TELLING.includes(id)) };
  for (let step = 0; step < 150; step++) {
    play.step();
    for (const seat of others) expect(JSON.stringify(play.sight(seat)).match(leak(seat))?.[0]).toBeUndefined();
  }
  for (const seat of others) expect(JSON.stringify(play.lines(seat)).match(leak(seat))?.[0]).toBeUndefined();
  expect(JSON.stringify(play.lines("gm"))).toMatch(/MARKER (stimulus|own|goal)/);
});

test("the chimera in a ghost's Ego is not named to the others, whatever is done to it", () => {
  const evening = new Evening();
  evening.act("gm", "breed", { ghost: evening.leonard.id, name: "MARKER" });
  evening.act("p1", "expel", {}, { faces: LOSE }).act("p1", "withdraw");
  evening.act("p1", "fight", {}, { faces: WIN, answers: [{}, {}] });
  evening.act("p1", "attempt", { against: evening.state.beings[0]!.id }, { faces: [3, 3, 3, 3] });
  evening.act("p1", "feed", { ranks: 1 });
  expect(heard(evening, "p1")).toContain("MARKER");
  expect(heard(evening, "p2") + JSON.stringify(evening.view("p2"))).not.toContain("MARKER");
});

test("a fight in an Ego is not told to a player whose ghost once ended there", () => {
  const evening = new Evening();
  evening
    .act("p1", "invite", { guests: [evening.may.id] })
    .act("p2", "enter-ego")
    .act("p2", "let-go");
  evening.act("p1", "withdraw").act("gm", "breed", { ghost: evening.leonard.id, name: "MARKER" });
  evening.act("p1", "fight", {}, { faces: WIN, answers: [{}, {}] });
  expect(heard(evening, "p2")).not.toContain("MARKER");
});
