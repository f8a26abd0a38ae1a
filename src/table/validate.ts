import * as z from "zod";
import type { Change } from "../engine/changes.ts";
import { describeIssue } from "../engine/describe.ts";
import type { JsonObject } from "../engine/json.ts";
import { namesake } from "../engine/names.ts";
import { GM } from "../engine/seat.ts";
import { Refusal } from "../refusal.ts";
import type { CommandContext } from "./command.ts";

const compiledParts = new WeakMap<z.ZodType, Map<string, z.ZodType>>();

/** The schema of each of the state's keys, unless some rule spans them. */
function partsOf(schema: z.ZodType): Map<string, z.ZodType> {
  let parts = compiledParts.get(schema);
  if (!parts) {
    const shape = schema instanceof z.ZodObject && !schema.def.checks?.length ? schema.shape : {};
    parts = new Map(Object.entries<z.ZodType>(shape).map(([key, part]) => [key, z.compile(part)]));
    compiledParts.set(schema, parts);
  }
  return parts;
}

/** Refuses a state that these changes have made illegal. What they left alone was legal before. */
export function checkState({ game, actor }: CommandContext, state: unknown, changes: readonly Change[]): void {
  if (changes.length === 0) return;
  const parts = partsOf(game.schema);
  const changed = [...new Set(changes.map(({ path }) => path[0] ?? ""))];
  if (changed.every((key) => parts.get(key)?.safeParse((state as JsonObject)[key]).success)) return;
  const issue = game.schema.safeParse(state).error?.issues[0];
  if (!issue) return;
  // The place could name a secret.
  const detail = actor.seat === GM ? ` ${describeIssue(state, issue)}` : "";
  throw Object.assign(new Refusal(`That would take the game past one of its limits.${detail}`, "invalid-state"), {
    cause: issue,
  });
}

/** Refuses a state that gives a character another's name. Two who were alike before may stay so. */
export function checkNames({ game, table }: CommandContext, state: unknown): void {
  const before = game.characters?.(table.state) ?? [];
  const after = game.characters?.(state) ?? [];
  for (const { id, name } of after) {
    if (before.some((one) => one.id === id && one.name === name)) continue;
    const others = after.filter((other) => other.id !== id);
    const taken = namesake(name, others);
    if (taken) throw new Refusal(`That would make two called ${taken.name}, and no two may share a name.`, "illegal");
  }
}
