import * as z from "zod";
import { LENGTHS, LOOKS } from "../state/bounds.ts";

export const residentSchema = z.object({
  name: z.string().max(LENGTHS.name).default(""),
  who: z.string().max(LENGTHS.who).default(""),
  sorrow: z.string().max(LENGTHS.sorrow).default(""),
  look: z.enum(LOOKS).default("tall"),
  joy: z.int().default(2),
  fear: z.int().default(3),
});

export type ResidentSheet = z.infer<typeof residentSchema>;
