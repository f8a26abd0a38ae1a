import { expect, test } from "vitest";
import { parseFile } from "../../../src/engine/files/parse.ts";
import { readSheet } from "../../../src/engine/files/sheet-file.ts";
import { MOST } from "../../../src/games/new-busters/catalogue/limits.ts";
import { game } from "../../../src/games/new-busters/index.ts";
import { Firm, plain } from "./firm.ts";

test("building says first that it will take a player's own cash, or put the franchise in debt", () => {
  const firm = new Firm().act("gm", "book", { text: "A grant", amount: 250 });
  const plan = (...boxes: string[]) => {
    const { building } = firm.state.franchise;
    return { building: { ...building, rooms: [...building.rooms, { room: "Storage", boxes }] } };
  };
  expect(firm.warning("p1", "build", plan("G1"))).toBeUndefined();
  expect(firm.warning("p1", "build", plan("G1", "G2"))).toContain("Ann will pay $250 out of their own $10,000");
  expect(firm.warning("gm", "build", plan("G1", "G2"))).toContain("leave it at −$250");
});

test.each(["buy", "invest", "build", "advance", "steady", "set-goal", "meditate", "revise"])(
  "the dead cannot %s",
  (action) => {
    const firm = new Firm();
    Object.assign(firm.ann, { wounds: 18, experience: 20, coolLost: 3 });
    expect(firm.blocked("p1", action)).toBe("Ann is dead.");
  },
);

test("the unconscious do not shop, and the dead are neither billed nor brought on a job", () => {
  const firm = new Firm().act("p1", "buy", { purchase: { item: "Pager" } });
  firm.ann.wounds = 15;
  expect(firm.blocked("p1", "buy")).toBe("Ann is unconscious.");
  firm.ann.wounds = 18;
  expect(firm.act("gm", "month-end").act("gm", "new-job", { title: "A job" }).ann).toMatchObject({
    cash: 9950,
    room: null,
  });
});

test("a closed job's bill has its own entries, and no later one", () => {
  const firm = new Firm().onJob().act("gm", "close-job", { paid: 1000 });
  firm.act("gm", "book", { text: "Fee for the dog", amount: -5 }).act("p1", "invest");
  expect(firm.state.job?.account.map(({ amount }) => amount)).toEqual([1000, -300]);
});

test("a typed entry does not leave the ledger's page unannounced", () => {
  const firm = new Firm().act("gm", "book", { text: "Gran's loan", amount: 50 });
  for (let month = 0; month < MOST.ledger + 5; month++) firm.act("gm", "month-end");
  expect(firm.log("p1").match(/now in the log alone.*/g)).toEqual(["now in the log alone: Gran's loan, $50."]);
});

function guest(firm: Firm, at: number, action: string, input = {}) {
  firm.game.join(firm.play(`guest${at}`), "Guest");
  firm.act(`guest${at}`, action, input).game.leave(firm.play(`guest${at}`));
}

test("departed guests keep nobody from signing on, and no buster that a person made is dropped for one", () => {
  const firm = new Firm();
  guest(firm, 0, "ready-made");
  for (let at = 1; at <= MOST.busters - 3; at++) guest(firm, at, "enlist", { sheet: plain(`Guest ${at}`) });
  expect(firm.state.busters.filter(({ name }) => name.startsWith("Guest"))).toHaveLength(MOST.busters - 3);
  expect(firm.blocked("p4", "enlist")).toContain("Take one over");
  firm.act("gm", "new-job", { title: "A job" }).act("p4", "take-over");
  expect(firm.state.busters.filter(({ room }) => room)).toHaveLength(4);
});

test("the GM's own ghost stays in the files when a job ends it, and a drawn one goes", () => {
  const firm = new Firm().facing();
  firm.known.fate = "trapped";
  expect(firm.act("gm", "close-job").ghost.ended).toBe(true);
  firm.begin({ foes: [{ name: "Drawn", power: 3 }] }).act("gm", "manifest");
  firm.known.fate = "trapped";
  expect(firm.act("gm", "close-job").state.hidden.ghosts).toMatchObject([{ id: "ghost" }]);
});

test("with the files full, an adventure's foe takes the place of a drawn ghost and never one of the GM's own", () => {
  const firm = new Firm();
  for (let at = 0; at < MOST.ownGhosts; at++) firm.act("gm", "add-ghost", { sheet: { name: `Own ${at}`, power: 3 } });
  expect(firm.blocked("gm", "add-ghost")).toContain("12 ghosts of your own");
  const { ghosts } = firm.state.hidden;
  while (ghosts.length < MOST.ghosts)
    ghosts.push({ ...structuredClone(firm.ghost), id: `d${ghosts.length}`, drawn: true });
  const before = ghosts.map(({ id }) => id);
  firm.begin({ foes: [{ name: "Drawn", power: 3 }] });
  expect(ghosts.slice(0, -1).map(({ id }) => id)).toEqual(before.filter((id) => id !== "d12"));
  expect(ghosts.at(-1)?.name).toBe("Drawn");
});

test("removing what was written asks first, and removing a bare object does not", () => {
  const firm = new Firm().onJob().withClerk();
  expect(firm.warning("gm", "remove", { what: "ghost" })).toContain("Ambrose Finch will be gone");
  expect(firm.warning("gm", "remove", { what: "vase" })).toBeUndefined();
});

test("additions that would not fit are refused, and never dropped", () => {
  const firm = new Firm();
  for (let at = 0; at < MOST.customs; at++) firm.act("gm", "invent", { name: `Skill ${at}` });
  const sheet = { power: 3, powers: ["Wail"], additions: [{ kind: "ghost-power", name: "Wail" }] };
  expect(() => firm.act("gm", "add-ghost", { sheet })).toThrow("must first remove 1");
});

test.each(["buster", "ghost"])("a %s's file with no name gets a warning", (kind) => {
  const { problems } = readSheet(game, parseFile(`kind: ${kind}`));
  expect(problems.find(({ path }) => path === "name")).toMatchObject({
    severity: "warning",
    message: expect.stringContaining("no name"),
  });
});
