import type { Outcomes } from "../../../engine/odds.ts";
import type { Rolled } from "../../../engine/roll.ts";
import type { Rule } from "../../../engine/rule.ts";
import { adjust, type PASSING, rollDefence, rollSuccesses, rollTest, secretTest, type Test } from "./dice.ts";

export const CONTAINING: Outcomes<"miss" | "lead" | "contained"> = {
  miss: { label: "Misses", tone: "bad" },
  lead: { label: "Grazes it", tone: "even" },
  contained: { label: "Catches it", tone: "good" },
};
export type Containment = keyof typeof CONTAINING;

/** Three net successes contain a ghost, and one or two give a lead. */
function containmentAt(net: number): Containment {
  if (net >= 3) return "contained";
  return net >= 1 ? "lead" : "miss";
}

export function* fireStream(stream: Test, dodge: Test): Rule<{ outcome: Containment; shot: Rolled }> {
  const shot = yield* rollTest(stream);
  return { outcome: containmentAt(shot.total - (yield* rollDefence(dodge))), shot };
}

export function* containment(stream: Test, dodge: Test): Rule<Containment> {
  return (yield* fireStream({ ...stream, ones: false }, dodge)).outcome;
}

export const HOLDING: Outcomes<"free" | "held"> = {
  free: { label: "It tears free", tone: "bad" },
  held: { label: "The hold is good", tone: "good" },
};

/** The ghost escapes only by beating every holder. */
export function* struggle(pull: Test, holds: readonly Test[]): Rule<keyof typeof HOLDING> {
  const strength = yield* rollSuccesses(pull);
  let held = false;
  for (const hold of holds) {
    const rolled = yield* rollTest(hold, (total) => total >= strength);
    held ||= rolled.reading === true;
  }
  return held ? "held" : "free";
}

/** Each holder past the first takes 1 off the TN of them all. */
export function withHolders(hold: Test, holders: number): Test {
  return adjust(hold, "More holders", "target", 1 - holders);
}

export const TO_CLOSE = 3;
const BURSTS_AT = 6;

/** A Class VII bursts the trap with one success. */
export function* staysTrapped(name: string, power: number): Rule<keyof typeof PASSING> {
  const burst = yield* rollSuccesses(secretTest(`${name} tests the trap`, "metaspectres", power, BURSTS_AT));
  return burst > 0 ? "failure" : "success";
}
