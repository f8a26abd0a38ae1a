import type { Field } from "../engine/fields.ts";
import type { LabGame } from "../engine/whole-game.ts";
import { Refusal } from "../refusal.ts";
import { keysFormOf, type Scenario, settingOf } from "./scenario.ts";

/** One key, tried at several values. With no `values`, at all that it can have. */
export interface Sweep {
  key: string;
  values?: readonly unknown[];
}

export const MOST_SWEPT = 50;

export function fieldOf(game: LabGame, { keys, cast }: Scenario, key: string): Field {
  const field = settingOf(keysFormOf(game, cast), keys, key)?.field;
  if (!field) throw new Refusal(`The key "${key}" plays no part with these settings.`, "illegal");
  return field;
}

/** Every value of a number, a choice or a switch. */
export function allValues(key: string, field: Field): unknown[] {
  if (field.type === "number") return rangeOf(key, field.min, field.max);
  if (field.type === "toggle") return [false, true];
  if (field.type === "pick") return field.choices.filter(({ blocked }) => !blocked).map(({ value }) => value);
  throw new Refusal(`List the values of "${key}" to try: it is not a number, a choice or a switch.`, "illegal");
}

export function checkSweepSize(key: string, count: number): void {
  if (count >= 1 && count <= MOST_SWEPT) return;
  throw new Refusal(`A sweep tries from 1 to ${MOST_SWEPT} values, and this one of "${key}" has ${count}.`, "limit");
}

export function rangeOf(key: string, from: number, to: number): number[] {
  const count = Math.abs(to - from) + 1;
  checkSweepSize(key, count);
  return Array.from({ length: count }, (_, i) => Math.min(from, to) + i);
}

/** Reads `pke=3..12`, `gm=gentle,cunning`, or a bare `gm`. */
export function readSweep(text: string): Sweep {
  const at = text.indexOf("=");
  if (at < 0) return { key: text };
  const key = text.slice(0, at);
  const values = text
    .slice(at + 1)
    .split(",")
    .flatMap((part): unknown[] => {
      const range = /^\s*(-?\d+)\s*(?:\.{2,3}|…|-|–|to)\s*(-?\d+)\s*$/.exec(part);
      return range ? rangeOf(key, Number(range[1]), Number(range[2])) : [part];
    });
  return { key, values };
}
