import { byId, clamp } from "../../../engine/lists.ts";
import type { RuleId } from "../../../engine/notes.ts";
import type { Play, Rule } from "../../../engine/rule.ts";
import { ALL } from "../../../engine/seat.ts";
import { signed } from "../../../engine/words.ts";
import { EFFECTS, type Effect } from "../catalogue/picks.ts";
import { influence, isAutomatic } from "../checks.ts";
import { FEELINGS, type Feeling, gain, polarityOf, scoreIn } from "../state/feelings.ts";
import { MOST_PENDING, PAIR, type Resident, type State } from "../state/schema.ts";
import type { Picked } from "./picks.ts";

export function* carryOut(play: Play<State>, picked: Picked, rule: RuleId): Rule {
  const { state } = play;
  const effect: Effect = EFFECTS[picked.effect];
  if (effect.does === "luck") {
    state.pending = nudged(state.pending, effect.by);
    play.say(
      ALL,
      () =>
        `The next d20 takes ${signed(effect.by)}${state.pending === effect.by ? "" : `, for ${signed(state.pending)} in all`}.`,
      { rule },
    );
    return;
  }
  const resident = byId(state.residents, picked.resident ?? "");
  if (effect.does === "sway") {
    resident[effect.polarity] = nudged(resident[effect.polarity], effect.by);
    const how = effect.by > 0 ? "harder" : "easier";
    play.say(
      ALL,
      () => `${resident.name}'s next ${effect.polarity} influence is ${how} (${signed(effect.by)} on the die).`,
      { rule },
    );
  } else if (effect.does === "give") give(play, resident, effect.feeling, rule);
  else yield* spread(play, resident, byId(state.residents, picked.receiver ?? ""), effect.feeling);
}

function nudged(pending: number, by: number): number {
  return clamp(pending + by, -MOST_PENDING, MOST_PENDING);
}

function give(play: Play<State>, resident: Resident, feeling: Feeling, rule: RuleId): void {
  const name = FEELINGS[feeling];
  if (gain(resident, feeling))
    play.say(ALL, () => `${resident.name} gains ${name}, now ${scoreIn(resident, feeling)}.`, { rule });
  else play.say(ALL, () => `${resident.name} already has ${name} ${PAIR}, so nothing changes.`, { rule: "no-room" });
}

function* spread(play: Play<State>, giver: Resident, receiver: Resident, feeling: Feeling): Rule {
  const score = scoreIn(giver, feeling);
  const polarity = polarityOf(feeling);
  const modifier = giver[polarity];
  const label = `${giver.name}'s ${FEELINGS[feeling]} reaches for ${receiver.name}`;
  if (isAutomatic(score)) {
    play.say(ALL, () => `${label}. At ${score} it ${score === 0 ? "cannot spread" : "cannot fail"}.`, {
      rule: "influence-automatic",
    });
  } else giver[polarity] = 0;
  if ((yield* influence(score, modifier, play.seat, label)) === "success") give(play, receiver, feeling, "influence");
}
