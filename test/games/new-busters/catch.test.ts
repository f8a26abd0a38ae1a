import { expect, test } from "vitest";
import { byId } from "../../../src/engine/lists.ts";
import { oddsOf } from "../../../src/engine/odds.ts";
import { CHECKS } from "../../../src/games/new-busters/checks/odds.ts";
import { dice, Firm, INITIATIVE, scoring, unaided } from "./firm.ts";

const fire = (firm: Firm, seat: string, faces: number[], dodge?: number, ...more: unknown[]) =>
  firm.act(seat, "contain", { pool: 0 }, { faces, answers: dodge === undefined ? [] : [{ dice: dodge }, ...more] });
const held = (options = {}, ghost = {}) => fire(new Firm(options).fighting(ghost), "p1", dice(3, 5), 0);
const work = (firm: Firm, seat: string, faces: number[]) => firm.act(seat, "trap", { pool: 0 }, { faces });

/** Neither the ghost nor its one holder scores, and a tie holds. */
const STILL_HELD = dice(3 + 3, 2);

/** Everybody left in this turn passes. */
function finishTurn(firm: Firm, faces: number[] = [], answers: unknown[] = []) {
  while (firm.state.fight!.order.filter(({ done }) => !done).length > 1) firm.act("gm", "pass");
  return firm.act("gm", "pass", {}, { faces: [...faces, ...INITIATIVE], answers });
}

test("a pack must be powered up, which takes an action in a fight", () => {
  const firm = new Firm().fighting();
  firm.ann.packOn = false;
  expect(firm.blocked("p1", "contain")).toBe("Power up your pack first.");
  expect(firm.act("p1", "power-up").blocked("p1", "contain")).toBe("It is Bo's go.");
});

test.each([
  [1, { leads: 0, holders: 0 }],
  [2, { leads: 1, holders: 0 }],
  [3, { leads: 1, holders: 0 }],
  [4, { leads: 0, holders: 1 }],
])("%i successes against 1 of dodge give %o", (hits, result) => {
  const { known } = new Firm()
    .fighting()
    .act("p1", "contain", { pool: 3 }, { faces: [...scoring(6, hits), 4], answers: [{ dice: 1 }] });
  expect({ leads: known.leads.length, holders: known.holders.length }).toEqual(result);
});

test("a lead is personal, and does not stack", () => {
  const firm = fire(new Firm().fighting(), "p1", scoring(3, 1), 0);
  expect(fire(firm, "p2", dice(3, 2), 0).rolled().tn).toBe(5);
  expect(fire(finishTurn(firm), "p1", scoring(3, 1), 0).rolled().tn).toBe(4);
  expect(fire(finishTurn(firm), "p1", dice(3, 2), 0).rolled().tn).toBe(4);
  expect(fire(finishTurn(firm), "p1", dice(3, 2), 0).rolled().tn).toBe(5);
});

test("a lead helps in the next round only, whatever is done with that round", () => {
  const firm = finishTurn(fire(new Firm().fighting(), "p1", scoring(3, 1), 0));
  expect(firm.known.leads).toEqual([firm.ann.id]);
  expect(fire(finishTurn(firm), "p1", dice(3, 2), 0).rolled().tn).toBe(5);
});

test("a lead is lost with a round spent in terror", () => {
  const firm = fire(new Firm().fighting(), "p1", scoring(3, 1), 0).act("p2", "pass").act("p3", "pass");
  expect(firm.haunt("Scare", { target: firm.ann.id }, [...dice(5, 5), 99, ...INITIATIVE]).known.leads).toEqual([]);
});

test("in Mist a pack is TN 6, and an improved one 5", () => {
  const firm = new Firm().facing().haunt("Mist", {}, dice(5, 5)).act("p1", "power-up").act("p2", "power-up");
  firm.give("Improved Proton Pack");
  firm.act("p1", "engage", {}, { faces: INITIATIVE });
  expect([fire(firm, "p1", dice(3, 2), 0).rolled().tn, fire(firm, "p2", dice(3, 2), 0).rolled().tn]).toEqual([5, 6]);
});

