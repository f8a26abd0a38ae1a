import { findById } from "../../../engine/lists.ts";
import type { Being } from "../state/being.ts";
import type { Drive, Ghost } from "../state/ghost.ts";
import { TIES } from "../state/options.ts";
import type { Emotion } from "../state/parts.ts";
import type { Facts } from "../state/state.ts";
import { drivesOf, egoPenalty, rankOf } from "../state/stats.ts";

// How a ghost stands now, in the words that the board and the printed sheet share.

export function outOf(now: number, whole: number): string {
  return now === whole ? String(now) : `${now} of ${whole}`;
}

export function rankStanding(facts: Facts, ghost: Ghost, emotion: Emotion): string {
  const now = rankOf(facts, ghost, emotion);
  return now > emotion.rank ? String(now) : outOf(now, emotion.rank);
}

export function driveStanding(ghost: Ghost, { id, emotion, fulfilled }: Drive): string {
  if (fulfilled) return "Fulfilled";
  const name = findById(ghost.emotions, emotion)?.name ?? "No Emotion";
  const counting = findById(drivesOf(ghost), id);
  if (!counting) return `${name}, too weak to count`;
  return `${name} +${counting.strength}${ghost.calling === id ? ", called on" : ""}`;
}

function bondStanding(ghost: Ghost, { bond }: Being): string | undefined {
  if (bond?.ghost !== ghost.id) return undefined;
  if (bond.kind === "forced") return "bound by force: Intensity and Will −1";
  if (bond.kind === "artifact") return bond.stowed ? "an artifact, stowed in the Ego" : "an artifact";
  return `bound willingly: ${findById(ghost.emotions, bond.emotion)?.name ?? "an Emotion"} −1`;
}

/** The chimeras that it holds or harbours, each with what that costs it. */
export function chimerasOf(facts: Facts, ghost: Ghost): string[] {
  return facts.beings.flatMap((being) => {
    const penalty = being.inside === ghost.id ? egoPenalty(being) : 0;
    const costs = [bondStanding(ghost, being), penalty > 0 && `in the Ego: every roll −${penalty}`].filter(Boolean);
    return being.present && costs.length > 0 ? `${being.name} (${costs.join("; ")})` : [];
  });
}

export function resonancesOf({ places, house }: Facts, ghost: Ghost): string[] {
  return ghost.haunts.flatMap(({ id, tie }) => {
    const place = findById(places, id);
    return place ? `${place.name} ${house.resonance[tie]} (${TIES[tie].toLowerCase()})` : [];
  });
}

export function keepsakesOf({ things }: Facts, ghost: Ghost): string[] {
  return things.flatMap(({ name, keeper, follower }) => {
    if (keeper === ghost.id) return `${name} (1 Will locked)`;
    return follower === ghost.id ? `${name} (followed)` : [];
  });
}
