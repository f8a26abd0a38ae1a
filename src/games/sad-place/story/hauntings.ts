import { findById } from "../../../engine/lists.ts";
import type { Narrator, Telling } from "../actions/haunt.ts";
import type { PickAnswer, PickContext } from "../actions/picks.ts";
import type { WayId } from "../catalogue/ways.ts";
import { hauntingCount } from "../state/house.ts";
import type { Resident } from "../state/schema.ts";
import type { View } from "../view/view.ts";
import type { Aim } from "./aim.ts";
import { ANYTHING, subjectOf, usualAim } from "./aim.ts";
import { WORDINGS, type Wording } from "./data.ts";
import { dealt } from "./dealing.ts";
import { isUnturned, lifeOf, next, worded } from "./telling.ts";

type Lists = Record<string, readonly Wording[]>;

function telling(view: View, lists: Lists, about: Resident | undefined, word: (line: string) => string): Telling {
  const lines = () => Object.entries(lists).map(([topic, list]) => next(view, topic, list, about));
  return { topics: Object.keys(lists), words: () => word(lines().join(" ")) };
}

export function attemptTelling(view: View, way: WayId, aim: Aim): Telling {
  const { resident, thing } = aim.resident ? aim : usualAim(view);
  const { attempts, handlings } = WORDINGS;
  const lists = thing === ANYTHING ? { [way]: attempts[way] } : { [`${way}-thing`]: handlings[way] };
  const about = findById(view.residents, resident);
  return telling(view, lists, about, (line) => worded(view, line, about, { thing }));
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
  return telling(view, listsFor(view, context, picked, resident), resident, (line) => {
    const meant = meantFor(view, context);
    const other = findById(view.residents, picked.receiver) ?? meant;
    const used = resident === meant && context.thing !== ANYTHING ? context.thing : undefined;
    return worded(view, line, resident, {
      ...(other !== resident && { other: other?.name }),
      thing: used ?? (resident && dealt(view, "thing", lifeOf(view, resident).things, hauntingCount(view))),
      actor: findById(view.ghosts, context.ghost)?.name,
    });
  });
}

export const NARRATOR: Narrator = { attempt: attemptTelling, pick: pickTelling };
