import * as z from "zod";
import type { Action } from "../../../engine/action.ts";
import { clone } from "../../../engine/json.ts";
import { dataField } from "../../../engine/kit/fields.ts";
import { narrate } from "../../../engine/kit/narration.ts";
import { id, prose } from "../../../engine/kit/schema.ts";
import { findById, idsOf } from "../../../engine/lists.ts";
import { namesake } from "../../../engine/names.ts";
import type { Play } from "../../../engine/rule.ts";
import { ALL, GM_ONLY } from "../../../engine/seat.ts";
import { firstError } from "../../../engine/sheets.ts";
import { bringOn, createBeing } from "../actions/beings/bestiary.ts";
import { createThing } from "../actions/realms/things.ts";
import { clearStage, closeScene, openScene } from "../actions/scenes/cutting.ts";
import { createPlace, raiseObstacle, stirUp, TOO_MANY_OBSTACLES, tieTo } from "../actions/scenes/scenery.ts";
import { tellScene } from "../actions/telling.ts";
import { BEINGS } from "../catalogue/beings.ts";
import { PLACES } from "../catalogue/places.ts";
import { reviewBeing } from "../sheets/being.ts";
import { reviewPlace } from "../sheets/place.ts";
import { beingSheet, type PlaceSheet, placeSheet } from "../sheets/schemas.ts";
import { discard, sparesOf, whyNoSpace } from "../state/capacity.ts";
import { spanOf } from "../state/clock.ts";
import { tie } from "../state/options.ts";
import { MOST, name, phrase } from "../state/parts.ts";
import { disturb, LOGOS } from "../state/presence.ts";
import { obstacleSchema, type Place } from "../state/scenery.ts";
import { plotSchema, type State } from "../state/state.ts";
import type { View } from "../view/view.ts";

const task = obstacleSchema
  .pick({ name: true, realm: true, difficulty: true, effect: true })
  .partial({ difficulty: true, effect: true });
export type Task = z.infer<typeof task>;

/** A piece of story with all that it puts on the table. The automated GM and the GM's generators make these. */
const beatSchema = z.object({
  /** Told before the scene changes. */
  lead: prose.optional(),
  place: placeSheet.optional(),
  text: prose.optional(),
  /** The ghost that `stimulus`, `tie` and `inside` are about. */
  star: id.optional(),
  stimulus: id.optional(),
  tie: tie.optional(),
  being: beingSheet.optional(),
  inside: z.boolean().optional(),
  /** The being means no harm. */
  harmless: z.boolean().optional(),
  /** Something long loved that has just been destroyed in the World. */
  keepsake: name.optional(),
  /** Several are different ways to the same end. */
  obstacles: z.array(task).max(MOST.obstacles).optional(),
  plot: plotSchema.optional(),
  ending: phrase.optional(),
});
export type Beat = z.infer<typeof beatSchema>;

const EXAMPLES: readonly Beat[] = [
  { place: PLACES[0], obstacles: [{ name: "Cross the rails", realm: "id", difficulty: 7 }] },
  { being: BEINGS[0], keepsake: "A tin whistle", obstacles: [{ name: "Wake the porter", realm: "world" }] },
];

/** The automated GM cannot be refused, so its story goes on without what a full table has no room for. */
function fits(play: Play<State>, kept: "beings" | "places" | "things", name: string): boolean {
  const full = whyNoSpace(play.state, kept);
  if (full) play.say(GM_ONLY, `There is no room for ${name}. ${full}`);
  return !full;
}

function crowding(view: View, { place, being, keepsake, obstacles = [], plot }: Beat): string | undefined {
  if (!place && view.obstacles.length + obstacles.length > MOST.obstacles) return TOO_MANY_OBSTACLES;
  if (plot) return undefined;
  const full = [
    place && whyNoSpace(view, "places"),
    being && whyNoSpace(view, "beings"),
    keepsake && whyNoSpace(view, "things"),
  ];
  return full.find(Boolean);
}

/** A story takes the place of an earlier story's visit to the same spot. */
function generatePlace(play: Play<State>, sheet: PlaceSheet, storied: boolean): Place | undefined {
  const before = storied && namesake(sheet.name, sparesOf(play.state, "places"));
  if (before) discard(play.state, before.id);
  if (!fits(play, "places", sheet.name)) return undefined;
  return Object.assign(createPlace(play, sheet), { generated: true });
}

/** A story is for everybody. A generator's scene is for its star and those in the scene before it. */
function castOf(state: State, { plot, star }: Beat): string[] | undefined {
  return plot ? undefined : idsOf(state.ghosts.filter(({ id, elsewhere }) => !elsewhere || id === star));
}

function furnish(play: Play<State>, beat: Beat): void {
  const { state } = play;
  const star = findById(state.ghosts, beat.star);
  if (star && beat.stimulus) stirUp(play, star.id, beat.stimulus, true);
  if (star && beat.tie) tieTo(play, star, beat.tie);
  if (beat.being && fits(play, "beings", beat.being.name)) {
    const being = createBeing(play, beat.being);
    being.generated = true;
    being.known = beat.plot !== undefined;
    being.inside = star && beat.inside ? star.id : "";
    if (beat.harmless) being.hostile = false;
    bringOn(play, being);
    if (state.plot?.focus === beat.being.name) state.plot.focus = being.name;
  }
  if (beat.keepsake && fits(play, "things", beat.keepsake)) {
    const thing = createThing(play, { name: beat.keepsake, stay: String(LOGOS), human: false });
    thing.generated = true;
    disturb(thing, "destroyed");
    play.say(ALL, `${thing.name} will fade from the Id in ${spanOf(thing.fading?.hours ?? 0)}.`, { rule: "fading" });
  }
  for (const obstacle of beat.obstacles ?? []) raiseObstacle(play, { ...obstacle, serves: star?.id });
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
    narrate(play, beat.lead);
    // A triumph leaves its scene open, so that a Drive is fulfilled before its price falls due.
    if (beat.place) {
      openScene(play, beat.place.name, generatePlace(play, beat.place, beat.plot !== undefined), castOf(state, beat));
    } else if (beat.ending || (beat.plot && beat.plot.chapter !== "close")) {
      closeScene(play);
      clearStage(state);
    }
    if (beat.text) tellScene(play, beat.text);
    else if (beat.lead) state.scene.told = beat.lead;
    state.scene.before = beat.text ? (beat.lead ?? "") : "";
    if (beat.plot) {
      state.plot = clone(beat.plot);
      state.go = findById(state.ghosts, beat.plot.star)?.seat ?? "";
    }
    furnish(play, beat);
    if (!beat.ending) return;
    state.plot = null;
    state.ending = beat.ending;
    play.say(ALL, beat.ending, { voice: "ending" });
  },
};

export const nextStory: Action<State, View, object> = {
  id: "next-story",
  label: "Begin another story",
  by: "anyone",
  starts: "Another story",
  blocked: ({ view }) => (view.ending ? undefined : "This story is not over."),
  apply(play) {
    play.state.ending = "";
    play.say(ALL, "Somewhere, another light is left burning.");
  },
};
