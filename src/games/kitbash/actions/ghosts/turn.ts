import type { Action, OfferContext } from "../../../../engine/action.ts";
import type { PickField } from "../../../../engine/fields.ts";
import { narrate } from "../../../../engine/kit/narration.ts";
import { best, byId, findById } from "../../../../engine/lists.ts";
import type { Play } from "../../../../engine/rule.ts";
import { ALL } from "../../../../engine/seat.ts";
import type { Buster, Ghost, State } from "../../state/schema.ts";
import { whyNotTurnOf } from "../../view/fighters.ts";
import { holdersOf, standing } from "../../view/lookups.ts";
import type { SeenGhost, View } from "../../view/view.ts";
import { ghostField, whyNobody, whyNoGhost, wordsField } from "../fields.ts";
import { beginTurn, endTurn } from "../fight/rounds.ts";
import { depart } from "./pke.ts";

type WhyNot = (ghost: SeenGhost, view: View) => string | undefined;

/** The parts shared by everything that a ghost does with its turn. */
export function ghostly(whyNot?: WhyNot): {
  blocked(seen: OfferContext<View>): string | undefined;
  field(view: View): PickField;
} {
  const reason = (view: View) => (ghost: SeenGhost) => whyNotTurnOf(view, ghost) ?? whyNot?.(ghost, view);
  return {
    blocked({ view }) {
      const up = findById(view.ghosts, view.fight.up);
      return whyNobody(view) ?? (up && reason(view)(up)) ?? whyNoGhost(view, reason(view));
    },
    field: (view) => ghostField(view, reason(view)),
  };
}

export function ghostUp(play: Play<State>, id: string, words = ""): Ghost {
  const ghost = byId(play.state.ghosts, id);
  beginTurn(play, ghost);
  narrate(play, words);
  return ghost;
}

/** Whoever holds a lasso, or else whoever has just acted. */
export function likelyTarget(view: View): Buster | undefined {
  return best(standing(view), ({ id, lasso }) => (lasso ? 2 : Number(id === view.fight.last)));
}

const free = ghostly(({ id, name }, view) =>
  holdersOf(view, id).length > 0 ? `${name} is lassoed and cannot leave.` : undefined,
);

export const flee: Action<State, View, { ghost: string; words: string }> = {
  id: "flee",
  label: "Flee",
  hint: "Through the nearest wall.",
  by: "gm",
  rule: "lasso",
  blocked: free.blocked,
  form: ({ view }) => ({ ghost: free.field(view), words: wordsField }),
  apply(play, input) {
    const ghost = ghostUp(play, input.ghost, input.words);
    depart(play.state, ghost, "escaped");
    play.say(ALL, () => `${ghost.name} gets away.`);
    endTurn(play, ghost);
  },
};

const idle = ghostly();

export const lurk: Action<State, View, { ghost: string; words: string }> = {
  id: "lurk",
  label: "Lurk",
  hint: "Spend its turn on nothing that needs dice.",
  by: "gm",
  rule: "round",
  blocked: idle.blocked,
  form: ({ view }) => ({ ghost: idle.field(view), words: wordsField }),
  apply(play, input) {
    const ghost = ghostUp(play, input.ghost, input.words);
    if (!input.words) play.say(ALL, () => `${ghost.name} bides its time.`);
    endTurn(play, ghost);
  },
};
