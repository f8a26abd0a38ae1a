import { effectsIn } from "../../../adventure/book.ts";
import type { Adventure } from "../../../adventure/format.ts";
import { type Commission, generate } from "../../../adventure/generator.ts";
import type { Library } from "../../../adventure/library.ts";
import { newStoryState } from "../../../adventure/state.ts";
import type { Die } from "../../../dice/die.ts";
import { move } from "../../../engine/action.ts";
import { between } from "../../../engine/chance.ts";
import { clamp, sum } from "../../../engine/lists.ts";
import { crewSize } from "../actions/job/cast.ts";
import { nextCall } from "../actions/job/wrap-up.ts";
import { MOST } from "../state/bounds.ts";
import type { State } from "../state/schema.ts";
import type { View } from "../view/view.ts";
import { GENERATOR, PLAIN_DECKS } from "./decks.ts";
import { dialect } from "./dialect.ts";
import type { Extras } from "./fields.ts";
import { LABELS } from "./labels.ts";
import { review } from "./review.ts";
import { season } from "./season.ts";
import { ELSEWHERE } from "./wordings.ts";

type Job = Adventure<Extras>;

/** What a ghost gains or loses against a crew of 1, 2, 3 and so on. */
const PKE_FOR_CREW = [-4, -1, 2, 3];
/** It makes up for the edges and drains that a job's scenes offer. */
const PKE_FOR_SCENES = 2;

/** A whole job, with ghosts that suit the size of the crew. */
export function drawJob(die: Die, view: View, { slots, decks }: Commission = {}): { adventure: Job; pieces: string[] } {
  const crew = crewSize(view);
  const { memory } = view.backstage ?? newStoryState();
  const sizes = { thingPke: Math.min(6, crew + 1), thingEctoplasm: Math.min(2, crew) };
  const { adventure, pieces } = generate(dialect, GENERATOR, die, memory, { decks, slots: { ...sizes, ...slots } });
  const more = (PKE_FOR_CREW[crew - 1] ?? 4) + between(die, 0, 1) + (adventure.scenes.length > 0 ? PKE_FOR_SCENES : 0);
  const foes = (adventure as Job).foes.map((foe) =>
    foe.lesser ? foe : { ...foe, pke: clamp(Math.max(foe.pke, 7) + more, 3, MOST.pke) },
  );
  return { adventure: { ...(adventure as Job), foes }, pieces };
}

/** One that has only a heading is given a whole job, and any other just the ghost. */
function complete(any: Adventure, die: Die, view: View): Adventure {
  const own = any as Job;
  if (own.foes.length > 0 || effectsIn(own).some(({ end }) => end)) return own;
  const isBare = [own.places, own.people, own.clues, own.scenes].every((parts) => parts.length === 0);
  if (!isBare || own.pitch || own.site || own.client) {
    const { foes, clues, complication } = drawJob(die, view, { decks: PLAIN_DECKS, slots: ELSEWHERE }).adventure;
    const ghosts = foes.filter(({ lesser }) => !lesser);
    const leads = isBare ? clues.filter(({ from }) => !from) : own.clues;
    const whole: Job = { ...own, foes: ghosts, clues: leads, complication: own.complication ?? complication };
    return whole;
  }
  const plain = drawJob(die, view, { decks: PLAIN_DECKS }).adventure;
  const { pitch, site, client, complication, places, people, clues, foes, endings } = plain;
  const whole: Job = {
    ...{ ...own, pitch, site, client, places, people, clues, foes },
    complication: own.complication ?? complication,
    endings: own.endings.length > 0 ? own.endings : endings,
  };
  return whole;
}

export const library: Library<State, View> = {
  season,
  generate: (die, view) => drawJob(die, view),
  complete,
  review,
  labels: LABELS,
  // The job's ghost comes to a crew that never finds its lair.
  brings(adventure) {
    const quarry = (adventure as Job).foes.find(({ lesser, secret, when }) => !lesser && !secret && when.length === 0);
    return quarry ? [{ reveal: quarry.name }] : [];
  },
  again: () => move(nextCall, {}),
  harm: { unit: "Bumps", of: ({ busters }) => sum(busters.map(({ bumps, maxBumps }) => maxBumps - bumps)) },
};
