import { pickAmong } from "../../../../engine/kit/fields.ts";
import { byId } from "../../../../engine/lists.ts";
import { type ContestSide, contestOdds } from "../../checks/contest.ts";
import { type Boosts, beingIntensitySide, intensitySide } from "../../checks/sides.ts";
import type { Being } from "../../state/being.ts";
import type { Ghost } from "../../state/ghost.ts";
import type { Facts } from "../../state/state.ts";
import { atLeastOne, endGo, ghostAction } from "../acting.ts";
import { boostsForm } from "../rolls/fields.ts";
import { driveWarning, playStatRoll, tugsOn } from "../rolls/playing.ts";
import { announce } from "../telling.ts";

function infesting(facts: Facts, ghost: Ghost): Being[] {
  return facts.beings.filter(({ present, inside, bond }) => present && inside === ghost.id && !bond);
}

export function expellable(facts: Facts, ghost: Ghost): Being[] {
  return infesting(facts, ghost).filter(({ dugIn }) => !dugIn);
}

function infesterSide(facts: Facts, id: string): ContestSide {
  return beingIntensitySide(facts, byId(facts.beings, id), facts.house.chimeraEdge.expelling);
}

export const expel = ghostAction<Boosts & { chimera: string }>({
  id: "expel",
  label: "Expel it from your Ego",
  hint: "Your Intensity against its own.",
  rule: "expelling",
  needs: [
    atLeastOne(infesting, "Nothing infests your Ego."),
    atLeastOne(expellable, "It has dug in. Try again in the next scene."),
  ],
  form: (view, me) => ({ chimera: pickAmong("Which chimera?", expellable(view, me)), ...boostsForm(view, me) }),
  odds: (view, me, input) => [contestOdds(view, intensitySide(view, me, "", input), infesterSide(view, input.chimera))],
  stakes: tugsOn,
  confirm: driveWarning,
  *run(play, ghost, input) {
    const chimera = byId(play.state.beings, input.chimera);
    const expelled = yield* playStatRoll(play, ghost, input, {
      mine: intensitySide(play.state, ghost, "turns on its own Ego", input),
      theirs: infesterSide(play.state, chimera.id),
      what: `${ghost.name} tries to cast something out`,
      rule: "expelling",
      open: true,
    });
    if (expelled) {
      chimera.inside = "";
      chimera.fled = true;
      announce(play, chimera, () => `${chimera.name} is thrown out of ${ghost.name}'s Ego.`, "expelling");
    } else chimera.dugIn = true;
    endGo(play);
  },
});
