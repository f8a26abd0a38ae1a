import { sum } from "../../../engine/lists.ts";
import { matchName } from "../../../engine/names.ts";
import { entryOf, isKeyOf, keysOf } from "../../../engine/records.ts";
import { COLUMNS, LOCATIONS, ROOMS, type RoomName } from "../catalogue/rooms.ts";
import type { Building, PlannedRoom } from "./building-file.ts";

export function boxName(column: number, row: number): string {
  return `${COLUMNS[column] ?? "?"}${row + 1}`;
}

export function roomsOf(building: Building, kind: RoomName): PlannedRoom[] {
  return building.rooms.filter(({ room }) => (isKeyOf(ROOMS, room) ? room === kind : matchName(room, [kind])));
}

/** The best rating that the building has of a kind of room, or 0. */
export function roomRating(building: Building, kind: RoomName): number {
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
  const rating = (kind: RoomName): number => roomRating(building, kind);
  return {
    books: rating("Library") + 2,
    specimens: rating("Laboratory") + 2,
    repairs: rating("Workshop") + 2,
    vehicles: rating("Garage") + 1,
    mystic: rating("Library"),
    psychic: rating("Mystic Workshop"),
  };
}
