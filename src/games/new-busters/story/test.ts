import * as z from "zod";
import type { TestRules } from "../../../adventure/dialect.ts";
import { name, whole } from "../../../engine/kit/schema.ts";
import { namesOf } from "../../../engine/lists.ts";
import { matchName } from "../../../engine/names.ts";
import { keysOf } from "../../../engine/records.ts";
import { capitalised } from "../../../engine/words.ts";
import { ATTRIBUTES, KNOWLEDGE, SKILLS } from "../catalogue/skills.ts";
import { rollSuccesses, type Test } from "../checks/dice.ts";
import { chanceOf } from "../checks/odds.ts";
import { skillTest } from "../checks/tests.ts";
import type { Buster } from "../state/characters.ts";
import { myBuster } from "../state/roster.ts";
import type { PublicState, State } from "../state/schema.ts";
import type { View } from "../view/view.ts";

export const testSchema = z.object({
  skill: name.default("Brains"),
  tn: whole(2, 20).default(4),
  successes: whole(1, 12).default(1),
});
export type Trial = z.output<typeof testSchema>;

export const PRINTED_SKILLS: readonly string[] = [...keysOf(SKILLS), ...keysOf(ATTRIBUTES), ...KNOWLEDGE];

function testFor(table: PublicState, buster: Buster, { skill: typed, tn, successes }: Trial): Test {
  const known = [...namesOf([...buster.skills, ...buster.knowledge]), ...PRINTED_SKILLS, ...namesOf(table.customs)];
  const skill = known.includes(typed) ? typed : (matchName(typed, known) ?? typed);
  const when = skill === "Negotiation" || skill === "Etiquette" ? (["charm"] as const) : [];
  const test = skillTest<string>(table, buster, {
    skill,
    tn,
    when,
    what: `${buster.name} relies on ${capitalised(skill)}`,
    rule: "tests",
  });
  test.tell = (scored) => (scored >= successes ? "it works" : "it goes wrong");
  return test;
}

/** A choice is settled by an ordinary test of a skill or an attribute. */
export const TEST: Omit<TestRules<State, View, Trial>, "schema"> = {
  describe: ({ skill, tn, successes }) =>
    `${capitalised(skill)}, difficulty ${tn}${successes > 1 ? `, ${successes} successes` : ""}`,
  odds: ({ view, seat }, trial) =>
    chanceOf(() => rollSuccesses(testFor(view, myBuster(view, seat), trial)), undefined, trial.successes),
  *run({ state, seat }, trial) {
    return (yield* rollSuccesses(testFor(state, myBuster(state, seat), trial))) >= trial.successes;
  },
};
