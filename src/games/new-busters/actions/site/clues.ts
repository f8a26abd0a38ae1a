import type { Book } from "../../../../adventure/book.ts";
import { findClue, isClueLeft } from "../../../../adventure/running/legwork.ts";
import { foldName } from "../../../../engine/names.ts";
import { once } from "../../../../engine/once.ts";
import type { Play, Rule } from "../../../../engine/rule.ts";
import { ALL } from "../../../../engine/seat.ts";
import { EFFECTS } from "../../catalogue/effects.ts";
import { adjust, rollSuccesses, type Test } from "../../checks/dice.ts";
import type { Buster, Ghost } from "../../state/characters.ts";
import { ghostCalled } from "../../state/ghosts.ts";
import { mortalOrThing } from "../../state/roster.ts";
import type { ActiveEffect, State } from "../../state/schema.ts";
import { bookAt } from "../../state/script.ts";
import type { Fact, Means, Sighting } from "../../state/site.ts";
import type { Clue, Extras } from "../../story/fields.ts";
import { notice } from "../sightings.ts";

/** Unless it says otherwise, a clue `from` somebody is found by asking, and one `at` a place by searching. */
export function meansOf({ by, at, from }: Pick<Clue, "by" | "at" | "from">): Means[] {
  if (by) return [by];
  return from === undefined ? ["search"] : at === undefined ? ["interview"] : ["interview", "search"];
}

/** What holds it for those means: the id of a room or a person, the folded name of an object, or nothing in particular. */
function holderOf(book: Book<Extras>, clue: Clue, means: Means): string {
  if (means === "books" || means === "specimen") return "";
  const touched = means === "moment" || means === "photo";
  if (touched && clue.on) return `on ${foldName(clue.on)}`;
  return ((touched || means === "interview") && book.find("people", clue.from)?.id) || (book.placeOf(clue) ?? "");
}

const hidingPlacesOf = once((book: Book<Extras>) => {
  const places = new Map<string, Clue[]>();
  for (const clue of book.script.clues) {
    for (const means of meansOf(clue)) {
      const key = `${means} ${holderOf(book, clue, means)}`;
      places.set(key, [...(places.get(key) ?? []), clue]);
    }
  }
  return places;
});

/** The clues that can be found this way in a room, a person or an object, and then those that can be found anywhere. */
export function cluesFor(state: State, means: Means, at: string | null): Clue[] {
  const book = bookAt(state);
  if (!book) return [];
  const subject = mortalOrThing(state, at ?? undefined);
  const holders = [at, subject && (means === "interview" ? subject.room : `on ${foldName(subject.name)}`), ""];
  const places = hidingPlacesOf(book);
  return holders
    .flatMap((holder) => (typeof holder === "string" && places.get(`${means} ${holder}`)) || [])
    .filter((clue) => isClueLeft(state, clue));
}

export function clueFor(state: State, means: Means, at: string | null): Clue | undefined {
  return cluesFor(state, means, at)[0];
}

/** The first clue that is found this way at any of these. */
export function clueAmong(state: State, means: Means, places: readonly (string | null)[]): Clue | undefined {
  return places.map((at) => clueFor(state, means, at)).find(Boolean);
}

export function uncover(play: Play<State>, finder: Buster, clue: Clue): void {
  findClue(play, clue, finder.name);
}

function identify(play: Play<State>, ghost: Ghost, sighting: Sighting): void {
  if (ghost.class === "III") ghost.class = "IV";
  if (!sighting.identified)
    play.say(ALL, () => `${sighting.name} is ${ghost.name}.`, { rule: "classes", sums: `Class ${ghost.class}.` });
  sighting.identified = true;
  sighting.name = ghost.name;
}

/** Enters a fact in the team's file on a ghost. Where its sheet is blank, the name of the clue stands. */
export function learnFact(play: Play<State>, ghost: Ghost, fact: Fact, clue: string): void {
  const sighting = notice(play.state, ghost);
  if (fact === "identity") identify(play, ghost, sighting);
  if (fact === "identity" || fact === "class") sighting.class = ghost.class;
  else sighting[fact] = ghost[fact] || clue;
}

export function learnClue(play: Play<State>, { tells, of, name }: Clue): void {
  const ghost = tells && ghostCalled(play.state, of);
  if (ghost) learnFact(play, ghost, tells, name);
}

/** What was found out about a ghost before it came onto the site counts now. */
export function recallClues(play: Play<State>, ghost: Ghost): void {
  const { state } = play;
  for (const { id } of state.story?.clues ?? []) {
    const clue = bookAt(state)?.get("clues", id);
    if (clue?.tells && ghostCalled(state, clue.of) === ghost) learnClue(play, clue);
  }
}

/** With nothing to find the roll looks the same, so that failing tells nothing. */
export function* lookFor(
  play: Play<State>,
  buster: Buster,
  test: (tn: number) => Test,
  clue: Clue | undefined,
  otherwise: string,
  veil?: ActiveEffect,
): Rule {
  const made = test(clue?.tn ?? 4);
  made.blind = true;
  if (veil) adjust(made, EFFECTS[veil.kind], "target", veil.amount, true);
  if ((yield* rollSuccesses(made)) > 0 && clue) uncover(play, buster, clue);
  else play.say(ALL, otherwise, { rule: made.rule });
}