test("as an option, the ghost resists with its Power", () => {
  const firm = fire(new Firm({ containing: "power" }).fighting(), "p1", [...dice(3, 5), ...scoring(5, 1)]);
  expect([firm.rolled().dice, firm.known.leads.length]).toEqual([5, 1]);
});

test("each 1 does a d6 to what the GM names, and property goes on the bill", () => {
  const firm = fire(new Firm().fighting().withClerk(), "p1", [1, 1, 2, 6, 4], 0, { victim: "vase" });
  expect([firm.state.things[0]?.damage, firm.state.job?.bill]).toEqual([10, 250]);
  expect(fire(firm, "p2", [1, 2, 2, 3, ...dice(3, 2)], 0, { victim: "clerk" }).state.people[0]?.wounds).toBe(3);
});

test("a holder does nothing else; a held ghost cannot move or vanish, but can use its powers", () => {
  const firm = held().act("p2", "pass").act("p3", "pass");
  expect([firm.blocked("gm", "vanish"), firm.blocked("gm", "flee")]).toEqual(
    dice(2, 0).map(() => "It is held in the streams."),
  );
  firm.haunt("Scare", {}, [...scoring(5, 1), ...STILL_HELD, ...INITIATIVE], unaided(3));
  expect([firm.ann.coolLost, firm.blocked("p1", "trap")]).toEqual([
    1,
    "You are holding The Night Porter. Let go first.",
  ]);
  expect(firm.act("p1", "let-go").known.holders).toEqual([]);
});

test.each([
  [1, 2],
  [2, 0],
])("against a best holder's 1, a ghost's %i leaves %i holding", (pull, holders) => {
  const firm = fire(held(), "p2", dice(3, 5));
  finishTurn(firm, [...scoring(3, pull), ...scoring(3, 0), ...scoring(3, 1)], unaided(3));
  expect(firm.known.holders).toHaveLength(holders);
});

test.each([
  ["brawn", 6],
  ["power", 9],
])("holders roll at TN Power, less 1 for the second, and with holding by %s the ghost at TN %i", (holding, tn) => {
  const firm = fire(held({ holding }, { power: 9 }), "p2", dice(3, 5));
  firm.bo.attributes.brawn = 6;
  finishTurn(firm, dice(3 + 3 + 6, 2), unaided(3));
  expect([firm.tnOf("holds on"), firm.tnOf("strains")]).toEqual([8, tn]);
});

test("a holder, and the ghost, may add Action Pool dice up to their Brawn", () => {
  const firm = finishTurn(held(), [...scoring(5, 3), ...scoring(6, 3)], [{ dice: 3 }, { dice: 2 }]);
  expect(firm.asked).toMatchObject([{ seat: "p1", about: { most: 3 } }, { seat: "gm" }]);
  expect(firm.known.holders).toHaveLength(1);
});

test("a stronger ghost is never easier to hold, and another holder never makes it harder", () => {
  const escapes = (input: object) =>
    oddsOf(() => byId(CHECKS, "hold").run({ brawn: 5, pool: 0, holders: 1, pull: 5, ...input })).find(
      ({ outcome }) => outcome === "free",
    )!.probability;
  for (let power = 1; power < 30; power++) {
    expect(escapes({ power: power + 1 })).toBeGreaterThanOrEqual(escapes({ power }));
    expect(escapes({ power, holders: 2 })).toBeLessThan(escapes({ power }));
  }
  expect(escapes({ power: 22 })).toBeGreaterThan(escapes({ power: 3 }) + 0.5);
});

