import type { Action } from "../../../../engine/action.ts";
import { type Choice, choicesAmong } from "../../../../engine/fields.ts";
import { numberField, pickField, textField } from "../../../../engine/kit/fields.ts";
import { narrate } from "../../../../engine/kit/narration.ts";
import { findById } from "../../../../engine/lists.ts";
import { forecast, type Outcomes } from "../../../../engine/odds.ts";
import { isKeyOf, keysOf } from "../../../../engine/records.ts";
import type { Rule } from "../../../../engine/rule.ts";
import { ALL, GM } from "../../../../engine/seat.ts";
import {
  afterPaying,
  asForecast,
  CIRCUMSTANCE,
  driveField,
  driveWarning,
  intensitySide,
  type Live,
  payBoosts,
  spendWill,
  tellTugs,
  willField,
} from "../../checks/boosts.ts";
import {
  contest,
  type DiceOptions,
  difficulty,
  OUTCOMES,
  outcomeOf,
  type Result,
  type Side,
  won,
} from "../../checks/contest.ts";
import {
  feelingFor,
  loanOf,
  OBEDIENCE,
  obeying,
  type Push,
  payPush,
  pushed,
  pushStakes,
  settleClaim,
} from "../../checks/push.ts";
import type { Ghost } from "../../state/ghost.ts";
import { EFFECTS, type Effect } from "../../state/options.ts";
import { LONGEST } from "../../state/parts.ts";
import type { Obstacle } from "../../state/scenery.ts";
import type { Known, State } from "../../state/state.ts";
import { corpusOf, intensityOf, resonanceOf } from "../../state/stats.ts";
import type { View } from "../../view/view.ts";
import { actor, aPointOfWill, endGo, freedom, mine, needs, theId } from "../acting.ts";
import { countTry, openObstacles, report } from "../rolls/attempt.ts";
import { pushForm } from "../rolls/push-form.ts";
import { live } from "../rolls/will.ts";

export const REACH_OUTCOMES = {
  "shut-out": { label: "Shut out", tone: "bad" },
  ...OUTCOMES,
} as const satisfies Outcomes;

export function corpusSide(corpus: number): Side {
  return { label: "The World resists", by: GM, modifiers: [{ label: "Corpus", value: corpus }], knownTo: ALL };
}

/** The two rolls: Intensity against Corpus and then, once through, the effect. */
export function* crossing<T extends Result>(
  intensity: Side,
  corpus: number,
  options: DiceOptions,
  effect: () => Rule<T>,
): Rule<T | { outcome: "shut-out" }> {
  const through = won(yield* contest(intensity, corpusSide(corpus), options, "reach"));
  return through ? yield* effect() : { outcome: "shut-out" };
}

/** The lead over Corpus that Resonance starts out buying, before any goes to the Emotion. */
const COMFORTABLE = 3;
const BREVITY = { action: 0, seconds: 1, instant: 2 };

export interface Reach extends Push {
  /** An obstacle in the World, or an effect. */
  aim: string;
  words: string;
  length: keyof typeof BREVITY;
  touch?: "none" | "old" | "new";
  /** How much Resonance goes to the first roll. The rest goes to the second. */
  resonance?: number;
  crossingWill?: boolean;
}

type Table = Known & Pick<State, "obstacles">;

function effectOf(table: Table, { aim }: Pick<Reach, "aim">): Effect {
  return findById(table.obstacles, aim)?.effect ?? (isKeyOf(EFFECTS, aim) ? aim : "faint");
}

/** The ghost as it is once it has got through. */
function onceThrough(ghost: Ghost, { crossingWill }: Reach): Ghost {
  return crossingWill ? afterPaying(ghost) : ghost;
}

function reaching(table: Table, ghost: Ghost, input: Reach, playing: Live, obeys = false) {
  const pool = resonanceOf(table, ghost);
  const first = Math.min(pool, input.resonance ?? pool);
  const intensity = intensitySide(table, ghost, "reaches for the World", { ...input, will: input.crossingWill });
  if (first > 0) intensity.modifiers.push({ label: "Resonance", value: first });
  const effect = effectOf(table, input);
  const theirs = difficulty(EFFECTS[effect], table.house.effects[effect]);
  if (BREVITY[input.length] > 0) theirs.modifiers.push({ label: "Brief", value: -BREVITY[input.length] });
  return crossing(playing(intensity), corpusOf(table), table.options, function* () {
    const extra = [{ label: "Resonance", value: pool - first }];
    const { side, lent } = yield* pushed(table, onceThrough(ghost, input), input, {
      layer: "world",
      extra,
      live: playing,
      obeys,
    });
    return { ...(yield* contest(side, theirs, table.options, "world-effects")), lent };
  });
}

/** A faint effect is too small a thing to prompt a ghost to give up Vitality for. */
export function isWorthADrive(obstacle: Obstacle | undefined, ghost: Ghost): boolean {
  return obstacle?.serves === ghost.id && obstacle.effect !== "faint";
}

