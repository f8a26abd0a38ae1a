import * as z from "zod";
import { applyChanges, type Change, diff, valueAt } from "../../engine/changes.ts";
import { describePath, pathInWords, wantInWords } from "../../engine/describe.ts";
import { equal, isObject, type Json } from "../../engine/json.ts";
import { ALL, GM, NOBODY } from "../../engine/seat.ts";
import { valueInWords } from "../../engine/words.ts";
import { Refusal } from "../../refusal.ts";
import { type CommandContext, command, notice } from "../command.ts";
import type { Line } from "../entry.ts";
import { isSound, runHook } from "../run-action.ts";
import { pausedAction } from "../table.ts";
import { checkNames } from "../validate.ts";

/** The GM's edit of any value. With no `value`, it removes what is there. */
export const override = command({
  from: "gm",
  schema: z.object({ path: z.array(z.string().max(80)).min(1).max(12), value: z.unknown().optional() }),
  decide(context, { path, value }) {
    const { game, table, seq } = context;
    const change = { path, was: valueAt(table.state, path), now: value as Json | undefined };
    const edited = applyChanges(table.state, [change]);
    if (path.at(-1) === "id" || (value !== undefined && !equal(valueAt(edited, path), value))) {
      throw new Refusal("There is no such value to change.", "illegal");
    }
    if (equal(edited, table.state)) throw new Refusal("That changes nothing.", "illegal");
    if (repeatsAnId(valueAt(edited, path.slice(0, -1))))
      throw new Refusal("Two things in one list cannot have the same id.", "illegal");
    const parsed = game.schema.safeParse(edited);
    if (!parsed.success || !equal(parsed.data, edited)) {
      const issue = parsed.error?.issues[0];
      throw new Refusal(
        `${describePath(table.state, path)}: ${issue ? wantInWords(issue) : "it cannot hold that."}`,
        "illegal",
      );
    }
    if (!isSound(game, table.room, edited)) {
      throw new Refusal(`${describePath(table.state, path)}: something else at the table depends on it.`, "illegal");
    }
    checkNames(context, edited);
    const { state, lines } = runHook(context, edited, GM, (play) =>
      game.settle?.(play, pausedAction(table) !== undefined, path),
    );
    return {
      state,
      lines: [...describeOverride(context, change, edited), ...lines],
      deed: { id: seq, seat: GM, label: "Override" },
    };
  },
});

function repeatsAnId(value: Json | undefined): boolean {
  if (typeof value !== "object" || value === null) return false;
  const ids = Array.isArray(value) ? value.flatMap((item) => (isObject(item) ? (item.id ?? []) : [])) : [];
  return new Set(ids).size < ids.length || Object.values(value).some(repeatsAnId);
}

function sentence({ valueNames }: CommandContext["game"], root: unknown, { path, was, now }: Change): string {
  const what = pathInWords(root, path, valueNames);
  if (now === undefined) return `The GM removes ${what}.`;
  if (typeof now === "boolean") return `The GM turns ${valueInWords(now)} ${what}.`;
  const verb = typeof was === "number" && typeof now === "number" ? (now > was ? "raises" : "lowers") : "changes";
  return `The GM ${verb} ${what} from ${valueInWords(was)} to ${valueInWords(now)}.`;
}

const VAGUE = "The GM changes something by hand.";

/** Each reader is told of the edit in the terms of their own view, so one to a secret tells them nothing. */
function describeOverride({ game, table }: CommandContext, change: Change, edited: Json): Line[] {
  const toldTo = (seat: string): string | undefined => {
    const before = game.view(table.state, seat);
    const seen = diff(before, game.view(edited, seat));
    const same = seen.find(({ was, now }) => equal(was, change.was) && equal(now, change.now));
    if (same) return sentence(game, before, same);
    return seen.length > 0 ? VAGUE : undefined;
  };
  const open = toldTo(NOBODY);
  const players = table.room.seats.filter(({ role, removed }) => role === "player" && !removed);
  const readers = players.map(({ id }) => ({ id, text: toldTo(id) }));
  // The GM shares the line of whoever is told it in full, so that a padlock names all who know.
  const full = [open, ...readers.map(({ text }) => text)].find((text) => text && text !== VAGUE);
  const apart = [{ id: GM, text: full ?? sentence(game, table.state, change) }, ...readers].filter(
    ({ text }) => text !== open,
  );
  const readersOf = (words: string): string[] => apart.filter(({ text }) => text === words).map(({ id }) => id);
  return [
    ...[...new Set(apart.flatMap(({ text }) => text ?? []))].map((text) => notice(readersOf(text), text)),
    ...(open ? [notice(apart.length > 0 ? { except: apart.map(({ id }) => id) } : ALL, open)] : []),
  ];
}
