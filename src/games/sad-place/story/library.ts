import { builtInSeason } from "../../../adventure/file/read.ts";
import { type Adventure, MOST, type PartOf } from "../../../adventure/format.ts";
import { Dealer, generate } from "../../../adventure/generator.ts";
import type { Generated, Library } from "../../../adventure/library.ts";
import { isAmongNames } from "../../../adventure/running/conditions.ts";
import { type Memory, newStoryState } from "../../../adventure/state.ts";
import type { Die } from "../../../dice/die.ts";
import { move } from "../../../engine/action.ts";
import { findById, sum } from "../../../engine/lists.ts";
import { namesake, withoutNamesakes } from "../../../engine/names.ts";
import { keysOf } from "../../../engine/records.ts";
import { newHouse } from "../actions/ending.ts";
import { CAST } from "../catalogue/cast.ts";
import { OUTCOMES } from "../catalogue/endings.ts";
import { sheetOf } from "../sheets/resident.ts";
import { endingOf, householdWanted, isOver } from "../state/house.ts";
import type { Person, Resident, State } from "../state/schema.ts";
import type { View } from "../view/view.ts";
import { livesOf } from "./data.ts";
import { DECKS } from "./decks.ts";
import { dialect } from "./dialect.ts";
import { LABELS } from "./labels.ts";
import { type Fields, writtenOf } from "./people.ts";
import { review } from "./review.ts";
import { EPISODES, SEASON } from "./season.ts";

function memoryIn({ backstage }: View): Memory {
  return backstage?.memory ?? newStoryState().memory;
}

/** Deals from the table's cast, or ours if that runs out, until the house is full, each with their life and one of its arcs. */
function withHousehold({ adventure, pieces }: Generated, die: Die, view: View): Generated {
  const memory = memoryIn(view);
  const written = adventure.people as readonly PartOf<"people", Fields>[];
  const ready = written.filter(({ secret, when }) => !secret && when.length === 0);
  const dealer = new Dealer(die, memory);
  const added: PartOf<"people", Fields>[] = [];
  const drawFromCast = (cast: readonly Person[]): Person | undefined => {
    const taken = [...written, ...added];
    const suits = (one: Person) =>
      one.name.trim() && !namesake(one.name, taken) && !endingOf([...ready, ...added, one]);
    return dealer.draw(
      cast.filter(suits),
      ({ name }) => `resident ${name}`,
      ({ name }) => !isAmongNames(memory.met, name),
    );
  };
  while (ready.length + added.length < householdWanted(view) && written.length + added.length < MOST.people) {
    const person = drawFromCast(view.cast) ?? drawFromCast(CAST);
    if (!person) break;
    const { arcs, ...life } = livesOf(person);
    const arc = dealer.draw(arcs, (beats) => beats.join()) ?? [];
    added.push({ ...sheetOf(person), name: person.name.trim(), when: [], ...life, arc });
  }
  if (added.length === 0) return { adventure, pieces };
  return { adventure: { ...adventure, people: [...written, ...added] }, pieces: [...pieces, ...dealer.dealt] };
}

export function drawFrom(decks: readonly string[], die: Die, view: View): Adventure {
  return generate(dialect, DECKS, die, memoryIn(view), { decks, base: { name: "A house" } }).adventure;
}

/** An ending for each outcome that might otherwise have none, and a house for an adventure with no rooms. */
function furnished(adventure: Adventure, die: Die, view: View): Adventure {
  const { places, pitch, endings } = adventure;
  const isTold = (outcome: string): boolean =>
    endings.some((ending) => ending.when.length === 0 && (ending.outcome ?? outcome) === outcome);
  const untold = endings.length + 2 > MOST.endings ? [] : keysOf(OUTCOMES).filter((outcome) => !isTold(outcome));
  if (places.length > 0 && untold.length === 0) return adventure;
  const drawn = drawFrom([...(places.length > 0 ? [] : ["house", "rooms"]), ...untold], die, view);
  const house = places.length === 0 && { places: drawn.places, pitch: pitch ?? drawn.pitch };
  const taken = endings.map(({ name }) => ({ id: name, name }));
  return { ...adventure, ...house, endings: [...endings, ...withoutNamesakes(drawn.endings, taken)] };
}

/** Beyond the Fear that each Resident came with. */
function fearGained({ residents, script, cast }: State): number {
  const first = (one: Resident): number => (writtenOf(script, one) ?? findById(cast, one.id) ?? one).fear;
  return sum(residents.map((one) => Math.max(0, one.fear - first(one))));
}

export const adventures: Library<State, View> = {
  season: builtInSeason(dialect, SEASON, EPISODES),
  generate: (die, view) => withHousehold(generate(dialect, DECKS, die, memoryIn(view)), die, view),
  complete: (adventure, die, view) =>
    withHousehold({ adventure: furnished(adventure, die, view), pieces: [] }, die, view).adventure,
  review,
  labels: LABELS,
  again: ({ view }) => (isOver(view) ? move(newHouse, {}) : undefined),
  harm: { unit: "points of Fear", of: fearGained },
};
