import type { BotContext } from "../../../engine/bots.ts";
import { best } from "../../../engine/lists.ts";
import type { PickAnswer, PickContext } from "../actions/picks.ts";
import { PICKS, type PickId } from "../catalogue/picks.ts";
import { PAIR } from "../state/bounds.ts";
import { type Feeling, scoreIn } from "../state/feelings.ts";
import { hauntingCount } from "../state/house.ts";
import type { Resident } from "../state/schema.ts";
import { pickWords } from "../story/hauntings.ts";
import { subjectOf } from "../story/telling.ts";
import type { View } from "../view.ts";
import type { Tactic } from "./tactics.ts";

/** The first Resident, from `start` round, who has room for more of a feeling. */
function withRoom(residents: readonly Resident[], start: number, feeling: Feeling): Resident | undefined {
  for (let i = 0; i < residents.length; i++) {
    const resident = residents[(start + i) % residents.length] as Resident;
    if (scoreIn(resident, feeling) < PAIR) return resident;
  }
  return undefined;
}

/** Chooses whom a pick falls on. A feeling that nobody could spread is given outright. */
function aimPick(id: PickId, residents: readonly Resident[], start: number): PickAnswer {
  const pick = PICKS[id];
  if (pick.does === "luck") return { words: "", effect: id };
  const first = residents[start] as Resident;
  if (pick.does === "sway") return { words: "", effect: id, resident: first.id };
  const { feeling } = pick;
  const gainer = withRoom(residents, start, feeling) ?? first;
  if (pick.does === "spread") {
    const givers = residents.filter((other) => other !== gainer && scoreIn(other, feeling) > 0);
    const giver = best(givers, (other) => scoreIn(other, feeling));
    if (giver) return { words: "", effect: id, resident: giver.id, receiver: gainer.id };
  }
  return { words: "", effect: feeling, resident: gainer.id };
}

/** A temperament's whole answer. In a story its first pick falls, if it can, on whom the haunting was meant for. */
export function answerBy(tactic: Tactic): (seen: BotContext<View>, context: PickContext) => PickAnswer {
  return ({ view, die, narrate }, context) => {
    const { residents } = view;
    const meant = narrate && context.number === 1 ? subjectOf(view, hauntingCount(view)) : undefined;
    const start = meant ? residents.indexOf(meant) : die(residents.length) - 1;
    const answer = aimPick(tactic(view, context, die), residents, start);
    if (narrate) answer.words = pickWords(view, context, answer);
    return answer;
  };
}