test("a trap that has been killed does not close, and another must be thrown", () => {
  const firm = work(work(held(), "p2", [4, 2, 2]), "p3", [4, 4, 2]);
  firm.haunt(
    "Electrical Chaos",
    { target: firm.known.trap!, tn: 4 },
    [...scoring(5, 1), ...STILL_HELD, ...INITIATIVE],
    unaided(2),
  );
  expect(firm.known).toMatchObject({ trap: null, closing: 0, fate: null });
  expect(firm.act("p1", "pass").blocked("p2", "trap")).toBe("You have no empty trap.");
  expect(work(firm.act("p2", "pass"), "p3", dice(3, 4)).log()).toMatch(/slides under The Night Porter\.$/);
});

test("a Class VII bursts the trap on one success at TN 6, unless its source has been stopped", () => {
  const shut = (faces: number[], sourceStopped = false) => {
    const firm = held({ trap: "throw" }, { class: "VII" });
    firm.known.sourceStopped = sourceStopped;
    return work(firm, "p2", [...dice(3, 4), ...faces]);
  };
  const burst = shut([6, 1, 1, 1, 1]);
  expect(burst.known).toMatchObject({ fate: null, holders: [], class: "VII" });
  expect(burst.effect("failed")).toMatchObject({ on: burst.bo.gear[1]!.id, unit: "lasting" });
  expect([shut(dice(5, 5)).known.fate, shut([], true).known.fate]).toEqual(["trapped", "trapped"]);
});

test("a Class I ghost cannot fight a stream", () => {
  expect(finishTurn(finishTurn(held({}, { class: "I" }))).known.holders).toHaveLength(1);
});

test("a holder who falls lets go", () => {
  expect(held().act("gm", "harm", { kind: "cool", amount: 15 }).known.holders).toEqual([]);
});

test.each([
  [50, "overshoots"],
  [51, "falls short"],
])("a missed throw, on %i, %s", (face, told) => {
  const firm = work(held(), "p2", [...dice(3, 3), face]);
  expect([firm.known.trap, firm.log().includes(told)]).toEqual([null, true]);
});

test("a trap is thrown at TN 4, then closed at TN 5 less 1 a holder, by three successes that add up", () => {
  const firm = work(held(), "p2", [4, 2, 2]);
  expect([work(firm, "p3", [4, 4, 3]).rolled().tn, firm.known.closing]).toEqual([4, 2]);
  work(finishTurn(firm, STILL_HELD, unaided(2)).act("p1", "pass"), "p2", [4, 2, 2]);
  expect([firm.known.fate, firm.state.fight, firm.bo.gear[1]?.caught]).toEqual(["trapped", null, ["ghost"]]);
});

test("as options, the throw or the closing is enough", () => {
  expect(work(held({ trap: "throw" }), "p2", [4, 2, 2]).known.fate).toBe("trapped");
  expect(work(held({ trap: "close" }), "p2", dice(3, 4)).known.fate).toBe("trapped");
});

test("a trap holds one ghost; an improved one holds two, and is 1 easier", () => {
  const firm = held();
  const trap = firm.bo.gear[1]!;
  trap.caught = ["another"];
  expect(firm.blocked("p2", "trap")).toBe("You have no empty trap.");
  trap.name = "Improved Containment Trap";
  expect([work(firm, "p2", [3, 2, 2]).rolled().tn, work(firm, "p3", dice(3, 3)).rolled().tn]).toEqual([3, 3]);
  expect(trap.caught).toHaveLength(2);
});

test("opening a full trap frees its ghost", () => {
  expect(work(held({ trap: "throw" }), "p2", dice(3, 4)).act("p2", "open-trap").known).toMatchObject({
    fate: null,
    manifest: true,
  });
});

test("closing the job banks the ghost, and enters the fee, the damage and the wages", () => {
  const firm = work(held({ trap: "throw" }), "p2", dice(3, 4));
  firm.state.job!.bill = 1000;
  const { franchise } = firm.act("gm", "close-job").state;
  expect([franchise.ledger.map(({ amount }) => amount), franchise.funds, firm.ann.cash]).toEqual([
    [5000, -1000, -1200],
    2800,
    10_400,
  ]);
  expect([franchise.vault[0]?.name, firm.bo.gear[1]?.caught]).toEqual(["The Night Porter", []]);
});
