import { choicesOf } from "../../../engine/fields.ts";
import { forecast } from "../../../engine/odds.ts";
import { GM } from "../../../engine/seat.ts";
import { capitalised } from "../../../engine/words.ts";
import { namesOf } from "../catalogue/entries.ts";
import { ATTRIBUTES } from "../catalogue/skills.ts";
import { successes, type Test } from "../checks.ts";
import { endGo } from "../fight/flow.ts";
import { whyNotNow } from "../fight/order.ts";
import { capsOf } from "../sheets/building.ts";
import { catalogues } from "../sheets/costs.ts";
import { whyNoMoreStudy } from "../site/research.ts";
import type { Knowing } from "../table/lookup.ts";
import { busterAt, choices, fighterOf, find, mortalsOf, number, pick } from "../table/lookup.ts";
import type { Fighter } from "../table/people.ts";
import { isBuster } from "../table/people.ts";
import type { Act, Table, View } from "../table/state.ts";
import { works } from "./gear.ts";
import { type Circumstance, poolFor, skillOf, skillTest, whySenseless } from "./tests.ts";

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
const whoOf = (table: Knowing, seat: string, { who }: Trial): Fighter =>
  (fighterOf(table, who) ?? busterAt(table, seat)) as Fighter;
const isCapped = (purpose: string): purpose is keyof typeof CAPPED => purpose in CAPPED;
const whenOf = ({ purpose }: Trial): Circumstance[] => (purpose === "plain" || isCapped(purpose) ? [] : [purpose]);

function testFor(table: Table, one: Fighter, input: Trial): Test {
  const gear = isBuster(one) ? find(one.gear, input.gear) : undefined;
  const what = `${one.name}: ${capitalised(input.skill)}`;
  const helps = gear && works(table, gear);
  return skillTest(table, one, { ...input, when: whenOf(input), gear: helps ? gear : undefined, what, rule: "tests" });
}

export const test: Act<Trial> = {
  id: "test",
  label: "Roll a test",
  hint: "Any skill or attribute, at the GM's target number.",
  by: "anyone",
  rule: "tests",
  blocked(seen) {
    if (seen.seat !== GM) return whyNotNow(seen, "other", "anywhere");
    return testable(seen.view).length === 0 ? "There is nobody to test." : undefined;
  },
  form: ({ view, seat }) => ({
    who: () => (seat === GM ? pick("Who", choices(testable(view))) : undefined),
    skill(above) {
      const one = whoOf(view, seat, above);
      const own = [...one.skills, ...("knowledge" in one ? one.knowledge : [])].map(({ name }) => name);
      const label = (name: string): string => {
        const attribute = namesOf(ATTRIBUTES).find((key) => key === name);
        if (attribute) return `${capitalised(name)} ${one.attributes[attribute]}`;
        return `${name} ${skillOf(one, name) || "(untrained)"}`;
      };
      const all = new Set([...own, ...namesOf(ATTRIBUTES), ...catalogues.skills(view).keys()]);
      return pick(
        "Skill",
        [...all].map((value) => ({ value, label: label(value) })),
      );
    },
    tn: number("Target number", 2, 30, 4),
    pool(above) {
      const most = poolFor(view, whoOf(view, seat, above), above.skill);
      return most > 0 ? number("Action Pool dice", 0, most) : undefined;
    },
    purpose: { ...pick("It is about", choicesOf(PURPOSES)), advanced: true },
    gear(above) {
      const one = whoOf(view, seat, above);
      return {
        ...pick("Using", [{ value: NOTHING, label: "No gear" }, ...choices(isBuster(one) ? one.gear : [])]),
        advanced: true,
      };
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
    forecast(() => successes(testFor(view, whoOf(view, seat, input), input)), undefined, "Successes"),
  ],
  *run(play, input) {
    const one = whoOf(play.state, play.seat, input);
    one.actionUsed += input.pool ?? 0;
    if (input.purpose === "specimens" && isBuster(one)) one.studied++;
    yield* successes(testFor(play.state, one, input));
    if (play.seat !== GM && isBuster(one)) yield* endGo(play, one);
  },
};
