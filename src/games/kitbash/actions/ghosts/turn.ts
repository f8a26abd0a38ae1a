import { carryOn } from "../../../../adventure/running/carry-on.ts";
import type { Action, OfferContext } from "../../../../engine/action.ts";
import type { PickField } from "../../../../engine/fields.ts";
import { narrate } from "../../../../engine/kit/narration.ts";
import { best, byId, findById } from "../../../../engine/lists.ts";
import type { Play } from "../../../../engine/rule.ts";
import { ALL } from "../../../../engine/seat.ts";
import type { Buster, Ghost, State } from "../../state/schema.ts";
import { dialect } from "../../story/dialect.ts";
import { whyNotTurnOf } from "../../view/fighters.ts";
import { isLassoed, standingBusters } from "../../view/lookups.ts";
import type { SeenGhost, View } from "../../view/view.ts";
import { ghostField, whyNobody, whyNoGhost, wordsField } from "../fields.ts";
import { beginTurn, endTurn } from "../fight/rounds.ts";
import { depart } from "./pke.ts";

/** What everything that a ghost does with its turn has in common. `whyNot` says which ghosts cannot do this thing. */
export function ghostTurnOffer(whyNot?: (ghost: SeenGhost, view: View) => string | undefined): {
  blocked(seen: OfferContext<View>): string | undefined;
  field(view: View): PickField;
} {
  const whyCannot = (view: View, ghost: SeenGhost) => whyNotTurnOf(view, ghost) ?? whyNot?.(ghost, view);
  return {
    blocked({ view }) {
      const up = findById(view.ghosts, view.fight.up);
      return whyNobody(view) ?? (up && whyCannot(view, up)) ?? whyNoGhost(view, (ghost) => whyCannot(view, ghost));
    },
    field: (view) => ghostField(view, (ghost) => whyCannot(view, ghost)),
  };
}

export function beginGhostTurn(play: Play<State>, id: string, words = ""): Ghost {
  const ghost = byId(play.state.ghosts, id);
  beginTurn(play, ghost);
  narrate(play, words);
  return ghost;
}

/** Whoever holds a lasso, or else whoever has just acted. */
export function likelyTarget(view: View): Buster | undefined {
  return best(standingBusters(view), ({ id, lasso }) => (lasso ? 2 : Number(id === view.fight.last)));
}

const fleeing = ghostTurnOffer(({ id, name }, view) =>
  isLassoed(view, id) ? `${name} is lassoed and cannot leave.` : undefined,
);

export const flee: Action<State, View, { ghost: string; words: string }> = {
  id: "flee",
  label: "Flee",
  hint: "Through the nearest wall.",
  by: "gm",
  rule: "lasso",
  blocked: fleeing.blocked,
  form: ({ view }) => ({ ghost: fleeing.field(view), words: wordsField }),
  *run(play, input) {
    const ghost = beginGhostTurn(play, input.ghost, input.words);
    depart(play.state, ghost, "escaped");
    play.say(ALL, () => `${ghost.name} gets away.`);
    endTurn(play, ghost);
    yield* carryOn(dialect, play);
  },
};

const lurking = ghostTurnOffer();

export const lurk: Action<State, View, { ghost: string; words: string }> = {
  id: "lurk",
  label: "Lurk",
  hint: "Spend its turn on nothing that needs dice.",
  by: "gm",
  rule: "round",
  blocked: lurking.blocked,
  form: ({ view }) => ({ ghost: lurking.field(view), words: wordsField }),
  apply(play, input) {
    const ghost = beginGhostTurn(play, input.ghost, input.words);
    if (!input.words) play.say(ALL, () => `${ghost.name} bides its time.`);
    endTurn(play, ghost);
  },
};
