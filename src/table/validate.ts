import type { Change } from "../engine/changes.ts";
import { describeIssue } from "../engine/describe.ts";
import type { Json } from "../engine/json.ts";
import { namesake } from "../engine/names.ts";
import { GM } from "../engine/seat.ts";
import { Refusal } from "../refusal.ts";
import { changesFit } from "./changes-fit.ts";
import type { CommandContext } from "./command.ts";

/** Refuses a state that these changes have made illegal. What they left alone was legal before. */
export function checkState({ game, actor }: CommandContext, state: Json, changes: readonly Change[] = []): void {
  if (changesFit(game.schema, state, changes)) return;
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
