import type { Running } from "../../../adventure/state.ts";
import { findById, inTurn } from "../../../engine/lists.ts";
import type { State } from "../state/state.ts";
import { partyOf } from "../state/whereabouts.ts";
import { bookIn, type PlacePart } from "./fields.ts";
import { type Roles, rolesOf, type Spotlight } from "./setting.ts";

export const ROLES = {
  star: "the ghost that the scene is for",
  goal: "the star's Drive, which everybody then reads",
  feeling: "the Emotion of the star's that the place answers",
  pathos: "a Pathos of the place, in small letters",
  person: "the living person who is here, or else was met last",
  foe: "the being that came last",
};

const NOWHERE: PlacePart = { name: "", doors: [] };

/** The spotlight goes round the party, a place each, so a text can be read out before its scene is set. */
export function spotlightIn(state: Running<State>): Spotlight {
  const { story, plot, memory, casebook } = state;
  const book = bookIn(state);
  const place = book.get("places", story.here);
  const at = place ? book.script.places.indexOf(place) : 0;
  const party = partyOf(state);
  const isSet = plot?.place === story.here;
  const star = isSet ? findById(state.ghosts, plot.star) : undefined;
  return {
    place: place ?? NOWHERE,
    star: star ?? (party.length > 0 ? inTurn(party, at) : undefined),
    last: isSet && plot.last,
    turn: memory.seed + casebook.length + at,
    ghosts: party.length,
    stern: plot?.stern ?? false,
  };
}

export function rolesIn(state: Running<State>): Roles {
  const { story, plot, progress } = state;
  const here = bookIn(state)
    .peopleAt(story.here)
    .find(({ id, secret }) => (!secret || progress.revealed.includes(id)) && !progress.dismissed.includes(id));
  const person = (here?.when.length === 0 ? here : undefined) ?? story.people.at(-1);
  return { ...rolesOf(spotlightIn(state)), person: person?.name ?? "a stranger", foe: plot?.foe || "something" };
}
