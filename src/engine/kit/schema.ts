import * as z from "zod";
import type { PickField, ToggleField } from "../fields.ts";
import { keysOf } from "../records.ts";
import { LONGEST_NAME, LONGEST_PLAYER_NAME, LONGEST_PROSE } from "./lengths.ts";

/** An id or a seat. Empty stands for none. */
export const id = z.string().max(40);
export const name = z.string().trim().min(1).max(LONGEST_NAME);
export const prose = z.string().max(LONGEST_PROSE);

/** Somebody at the table. Their id is their seat. */
export const playerSchema = z.object({ id, name: z.string().max(LONGEST_PLAYER_NAME) });

export function whole(min: number, max: number): z.ZodNumber {
  return z.int().min(min).max(max);
}

/** One of a catalogue's keys. */
export function keyOf<K extends string>(record: Readonly<Record<K, unknown>>) {
  return z.enum(keysOf(record));
}

type OptionsForm = Readonly<Record<string, PickField | ToggleField>>;

/** The answers to a form of picks and toggles. */
export type OptionsOf<F extends OptionsForm> = {
  [K in keyof F]: F[K] extends PickField<infer Value> ? Value : boolean;
};

/** Accepts just what the form offers, so that a game lists its options once. */
export function optionsSchemaOf<F extends OptionsForm>(form: F): z.ZodType<OptionsOf<F>> {
  const shape = Object.entries(form).map(([key, field]) => [
    key,
    field.type === "pick" ? z.enum(field.choices.map(({ value }) => value)) : z.boolean(),
  ]);
  return z.object(Object.fromEntries(shape)) as z.ZodType<OptionsOf<F>>;
}
