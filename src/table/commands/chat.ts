import * as z from "zod";
import { address } from "../../engine/lines.ts";
import { findById } from "../../engine/lists.ts";
import { ALL, NOBODY } from "../../engine/seat.ts";
import { Refusal } from "../../refusal.ts";
import { type CommandContext, command, notice } from "../command.ts";
import type { Line } from "../entry.ts";
import { UNKNOWN_VOICE, voicesFor } from "../improv/voices.ts";
import { seatFor, sitterIn } from "../people.ts";
import { holderAt } from "../person.ts";
import { isManager, seatOf, TABLE_LIMITS } from "../room.ts";
import { readerOf } from "./desk.ts";

const id = z.string().max(80);

function voiceOf(context: CommandContext, wanted: string): string {
  const { room, state } = context.table;
  const voice = findById(voicesFor(room.desk.props ?? [], state, readerOf(context)), wanted);
  if (!voice) throw new Refusal("You can no longer speak as them, so your message was not sent.", "late");
  return voice.hidden ? UNKNOWN_VOICE : voice.name;
}

/** `to` is a seat or, so that it reaches nobody else if the seat has changed hands meanwhile, a person. */
export const chat = command({
  from: "seated",
  schema: z.object({ text: z.string().trim().min(1).max(TABLE_LIMITS.chat), to: id.optional(), as: id.optional() }),
  decide(context, { text, to, as: voice }) {
    const { table, actor } = context;
    const as = voice === undefined ? undefined : voiceOf(context, voice);
    const by = seatOf(table.room, actor.seat).id;
    if (to === undefined) return { text, lines: [address<Line>(ALL, { kind: "chat", text: "", by, as })] };
    const hearer = seatFor(table.room, to);
    if (!hearer?.person) throw new Refusal("They are no longer in that seat, so your whisper was not sent.", "late");
    return { text, lines: [address<Line>([by, hearer.id], { kind: "whisper", text: "", by, as })] };
  },
});

/** Deletes a message for good: one's own, or for the GM and the owner any that all could read. */
export const erase = command({
  from: "seated",
  schema: z.object({ seq: z.int().positive() }),
  recalls: ({ seq }) => seq,
  decide({ table: { room }, actor, recalled }, { seq }) {
    const line = recalled?.text === undefined ? undefined : recalled.lines?.[0];
    const writer = holderAt(room.seats, line?.by ?? NOBODY, seq)?.person ?? "";
    if (!line || !(sitterIn(room, actor.seat).includes(writer) || (isManager(actor) && line.kind === "chat"))) {
      throw new Refusal("That is not a message that you can delete.", "forbidden");
    }
    return { erases: seq, lines: [notice(line.to ?? ALL, "", { erases: seq })] };
  },
});
