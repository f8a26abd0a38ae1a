import { findById } from "../../../engine/lists.ts";
import type { PickAnswer, PickContext } from "../actions/picks.ts";
import type { WayId } from "../catalogue/ways.ts";
import { hauntingCount } from "../state/house.ts";
import type { Resident } from "../state/schema.ts";
import type { View } from "../view.ts";
import { WORDINGS } from "./data.ts";
import { dealt, isUnturned, lifeOf, next, subjectOf, worded } from "./telling.ts";

/** Whom a haunting is meant for, and what it is done with. It changes the telling, and no rule. */
export type Aim = Pick<PickContext, "resident" | "thing">;

/** Words that are composed only if somebody will read them, and the lists that they use a line of. */
export interface Telling {
  topics: readonly string[];
  words(): string;
}

type Lists = Record<string, readonly string[]>;

const ANYTHING = "whatever is to hand";

function telling(view: View, lists: Lists, word: (line: string) => string): Telling {
  const lines = () => Object.entries(lists).map(([topic, list]) => next(view, topic, list));
  return { topics: Object.keys(lists), words: () => word(lines().join(" ")) };
}

function thingOf(view: View, haunting: number, resident: Resident | undefined): string | undefined {
  return resident && dealt(view, "thing", lifeOf(view, resident).things, haunting);
}

export function thingsFor(view: View, id: string | undefined): string[] {
  const resident = findById(view.residents, id);
  return [...new Set([...(resident ? lifeOf(view, resident).things : []), ANYTHING])];
}

/** What the next haunting is aimed at, unless the ghost says otherwise. Every third uses no thing of theirs. */
export function usualAim(view: View, id?: string): Aim {
  const haunting = hauntingCount(view) + 1;
  const resident = findById(view.residents, id) ?? subjectOf(view, haunting);
  return { resident: resident?.id, thing: haunting % 3 === 0 ? ANYTHING : thingOf(view, haunting, resident) };
}

export function attemptTelling(view: View, way: WayId, aim: Aim): Telling {
  const { resident, thing } = aim.resident ? aim : usualAim(view);
  const { attempts, handlings } = WORDINGS;
  const lists = thing === ANYTHING ? { [way]: attempts[way] } : { [`${way}-thing`]: handlings[way] };
  return telling(view, lists, (line) => worded(view, line, findById(view.residents, resident), { thing }));
}

/** Whom the haunting under way was meant for. */
export function meantFor(view: View, { resident }: Aim): Resident | undefined {
  return findById(view.residents, resident) ?? subjectOf(view, hauntingCount(view));
}

function listsFor(view: View, context: PickContext, { effect }: PickAnswer, resident: Resident | undefined): Lists {
  const { witnesses, frights, dreads, picks } = WORDINGS;
  const { way } = context;
  if (effect === "fear") {
    const onlySees = way === "possession" && meantFor(view, context) !== resident;
    const dread = resident && dreads[resident.fear];
    return {
      ...(onlySees ? { witness: witnesses } : { [`${way}-fright`]: frights[way] }),
      ...(dread && { [`dread-${resident.fear + 1}`]: dread }),
    };
  }
  const aches = effect === "sadness" && resident && isUnturned(view, resident) && hauntingCount(view) % 3 !== 2;
  return aches ? { ache: lifeOf(view, resident).aches } : { [effect]: picks[effect] };
}

export function pickTelling(view: View, context: PickContext, picked: PickAnswer): Telling {
  const resident = findById(view.residents, picked.resident);
  return telling(view, listsFor(view, context, picked, resident), (line) => {
    const meant = meantFor(view, context);
    const other = findById(view.residents, picked.receiver) ?? meant;
    const used = resident === meant && context.thing !== ANYTHING ? context.thing : undefined;
    return worded(view, line, resident, {
      ...(other !== resident && { other: other?.name }),
      thing: used ?? thingOf(view, hauntingCount(view), resident),
      actor: findById(view.ghosts, context.ghost)?.name,
    });
  });
}
