import { type Game, migrate } from "../engine/game.ts";
import { clone } from "../engine/json.ts";
import type { SeatId } from "../engine/seat.ts";
import { Refusal } from "../refusal.ts";
import { type DeskSight, deskAsRead, mayReadNote } from "./desk/desk.ts";
import { isAuthor, readerIn } from "./desk/reader.ts";
import { upgradeNote, upgradeRoom } from "./format-1.ts";
import { improvisedAsSeen, standingFor } from "./improv/seen.ts";
import { sitterIn } from "./people.ts";
import type { Room } from "./room.ts";
import { type Sight, sightOf } from "./sight.ts";
import type { Table } from "./table.ts";

/** The desk as it was, without what has since been taken back from this reader. An author keeps what they threw away. */
export function pastDesk(then: Room, now: Room, seat: SeatId): DeskSight {
  const reader = readerIn(now, seat);
  const current = new Map(now.desk.notes.map((note) => [note.id, note]));
  const notes = then.desk.notes.map(upgradeNote).filter((note) => {
    const still = current.get(note.id);
    return still ? mayReadNote(still, reader) : isAuthor(note, reader);
  });
  const { props } = improvisedAsSeen(then.desk, reader, standingFor(now.desk, reader));
  return deskAsRead({ notes, props, portraits: now.desk.portraits }, reader);
}

/** What a seat could see of a past table, with nothing to answer or undo. A secret revealed later is hidden here. */
export function pastSight(game: Game, then: Table, now: Room, seat: SeatId): Sight {
  const state = migrate(game, clone(then.state), then.version);
  // An import checks only the state that a file ends on.
  if (!game.schema.safeParse(state).success) throw new Refusal("The record of that moment is damaged.", "damaged");
  const table: Table = {
    seq: then.seq,
    version: game.version,
    room: { ...upgradeRoom(then.room, then.seq + 1), queue: [], knocks: [], undoAsked: undefined, halted: undefined },
    state,
    deeds: [],
  };
  const sight = sightOf(game, table, { seat, playing: seat, owner: false });
  // Somebody else may have had the seat then.
  return { ...sight, me: sitterIn(now, seat), desk: pastDesk(then.room, now, seat) };
}
