import { fillTemplate } from "../../../engine/kit/narration.ts";
import { findById } from "../../../engine/lists.ts";
import type { PickAnswer, PickContext } from "../actions/picks.ts";
import type { WayId } from "../catalogue/ways.ts";
import { PAIR } from "../state/bounds.ts";
import { hauntingCount } from "../state/house.ts";
import type { Resident } from "../state/schema.ts";
import type { View } from "../view.ts";
import { ATTEMPTS, DREADS, FRIGHTS, PICKS, WITNESSES } from "./deeds.ts";
import { dealt, isUnturned, lifeOf, subjectOf } from "./telling.ts";

function namesFor(view: View, haunting: number, resident: Resident | undefined): Record<string, string | undefined> {
  return { name: resident?.name, thing: resident && dealt(view, "thing", lifeOf(resident).things, haunting) };
}

export function attemptWords(view: View, way: WayId): string {
  const haunting = hauntingCount(view) + 1;
  return fillTemplate(
    dealt(view, way, ATTEMPTS[way], view.tally[way]),
    namesFor(view, haunting, subjectOf(view, haunting)),
  );
}

export function pickWords(view: View, { ghost, way }: PickContext, picked: PickAnswer): string {
  const { effect } = picked;
  const { residents } = view;
  const haunting = hauntingCount(view);
  const turn = view.tally[effect] ?? 0;
  const resident = findById(residents, picked.resident);
  const other = findById(residents, picked.receiver) ?? subjectOf(view, haunting);
  const parts: string[] = [];
  if (effect === "fear") {
    parts.push(dealt(view, way, way === "possession" && other !== resident ? WITNESSES : FRIGHTS[way], turn));
    if (resident && resident.fear < PAIR) {
      parts.push(dealt(view, "dread", DREADS[resident.fear] as readonly string[], residents.indexOf(resident)));
    }
  } else if (effect === "sadness" && resident && isUnturned(resident) && turn % 3 !== 2) {
    parts.push(dealt(view, "ache", lifeOf(resident).aches, turn));
  } else parts.push(dealt(view, effect, PICKS[effect], turn));
  return fillTemplate(parts.join(" "), {
    ...namesFor(view, haunting, resident),
    other: other?.name,
    ghost: findById(view.ghosts, ghost)?.name,
  });
}
