import type { Prop } from "../../table/improv/prop.ts";
import { writeStored } from "../ui/stored.ts";
import type { TableHandle } from "../ui/table.ts";

/** Where this device keeps the picture that a person has open, and what they have unfolded above the board. */
export function improvKey({ id, person }: TableHandle, what: "picture" | "unfolded" | "call"): string {
  return `improv:${id}:${person}:${what}`;
}

export function openPicture(table: TableHandle, { id, kind }: Prop): void {
  writeStored(improvKey(table, "picture"), id);
  table.show(kind);
}

/** A map is read up close, so it keeps more of its detail than a card's picture. */
export const PICTURE_SIDE = { card: 800, scene: 2000, map: 3000 } as const;
