import { PAIR } from "../state/bounds.ts";
import type { Resident } from "../state/schema.ts";

/** How much of an arc has been told by this Joy. Beats below the Joy that they came with wait for their first gain. */
export function beatsBy(arc: readonly string[], { firstJoy }: Resident, joy: number): number {
  return joy > firstJoy ? Math.max(0, arc.length - PAIR + joy) : 0;
}
