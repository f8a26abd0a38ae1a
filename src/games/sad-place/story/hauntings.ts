import { findById } from "../../../engine/lists.ts";
import type { PickAnswer, PickContext } from "../actions/picks.ts";
import type { WayId } from "../catalogue/ways.ts";
import { hauntingCount } from "../state/house.ts";
import type { Resident } from "../state/schema.ts";
import type { View } from "../view.ts";
import { WORDINGS } from "./data.ts";
import { dealt, isUnturned, lifeOf, subjectOf, turnOf, worded } from "./telling.ts";

function thingOf(view: View, haunting: number, resident: Resident | undefined): string | undefined {
  return resident && dealt(view, "thing", lifeOf(view, resident).things, haunting);
}

export function attemptWords(view: View, way: WayId): string {
  const haunting = hauntingCount(view) + 1;
  const resident = subjectOf(view, haunting);
  const line = dealt(view, way, WORDINGS.attempts[way], view.tally[way]);
  return worded(view, line, resident, { thing: thingOf(view, haunting, resident) });
}

export function pickWords(view: View, { ghost, way }: PickContext, picked: PickAnswer): string {
  const { effect } = picked;
  const { residents } = view;
  const { witnesses, frights, dreads, picks } = WORDINGS;
  const haunting = hauntingCount(view);
  const turn = view.tally[effect] ?? 0;
  const resident = findById(residents, picked.resident);
  const other = findById(residents, picked.receiver) ?? subjectOf(view, haunting);
  const parts: string[] = [];
  if (effect === "fear") {
    parts.push(dealt(view, way, way === "possession" && other !== resident ? witnesses : frights[way], turn));
    const dread = resident && dreads[resident.fear];
    if (dread) parts.push(dealt(view, "dread", dread, turnOf(view, resident, residents)));
  } else if (effect === "sadness" && resident && isUnturned(view, resident) && turn % 3 !== 2) {
    parts.push(dealt(view, "ache", lifeOf(view, resident).aches, turn));
  } else parts.push(dealt(view, effect, picks[effect], turn));
  return worded(view, parts.join(" "), resident, {
    ...(other !== resident && { other: other?.name }),
    thing: thingOf(view, haunting, resident),
    actor: findById(view.ghosts, ghost)?.name,
  });
}
