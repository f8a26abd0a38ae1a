import * as z from "zod";
import { keyOf, name, whole } from "../../../engine/kit/schema.ts";
import { COLUMNS, LOCATIONS, ROWS } from "../catalogue/rooms.ts";
import { additions, line } from "./parts.ts";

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
