import { newStoryState } from "../../../adventure/state.ts";
import type { Json } from "../../../engine/json.ts";
import { findById } from "../../../engine/lists.ts";
import type { Being } from "./being.ts";
import type { State } from "./state.ts";
import { leashOf } from "./stats.ts";
import { isReadyMadeBeing, isReadyMadeGhost, isReadyMadePlace, isStoryChimera } from "./version-1.ts";
import { adventureFrom, type OldPlot } from "./version-1-story.ts";
import { roomOf } from "./whereabouts.ts";

/** A bound chimera used to stay in the Id when its ghost did not, and a cairn could flee. */
function migrateBeing(being: Being, { ghosts, scene }: State): Being {
  const { bond, kind, present } = being;
  const stowed = bond?.kind === "artifact" && being.inside !== "";
  const holder = bond && !stowed && bond.metres <= leashOf(being) ? findById(ghosts, bond.ghost) : undefined;
  return {
    ...being,
    bond: bond && { ...bond, withheld: bond.kind === "forced", stowed, sought: false },
    inside: holder ? roomOf(holder) : being.inside,
    place: kind === "cairn" && present ? scene.place : "",
    fled: kind !== "cairn" && being.fled,
    generated: isReadyMadeBeing(being) || isStoryChimera(being),
  };
}

function toVersion2(stored: Json): Json {
  const state = stored as unknown as State;
  const plot = state.plot as OldPlot | null;
  const unhindered = () => ({ cairn: "", heldBack: false, opponents: [] });
  const upgraded: State = {
    ...state,
    ...(plot ? adventureFrom(plot, state) : newStoryState()),
    house: { ...state.house, lesserEmotionPenalty: 1, leavingTheEgo: 3 },
    ghosts: state.ghosts.map((ghost) => ({ ...ghost, ...unhindered(), generated: isReadyMadeGhost(ghost) })),
    beings: state.beings.map((being) => migrateBeing(being, state)),
    places: state.places.map((place) => ({ ...place, generated: isReadyMadePlace(place) })),
    things: state.things.map((thing) => ({ ...thing, generated: false })),
    waiting: [],
  };
  return upgraded as unknown as Json;
}

export const migrations = { 1: toVersion2 };
