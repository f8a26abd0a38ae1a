import fc from "fast-check";
import { expect, test } from "vitest";
import { conflictInWords, merge } from "../../src/engine/merge.ts";

const plan = {
  name: "Firehouse",
  cash: 100,
  rooms: [{ room: "Garage", boxes: ["A1"] }],
  gear: ["Trap", "Trap", "Pack"],
};
const lab = { room: "Laboratory", boxes: ["B1"] };
const library = { room: "Library", boxes: ["C1"] };

test("two people's changes to different things are both kept", () => {
  const mine = { ...plan, name: "The Old Station", rooms: [...plan.rooms, lab] };
  const theirs = { ...plan, cash: 50, rooms: [{ room: "Garage", boxes: ["A1", "A2"] }, library] };
  expect(merge(plan, mine, theirs)).toEqual({
    result: { ...plan, name: "The Old Station", cash: 50, rooms: [...theirs.rooms, lab] },
    conflicts: [],
  });
});

test("what was gained since stays, and what was used up does not come back", () => {
  const mine = { ...plan, gear: ["Trap", "Trap", "Pack", "Radio"] };
  const theirs = { ...plan, gear: ["Trap", "Pack", "Goggles"] };
  expect(merge(plan, mine, theirs).result.gear).toEqual(["Trap", "Pack", "Goggles", "Radio"]);
});

test("a value that both changed is a conflict, told by name, and either side can win it", () => {
  const rated = (rating) => ({ rooms: [{ room: "Laboratory", rating }] });
  const { result, conflicts } = merge(rated(1), rated(2), rated(3));
  expect(conflicts.map(conflictInWords)).toEqual(["Rooms › Laboratory › rating: you put 2, and it is now 3."]);
  expect([result, merge(rated(1), rated(2), rated(3), "theirs").result]).toEqual([rated(2), rated(3)]);
  expect(merge(rated(1), rated(2), { rooms: [] }).conflicts.map(conflictInWords)).toEqual([
    "Rooms › Laboratory: you changed it, and it has been removed since.",
  ]);
});

test("an item with an id is followed through a change of its name", () => {
  const [base, mine, theirs] = [{}, { name: "Bo" }, { hp: 2 }].map((more) => [{ id: "a", name: "Al", hp: 1, ...more }]);
  expect(merge(base, mine, theirs).result).toEqual([{ id: "a", name: "Bo", hp: 2 }]);
});

test("one side's changes alone, or the same on both, come through exactly", () => {
  fc.assert(
    fc.property(fc.jsonValue(), fc.jsonValue(), (base, changed) => {
      for (const [mine, theirs] of [
        [changed, base],
        [base, changed],
        [changed, changed],
      ]) {
        const { result, conflicts } = merge(base, mine, theirs);
        expect([JSON.parse(JSON.stringify(result)), conflicts]).toEqual([JSON.parse(JSON.stringify(changed)), []]);
      }
    }),
  );
});

test("no item that either side added is lost, and none that either removed stays", () => {
  const base = [..."abcdef"];
  const edit = (own) => fc.tuple(fc.subarray(base), fc.subarray(own)).map((parts) => parts.flat());
  fc.assert(
    fc.property(edit([..."gh"]), edit([..."hi"]), (mine, theirs) => {
      const wanted = [
        ...base.filter((x) => mine.includes(x) && theirs.includes(x)),
        ...[..."ghi"].filter((x) => [...mine, ...theirs].includes(x)),
      ];
      expect(merge(base, mine, theirs).result.toSorted()).toEqual(wanted);
    }),
  );
});
