import * as z from "zod";
import type { ConditionTerm } from "../../../adventure/dialect.ts";
import { MOST as MOST_PARTS } from "../../../adventure/format.ts";
import { name, whole } from "../../../engine/kit/schema.ts";
import { findById } from "../../../engine/lists.ts";
import { namesake } from "../../../engine/names.ts";
import type { Ghost } from "../state/ghost.ts";
import { MOST } from "../state/parts.ts";
import type { PlottedFoe, Went } from "../state/plot.ts";
import type { State } from "../state/state.ts";
import { boundTo } from "../state/stats.ts";
import { partyOf } from "../state/whereabouts.ts";
import { bookIn } from "./fields.ts";
import { isBeaten, isTamed } from "./settling.ts";

function term<T>(label: string, schema: z.ZodType<T>, holds: (state: State, value: T) => boolean) {
  return { label, schema, holds } satisfies ConditionTerm<State, T>;
}

function ofPlace(label: string, went: Went): ConditionTerm<State, string> {
  const holds = ({ script, plot }: State, place: string): boolean =>
    !!script && findById(plot?.visits ?? [], bookIn({ script }).find("places", place)?.id)?.went === went;
  return { ...term(label, name, holds), names: ["places"] };
}

function ofFoe(label: string, test: (state: State, foe: PlottedFoe) => boolean): ConditionTerm<State, string> {
  const holds = (state: State, foe: string): boolean => {
    const { script, plot } = state;
    const met = script && findById(plot?.foes ?? [], bookIn({ script }).find("foes", foe)?.id);
    return !!met && test(state, met);
  };
  return { ...term(label, name, holds), names: ["foes"] };
}

/** It asks of the ghost that `{actor}` names. */
function ofActor<T>(label: string, schema: z.ZodType<T>, test: (ghost: Ghost, value: T, state: State) => boolean) {
  return term(label, schema, (state, value) => {
    const party = partyOf(state);
    const actor = party.find(({ seat }) => seat === state.progress.actor) ?? party[0];
    return actor !== undefined && test(actor, value, state);
  });
}

const some = whole(1, MOST.rank);

export const CONDITIONS = {
  won: ofPlace("Won the scene at", "won"),
  lost: ofPlace("Lost the scene at", "lost"),
  setbacks: term(
    "Scenes lost, at least",
    whole(1, MOST_PARTS.places),
    ({ plot }, least) => (plot?.visits.filter(({ went }) => went === "lost").length ?? 0) >= least,
  ),
  tamed: ofFoe("Bound or sated", isTamed),
  beaten: ofFoe("Destroyed or scattered", isBeaten),
  feels: ofActor("The actor has the Emotion", name, ({ emotions }, emotion) => !!namesake(emotion, emotions)),
  hurt: ofActor(
    "The actor's lost Integrity, at least",
    some,
    (ghost, least) => ghost.vitality - ghost.integrity >= least,
  ),
  will: ofActor("The actor's Will, at least", some, ({ will }, least) => will >= least),
  bound: ofActor(
    "The actor holds a chimera",
    z.boolean(),
    (ghost, is, state) => boundTo(state, ghost).length > 0 === is,
  ),
  ghosts: term(
    "Ghosts in the party, at least",
    whole(1, MOST.players),
    (state, least) => partyOf(state).length >= least,
  ),
  fulfilled: term(
    "Drives fulfilled, at least",
    whole(1, MOST.players),
    ({ plot }, least) => (plot?.cast.filter(({ won }) => won).length ?? 0) >= least,
  ),
};
