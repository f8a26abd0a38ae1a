import { newStoryState } from "../../../adventure/state.ts";
import { clone } from "../../../engine/json.ts";
import { buildingCost } from "../sheets/building.ts";
import { STANDARD_BUILDING } from "../sheets/building-file.ts";
import { type Person, UNHARMED } from "./characters.ts";
import { HOUSE, type Options } from "./house.ts";
import type { Job, State } from "./schema.ts";

export function setup(options: Options): State {
  return {
    options: { ...options },
    house: clone(HOUSE),
    customs: [],
    players: [],
    busters: [],
    franchise: {
      building: clone(STANDARD_BUILDING),
      paid: buildingCost(STANDARD_BUILDING),
      funds: 0,
      jobs: 0,
      ledger: [],
      vault: [],
    },
    job: null,
    rooms: [],
    people: [],
    things: [],
    sightings: [],
    effects: [],
    fight: null,
    hidden: { ghosts: [], raised: [], clocked: 0, spots: [], effects: [] },
    ...newStoryState(),
  };
}

export function personOf(id: string, name: string, room: string | null, rating: number): Person {
  const attributes = { body: rating, brains: rating, brawn: rating, cool: rating, moves: rating, will: rating };
  const skills = [
    { id: "r0", name: "Brawl", rating, link: "brawn" as const },
    { id: "r1", name: "Edged Weapons", rating, link: "brawn" as const },
    { id: "r2", name: "Gunnery", rating, link: "moves" as const },
  ];
  return {
    id,
    name,
    room,
    attributes,
    skills,
    ...UNHARMED,
    armor: 0,
    weapon: "Fists",
    official: false,
    questioned: false,
  };
}

export function jobOf({ fee, storm = false }: { fee: number; storm?: boolean }): Job {
  return {
    fee,
    storm,
    minutes: 0,
    bill: 0,
    went: [],
    beats: 0,
    fought: 0,
    beaten: false,
    reckoned: 0,
    tried: [],
    ending: null,
    account: [],
    awarded: [],
  };
}
