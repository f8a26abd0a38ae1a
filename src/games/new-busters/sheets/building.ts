import * as z from "zod";
import { keyOf, name, whole } from "../../../engine/kit/schema.ts";
import { namesOf, sum } from "../../../engine/lists.ts";
import { matchName } from "../../../engine/names.ts";
import { entryOf, keysOf } from "../../../engine/records.ts";
import type { Review } from "../../../engine/sheets.ts";
import { plural } from "../../../engine/words.ts";
import { COLUMNS, LOCATIONS, ROOMS, ROWS } from "../catalogue/rooms.ts";
import { customsOf, type Terms, USUAL_TERMS } from "../state/house.ts";
import { line } from "../state/shapes.ts";
import { additions, reviewAdditions } from "./additions.ts";
import { Findings } from "./findings.ts";

const BOXES = COLUMNS.length * ROWS;

export const buildingSchema = z.object({
  name: name.default("The firehouse"),
  owner: line.default(""),
  type: line.default(""),
  address: line.default(""),
  location: keyOf(LOCATIONS).default("low"),
  residents: whole(0, 40).default(4),
  vehicles: whole(0, 10).default(1),
  security: z.array(line).max(20).default([]),
  rooms: z
    .array(
      z.object({
        room: name,
        rating: whole(0, 30).default(0),
        floor: whole(1, 2).default(1),
        /** As on a map: A1 to G6. */
        boxes: z.array(z.string().trim().toUpperCase().max(8)).max(BOXES).default([]),
      }),
    )
    .max(2 * BOXES)
    .default([]),
  leave: z.boolean().default(false),
  additions,
});
export type Building = z.infer<typeof buildingSchema>;
export type PlannedRoom = Building["rooms"][number];

export function boxName(column: number, row: number): string {
  return `${COLUMNS[column] ?? "?"}${row + 1}`;
}

function onPlan(box: string): boolean {
  return /^[A-G][1-6]$/.test(box);
}

function beside(box: string): string[] {
  const [column, row] = [COLUMNS.indexOf(box.charAt(0)), Number(box.slice(1)) - 1];
  return [boxName(column - 1, row), boxName(column + 1, row), boxName(column, row - 1), boxName(column, row + 1)];
}

function reachable(from: string, through: (box: string) => boolean): Set<string> {
  const reached = new Set([from]);
  for (const box of reached) for (const next of beside(box)) if (through(next)) reached.add(next);
  return reached;
}

/** A courtyard is no way out: the open ground must lead off the plan. */
function touchesOutside(boxes: string[], built: Set<string>): boolean {
  return boxes.some((box) =>
    [...reachable(box, (next) => onPlan(next) && !built.has(next))].some((open) => !beside(open).every(onPlan)),
  );
}

export function roomNames(terms: Terms): string[] {
  return [...keysOf(ROOMS), ...namesOf(customsOf(terms, "room"))];
}

function roomsOf(building: Building, kind: string): PlannedRoom[] {
  return building.rooms.filter(({ room }) => matchName(room, [kind]));
}

/** The best rating that the building has of a kind of room, or 0. */
export function roomRating(building: Building, kind: string): number {
  return Math.max(0, ...roomsOf(building, kind).map(({ rating }) => rating));
}

export function sizeOf(building: Building): number {
  return sum(building.rooms.map(({ boxes }) => boxes.length));
}

export function buildingCost(building: Building): number {
  return sizeOf(building) * LOCATIONS[building.location];
}

export function boxesNeeded({ room, rating }: PlannedRoom): number {
  const kind = entryOf(ROOMS, matchName(room, keysOf(ROOMS)) ?? "");
  return kind?.boxesFor?.(Math.max(1, rating)) ?? kind?.least ?? 1;
}

export function capsOf(building: Building) {
  const rating = (kind: string): number => roomRating(building, kind);
  return {
    books: rating("Library") + 2,
    specimens: rating("Laboratory") + 2,
    repairs: rating("Workshop") + 2,
    vehicles: rating("Garage") + 1,
    mystic: rating("Library"),
    psychic: rating("Mystic Workshop"),
  };
}

