import { idsOf } from "../../../engine/lists.ts";
import { CAST } from "../catalogue/cast.ts";
import { PAIR } from "../state/bounds.ts";
import type { Resident } from "../state/schema.ts";
import type { View } from "../view.ts";
import { GROWN } from "./lives/grown.ts";
import { ANY_LIFE, type Life } from "./lives/life.ts";
import { OLD } from "./lives/old.ts";
import { YOUNG } from "./lives/young.ts";

const LIVES: Readonly<Record<string, Life>> = { ...YOUNG, ...GROWN, ...OLD };

/** A life goes with its sorrow, so that it follows a Resident through a new name or a character file. */
export function lifeOf({ sorrow }: Resident): Life {
  return LIVES[CAST.find((person) => person.sorrow === sorrow)?.id ?? ""] ?? ANY_LIFE;
}

/** Whether their story has yet to turn, so that the scenes and aches of its beginning are still true. */
export function isUnturned({ sorrow, toldJoy }: Resident): boolean {
  return toldJoy <= Math.max(2, CAST.find((person) => person.sorrow === sorrow)?.joy ?? 0);
}

/**
 * Bots remember nothing, so a story deals from each table in order: from a place that its household and `topic` fix,
 * moving on with `turn`. That repeats itself far less than drawing at random.
 */
export function dealt<T>({ residents, ghosts }: View, topic: string, items: readonly T[], turn = 0): T {
  let hash = 0;
  for (const letter of [topic, ghosts[0]?.name, ...idsOf(residents.slice(0, 3))].join()) {
    hash = Math.imul(hash ^ (hash >>> 15) ^ letter.charCodeAt(0), 0x2c1b3c6d);
  }
  return items[((hash >>> 8) + turn) % items.length] as T;
}

/** Whom a haunting is meant for: somebody named in the scene, if any of those still has Sadness. */
export function subjectOf({ residents, scene }: View, haunting: number): Resident | undefined {
  const sad = residents.filter(({ joy }) => joy < PAIR);
  const named = sad
    .filter(({ name }) => scene.text.includes(name))
    .sort((a, b) => scene.text.indexOf(a.name) - scene.text.indexOf(b.name));
  const among = [named, sad, residents].find(({ length }) => length > 0);
  return among?.[Math.max(0, haunting - scene.began - 1) % among.length];
}
