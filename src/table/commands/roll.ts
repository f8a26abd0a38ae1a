import * as z from "zod";
import { parse } from "../../dice/parse.ts";
import { readFaces, rollWith } from "../../dice/roll.ts";
import { address } from "../../engine/lines.ts";
import type { Audience } from "../../engine/seat.ts";
import { ALL, GM } from "../../engine/seat.ts";
import { Refusal } from "../../refusal.ts";
import { command, notice } from "../command.ts";
import type { Line } from "../entry.ts";
import { rollTitle } from "../free-roll.ts";
import { ROLL_AUDIENCES } from "../roll-audience.ts";

/** Rolls dice notation, or reads it from the `faces` of real dice. It changes nothing, so it waits for no action. */
export const roll = command({
  from: "playing",
  plays: true,
  schema: z.object({
    notation: z.string(),
    audience: z.enum(ROLL_AUDIENCES).optional(),
    faces: z.array(z.number()).max(10_000).optional(),
  }),
  decide({ actor: { seat: by }, die }, { notation, audience = "all", faces }) {
    if (faces && audience === "blind") {
      throw new Refusal("Real dice cannot be rolled blind, since you have seen them. Roll to the GM.", "illegal");
    }
    const parsed = parse(notation);
    const { notation: _, label: __, ...rolled } = faces ? readFaces(parsed, faces) : rollWith(parsed, die);
    const text = rollTitle(parsed);
    const lineTo = (readers: Audience): Line =>
      address<Line>(readers, { text, by, freeRoll: { ...rolled, typed: faces && true } });
    if (audience === "all") return { lines: [lineTo(ALL)] };
    if (by === GM) return { lines: [lineTo([GM])] };
    if (audience === "gm") return { lines: [lineTo([by, GM])] };
    const receipt = notice([by], `rolled blind, so only the GM sees the dice: ${text}`, { by });
    return { lines: [lineTo([GM]), receipt] };
  },
});
