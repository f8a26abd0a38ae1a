import type { BotContext } from "../../../engine/bots.ts";
import { best } from "../../../engine/lists.ts";
import { GM } from "../../../engine/seat.ts";
import type { PickAnswer, PickContext } from "../actions/picks.ts";
import { PICKS, type PickId } from "../catalogue/picks.ts";
import { PAIR } from "../state/bounds.ts";
import { type Feeling, scoreIn } from "../state/feelings.ts";
import { houseTotals } from "../state/house.ts";
import type { Resident } from "../state/schema.ts";
import { meantFor, pickTelling } from "../story/hauntings.ts";
import type { View } from "../view/view.ts";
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

/** A ghost does as it is told, and in an adventure leaves the last point of Joy for a person to give. */
function asPartner({ view, seat, order, people }: BotContext<View>, own: PickId): PickId {
  if (seat === GM || !people?.length) return own;
  const { joy, fear, outOf } = houseTotals(view.residents);
  const id = order === "joy" || (order === "courage" && fear > 0) ? order : own;
  const wouldDecide = view.story && outOf - joy === 1 && (id === "joy" || id === "spread-joy");
  return wouldDecide ? "good-luck" : id;
}

/** A temperament's whole answer. In a story its first pick falls, if it can, on whom the haunting was meant for. */
export function answerBy(tactic: Tactic): (seen: BotContext<View>, context: PickContext) => PickAnswer {
  return (seen, context) => {
    const { view, die, narrate } = seen;
    const tellsItself = view.story?.automatic;
    const { residents } = view;
    const meant = (narrate || tellsItself) && context.number === 1 ? meantFor(view, context) : undefined;
    const start = meant ? residents.indexOf(meant) : die(residents.length) - 1;
    const answer = aimPick(asPartner(seen, tactic(view, context, die)), residents, start);
    if (narrate && !tellsItself) answer.words = pickTelling(view, context, answer).words();
    return answer;
  };
}
