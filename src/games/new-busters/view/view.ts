import { backstageOf, type StoryView } from "../../../adventure/state.ts";
import { type Choice, choicesAmong } from "../../../engine/fields.ts";
import type { Named } from "../../../engine/names.ts";
import { GM, type SeatId } from "../../../engine/seat.ts";
import { itemOf } from "../catalogue/gear.ts";
import { areBooksFull } from "../sheets/spare.ts";
import type { Buster, Ghost } from "../state/characters.ts";
import { effectOn, secretOn } from "../state/condition.ts";
import { pointsIn } from "../state/derived.ts";
import { hostOf, spotAt } from "../state/ghosts.ts";
import { sightingOf } from "../state/lookups.ts";
import { busterAt } from "../state/roster.ts";
import type { Hidden, PublicState, State } from "../state/schema.ts";

export interface View extends PublicState, StoryView {
  /** The GM's alone. */
  hidden: Hidden | null;
  /** Hidden ghosts that this seat's buster sees, by goggles or in a trance. */
  glimpses: readonly { id: string; name: string }[];
  /** There is no room for another buster, and none can be spared. */
  booksFull?: true;
}

/** In a place of power of this rating, anybody sees spirits. */
export const SPIRITS_SHOW = 8;

export function hasSecondSight(state: State, buster: Buster): boolean {
  if (buster.leave === "asked") return false;
  if (effectOn(state, buster.id, "trance")) return true;
  if (pointsIn(state, buster, "Blind") !== undefined) return false;
  if ((spotAt(state, buster.room)?.power ?? 0) >= SPIRITS_SHOW) return true;
  return buster.gear.some(({ id, name }) => itemOf(name)?.secondSight && !effectOn(state, id, "failed"));
}

export function glimpsesOf(state: State, buster: Buster): View["glimpses"] {
  const lurks = ({ id, room }: Ghost): boolean => {
    const sighting = sightingOf(state, id);
    return room !== null && room === buster.room && !sighting?.manifest && !sighting?.fate && !hostOf(state, id);
  };
  if (!state.hidden.ghosts.some(lurks) || !hasSecondSight(state, buster)) return [];
  return state.hidden.ghosts.filter(lurks).map(({ id, alias }) => ({ id, name: sightingOf(state, id)?.name ?? alias }));
}

/** The people and objects that a seat sees. What is concealed shows only to itself, the GM and second sight. */
function castSeenBy(
  state: State,
  seat: SeatId,
  buster?: Buster,
): Pick<View, "busters" | "people" | "things" | "story"> {
  const anyConcealed = state.hidden.effects.some(({ kind }) => kind === "concealed");
  if (!anyConcealed || seat === GM || (buster && hasSecondSight(state, buster))) return state;
  const shows = ({ id }: Named): boolean => !secretOn(state, id, "concealed");
  const { story } = state;
  return {
    story: story && { ...story, people: story.people.map((one) => (shows(one) ? one : { ...one, at: "" })) },
    busters: state.busters.map((one) => (one === buster || shows(one) ? one : { ...one, room: null })),
    people: state.people.filter(shows),
    things: state.things.filter(shows),
  };
}

export function view(state: State, seat: SeatId): View {
  const buster = busterAt(state, seat);
  const { busters, people, things, story } = castSeenBy(state, seat, buster);
  const { customs } = state;
  return {
    options: state.options,
    house: state.house,
    customs: seat === GM || customs.length === 0 ? customs : customs.filter(({ kind }) => kind !== "ghost-power"),
    players: state.players,
    busters,
    franchise: state.franchise,
    job: state.job,
    rooms: state.rooms,
    people,
    things,
    sightings: state.sightings,
    effects: state.effects,
    fight: state.fight,
    story,
    casebook: state.casebook,
    backstage: backstageOf(state, seat),
    hidden: seat === GM ? state.hidden : null,
    glimpses: buster ? glimpsesOf(state, buster) : [],
    booksFull: areBooksFull(state) || undefined,
  };
}

/** The ghosts that a buster can see, and so aim at. */
export function inSight(view: View, buster: Buster): Choice[] {
  const shown = view.sightings.filter(({ manifest, fate, room }) => manifest && !fate && room === buster.room);
  return choicesAmong(view.glimpses.length > 0 ? [...shown, ...view.glimpses] : shown);
}
