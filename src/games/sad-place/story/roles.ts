import { best, inTurn } from "../../../engine/lists.ts";
import type { Resident, State } from "../state/schema.ts";

type House = Pick<State, "residents" | "scene" | "story" | "tally">;

export const ROLES = {
  resident: "the Resident whom the scene is about or, in a person's own lines, that person",
  other: "another Resident",
  thing: "a thing of that first Resident's",
  first: "the Resident who moved in first",
  second: "the one who moved in next",
  happiest: "the Resident with the most Joy",
  saddest: "the one of the others with the least",
} as const;

/** Those of these Residents whom the scene names, in its order. */
export function namedIn({ text }: State["scene"], residents: readonly Resident[]): Resident[] {
  return residents
    .filter(({ name }) => text.includes(name))
    .sort((a, b) => text.indexOf(a.name) - text.indexOf(b.name));
}

/** Those of these Residents whose room the scene is in. */
export function atHome(
  { story }: Pick<State, "story">,
  residents: readonly Resident[],
  room = story?.here,
): Resident[] {
  return residents.filter(({ part }) => story?.people.some(({ id, at }) => id === part && at === room));
}

/** Whom the scene is about: the first that it names, or else somebody whose room it is. */
export function leadOf(house: House): Resident | undefined {
  const { residents, scene, tally } = house;
  const home = atHome(house, residents);
  return namedIn(scene, residents)[0] ?? inTurn(home.length > 0 ? home : residents, tally.scene ?? 0);
}

export function rolesIn(house: House, resident = leadOf(house)): Record<keyof typeof ROLES, string | undefined> {
  const { residents, scene, tally } = house;
  const turn = tally.scene ?? 0;
  const others = residents.filter((one) => one !== resident);
  const other: Resident | undefined = namedIn(scene, others)[0] ?? inTurn(others, turn);
  const happiest = best(residents, ({ joy }) => joy);
  const saddest = best(residents, (one) => (one === happiest ? Number.NEGATIVE_INFINITY : -one.joy));
  return {
    resident: resident?.name,
    other: other?.name,
    thing: resident?.things.length ? inTurn(resident.things, turn) : "the chipped mug",
    first: residents[0]?.name,
    second: residents[1]?.name,
    happiest: happiest?.name,
    saddest: saddest?.name ?? "The landlord",
  };
}
