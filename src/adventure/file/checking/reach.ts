import type { Json } from "../../../engine/json.ts";
import { foldName } from "../../../engine/names.ts";
import { entryOf } from "../../../engine/records.ts";
import type { AnyPart, Book, Way } from "../../book.ts";
import type { Choice, Condition, Effect, Kind, Scripted } from "../../format.ts";
import { isAmongNames } from "../../running/conditions.ts";
import { CONDITIONS, type Term } from "../../terms.ts";
import { factsOf } from "./names.ts";
import type { Subject } from "./subject.ts";
import { namesIn, termOf } from "./uses.ts";

type Hidden = Scripted<"people" | "clues" | "foes">;

const ENDLESS = Number.POSITIVE_INFINITY;

/**
 * All that play could come to with no help from a GM. It errs on the hopeful side: every roll can go either way, and
 * every `not` and each of the game's own conditions can hold. What has been mistyped counts as reached, since it is
 * told as a problem of its own.
 */
export class Reach {
  /** Places that are visited, people and foes met, clues found, clocks filled, scenes played and endings told. */
  readonly reached = new Set<object>();
  readonly revealed = new Set<object>();
  readonly unlocked = new Set<object>();
  readonly ticks = new Map<object, number>();
  private readonly called = new Set<object>();
  private readonly facts = new Set<string>();
  private readonly written: readonly string[];
  private readonly book: Book;
  private cluesFound = 0;

  constructor(private readonly subject: Subject) {
    const { book, brought, past, meant } = subject;
    this.book = book;
    this.written = factsOf(subject).filter((fact) => !isAmongNames(past?.facts ?? [], fact));
    this.apply(brought, ENDLESS);
    const { places, people, clues, foes, clocks, scenes, endings } = book.script;
    for (const part of [places, people, clues, foes, clocks, scenes, endings].flat()) {
      if (meant.has(foldName(part.name))) this.assume(part);
    }
    for (let before = -1; before < this.reached.size; ) {
      before = this.reached.size;
      this.spread();
    }
  }

  /** The first of these conditions that can never hold. */
  obstacle(when: readonly Condition[]): { key: string; value: Json } | undefined {
    for (const condition of when) {
      for (const [key, value] of Object.entries(condition)) {
        if (value !== undefined && !this.mayHold(key, value)) return { key, value };
      }
    }
    return undefined;
  }

  /** With no name, or one that leads nowhere, there is nothing to wait for. */
  has(kind: Kind, name: Json | undefined): boolean {
    const part = this.book.find(kind, name);
    return !part || this.reached.has(part);
  }

  /** Why a door from a place that is reached lets nobody through. */
  barrier(from: Scripted<"places">, way: Way): "secret" | "locked" | undefined {
    const sides = [from, this.book.get("places", way.to) ?? from];
    if (way.secret && !sides.some((side) => this.revealed.has(side))) return "secret";
    return way.locked && !sides.some((side) => this.unlocked.has(side)) ? "locked" : undefined;
  }

  /** The doors into a place from those that are reached. */
  waysInto(place: Scripted<"places">): Way[] {
    return (this.book.ways.get(place.id) ?? []).filter(({ to }) => this.reached.has(this.book.get("places", to) ?? {}));
  }

  /** The earlier ending that is always told in place of this one. */
  rival(ending: Scripted<"endings">): Scripted<"endings"> | undefined {
    const { epilogues } = this.book;
    return epilogues
      .slice(0, epilogues.indexOf(ending))
      .find(({ when, outcome }) => when.length === 0 && (outcome === undefined || outcome === ending.outcome));
  }

  private mayHold(key: string, value: Json): boolean {
    if (key === "any") return (value as Condition[]).some((inner) => !this.obstacle([inner]));
    if (key === "clues") return this.cluesFound >= Number(value);
    if (key === "remembered")
      return this.facts.has(foldName(String(value))) || !isAmongNames(this.written, String(value));
    if (key === "met" && isAmongNames(this.subject.past?.met ?? [], String(value))) return true;
    const term = entryOf<Term>(CONDITIONS, key);
    const named = term?.names?.flatMap((kind) => this.book.find(kind, value) ?? []) ?? [];
    return named.length === 0 || named.some((part) => this.reached.has(part));
  }

