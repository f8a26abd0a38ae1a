import { sum } from "../../../engine/lists.ts";
import { entryOf } from "../../../engine/records.ts";
import type { Review } from "../../../engine/sheets.ts";
import { plural } from "../../../engine/words.ts";
import { COLUMNS, ROOMS, type RoomName } from "../catalogue/rooms.ts";
import { type Terms, USUAL_TERMS } from "../state/house.ts";
import { reviewAdditions } from "./additions.ts";
import { boxesNeeded, boxName, buildingCost, capsOf, roomsOf, sizeOf } from "./building.ts";
import type { Building, PlannedRoom } from "./building-file.ts";
import { roomNames } from "./catalogues.ts";
import { Findings } from "./findings.ts";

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

function reviewGarage(found: Findings, path: string, { floor, boxes }: PlannedRoom, building: Building): void {
  if (boxes[0] === undefined || !boxes.every(onPlan)) return;
  const ground = new Set(building.rooms.flatMap((room) => (room.floor === 1 ? room.boxes : [])));
  if (reachable(boxes[0], (box) => boxes.includes(box)).size < new Set(boxes).size)
    found.illegal(path, "A garage's boxes must join side to side, not by their corners.");
  if (floor !== 1 || !touchesOutside(boxes, ground))
    found.illegal(path, "A garage must touch an outside wall on the ground floor.");
}

function reviewSize(found: Findings, path: string, kind: string, planned: PlannedRoom): void {
  const { rating, boxes } = planned;
  const printed = entryOf(ROOMS, kind);
  const rated = printed?.boxesFor !== undefined;
  if (rated && rating < 1) found.illegal(`${path}.rating`, `The ${kind} needs a rating of 1 or more.`);
  if (printed && !rated && rating > 0) found.unfinished(`${path}.rating`, `The ${kind} has no rating.`);
  const needed = boxesNeeded(planned);
  if (boxes.length >= needed) return;
  const which = rated ? `${kind} at rating ${rating}` : kind;
  found.illegal(`${path}.boxes`, `The ${which} needs ${plural(needed, "box", "boxes")}; it has ${boxes.length}.`);
}

function reviewRequiredRooms(found: Findings, building: Building): void {
  const need = (kind: RoomName, least: number, why: string, has = roomsOf(building, kind).length): void => {
    if (has < least) found.illegal("rooms", `${kind}: ${why} Add ${least - has}.`);
  };
  const beds = sum(roomsOf(building, "Sleeping Quarters").map(({ boxes }) => boxes.length));
  need("Office", 1, "every building needs one.");
  need("Rec Room", 1, "every building needs one, with its washroom.");
  need("Sleeping Quarters", Math.max(1, building.residents), "a box is needed for each resident.", beds);
  need("Kitchen", Math.min(1, building.residents), "one is needed when anyone lives in.");
  need("Garage", building.vehicles, "each vehicle needs its own.");
}

export function reviewBuilding(building: Building, table: Terms = USUAL_TERMS): Review {
  const found = new Findings(building.leave);
  const terms = reviewAdditions(found, table, building.additions);
  const taken = new Map<string, string>();
  building.rooms.forEach((planned, at) => {
    const { room, floor, boxes } = planned;
    const path = `rooms.${at}`;
    const kind = found.known(`${path}.room`, room, roomNames(terms), "room") ?? room;
    for (const box of boxes) {
      const other = taken.get(`${floor}${box}`);
      if (!onPlan(box)) found.broken(`${path}.boxes`, `"${box}" is off the plan. Boxes run from A1 to G6.`);
      else if (other) found.broken(`${path}.boxes`, `${box} on floor ${floor} is already part of the ${other}.`);
      taken.set(`${floor}${box}`, kind);
    }
    reviewSize(found, path, kind, planned);
    if (entryOf(ROOMS, kind)?.drivenInto) reviewGarage(found, `${path}.boxes`, planned, building);
  });
  reviewRequiredRooms(found, building);
  const derived = { boxes: sizeOf(building), cost: buildingCost(building), caps: capsOf(building) };
  return { problems: found.problems, derived };
}