function aims(view: View): Choice[] {
  const effects = keysOf(EFFECTS);
  const cap = effects.indexOf(view.house.strongestEffect);
  return [
    ...choicesAmong(openObstacles(view, "world"), ({ effect }) => ({
      hint: `${EFFECTS[effect]}: difficulty ${view.house.effects[effect]}`,
    })),
    ...effects.map((effect, level) => ({
      value: effect,
      label: `${EFFECTS[effect]} ${view.house.effects[effect]}`,
      blocked: level > cap ? "The GM allows nothing so strong." : undefined,
    })),
  ];
}

export const reach: Action<State, View, Reach> = {
  id: "reach",
  label: "Reach into the World",
  hint: "Be heard, be seen or move something. It costs 1 Will.",
  by: "anyone",
  rule: "reach",
  blocked: needs(freedom, theId, aPointOfWill),
  form(seen) {
    const { view } = seen;
    const ghost = afterPaying(mine(seen));
    const pool = resonanceOf(view, ghost);
    const { emotion, loan, ranks, channel, claim } = pushForm<Reach>(view, ghost, "world");
    return {
      aim: pickField("To what end?", aims(view), { rule: "world-effects" }),
      drive({ aim }) {
        const field = driveField(ghost);
        return field && isWorthADrive(findById(view.obstacles, aim), ghost) ? { ...field, advanced: false } : field;
      },
      emotion,
      touch: () =>
        pool === 0
          ? undefined
          : pickField<NonNullable<Reach["touch"]>>(
              "Do you touch anything?",
              [
                { value: "none", label: "No" },
                { value: "old", label: "Something that was here in my life" },
                { value: "new", label: "Something newer", hint: "Resonance helps only the first roll" },
              ],
              { rule: "resonance-touch", advanced: true },
            ),
      resonance: ({ touch }) =>
        pool === 0 || touch === "new"
          ? undefined
          : numberField(`Resonance for getting through, of ${pool}`, 0, pool, {
              hint: "The rest goes to the Emotion.",
              rule: "resonance",
              initial: corpusOf(view) + COMFORTABLE - intensityOf(view, ghost),
            }),
      crossingWill: () => willField(view, ghost, "1 Will to get through"),
      loan,
      ranks,
      loanWill: (above) => pushForm<Reach>(view, onceThrough(ghost, above)).loanWill(above),
      will(above) {
        const through = onceThrough(ghost, above);
        return willField(view, above.loanWill ? afterPaying(through) : through, "1 Will on the Emotion");
      },
      words: textField("What do you say or do?", LONGEST.story),
      length: pickField<Reach["length"]>(
        "For how long?",
        [
          { value: "action", label: "A whole action" },
          { value: "seconds", label: "A few seconds", hint: "Difficulty −1" },
          { value: "instant", label: "An instant", hint: "Difficulty −2" },
        ],
        { rule: "brief-effects", advanced: true },
      ),
      channel,
      circumstance: { ...CIRCUMSTANCE, hint: `${CIRCUMSTANCE.hint} It counts on both rolls.` },
      claim,
    };
  },
  odds(seen, input) {
    const { view } = seen;
    const ghost = afterPaying(mine(seen));
    const whole = forecast(() => outcomeOf(reaching(view, ghost, input, asForecast, true)), REACH_OUTCOMES);
    if (!loanOf(view, ghost, input)) return [whole];
    // Three contests in one tree would take too long on a phone.
    const obedience = forecast(
      () => obeying(view, onceThrough(ghost, input), input, asForecast),
      OBEDIENCE,
      "The chimera",
    );
    return [obedience, { ...whole, title: "If it obeys" }];
  },
  stakes: (seen, input) => [
    `It costs 1 Will, whatever happens. Corpus here is ${corpusOf(seen.view)}. Failure costs no Integrity.`,
    ...pushStakes(seen.view, mine(seen), input),
  ],
  confirm: (seen, input) => driveWarning(mine(seen), input),
  *run(play, input) {
    const { state } = play;
    const ghost = actor(play);
    yield* settleClaim(play, ghost, input);
    spendWill(ghost);
    const result = yield* reaching(state, ghost, input, live(play, ghost));
    payBoosts(play, ghost, { drive: input.drive, will: input.crossingWill });
    if (result.outcome === "shut-out") {
      play.say(ALL, `The World stays shut to ${ghost.name}.`, { rule: "reach" });
      tellTugs(play, ghost, input.emotion);
    } else {
      const deed = findById(state.obstacles, input.aim)?.name ?? EFFECTS[effectOf(state, input)];
      const what = `${deed}, by ${ghost.name}'s ${feelingFor(state, ghost, input).name}`;
      report(play, ghost, what, result, true, "world-effects");
      payPush(play, ghost, input, result.lent);
    }
    const heard = result.outcome !== "shut-out" && won(result);
    if (heard) narrate(play, input.words);
    else if (input.words) narrate(play, `The living never know of it: ${input.words}`);
    countTry(play, findById(state.obstacles, input.aim), heard);
    endGo(play);
  },
};
