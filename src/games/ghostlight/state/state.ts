import * as z from "zod";
import { newStoryState, type StoryState } from "../../../adventure/state.ts";
import { clone } from "../../../engine/json.ts";
import { id, optionsSchemaOf, playerSchema, prose } from "../../../engine/kit/schema.ts";
import { beingSchema } from "./being.ts";
import { type Ghost, ghostSchema } from "./ghost.ts";
import { HOUSE, houseSchema } from "./house.ts";
import { type Options, options } from "./options.ts";
import { count, MOST, phrase } from "./parts.ts";
import { plotSchema } from "./plot.ts";
import { kinshipSchema, obstacleSchema, placeSchema, thingSchema } from "./scenery.ts";

const sceneSchema = z.object({
  title: phrase,
  /** What led here, and what the GM last told. */
  before: prose,
  told: prose,
  place: id,
  /** The GM waives all damage from failure. */
  gentle: z.boolean(),
  rounds: count,
  /** Goes taken since the last round of a fight, and goes passed in a row. */
  moves: count,
  passes: count,
});

/** The scene of one part of a split party, as it stood when the GM cut away from it. */
const waitingSchema = z.object({
  id,
  scene: sceneSchema,
  obstacles: z.array(obstacleSchema).max(MOST.obstacles),
  ghosts: z.array(id).max(MOST.ghosts),
  beings: z.array(id).max(MOST.beings),
});
export type WaitingScene = z.infer<typeof waitingSchema>;

export const schema = z.object({
  options: optionsSchemaOf(options),
  house: houseSchema,
  players: z.array(playerSchema).max(MOST.players),
  ghosts: z.array(ghostSchema).max(MOST.ghosts),
  /** The ghost of the GM's own that the GM is playing now. */
  voiced: id,
  beings: z.array(beingSchema).max(MOST.beings),
  places: z.array(placeSchema).max(MOST.places),
  things: z.array(thingSchema).max(MOST.things),
  kinships: z.array(kinshipSchema).max(MOST.kinships),
  obstacles: z.array(obstacleSchema).max(MOST.obstacles),
  scene: sceneSchema,
  waiting: z.array(waitingSchema).max(MOST.ghosts),
  /** Whose go it is. Anybody may act, but bots wait for theirs. */
  go: id,
  /** Sunrises and sunsets so far. Play begins at night. */
  sun: count,
  plot: plotSchema.nullable(),
  ending: phrase,
});
export type State = z.infer<typeof schema> & StoryState;

/** Another ghost's Ego, as a guest knows it. */
export type Host = Pick<Ghost, "id" | "name" | "ego" | "emotions">;

/** What a roll can depend on. The state is one and so is a seat's view, so play and odds share every modifier. */
export type Facts = Pick<
  State,
  "options" | "house" | "ghosts" | "beings" | "places" | "things" | "kinships" | "scene" | "waiting"
> & {
  host?: Host;
};

export function setup(options: Options): State {
  return {
    options: clone(options),
    house: clone(HOUSE),
    players: [],
    ghosts: [],
    voiced: "",
    beings: [],
    places: [],
    things: [],
    kinships: [],
    obstacles: [],
    scene: { title: "", before: "", told: "", place: "", gentle: false, rounds: 0, moves: 0, passes: 0 },
    waiting: [],
    go: "",
    sun: 0,
    plot: null,
    ending: "",
    ...newStoryState(),
  };
}