export function reviewBuilding(building: Building, table: Terms = USUAL_TERMS): Review {
  const found = new Findings(building.leave);
  const terms = reviewAdditions(found, table, building.additions);
  const ground = new Set(building.rooms.flatMap(({ floor, boxes }) => (floor === 1 ? boxes : [])));
  const taken = new Map<string, string>();
  building.rooms.forEach((planned, at) => {
    const { room, rating, floor, boxes } = planned;
    const path = `rooms.${at}`;
    const kind = found.known(`${path}.room`, room, roomNames(terms), "room") ?? room;
    for (const box of boxes) {
      const other = taken.get(`${floor}${box}`);
      if (!onPlan(box)) found.broken(`${path}.boxes`, `"${box}" is off the plan. Boxes run from A1 to G6.`);
      else if (other) found.broken(`${path}.boxes`, `${box} on floor ${floor} is already part of the ${other}.`);
      taken.set(`${floor}${box}`, kind);
    }
    const rated = entryOf(ROOMS, kind)?.boxesFor !== undefined;
    if (rated && rating < 1) found.illegal(`${path}.rating`, `The ${kind} needs a rating of 1 or more.`);
    if (!rated && rating > 0 && entryOf(ROOMS, kind)) found.unfinished(`${path}.rating`, `The ${kind} has no rating.`);
    const needed = boxesNeeded(planned);
    if (boxes.length < needed) {
      const which = rated ? `${kind} at rating ${rating}` : kind;
      found.illegal(`${path}.boxes`, `The ${which} needs ${plural(needed, "box", "boxes")}; it has ${boxes.length}.`);
    }
    if (kind !== "Garage" || boxes[0] === undefined || !boxes.every(onPlan)) return;
    if (reachable(boxes[0], (box) => boxes.includes(box)).size < new Set(boxes).size)
      found.illegal(`${path}.boxes`, "A garage's boxes must join side to side, not by their corners.");
    if (floor !== 1 || !touchesOutside(boxes, ground))
      found.illegal(`${path}.boxes`, "A garage must touch an outside wall on the ground floor.");
  });
  const need = (kind: string, has: number, least: number, why: string): void => {
    if (has < least) found.illegal("rooms", `${kind}: ${why} Add ${least - has}.`);
  };
  const count = (kind: string): number => roomsOf(building, kind).length;
  const beds = sum(roomsOf(building, "Sleeping Quarters").map(({ boxes }) => boxes.length));
  need("Office", count("Office"), 1, "every building needs one.");
  need("Rec Room", count("Rec Room"), 1, "every building needs one, with its washroom.");
  need("Sleeping Quarters", beds, Math.max(1, building.residents), "a box is needed for each resident.");
  need("Kitchen", count("Kitchen"), Math.min(1, building.residents), "one is needed when anyone lives in.");
  need("Garage", count("Garage"), building.vehicles, "each vehicle needs its own.");
  return {
    problems: found.problems,
    derived: { boxes: sizeOf(building), cost: buildingCost(building), caps: capsOf(building) },
  };
}

export const STANDARD_BUILDING: Building = buildingSchema.parse({
  name: "Engine House 9",
  type: "A retired firehouse",
  rooms: [
    { room: "Garage", rating: 1, boxes: ["B4", "B5"] },
    { room: "Workshop", rating: 1, boxes: ["B3"] },
    { room: "Containment Unit", boxes: ["C3"] },
    { room: "Laboratory", rating: 1, boxes: ["D3"] },
    { room: "Meeting Room", boxes: ["C5"] },
    ...["C4", "D4", "D5", "E5"].map((box) => ({ room: "Office", boxes: [box] })),
    { room: "Sleeping Quarters", floor: 2, boxes: ["B3", "C3", "B4", "C4"] },
    { room: "Kitchen", floor: 2, boxes: ["D3"] },
    { room: "Rec Room", floor: 2, boxes: ["D4", "D5"] },
  ],
});