  private assume(part: AnyPart["part"]): void {
    for (const marks of [this.revealed, this.unlocked, this.called]) marks.add(part);
    this.ticks.set(part, ENDLESS);
  }

  /** `times` is how often these effects can come about. */
  private apply(effects: readonly Effect[], times: number): void {
    for (const [key, value] of effects.flatMap((effect) => Object.entries(effect))) {
      if (key === "remember") this.facts.add(foldName(String(value)));
      const kinds = termOf(this.subject.dialect, "then", key)?.names ?? [];
      for (const part of namesIn(value).flatMap((name) => kinds.flatMap((kind) => this.book.find(kind, name) ?? []))) {
        if (key === "reveal") this.revealed.add(part);
        else if (key === "unlock") this.unlocked.add(part);
        else if (key === "tick") this.ticks.set(part, (this.ticks.get(part) ?? 0) + times);
        else if (key === "go" || key === "play" || key === "end") this.called.add(part);
        else if (key !== "dismiss" && key !== "untick") this.assume(part);
      }
    }
  }

  private spread(): void {
    const { script, storylets, epilogues } = this.book;
    const reach = <T extends object>(
      parts: readonly T[],
      can: (part: T) => boolean,
      then?: (part: T) => void,
    ): void => {
      for (const part of parts) {
        if (this.reached.has(part) || !can(part)) continue;
        this.reached.add(part);
        then?.(part);
      }
    };
    const applyOnce = ({ then }: { then: readonly Effect[] }): void => this.apply(then, 1);
    reach(script.places, (place) => this.canVisit(place));
    reach(script.people, (person) => this.canMeet(person));
    reach(script.clues, (clue) => this.revealed.has(clue) || (this.isThere(clue) && this.canFind(clue)), applyOnce);
    this.cluesFound = script.clues.filter((clue) => this.reached.has(clue)).length;
    reach(script.foes, (foe) => this.revealed.has(foe) || (this.isThere(foe) && this.has("places", foe.at)));
    reach(script.clocks, (clock) => (this.ticks.get(clock) ?? 0) >= clock.size, applyOnce);
    const free = new Set(storylets.filter(({ at }) => this.has("places", at)));
    for (const scene of script.scenes) {
      const times = scene.repeat ? ENDLESS : 1;
      const canCome = (): boolean => (free.has(scene) || this.called.has(scene)) && !this.obstacle(scene.when);
      reach([scene], canCome, () => this.apply(scene.then, times));
      if (!this.reached.has(scene)) continue;
      reach(
        scene.choices,
        ({ when }) => !this.obstacle(when),
        (choice) => this.choose(choice, times),
      );
    }
    const isTold = (ending: Scripted<"endings">): boolean =>
      this.called.has(ending) || (epilogues.includes(ending) && !this.obstacle(ending.when) && !this.rival(ending));
    reach(script.endings, isTold, applyOnce);
  }

  private choose({ once, success, failure }: Choice, times: number): void {
    this.apply([...(success?.then ?? []), ...(failure?.then ?? [])], once ? 1 : times);
  }

  private canVisit(place: Scripted<"places">): boolean {
    const { script, ways } = this.book;
    if (place === script.places[0] || this.called.has(place)) return true;
    if (place.secret && !this.revealed.has(place)) return false;
    if (this.subject.dialect.travel === "led") return true;
    if (place.locked && !this.unlocked.has(place)) return false;
    return ways.size === 0 || this.waysInto(place).some((way) => !this.barrier(place, way));
  }

  private isThere(part: Hidden): boolean {
    return !part.secret && !this.obstacle(part.when);
  }

  private canMeet(person: Scripted<"people">): boolean {
    if (!this.revealed.has(person)) return this.isThere(person) && this.has("places", person.at);
    return this.subject.dialect.travel === "led" || this.has("places", person.at);
  }

  private canFind({ at, from }: Scripted<"clues">): boolean {
    if (at === undefined || from === undefined) return this.has("places", at) && this.has("people", from);
    return this.has("places", at) || this.has("people", from);
  }
}
