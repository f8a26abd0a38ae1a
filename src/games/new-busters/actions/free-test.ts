import type { Action } from "../../../engine/action.ts";
import { type Choice, choicesAmong, choicesFrom } from "../../../engine/fields.ts";
import { numberField, pickAmong, pickField, pickOf } from "../../../engine/kit/fields.ts";
import { whyNone } from "../../../engine/kit/reasons.ts";
import { findById, namesOf } from "../../../engine/lists.ts";
import { forecast } from "../../../engine/odds.ts";
import { isKeyOf, keysOf } from "../../../engine/records.ts";
import type { Play } from "../../../engine/rule.ts";
import { ALL, GM, type SeatId } from "../../../engine/seat.ts";
import { capitalised, plural } from "../../../engine/words.ts";
import { ATTRIBUTES } from "../catalogue/skills.ts";
import { rollSuccesses, type Test } from "../checks/dice.ts";
import { poolFor, skillTest, whySenseless } from "../checks/tests.ts";
import { capsOf } from "../sheets/building.ts";
import { catalogues } from "../sheets/catalogues.ts";
import { type Fighter, type Gear, isBuster } from "../state/characters.ts";
import { skillOf } from "../state/derived.ts";
import { chargesLeft, works } from "../state/gear.ts";
import { allGhosts } from "../state/ghosts.ts";
import { busterAt, fighterOf, mortalsOf, myBuster } from "../state/roster.ts";
import type { PublicState, State, WithSecrets } from "../state/schema.ts";
import type { View } from "../view/view.ts";
import { endGo } from "./fight/flow.ts";
import { whyNotNow } from "./gates.ts";
import { whyNoMoreStudy } from "./site/research.ts";

const CIRCUMSTANCES = {
  sight: "Seeing",
  hearing: "Hearing",
  smell: "Smelling",
  fine: "Fine work",
  charm: "Charm",
  officials: "Dealing with officials",
};
const PURPOSES = {
  plain: "Nothing special",
  ...CIRCUMSTANCES,
  books: "Research in books",
  specimens: "Studying a specimen",
  repairs: "Building something",
  vehicles: "Repairing a vehicle",
};
const CAPPED_BY = { books: "library", specimens: "laboratory", repairs: "workshop", vehicles: "garage" };
const NO_GEAR = { value: "nothing", label: "No gear" };

interface Trial {
  who?: string;
  skill: string;
  tn: number;
  pool?: number;
  purpose: keyof typeof PURPOSES;
  gear: string;
}

const testable = (view: View): Fighter[] => [...mortalsOf(view), ...allGhosts(view)];
const gearOn = (one: Fighter): Gear[] => (isBuster(one) ? one.gear : []);

function testerOf(table: WithSecrets, seat: SeatId, { who }: Trial): Fighter {
  return fighterOf(table, who) ?? myBuster(table, seat);
}

function skillChoices(view: View, one: Fighter): Choice[] {
  const own = namesOf([...one.skills, ...("knowledge" in one ? one.knowledge : [])]);
  const all = new Set([...own, ...keysOf(ATTRIBUTES), ...catalogues.skills(view).keys()]);
  return choicesFrom([...all], (name) => {
    if (isKeyOf(ATTRIBUTES, name)) return { label: `${capitalised(name)} ${one.attributes[name]}` };
    return { label: `${name} ${skillOf<string>(one, name) || "(untrained)"}` };
  });
}

function gearChoices(table: PublicState, one: Fighter): Choice[] {
  return choicesAmong(gearOn(one), (gear) => ({
    blocked: chargesLeft(table, gear) === 0 ? "It has no charges left." : undefined,
  }));
}

function spendCharge({ state, say }: Play<State>, gear: Gear | undefined): void {
  const left = gear && works(state, gear) && chargesLeft(state, gear);
  if (!left) return;
  gear.spent = (gear.spent ?? 0) + 1;
  say(ALL, () => `${gear.name}: ${plural(left - 1, "charge")} left.`, { rule: "charges" });
}

function testFor(table: PublicState, one: Fighter, input: Trial): Test {
  const { skill, tn, pool, purpose } = input;
  const gear = gearOn(one).find((gear) => gear.id === input.gear && works(table, gear));
  const when = isKeyOf(CIRCUMSTANCES, purpose) ? [purpose] : [];
  const what = `${one.name} rolls ${capitalised(skill)}`;
  const test = skillTest<string>(table, one, { skill, tn, pool, when, gear, what, rule: "tests" });
  test.tell = (scored) => (scored > 0 ? plural(scored, "success", "successes") : "it fails");
  return test;
}

export const freeTest: Action<State, View, Trial> = {
  id: "test",
  label: "Roll a test",
  hint: "Any skill or attribute, at the GM's target number.",
  askable: true,
  by: "anyone",
  rule: "tests",
  blocked({ view, seat }) {
    if (seat !== GM) return whyNotNow(view, busterAt(view, seat), "anywhere");
    return whyNone(testable(view), "There is nobody to test.");
  },
  form: ({ view, seat }) => ({
    who: () => (seat === GM ? pickAmong("Who", testable(view)) : undefined),
    skill: (above) => pickField("Skill", skillChoices(view, testerOf(view, seat, above))),
    tn: numberField("Target number", 2, 30, { initial: 4 }),
    pool(above) {
      const most = poolFor<string>(view, testerOf(view, seat, above), above.skill);
      return most > 0 ? numberField("Action Pool dice", 0, most) : undefined;
    },
    purpose: pickOf("It is about", PURPOSES, { advanced: true }),
    gear: (above) =>
      pickField("Using", [NO_GEAR, ...gearChoices(view, testerOf(view, seat, above))], { advanced: true }),
  }),
  objection({ view, seat }, input) {
    const { purpose, tn } = input;
    const one = testerOf(view, seat, input);
    if (isKeyOf(CAPPED_BY, purpose)) {
      const cap = capsOf(view.franchise.building)[purpose];
      if (tn > cap) return `Your ${CAPPED_BY[purpose]} allows up to TN ${cap}.`;
    }
    if (!isBuster(one)) return undefined;
    if (purpose === "specimens") return whyNoMoreStudy(view, one);
    return isKeyOf(CIRCUMSTANCES, purpose) ? whySenseless(view, one, purpose) : undefined;
  },
  odds: ({ view, seat }, input) => [
    forecast(() => rollSuccesses(testFor(view, testerOf(view, seat, input), input)), undefined, "Successes"),
  ],
  *run(play, input) {
    const one = testerOf(play.state, play.seat, input);
    one.actionUsed += input.pool ?? 0;
    if (input.purpose === "specimens" && isBuster(one)) one.studied++;
    yield* rollSuccesses(testFor(play.state, one, input));
    spendCharge(play, findById(gearOn(one), input.gear));
    if (play.seat !== GM && isBuster(one)) yield* endGo(play, one);
  },
};
