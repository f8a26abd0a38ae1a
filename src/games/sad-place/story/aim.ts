import { findById } from "../../../engine/lists.ts";
import type { PickContext } from "../actions/picks.ts";
import { PAIR } from "../state/bounds.ts";
import { hauntingCount } from "../state/house.ts";
import type { Resident } from "../state/schema.ts";
import type { View } from "../view/view.ts";
import { dealt } from "./dealing.ts";
import { namedIn } from "./roles.ts";

/** Whom a haunting is meant for, and what it is done with. It changes the telling, and no rule. */
export type Aim = Pick<PickContext, "resident" | "thing">;

export const ANYTHING = "whatever is to hand";

/** Whom a haunting is meant for: somebody named in the scene, if any of those still has Sadness. */
export function subjectOf({ residents, scene }: View, haunting: number): Resident | undefined {
  const sad = residents.filter(({ joy }) => joy < PAIR);
  const among = [namedIn({ ...scene, text: scene.told ?? "" }, sad), namedIn(scene, sad), sad, residents].find(
    ({ length }) => length > 0,
  );
  return among?.[Math.max(0, haunting - scene.began - 1) % among.length];
}

function thingOf(view: View, haunting: number, resident: Resident | undefined): string | undefined {
  return resident?.things.length ? dealt(view, "thing", resident.things, haunting) : undefined;
}

export function thingsFor(view: View, id: string | undefined): string[] {
  const resident = findById(view.residents, id);
  return [...new Set([...(resident?.things ?? []), ANYTHING])];
}

/** What was picked, as far as it is still in the house. */
export function aimWithin(view: View, { resident, thing = "" }: Aim): Aim {
  const stands = findById(view.residents, resident) && thingsFor(view, resident).includes(thing);
  return stands ? { resident, thing } : usualAim(view, resident);
}

/** What the next haunting is aimed at, unless the ghost says otherwise. Every third uses no thing of theirs. */
export function usualAim(view: View, id?: string): Aim {
  const haunting = hauntingCount(view) + 1;
  const resident = findById(view.residents, id) ?? subjectOf(view, haunting);
  return { resident: resident?.id, thing: (haunting % 3 !== 0 && thingOf(view, haunting, resident)) || ANYTHING };
}
