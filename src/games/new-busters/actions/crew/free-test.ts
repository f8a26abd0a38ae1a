import type { Action } from "../../../../engine/action.ts";
import { choicesAmong, choicesFrom } from "../../../../engine/fields.ts";
import { numberField, pickAmong, pickField, pickOf } from "../../../../engine/kit/fields.ts";
import { whyNone } from "../../../../engine/kit/reasons.ts";
import { findById, namesOf } from "../../../../engine/lists.ts";
import { forecast } from "../../../../engine/odds.ts";
import { keysOf } from "../../../../engine/records.ts";
import { GM } from "../../../../engine/seat.ts";
import { capitalised } from "../../../../engine/words.ts";
import { ATTRIBUTES } from "../../catalogue/skills.ts";
import { rollSuccesses, type Test } from "../../checks/dice.ts";
import { type Circumstance, poolFor, skillOf, skillTest, whySenseless } from "../../checks/tests.ts";
import { capsOf } from "../../sheets/building.ts";
import { catalogues } from "../../sheets/costs.ts";
import { works } from "../../state/gear.ts";
import { busterAt, fighterOf, mortalsOf, type WithSecrets } from "../../state/lookup.ts";
import { type Fighter, isBuster } from "../../state/people.ts";
import type { PublicState, State, View } from "../../state/schema.ts";
import { endGo } from "../fight/flow.ts";
import { whyNotNow } from "../fight/order.ts";
import { whyNoMoreStudy } from "../site/research.ts";

const PURPOSES = {
  plain: "Nothing special",
  sight: "Seeing",
  hearing: "Hearing",
  smell: "Smelling",
  fine: "Fine work",
  charm: "Charm",
  officials: "Dealing with officials",
  books: "Research in books",
  specimens: "Studying a specimen",
  repairs: "Building something",
  vehicles: "Repairing a vehicle",
};
const CAPPED = { books: "library", specimens: "laboratory", repairs: "workshop", vehicles: "garage" };
const NOTHING = "nothing";

interface Trial {
  who?: string;
  skill: string;
  tn: number;
  pool?: number;
  purpose: keyof typeof PURPOSES;
  gear: string;
}

const testable = (view: View): Fighter[] => [...mortalsOf(view), ...(view.hidden?.ghosts ?? [])];
const whoOf = (table: WithSecrets, seat: string, { who }: Trial): Fighter =>
  (fighterOf(table, who) ?? busterAt(table, seat)) as Fighter;
const isCapped = (purpose: string): purpose is keyof typeof CAPPED => purpose in CAPPED;
const whenOf = ({ purpose }: Trial): Circumstance[] => (purpose === "plain" || isCapped(purpose) ? [] : [purpose]);

function testFor(table: PublicState, one: Fighter, input: Trial): Test {
  const gear = isBuster(one) ? findById(one.gear, input.gear) : undefined;
  const what = `${one.name}: ${capitalised(input.skill)}`;
  const helps = gear && works(table, gear);
  return skillTest(table, one, { ...input, when: whenOf(input), gear: helps ? gear : undefined, what, rule: "tests" });
}

export const freeTest: Action<State, View, Trial> = {
  id: "test",
  label: "Roll a test",
  hint: "Any skill or attribute, at the GM's target number.",
  by: "anyone",
  rule: "tests",
  blocked(seen) {
    if (seen.seat !== GM) return whyNotNow(seen, "other", "anywhere");
    return whyNone(testable(seen.view), "There is nobody to test.");
  },
  form: ({ view, seat }) => ({
    who: () => (seat === GM ? pickAmong("Who", testable(view)) : undefined),
    skill(above) {
      const one = whoOf(view, seat, above);
      const own = namesOf([...one.skills, ...("knowledge" in one ? one.knowledge : [])]);
      const label = (name: string): string => {
        const attribute = keysOf(ATTRIBUTES).find((key) => key === name);
        if (attribute) return `${capitalised(name)} ${one.attributes[attribute]}`;
        return `${name} ${skillOf(one, name) || "(untrained)"}`;
      };
      const all = new Set([...own, ...keysOf(ATTRIBUTES), ...catalogues.skills(view).keys()]);
      const choices = choicesFrom([...all], (name) => ({ label: label(name) }));
      return pickField("Skill", choices);
    },
    tn: numberField("Target number", 2, 30, { initial: 4 }),
    pool(above) {
      const most = poolFor(view, whoOf(view, seat, above), above.skill);
      return most > 0 ? numberField("Action Pool dice", 0, most) : undefined;
    },
    purpose: pickOf("It is about", PURPOSES, { advanced: true }),
    gear(above) {
      const one = whoOf(view, seat, above);
      return pickField(
        "Using",
        [{ value: NOTHING, label: "No gear" }, ...choicesAmong(isBuster(one) ? one.gear : [])],
        { advanced: true },
      );
    },
  }),
  objection({ view, seat }, input) {
    const { purpose, tn } = input;
    const one = whoOf(view, seat, input);
    if (!isCapped(purpose)) return isBuster(one) ? whySenseless(view, one, whenOf(input)) : undefined;
    const cap = capsOf(view.franchise.building)[purpose];
    if (tn > cap) return `Your ${CAPPED[purpose]} allows up to TN ${cap}.`;
    return purpose === "specimens" && isBuster(one) ? whyNoMoreStudy(view, one) : undefined;
  },
  odds: ({ view, seat }, input) => [
    forecast(() => rollSuccesses(testFor(view, whoOf(view, seat, input), input)), undefined, "Successes"),
  ],
  *run(play, input) {
    const one = whoOf(play.state, play.seat, input);
    one.actionUsed += input.pool ?? 0;
    if (input.purpose === "specimens" && isBuster(one)) one.studied++;
    yield* rollSuccesses(testFor(play.state, one, input));
    if (play.seat !== GM && isBuster(one)) yield* endGo(play, one);
  },
};
