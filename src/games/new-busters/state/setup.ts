import { clone } from "../../../engine/json.ts";
import { buildingCost } from "../sheets/building.ts";
import { STANDARD_BUILDING } from "../sheets/building-file.ts";
import { type Person, UNHARMED } from "./characters.ts";
import { HOUSE, type Options } from "./house.ts";
import type { briefShape, Job, State } from "./schema.ts";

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
    hidden: { ghosts: [], clues: [], spots: [], minds: [], effects: [] },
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
    role: "",
    weapon: "Fists",
    official: false,
    questioned: false,
  };
}

export function roomOf(id: string, name: string, x = 0, y = 0, doors: string[] = []): State["rooms"][number] {
  return { id, name, x, y, doors, away: 0, dark: false, searched: false };
}

export type Brief = Pick<Job, keyof typeof briefShape>;

export function jobOf({ title, client, brief, fee, storm }: Brief): Job {
  return {
    title,
    client,
    brief,
    fee,
    storm,
    minutes: 0,
    bill: 0,
    went: [],
    beats: 0,
    fought: 0,
    tried: [],
    found: [],
    ending: null,
    account: [],
    awarded: [],
  };
}
