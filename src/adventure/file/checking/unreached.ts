import { keysOf } from "../../../engine/records.ts";
import { type Problem, warning } from "../../../engine/sheets.ts";
import { listed, plural } from "../../../engine/words.ts";
import type { AnyPart, Book } from "../../book.ts";
import { type Condition, MOST, type Scripted } from "../../format.ts";
import { Reach } from "./reach.ts";
import type { Subject } from "./subject.ts";

// Why a part can never be reached, and what would change that.

function whyNotHold(book: Book, reach: Reach, when: readonly Condition[]): string | undefined {
  const obstacle = reach.obstacle(when);
  if (!obstacle) return undefined;
  const { key, value } = obstacle;
  if (key === "any") return 'Nothing in its "any" can ever hold.';
  if (key === "clues") return `It waits for ${plural(Number(value), "clue")}, and fewer can be found before it.`;
  const clock = key === "filled" ? book.find("clocks", value) : undefined;
  return `It waits for "${key}: ${value}", which ${clock ? tooFewTicks(reach, clock) : "never comes about"}.`;
}

function tooFewTicks(reach: Reach, clock: Scripted<"clocks">): string {
  return `needs ${plural(clock.size, "tick")} and can get ${reach.ticks.get(clock) ?? "none"}`;
}

function wanting(key: string, name: string): string {
  return `Add "${key}: ${name}" to something that can be reached.`;
}

function whyNotVisited(reach: Reach, place: Scripted<"places">): string {
  const { name } = place;
  if (place.secret && !reach.revealed.has(place)) return `It is secret. ${wanting("reveal", name)}`;
  if (place.locked && !reach.unlocked.has(place)) return `It is locked. ${wanting("unlock", name)}`;
  const [way] = reach.waysInto(place);
  const barrier = way && reach.barrier(place, way);
  if (!barrier) return "No door leads there from a place that can be reached. Add one.";
  return `The door to it is ${barrier}. ${wanting(barrier === "secret" ? "reveal" : "unlock", name)}`;
}

function whyNotCalled(book: Book, reach: Reach, key: "play" | "end", { name }: { name: string }): string {
  const named = (value: unknown) => book.find(key === "play" ? "scenes" : "endings", value);
  const clock = book.script.clocks.find(({ then }) => then.some((effect) => named(effect[key]) === named(name)));
  if (clock) return `It comes of the clock "${clock.name}", which ${tooFewTicks(reach, clock)}.`;
  return `It comes only by "${key}: ${name}", and nothing that says so can be reached.`;
}

function whyNotReached(book: Book, reach: Reach, { kind, part }: AnyPart): string | undefined {
  if (kind === "clocks") return undefined;
  if (kind === "places") return whyNotVisited(reach, part);
  if (kind === "endings") {
    if (!book.epilogues.includes(part)) return whyNotCalled(book, reach, "end", part);
    const rival = `"${reach.rival(part)?.name}" is always told in its place. Give it a "when" or another "outcome".`;
    return whyNotHold(book, reach, part.when) ?? rival;
  }
  const isRevealed = reach.revealed.has(part);
  if (kind !== "scenes" && part.secret && !isRevealed) return `It is secret. ${wanting("reveal", part.name)}`;
  const unmet = isRevealed ? undefined : whyNotHold(book, reach, part.when);
  if (unmet) return unmet;
  if (kind === "scenes" && !book.storylets.includes(part)) return whyNotCalled(book, reach, "play", part);
  const sources = [part.at && `at "${part.at}"`, kind === "clues" && part.from && `from "${part.from}"`];
  return `It is ${listed(sources.filter((source) => typeof source === "string"))}, which cannot be reached either.`;
}

const NEVER_REACHED = "This can never be reached.";

/** It comes after the check of names, which says what was mistyped. */
export function* unreachedParts(subject: Subject): Generator<Problem> {
  const { book, dialect } = subject;
  const reach = new Reach(subject);
  for (const kind of keysOf(MOST).filter((kind) => !dialect.unused[kind])) {
    for (const [at, part] of book.script[kind].entries()) {
      const why = reach.reached.has(part) ? undefined : whyNotReached(book, reach, { kind, part } as AnyPart);
      if (why) yield warning(`${kind}.${at}`, `${NEVER_REACHED} ${why}`);
    }
  }
  for (const [scene, part] of book.script.scenes.entries()) {
    for (const [at, { when }] of reach.reached.has(part) ? part.choices.entries() : []) {
      const why = whyNotHold(book, reach, when);
      if (why) yield warning(`scenes.${scene}.choices.${at}`, `${NEVER_REACHED} ${why}`);
    }
  }
}
