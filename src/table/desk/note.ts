import type { SeatId } from "../../engine/seat.ts";
import type { Improvised } from "../improv/prop.ts";
import type { PersonId } from "../person.ts";

/** The GM shows a handout to seats, and it stays with them. Anybody else shows a note to people. */
export type NoteAudience = "all" | (SeatId | PersonId)[];

/** A note or, once it is shown, a handout. Its words stay in the log, so the room stays small. */
export interface Note {
  id: string;
  by: PersonId;
  title: string;
  /** The entry whose `text` is its words. */
  revision: number;
  /** Its words are Markdown. Otherwise they are shown as they were typed. */
  markdown?: boolean;
  picture?: string;
  /** Who reads it besides its author. */
  to: NoteAudience;
  /** Its readers may write in it too. */
  open?: boolean;
  /** It is on its author's shelf, and not their desk: its text is JSON, and it is never shown. */
  shelved?: Shelved;
}

export const SHELF_KINDS = ["adventure", "season"] as const;
export type ShelfKind = (typeof SHELF_KINDS)[number];

export interface Shelved {
  kind: ShelfKind;
  /** Those that its text names. */
  pictures: string[];
  /** It has been taken off, and can be put back. */
  removed?: boolean;
}

export type ShelfItem = Note & { shelved: Shelved };

/** A picture that all may see, of the seat or the character with this id. Under a person's id it is put away. */
export interface Portrait {
  id: string;
  by: SeatId;
  picture: string;
}

/** A list of props or calls is left out while it is empty. */
export interface Desk extends Partial<Improvised> {
  notes: Note[];
  portraits: Portrait[];
}
