import * as z from "zod";
import type { Action } from "../../../engine/action.ts";
import { dataField } from "../../../engine/kit/fields.ts";
import { id, prose } from "../../../engine/kit/schema.ts";
import { findById, idsOf } from "../../../engine/lists.ts";
import type { Play } from "../../../engine/rule.ts";
import { ALL, GM_ONLY } from "../../../engine/seat.ts";
import { firstError } from "../../../engine/sheets.ts";
import { bringOn, createBeing } from "../actions/beings/bestiary.ts";
import { createThing } from "../actions/realms/things.ts";
import { openScene } from "../actions/scenes/cutting.ts";
import { createPlace, raiseObstacle, stirUp, TOO_MANY_OBSTACLES, tieTo } from "../actions/scenes/scenery.ts";
import { tellScene } from "../actions/telling.ts";
import { BEINGS } from "../catalogue/beings.ts";
import { PLACES } from "../catalogue/places.ts";
import { reviewBeing } from "../sheets/being.ts";
import { reviewPlace } from "../sheets/place.ts";
import { type BeingSheet, beingSheet, type PlaceSheet, placeSheet } from "../sheets/schemas.ts";
import type { Being } from "../state/being.ts";
import { whyNoSpace } from "../state/capacity.ts";
import { spanOf } from "../state/clock.ts";
import { tie } from "../state/house.ts";
import { MOST, name } from "../state/parts.ts";
import { takeInHand } from "../state/plot.ts";
import { disturb, LOGOS } from "../state/presence.ts";
import { obstacleSchema, type Place, type Thing } from "../state/scenery.ts";
import type { State } from "../state/state.ts";
import type { View } from "../view/view.ts";

// Puts on the table what an adventure or one of the GM's Ideas has made. It may make way for other things later.

/** A story cannot be refused, so it goes on without what a full table has no room for. */
function fits(play: Play<State>, kept: "beings" | "places" | "things", name: string): boolean {
  const full = whyNoSpace(play.state, kept);
  if (full) play.say(GM_ONLY, `There is no room for ${name}. ${full}`);
  return !full;
}

export function generatePlace(play: Play<State>, sheet: PlaceSheet): Place | undefined {
  return fits(play, "places", sheet.name) ? Object.assign(createPlace(play, sheet), { generated: true }) : undefined;
}

export function generateBeing(play: Play<State>, sheet: BeingSheet, more: Partial<Being>): Being | undefined {
  if (!fits(play, "beings", sheet.name)) return undefined;
  const being = Object.assign(createBeing(play, sheet), { generated: true }, more);
  bringOn(play, being);
  return being;
}

/** Something long loved that has just been destroyed in the World. */
export function generateKeepsake(play: Play<State>, name: string): Thing | undefined {
  if (!fits(play, "things", name)) return undefined;
  const thing = createThing(play, { name, stay: String(LOGOS), human: false });
  thing.generated = true;
  disturb(thing, "destroyed");
  play.say(ALL, `${thing.name} will fade from the Id in ${spanOf(thing.fading?.hours ?? 0)}.`, { rule: "fading" });
  return thing;
}

const task = obstacleSchema
  .pick({ name: true, realm: true, difficulty: true, effect: true, harmless: true })
  .partial({ difficulty: true, effect: true, harmless: true });

/** One scene by itself, with all that it puts on the table. */
const beatSchema = z.object({
  place: placeSheet.optional(),
  text: prose.optional(),
  /** The ghost that `stimulus` and `tie` are about. */
  star: id.optional(),
  stimulus: id.optional(),
  tie: tie.optional(),
  being: beingSheet.optional(),
  /** The being means no harm. */
  harmless: z.boolean().optional(),
  keepsake: name.optional(),
  obstacles: z.array(task).max(MOST.obstacles).optional(),
});
export type Beat = z.infer<typeof beatSchema>;

const EXAMPLES: readonly Beat[] = [
  { place: PLACES[0], obstacles: [{ name: "Cross the rails", realm: "id", difficulty: 7 }] },
  { being: BEINGS[0], keepsake: "A tin whistle", obstacles: [{ name: "Wake the porter", realm: "world" }] },
];

function crowding(view: View, { place, being, keepsake, obstacles = [] }: Beat): string | undefined {
  if (!place && view.obstacles.length + obstacles.length > MOST.obstacles) return TOO_MANY_OBSTACLES;
  const full = [
    place && whyNoSpace(view, "places"),
    being && whyNoSpace(view, "beings"),
    keepsake && whyNoSpace(view, "things"),
  ];
  return full.find(Boolean);
}

export const stage: Action<State, View, { beat: Beat }> = {
  id: "stage",
  label: "Put it on the table",
  by: "gm",
  starts: "A scene",
  form: () => ({ beat: dataField("Scene", beatSchema, () => EXAMPLES) }),
  objection({ view }, { beat }) {
    const { place, being } = beat;
    const problems = [...(place ? reviewPlace(place).problems : []), ...(being ? reviewBeing(being).problems : [])];
    return firstError(problems) ?? crowding(view, beat);
  },
  apply(play, { beat }) {
    const { state } = play;
    const star = findById(state.ghosts, beat.star);
    const cast = idsOf(state.ghosts.filter((ghost) => !ghost.elsewhere || ghost === star));
    takeInHand(state);
    if (beat.place) openScene(play, beat.place.name, generatePlace(play, beat.place), cast);
    if (beat.text) tellScene(play, beat.text);
    if (star && beat.stimulus) stirUp(play, star.id, beat.stimulus, true);
    if (star && beat.tie) tieTo(play, star, beat.tie);
    if (beat.being) generateBeing(play, beat.being, beat.harmless ? { hostile: false } : {});
    if (beat.keepsake) generateKeepsake(play, beat.keepsake);
    for (const obstacle of beat.obstacles ?? []) raiseObstacle(play, { ...obstacle, serves: star?.id });
  },
};
