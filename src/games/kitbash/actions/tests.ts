import type { Action, Offer, OfferContext, Question } from "../../../engine/action.ts";
import { ask } from "../../../engine/ask.ts";
import { choicesFrom, type PickField, type TextField } from "../../../engine/fields.ts";
import { blankPickField, pickField, textField, toggleField } from "../../../engine/kit/fields.ts";
import { narrate } from "../../../engine/kit/narration.ts";
import { byId } from "../../../engine/lists.ts";
import type { Play, Rule } from "../../../engine/rule.ts";
import { ALL } from "../../../engine/seat.ts";
import { capitalised } from "../../../engine/words.ts";
import { ATTRIBUTES, type Attribute } from "../catalogue/terms.ts";
import { type Effort, handOf, type Task } from "../checks/hand.ts";
import { passOdds } from "../checks/odds.ts";
import { busterRoll, passes } from "../checks/rolls.ts";
import { MOST } from "../state/bounds.ts";
import type { Buster, State } from "../state/schema.ts";
import type { Test } from "../story/fields.ts";
import { fighterById } from "../view/fighters.ts";
import { myBuster, standingBusters } from "../view/lookups.ts";
import type { View } from "../view/view.ts";
import { scare } from "./crew/harm.ts";
import { checkNerve } from "./crew/panic.ts";
import { effortFields, handInWords, handStakes, takeHand } from "./effort.ts";
import { busterField, bustersField, whyNobody } from "./fields.ts";
import { advanceFight } from "./fight/rounds.ts";

/** The dice, odds and stakes of an unopposed test. */
export function testOffer<A, I extends Effort>(
  taskOf: (seen: OfferContext<View, A>, input: I) => Task,
  busterOf = ({ view, seat }: OfferContext<View, A>): Buster => myBuster(view, seat),
): Pick<Offer<View, A, I>, "odds" | "stakes"> & { pool(seen: OfferContext<View, A>, input: I): string } {
  const hand = (seen: OfferContext<View, A>, input: I) => handOf(seen.view, busterOf(seen), taskOf(seen, input), input);
  return {
    pool: (seen, input) => handInWords(hand(seen, input)),
    odds(seen, input) {
      const { action, stress } = hand(seen, input);
      return passOdds(action, stress);
    },
    stakes: (seen, input) => [handStakes(hand(seen, input))],
  };
}

const TRIES: Readonly<Record<Attribute, string>> = {
  academics: "thinks it through",
  athletics: "goes for it",
  technology: "gets to work",
  contact: "does the talking",
};

/** Rolls an unopposed test. `then` follows from it before any Panic does. */
export function* takeTest(
  play: Play<State>,
  buster: Buster,
  task: Task,
  effort: Effort,
  then: (passed: boolean) => void,
): Rule<boolean> {
  const hand = takeHand(play.state, buster, task, effort, TRIES[task.attribute]);
  const thrown = yield* busterRoll(hand);
  then(passes(thrown));
  yield* checkNerve(play, buster, hand, thrown);
  return passes(thrown);
}

export const plainTask = ({ attribute, use }: Test): Task => ({ attribute, use, rule: "test" });

export function tellResult(play: Play<State>, buster: Buster, passed: boolean): void {
  play.say(ALL, () => `${buster.name} ${passed ? "pulls it off" : "does not manage it"}.`, { rule: "unopposed" });
}

export function attributeField(buster?: Buster): PickField<Attribute> {
  const choices = choicesFrom(ATTRIBUTES, (value) => ({
    label: `${capitalised(value)} ${buster?.attributes[value] ?? ""}`.trim(),
  }));
  return blankPickField("Attribute", choices);
}

export const whatField = (label: string): TextField => textField(label, MOST.line);

interface Call extends Test {
  buster: string;
  what: string;
  scary: boolean;
}

export const calledTest: Question<View, Call, Effort> = {
  id: "called",
  rule: "test",
  title: ({ about }) => `${about.what} Roll ${capitalised(about.attribute)}.`.trim(),
  form: ({ view, about }) => effortFields<Effort>(view, byId(view.busters, about.buster), () => plainTask(about)),
  ...testOffer<Call, Effort>(
    ({ about }) => plainTask(about),
    ({ view, about }) => byId(view.busters, about.buster),
  ),
};

/** The test of a scene's choice. Its player is asked for their effort, as for any other. */
export function* testChoice(play: Play<State>, test: Test): Rule<boolean> {
  const buster = myBuster(play.state, play.seat);
  const effort = yield* ask(calledTest, play.seat, { ...test, buster: buster.id, what: "", scary: false });
  return yield* takeTest(play, buster, plainTask(test), effort, (passed) => tellResult(play, buster, passed));
}

/** Gives one buster a moment, with or without a roll. In a fight it costs no turn, and the order is kept. */
export function* spotlight(
  play: Play<State>,
  call: Omit<Call, "attribute"> & { attribute?: Attribute },
  sequel?: { passed: string; failed: string },
): Rule {
  const { state } = play;
  const { attribute } = call;
  const buster = byId(state.busters, call.buster);
  if (state.fight.on) play.say(ALL, () => `Cut to ${buster.name}.`, { rule: "cutaway" });
  narrate(play, call.what);
  if (attribute) {
    const effort = yield* ask(calledTest, buster.seat, { ...call, attribute });
    yield* takeTest(play, buster, plainTask({ attribute }), effort, (passed) => {
      tellResult(play, buster, passed);
      narrate(play, passed ? sequel?.passed : sequel?.failed);
      if (!passed && call.scary) scare(play, [buster]);
    });
  }
  advanceFight(play);
  const up = fighterById(state, state.fight.up);
  if (up) play.say(ALL, () => `Back to ${up.name}.`, { rule: "cutaway" });
}

const scaryField = toggleField("Failing is a scare", { rule: "scare" });

export const callTest: Action<State, View, Call> = {
  id: "call",
  label: "Call for a test",
  by: "gm",
  rule: "test",
  blocked: ({ view }) => whyNobody(view) ?? (view.fight.on ? "In a fight, cut away instead." : undefined),
  form: ({ view }) => ({
    buster: busterField(view, "Who"),
    attribute: attributeField(),
    what: whatField("What for?"),
    scary: scaryField,
  }),
  run: spotlight,
};

export const cutaway: Action<State, View, Omit<Call, "attribute"> & { attribute: Attribute | "none" }> = {
  id: "cutaway",
  label: "Cut away",
  hint: "Look in on somebody, then carry on.",
  by: "gm",
  rule: "cutaway",
  blocked: ({ view }) => (view.fight.on ? whyNobody(view) : "There is no fight to cut away from."),
  form: ({ view }) => ({
    buster: busterField(view, "To whom"),
    attribute: pickField("Test", [{ value: "none", label: "No roll" }, ...attributeField().choices], {
      initial: "none",
    }),
    what: whatField("What is happening?"),
    scary: scaryField,
  }),
  run: (play, input) =>
    spotlight(play, { ...input, attribute: input.attribute === "none" ? undefined : input.attribute }),
};

export const giveScare: Action<State, View, { busters: string[]; what: string }> = {
  id: "scare",
  label: "Give a scare",
  hint: "A fright, a near fall, a small fire: Stress.",
  by: "gm",
  rule: "scare",
  blocked: ({ view }) => whyNobody(view),
  form: ({ view }) => ({ busters: bustersField(view, "Who", standingBusters(view)), what: whatField("What happens?") }),
  apply(play, { busters, what }) {
    narrate(play, what);
    const scared = busters.map((id) => byId(play.state.busters, id));
    scare(play, scared);
  },
};
