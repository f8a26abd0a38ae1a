import { byId } from "../../../engine/lists.ts";
import type { RuleId } from "../../../engine/notes.ts";
import type { Play, Rule } from "../../../engine/rule.ts";
import { ALL } from "../../../engine/seat.ts";
import { signed } from "../../../engine/words.ts";
import { PICKS } from "../catalogue/picks.ts";
import { isAutomatic, rollInfluence } from "../checks.ts";
import { PAIR, stackPending } from "../state/bounds.ts";
import { FEELINGS, type Feeling, gain, moodOf, type Polarity, polarityOf, scoreIn } from "../state/feelings.ts";
import type { Resident, State } from "../state/schema.ts";
import type { PickAnswer } from "./picks.ts";

const GROWS: Readonly<Record<Feeling, string>> = {
  joy: "is a little happier",
  sadness: "is a little sadder",
  courage: "is a little braver",
  fear: "is more afraid",
};

const UTMOST: Readonly<Record<Feeling, string>> = {
  joy: "happier",
  sadness: "sadder",
  courage: "braver",
  fear: "more afraid",
};

/** Does what a Repercussion or a Development says. */
export function* carryOut(play: Play<State>, answer: PickAnswer, rule: RuleId): Rule {
  const pick = PICKS[answer.effect];
  if (pick.does === "luck") return changeLuck(play, pick.by, rule);
  const { residents } = play.state;
  const resident = byId(residents, answer.resident ?? "");
  if (pick.does === "give") give(play, resident, pick.feeling, rule);
  else if (pick.does === "sway") sway(play, resident, pick.polarity, pick.by, rule);
  else yield* spread(play, resident, byId(residents, answer.receiver ?? ""), pick.feeling);
}

export function give(play: Play<State>, resident: Resident, feeling: Feeling, rule: RuleId): void {
  const name = FEELINGS[feeling];
  if (gain(resident, feeling)) {
    play.say(ALL, () => `${resident.name} ${GROWS[feeling]}.`, {
      rule,
      sums: () => `${resident.name} gains ${name}, now ${scoreIn(resident, feeling)}.`,
    });
  } else {
    play.say(ALL, () => `${resident.name} could not be ${UTMOST[feeling]}.`, {
      rule: "no-room",
      sums: () => `${resident.name} already has ${name} ${PAIR}, so nothing changes.`,
    });
  }
}

function* spread(play: Play<State>, giver: Resident, receiver: Resident, feeling: Feeling): Rule {
  const score = scoreIn(giver, feeling);
  const polarity = polarityOf(feeling);
  const modifier = giver[polarity];
  const label = `${giver.name}'s ${FEELINGS[feeling]} reaches for ${receiver.name}`;
  if (isAutomatic(score)) {
    const verdict = score === 0 ? "cannot spread" : "cannot fail";
    play.say(ALL, () => `${label}, ${score === 0 ? "but there is none to give" : "and is too strong to resist"}.`, {
      rule: "influence-automatic",
      sums: () => `At ${score} it ${verdict}.`,
    });
  } else {
    // Only a roll uses up the modifier.
    giver[polarity] = 0;
  }
  const outcome = yield* rollInfluence(score, modifier, play.seat, label);
  if (outcome === "success") give(play, receiver, feeling, "influence");
}

export function changeLuck(play: Play<State>, by: number, rule: RuleId): void {
  const pending = stackPending(play.state.pending, by);
  play.state.pending = pending;
  const inAll = pending === by ? "" : `, for ${signed(pending)} in all`;
  play.say(ALL, () => `The next haunting will be ${by > 0 ? "easier" : "harder"}.`, {
    rule,
    sums: () => `The next d20 takes ${signed(by)}${inAll}.`,
  });
}

function sway(play: Play<State>, resident: Resident, polarity: Polarity, by: number, rule: RuleId): void {
  resident[polarity] = stackPending(resident[polarity], by);
  const how = by > 0 ? "harder" : "easier";
  play.say(ALL, () => `${resident.name} is ${moodOf(polarity, by)}.`, {
    rule,
    sums: () => `${resident.name}'s next ${polarity} influence is ${how} (${signed(by)} on the die).`,
  });
}
