import { GM, type SeatId } from "../../engine/seat.ts";
import { secretOn } from "./state/effects.ts";
import { busterAt } from "./state/lookup.ts";
import type { State, View } from "./state/schema.ts";
import { glimpsesOf, hasSecondSight } from "./state/sightings.ts";

export function view(state: State, seat: SeatId): View {
  const buster = busterAt(state, seat);
  const fooled =
    seat !== GM &&
    state.hidden.effects.some(({ kind }) => kind === "concealed") &&
    !(buster && hasSecondSight(state, buster));
  const shows = ({ id }: { id: string }): boolean => !secretOn(state, id, "concealed");
  return {
    options: state.options,
    house: state.house,
    customs:
      seat === GM || state.customs.length === 0
        ? state.customs
        : state.customs.filter(({ kind }) => kind !== "ghost-power"),
    players: state.players,
    busters: fooled
      ? state.busters.map((one) => (one === buster || shows(one) ? one : { ...one, room: null }))
      : state.busters,
    franchise: state.franchise,
    job: state.job,
    rooms: state.rooms,
    people: fooled ? state.people.filter(shows) : state.people,
    things: fooled ? state.things.filter(shows) : state.things,
    sightings: state.sightings,
    effects: state.effects,
    fight: state.fight,
    hidden: seat === GM ? state.hidden : null,
    glimpses: buster ? glimpsesOf(state, buster) : [],
  };
}
