import type { BotContext } from "../../../engine/bots.ts";
import { best } from "../../../engine/lists.ts";
import type { Picked, Picking } from "../actions/picks.ts";
import { EFFECTS, type Effect, type EffectId } from "../catalogue/picks.ts";
import { type Feeling, scoreIn } from "../state/feelings.ts";
import { hauntings } from "../state/house.ts";
import { PAIR, type Resident } from "../state/schema.ts";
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

function aimed(id: EffectId, residents: readonly Resident[], start: number): Picked {
  const effect: Effect = EFFECTS[id];
  if (effect.does === "luck") return { words: "", effect: id };
  const first = residents[start] as Resident;
  if (effect.does === "sway") return { words: "", effect: id, resident: first.id };
  const { feeling } = effect;
  const gainer = withRoom(residents, start, feeling) ?? first;
  const others = effect.does === "spread" ? residents.filter((other) => other !== gainer) : undefined;
  const giver = others && best(others, (other) => scoreIn(other, feeling));
  return giver && scoreIn(giver, feeling) > 0
    ? { words: "", effect: id, resident: giver.id, receiver: gainer.id }
    : { words: "", effect: feeling, resident: gainer.id };
}

/** A temperament's whole answer. In a story its first pick falls, if it can, on whom the haunting was meant for. */
export function picker(tactic: Tactic): (seen: BotContext<View>, picking: Picking) => Picked {
  return ({ view, die, narrate }, picking) => {
    const { residents } = view;
    const meant = narrate && picking.number === 1 ? subjectOf(view, hauntings(view)) : undefined;
    const start = meant ? residents.indexOf(meant) : die(residents.length) - 1;
    const picked = aimed(tactic(view, picking, die), residents, start);
    if (narrate) picked.words = pickWords(view, picking, picked);
    return picked;
  };
}
