import { type Choice, choicesAmong, type Form } from "../../../../engine/fields.ts";
import { numberField, pickField, textField } from "../../../../engine/kit/fields.ts";
import { narrate } from "../../../../engine/kit/narration.ts";
import { findById } from "../../../../engine/lists.ts";
import type { Forecast } from "../../../../engine/odds.ts";
import { keysOf } from "../../../../engine/records.ts";
import type { Play, Rule } from "../../../../engine/rule.ts";
import { ALL } from "../../../../engine/seat.ts";
import { contestOdds, corpusSide, won } from "../../checks/contest.ts";
import type { Push } from "../../checks/push.ts";
import { effectOf, onceThrough, type Reach, reachOdds, rollReach, shortOfCorpus } from "../../checks/reach.ts";
import { afterPaying, type Boosts, willSide } from "../../checks/sides.ts";
import type { Ghost } from "../../state/ghost.ts";
import { EFFECTS } from "../../state/options.ts";
import { LONGEST } from "../../state/parts.ts";
import type { State } from "../../state/state.ts";
import { resonanceOf } from "../../state/stats.ts";
import { corpusOf } from "../../state/whereabouts.ts";
import { isWorthADrive, openObstacles, type View } from "../../view/view.ts";
import { aPointOfWill, endGo, freedom, ghostAction, theId } from "../acting.ts";
import { countTry, isDeciding } from "../rolls/attempt.ts";
import { boostsForm, CIRCUMSTANCE, driveField, loanWillField, pushForm, willField } from "../rolls/fields.ts";
import { settleClaim } from "../rolls/kinship.ts";
import {
  driveWarning,
  payBoosts,
  payPush,
  playStatRoll,
  pushStakes,
  tellResult,
  tellTugs,
  trying,
  tugsOn,
} from "../rolls/playing.ts";
import { lateWillOf, spendWill } from "../rolls/will.ts";
import { moveTo } from "./moving.ts";

export function viewingOdds(view: View, ghost: Ghost, boosts: Boosts): Forecast[] {
  return [contestOdds(view, willSide(view, ghost, "", boosts), corpusSide(corpusOf(view)))];
}

export function* tryViewing(play: Play<State>, ghost: Ghost, boosts: Boosts): Rule<boolean> {
  const sees = yield* playStatRoll(play, ghost, boosts, {
    mine: willSide(play.state, ghost, "looks into the World", boosts),
    theirs: corpusSide(corpusOf(play.state)),
    what: `${ghost.name} tries to View the World`,
    rule: "viewing",
    open: true,
  });
  if (sees) moveTo(play.state, ghost, "world");
  return sees;
}

export const viewWorld = ghostAction<Boosts>({
  id: "view-world",
  label: "View the World",
  hint: "See the living clearly. You only watch.",
  rule: "viewing",
  needs: [freedom, theId, (_, me) => me.realm === "world" && "You are Viewing the World already."],
  form: boostsForm,
  odds: viewingOdds,
  stakes: tugsOn,
  confirm: driveWarning,
  *run(play, ghost, boosts) {
    yield* tryViewing(play, ghost, boosts);
    endGo(play);
  },
});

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

const TOUCHES: Choice<NonNullable<Reach["touch"]>>[] = [
  { value: "none", label: "No" },
  { value: "old", label: "Something that was here in my life" },
  { value: "new", label: "Something newer", hint: "Resonance helps only the first roll" },
];

const LENGTHS: Choice<Reach["length"]>[] = [
  { value: "action", label: "A whole action" },
  { value: "seconds", label: "A few seconds", hint: "Difficulty −1" },
  { value: "instant", label: "An instant", hint: "Difficulty −2" },
];

function resonanceForm(view: View, ghost: Ghost): Form<Pick<Reach, "touch" | "resonance">> {
  const pool = resonanceOf(view, ghost);
  if (pool === 0) return {};
  const share = numberField(`Resonance for getting through, of ${pool}`, 0, pool, {
    hint: "The rest goes to the Emotion.",
    rule: "resonance",
    advanced: true,
    initial: shortOfCorpus(view, ghost),
  });
  return {
    touch: pickField("Do you touch anything?", TOUCHES, { rule: "resonance-touch", advanced: true }),
    resonance: ({ touch }) => (touch === "new" ? undefined : share),
  };
}

/** `ghost` has paid for the reach itself. */
export function reachForm(view: View, ghost: Ghost): Form<Reach> {
  const { emotion, loan, ranks, channel, claim } = pushForm(view, ghost, "world");
  return {
    aim: pickField("To what end?", aims(view), { rule: "world-effects" }),
    drive({ aim }) {
      const field = driveField(ghost);
      return field && isWorthADrive(findById(view.obstacles, aim), ghost) ? { ...field, advanced: false } : field;
    },
    emotion,
    ...resonanceForm(view, ghost),
    crossingWill: () => willField(view, ghost, "Getting through: spend 1 Will"),
    loan,
    ranks,
    loanWill: (above) => loanWillField(view, onceThrough(ghost, above), above),
    will(above) {
      const through = onceThrough(ghost, above);
      return willField(view, above.loanWill ? afterPaying(through) : through, "Being noticed: spend 1 Will");
    },
    words: textField("What do you say or do?", LONGEST.story, { advanced: view.storied }),
    length: pickField("For how long?", LENGTHS, { rule: "brief-effects", advanced: true }),
    channel,
    circumstance: { ...CIRCUMSTANCE, hint: `${CIRCUMSTANCE.hint} It counts on both rolls.` },
    claim,
  };
}

export function reachStakes(view: View, me: Ghost, push: Push): string[] {
  return ["It costs 1 Will, whatever happens. Failure does you no harm.", ...pushStakes(view, me, push)];
}

/** A reach with all that it costs. It gives whether the living noticed. */
export function* tryReach(play: Play<State>, ghost: Ghost, input: Reach, deciding: boolean): Rule<boolean> {
  const { state } = play;
  yield* settleClaim(play, ghost, input);
  const obstacle = findById(state.obstacles, input.aim);
  spendWill(ghost);
  const result = yield* rollReach(state, ghost, input, { late: lateWillOf(play, ghost) });
  payBoosts(play, ghost, { drive: input.drive, will: input.crossingWill });
  if (result.outcome === "shut-out") {
    play.say(ALL, `The World stays shut to ${ghost.name}.`, {
      rule: "reach",
      moment: deciding ? "deciding" : undefined,
    });
    tellTugs(play, ghost, input);
  } else {
    const what = trying(state, ghost, input, obstacle?.name ?? EFFECTS[effectOf(state, input)]);
    tellResult(play, ghost, result, { what, rule: "world-effects", open: true, deciding });
    payPush(play, ghost, input, result.lent);
  }
  const heard = result.outcome !== "shut-out" && won(result);
  if (heard) narrate(play, input.words);
  else if (input.words) narrate(play, `The living never know of it: ${input.words}`);
  return heard;
}

export const reach = ghostAction<Reach>({
  id: "reach",
  label: "Reach into the World",
  hint: "Be heard, be seen or move something. It costs 1 Will.",
  rule: "reach",
  needs: [freedom, theId, aPointOfWill],
  form: (view, me) => reachForm(view, afterPaying(me)),
  odds: (view, me, input) => reachOdds(view, afterPaying(me), input),
  stakes: reachStakes,
  confirm: driveWarning,
  *run(play, ghost, input) {
    countTry(play, input.aim, yield* tryReach(play, ghost, input, isDeciding(play.state, input.aim)));
    endGo(play);
  },
});
