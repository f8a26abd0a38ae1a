import { thePlace } from "../../../adventure/running/text.ts";
import { fillTemplate } from "../../../engine/kit/narration.ts";
import { findById } from "../../../engine/lists.ts";
import { LENGTHS } from "../state/bounds.ts";
import { presentGhosts } from "../state/house.ts";
import type { Resident } from "../state/schema.ts";
import type { View } from "../view/view.ts";
import { beatsBy } from "./beats.ts";
import { ANY_LIFE, livesOf, type Wording } from "./data.ts";
import { dealt } from "./dealing.ts";
import { type Life, writtenOf } from "./people.ts";
import { rolesIn } from "./roles.ts";

/** The line that follows those of its `topic` that the table's tally has counted. */
export function next(view: View, topic: string, lines: readonly Wording[], about: Resident | undefined): string {
  return suited(dealt(view, topic, lines, view.tally[topic]), about);
}

export function suited(line: Wording, about: Resident | undefined): string {
  if (typeof line === "string") return line;
  return about?.look === "child" ? line.young : line.grown;
}

/** A turn that differs for each of a few, and moves on with each house. */
export function turnOf<T>({ tally }: View, one: T, few: readonly T[]): number {
  return (tally.house ?? 0) * few.length + few.indexOf(one);
}

/** What the adventure says of a Resident, as far as this seat sees it. The cast's lives fill in the rest. */
export function lifeOf(view: View, resident: Resident): Life {
  const written = writtenOf(view.backstage?.script, resident);
  const lives = livesOf(resident);
  const either = (own: readonly string[] | undefined, usual: readonly string[]) => (own?.length ? own : usual);
  const arc =
    lives === ANY_LIFE
      ? dealt(view, "arc", lives.arcs, turnOf(view, resident, view.residents))
      : dealt(view, resident.id, lives.arcs, view.tally.house);
  return {
    things: either(resident.things, lives.things),
    habits: either(written?.habits, lives.habits),
    aches: either(written?.aches, lives.aches),
    arc: either(written?.arc, arc),
  };
}

/** Whether their story has yet to turn, so that the habits and aches of its beginning are still true. */
export function isUnturned(view: View, resident: Resident): boolean {
  return beatsBy(lifeOf(view, resident).arc, resident, resident.toldJoy) === 0;
}

/** A line about a Resident, with its roles filled in. `given` takes the place of the usual ones. */
export function worded(
  view: View,
  line: string,
  resident: Resident | undefined,
  given: Readonly<Record<string, string | undefined>> = {},
): string {
  const { story } = view;
  const usual = {
    actor: presentGhosts(view)[0]?.name ?? "the ghost",
    place: thePlace(findById(story?.places ?? [], story?.here)?.name ?? "house"),
    thing: resident && dealt(view, "thing", lifeOf(view, resident).things, view.tally.scene),
  };
  return fillTemplate(line, { ...rolesIn(view, resident), ...usual, ...given }).slice(0, LENGTHS.story);
}
