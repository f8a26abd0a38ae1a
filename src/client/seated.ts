import { applyChanges } from "../engine/changes.ts";
import type { SeatId } from "../engine/seat.ts";
import type { ShownLine } from "../table/log.ts";
import type { PersonId } from "../table/person.ts";
import type { ServerMessage } from "../table/protocol.ts";
import type { Actor } from "../table/room.ts";
import type { Sight } from "../table/sight.ts";

/** A client's copy of what its seat may know. */
export interface Seated {
  /** The last entry that the sight is known to follow. */
  seq: number;
  /** Empty for an owner with no seat. */
  person: PersonId;
  actor: Actor;
  held: SeatId[];
  online: SeatId[];
  sight: Sight;
  lines: ShownLine[];
  /** Asks for earlier lines. Absent when the log is all here. */
  before?: number;
  /** Lines after this entry arrived live. */
  liveAfter: number;
}

/** The copy after a message. Nothing is changed in place, so what is the same stays the same object. */
export function applyMessage(seated: Seated | undefined, message: ServerMessage): Seated | undefined {
  if (message.type === "welcome") {
    const { seq, actor, held, online, sight, log } = message;
    return {
      seq,
      person: sight.me[0] ?? "",
      actor,
      held,
      online,
      sight,
      ...log,
      liveAfter: log.lines.at(-1)?.seq ?? 0,
    };
  }
  if (!seated) return undefined;
  switch (message.type) {
    case "update": {
      const { seq = seated.seq, changes = [], lines } = message;
      return {
        ...seated,
        seq,
        sight: applyChanges(seated.sight, changes),
        lines: lines ? seated.lines.concat(lines) : seated.lines,
      };
    }
    case "older": {
      const first = seated.lines[0]?.seq ?? Number.POSITIVE_INFINITY;
      const lines = [...message.log.lines.filter(({ seq }) => seq < first), ...seated.lines];
      return { ...seated, lines, before: message.log.before };
    }
    case "current":
      return { ...seated, held: message.held, online: message.online };
    case "online":
      return { ...seated, online: message.online };
    default:
      return seated;
  }
}
