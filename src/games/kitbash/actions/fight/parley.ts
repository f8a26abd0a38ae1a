import type { Action } from "../../../../engine/action.ts";
import { byId } from "../../../../engine/lists.ts";
import { ALL } from "../../../../engine/seat.ts";
import { plural } from "../../../../engine/words.ts";
import type { Task } from "../../checks/hand.ts";
import { parleyOdds } from "../../checks/odds.ts";
import { capped } from "../../state/bounds.ts";
import type { State } from "../../state/schema.ts";
import { whyNotMyTurn } from "../../view/fighters.ts";
import type { SeenGhost, View } from "../../view/view.ts";
import { checkNerve } from "../crew/panic.ts";
import { whyNoGhost } from "../fields.ts";
import { depart } from "../ghosts/pke.ts";
import { type Aim, aimForm, aimOffer, beginBusterTurn, rollAtGhost } from "./aim.ts";
import { endTurn } from "./rounds.ts";

export const TALK: Task = { attribute: "contact", use: "talk", rule: "parley", leverage: true };

export function whyDeaf({ name, motiveKnown, listens }: SeenGhost): string | undefined {
  if (!motiveKnown) return `You do not know what ${name} wants.`;
  return listens ? undefined : `${name} cannot be reasoned with.`;
}

export const parley: Action<State, View, Aim> = {
  id: "parley",
  label: "Talk it down",
  hint: "Offer it what it stayed for.",
  by: "player",
  rule: "parley",
  blocked: (seen) => whyNotMyTurn(seen) ?? whyNoGhost(seen.view, whyDeaf),
  form: (seen) => aimForm(seen, TALK, whyDeaf),
  ...aimOffer(TALK, parleyOdds, ({ calm }, { view }) => {
    const left = Math.max(1, view.house.job.winsToTalkDown - (calm ?? 0));
    return [`Get through to it ${plural(left, "more time")} and it rests. Any attack starts the count again.`];
  }),
  *run(play, input) {
    const buster = beginBusterTurn(play);
    const isLastWord = (byId(play.state.ghosts, input.ghost).calm ?? 0) + 1 >= play.state.house.job.winsToTalkDown;
    const moment = isLastWord ? "deciding" : undefined;
    const { ghost, net, hand, mine } = yield* rollAtGhost(play, buster, TALK, input, "reasons with", moment);
    ghost.calm = capped("calm", (ghost.calm ?? 0) + (net > 0 ? 1 : 0));
    if (net === 0) {
      play.say(ALL, () => `${ghost.name} is not ready to hear it.`, { rule: "parley" });
    } else if (ghost.calm < play.state.house.job.winsToTalkDown) {
      play.say(ALL, () => `${ghost.name} falters, and listens.`, { rule: "parley" });
    } else {
      depart(play.state, ghost, "at-peace");
      play.say(ALL, () => `${ghost.name} has heard what it needed to, and lets go.`, { rule: "parley" });
    }
    yield* checkNerve(play, buster, hand, mine);
    endTurn(play, buster);
  },
};
