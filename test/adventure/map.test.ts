import fc from "fast-check";
import { expect, test } from "vitest";
import { playersChart, wholeChart } from "../../src/web/story/map/charts.ts";
import { passagesOf } from "../../src/web/story/map/passages.ts";
import "../support/seed.ts";
import { StoryTable } from "./support.ts";

const square = fc.record({ x: fc.nat(4), y: fc.nat(4) });
const key = ({ x, y }) => `${x} ${y}`;

test("a door's line goes step by step from its room to its room, and shares no square with anything else", () => {
  const maps = [
    fc.uniqueArray(square, { selector: key, minLength: 2 }),
    fc.array(fc.tuple(fc.nat(), fc.nat())),
  ] as const;
  fc.assert(
    fc.property(...maps, (squares, pairs) => {
      const rooms = squares.map((one) => ({ ...one, id: key(one), name: "" }));
      const doors = pairs.map(([a, b]) => ({ from: rooms[a % rooms.length].id, to: rooms[b % rooms.length].id }));
      const passages = passagesOf(rooms, doors);
      expect(passages).toMatchObject(doors);
      const lines = passages.filter((passage) => passage.squares);
      for (const { from, to, squares: line } of lines) {
        expect([key(line[0]), key(line.at(-1))]).toEqual([from, to]);
        const steps = line.slice(1).map(({ x, y }, at) => Math.hypot(x - line[at].x, y - line[at].y));
        expect(Math.max(...steps)).toBeLessThan(line.length > 2 ? 1.1 : 1.5);
      }
      const used = [...rooms, ...lines.flatMap((passage) => passage.squares.slice(1, -1))].map(key);
      expect(new Set(used).size).toBe(used.length);
    }),
  );
});

test("the players' map has the doors that they can see, and the GM's marks what they have not seen", () => {
  const table = new StoryTable();
  table.go("Bar");
  const { rooms, doors } = playersChart(table.story);
  expect(rooms.map(({ name, look }) => [name, look])).toEqual([
    ["Lobby", undefined],
    ["Bar", undefined],
    ["Stairs", "unvisited"],
    ["Cellar", "unvisited"],
  ]);
  expect(doors.map(({ locked }) => locked)).toEqual([false, false, true]);
  const whole = wholeChart(table.state.script, table.state);
  expect(whole.rooms.at(-1)).toMatchObject({ name: "Room 13", look: "unseen", marks: ["secret"] });
  expect(whole.doors).toHaveLength(4);
});
