import { catalogueOf } from "./entries.ts";

interface RoomKind {
  text: string;
  /** The boxes that a rating needs. Unrated rooms have none. */
  boxesFor?(rating: number): number;
  least?: number;
  /** It must be in one piece, on an outside wall downstairs. */
  drivenInto?: boolean;
}

// biome-ignore format: a table
export const ROOMS = catalogueOf<RoomKind>()({
  Office: { text: "One box. Every building needs one." },
  Garage: { drivenInto: true, boxesFor: (rating) => 2 * Math.ceil(rating / 3), text: "One a vehicle: 2 boxes per 3 rating, joined, on an outside wall downstairs. Vehicle repairs up to TN rating + 1." },
  "Mystic Workshop": { boxesFor: (rating) => Math.ceil(rating / 3), text: "A box per 3 rating. An hour's meditation restores its rating in power points, and it caps a psychic's levels." },
  Laboratory: { boxesFor: (rating) => rating, text: "A box a rating. Specimens can be studied up to TN rating + 2." },
  "Sleeping Quarters": { text: "Required: a box for each resident." },
  Storage: { text: "A box for each unit of bulky things." },
  Library: { boxesFor: (rating) => Math.ceil(rating / 2), text: "A box per 2 rating. Research in books up to TN rating + 2, and it caps a mystic's levels." },
  "Rec Room": { least: 2, text: "Required, with the washroom: 2 boxes or more." },
  Kitchen: { text: "One box. Required if anyone lives in." },
  Workshop: { boxesFor: (rating) => rating, text: "A box a rating. Building and repairs up to TN rating + 2." },
  "Meeting Room": { text: "Where clients sit. It comes with the franchise." },
  "Containment Unit": { text: "Where full traps are emptied. It comes with the franchise." },
  Empty: { text: "Room to grow. It is paid for like any other box." },
});
export type RoomName = keyof typeof ROOMS;

/** Dollars a box. */
export const LOCATIONS = { low: 250, medium: 500, high: 750, luxurious: 1000 } as const;

export const COLUMNS = "ABCDEFG";
export const ROWS = 6;
export const FRANCHISE_KIT =
  "a company car, a containment unit, four beds, a fast line with a cheap server, four offices with ordinary PCs, a meeting room, a kitchen, a food card, a low laboratory and a low workshop";
