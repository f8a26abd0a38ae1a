import { narrate } from "../../engine/kit/narration.ts";
import { addOnce, findById, pushCapped, removeById, removeWhere } from "../../engine/lists.ts";
import { entryOf } from "../../engine/records.ts";
import type { Play, Rule } from "../../engine/rule.ts";
import { ALL, GM, GM_ONLY } from "../../engine/seat.ts";
import { type AnyPart, bookOf } from "../book.ts";
import type { Dialect } from "../dialect.ts";
import type { Effect, Result, Scripted } from "../format.ts";
import { MOST_KEPT, type Progress, type Running } from "../state.ts";
import { EFFECTS } from "../terms.ts";
import { isSameFact } from "./conditions.ts";
import { dismiss, meet } from "./people.ts";
import { moveTo, occupiedPlaces, revealPlace, unlock } from "./places.ts";
import { actorOf, compose } from "./text.ts";

export function tell(dialect: Dialect, play: Play<Running>, text: string): void {
  narrate(play, text, GM);
  if (text) dialect.hear?.(play, text);
}

/** The players have the clue. Unless it is `shown`, its text is left for the GM to read aloud. */
export function* giveClue(dialect: Dialect, play: Play<Running>, clue: Scripted<"clues">, shown: boolean): Rule {
  const { story, progress } = play.state;
  removeById(progress.finds, clue.id);
  if (findById(story.clues, clue.id)) return;
  const text = shown ? compose(dialect, play.state, clue.text) : "";
  story.clues.push({ id: clue.id, name: clue.name, text, picture: shown ? clue.picture : undefined });
  story.exhausted = false;
  tell(dialect, play, text);
  play.say(ALL, `A clue: ${clue.name}.`, { rule: "story-clues" });
  dialect.learnClue?.(play, clue);
  yield* applyEffects(dialect, play, clue.then);
}

function showClock({ state: { story, progress } }: Play<Running>, { id, name, size }: Scripted<"clocks">): void {
  const ticks = progress.times[id] ?? 0;
  const shown = findById(story.clocks, id);
  if (shown) shown.ticks = ticks;
  else story.clocks.push({ id, name, size, ticks });
}

/** A clock that has filled stays full. */
export function* tick(dialect: Dialect, play: Play<Running>, clock: Scripted<"clocks">, by: 1 | -1): Rule {
  const { progress } = play.state;
  const before = progress.times[clock.id] ?? 0;
  const ticks = before + by;
  if (before >= clock.size || ticks < 0) return;
  progress.times[clock.id] = ticks;
  const isOpen = !clock.secret || progress.revealed.includes(clock.id);
  if (isOpen) showClock(play, clock);
  play.say(isOpen ? ALL : GM_ONLY, `${clock.name}: ${ticks} of ${clock.size}.`, { rule: "story-clocks" });
  if (ticks === clock.size) yield* tellResult(dialect, play, clock);
}

export function* reveal(dialect: Dialect, play: Play<Running>, { kind, part }: AnyPart): Rule {
  const { progress, script } = play.state;
  if (kind === "places") return revealPlace(dialect, play, part);
  if (kind === "clues") return yield* giveClue(dialect, play, part, true);
  if (!addOnce(progress.revealed, part.id)) return;
  if (kind === "clocks") showClock(play, part);
  else if (kind === "foes") dialect.bringOn?.(play, part);
  else if (kind === "people") {
    // Somebody who is elsewhere is met when the party gets there.
    const place = bookOf(script).find("places", part.at)?.id;
    if (!place || dialect.travel === "led") meet(dialect, play, part, true);
  }
}

function remember({ facts, forgotten }: Progress, fact: string, isKept: boolean): void {
  for (const list of [facts, forgotten]) removeWhere(list, (one) => isSameFact(one, fact));
  pushCapped(isKept ? facts : forgotten, fact, MOST_KEPT.facts);
}

function* applyToPart(dialect: Dialect, play: Play<Running>, key: string, named: AnyPart): Rule {
  const { progress } = play.state;
  const { kind, part } = named;
  if (key === "reveal") yield* reveal(dialect, play, named);
  else if (kind === "clocks") yield* tick(dialect, play, part, key === "tick" ? 1 : -1);
  else if (kind === "people") dismiss(dialect, play, part);
  else if (kind === "scenes") addOnce(progress.called, part.id);
  else if (kind === "endings") progress.ending ||= part.id;
  else if (kind === "places" && key === "unlock") unlock(dialect, play, part);
  else if (kind === "places" && occupiedPlaces(dialect, play.state).join() !== part.id) {
    moveTo(dialect, play, part.id);
    progress.carried = true;
  }
}

function* applyEffect(dialect: Dialect, play: Play<Running>, key: string, value: Effect[string]): Rule {
  const { state } = play;
  const own = entryOf(dialect.effects, key);
  if (own?.run) return yield* own.run(play, value, actorOf(dialect, state));
  if (own) return own.apply(play, value, actorOf(dialect, state));
  if (key === "remember" || key === "forget") return remember(state.progress, String(value), key === "remember");
  const book = bookOf(state.script);
  for (const kind of EFFECTS[key as Exclude<keyof typeof EFFECTS, "remember" | "forget">].names) {
    const named = book.any(book.find(kind, value)?.id ?? "");
    if (named) return yield* applyToPart(dialect, play, key, named);
  }
}

export function* applyEffects(dialect: Dialect, play: Play<Running>, effects: readonly Effect[]): Rule {
  for (const effect of effects) {
    for (const key in effect) if (effect[key] !== undefined) yield* applyEffect(dialect, play, key, effect[key]);
  }
}

export function* tellResult(dialect: Dialect, play: Play<Running>, result: Result | undefined): Rule {
  tell(dialect, play, compose(dialect, play.state, result?.text));
  yield* applyEffects(dialect, play, result?.then ?? []);
}
