import { findById } from "../../../engine/lists.ts";
import { plural } from "../../../engine/words.ts";
import { type Item, itemOf, PACKS, TRAPS } from "../catalogue/gear.ts";
import type { Buster, Gear } from "./characters.ts";
import { effectOn } from "./condition.ts";
import { roomsWithin } from "./map.ts";
import type { PublicState } from "./schema.ts";

const improved = ({ quirks }: Gear, merit: Gear["quirks"][number]): number => (quirks.includes(merit) ? 1.5 : 1);

/** In minutes. */
export function batteryOf(gear: Gear): number {
  const hours = itemOf(gear.name)?.hours ?? Number.POSITIVE_INFINITY;
  return hours * 60 * improved(gear, "Improved Life") * (1 + gear.spares);
}

/** In minutes. */
export function lightLeft(gear: Gear): number {
  return (itemOf(gear.name)?.light ?? 0) * 60 * improved(gear, "Improved Life") - gear.drain;
}

/** In yards. `feet` takes the place of the thing's own range. */
export function reachOf(gear: Gear, feet = itemOf(gear.name)?.feet ?? 0): number {
  return (feet * improved(gear, "Improved Range")) / 3;
}

/** Nothing for gear that has no charges, as only what the GM adds can. */
export function chargesLeft({ customs }: PublicState, { name, spent = 0 }: Gear): number | undefined {
  const charges = customs.find((one) => one.name === name)?.charges;
  return charges ? Math.max(0, charges - spent) : undefined;
}

export function works(table: PublicState, gear: Gear): boolean {
  if (gear.partOf && effectOn(table, gear.partOf, "failed")) return false;
  return !effectOn(table, gear.id, "failed") && (gear.drain === 0 || gear.drain < batteryOf(gear));
}

export function gearById({ busters }: PublicState, id: string | null): Gear | undefined {
  for (const buster of busters) {
    for (const gear of buster.gear) if (gear.id === id) return gear;
  }
  return undefined;
}

/** The first working thing of a buster's that is of this kind. */
export function carriedGear(table: PublicState, buster: Buster, is: (item: Item) => unknown): Gear | undefined {
  return buster.gear.find((gear) => {
    const item = itemOf(gear.name);
    return item && is(item) && works(table, gear);
  });
}

/** The same, from anybody in the buster's room, and their own first. */
export function gearAtHand(table: PublicState, buster: Buster, is: (item: Item) => unknown): Gear | undefined {
  const here = [buster, ...table.busters.filter(({ room }) => room === buster.room)];
  return here.map((one) => carriedGear(table, one, is)).find(Boolean);
}

export function lightsFor(table: PublicState, room: string | null): Gear[] {
  return table.busters.flatMap((buster) =>
    buster.gear.filter(
      (gear) =>
        lightLeft(gear) > 0 && works(table, gear) && roomsWithin(table, buster.room, reachOf(gear)).includes(room),
    ),
  );
}

export function minutesWith({ quirks }: Gear, minutes: number): number {
  return Math.ceil((minutes * (quirks.includes("Out Dated") ? 2 : 1)) / (quirks.includes("Look at it go!") ? 5 : 1));
}

export const isRigged = ({ partOf, improvised }: Gear): boolean => partOf !== null && improvised;

/** What sets a thing apart from others of its name, for a sheet on the screen or on paper. */
export function particularsOf(table: PublicState, buster: Buster, gear: Gear): string[] {
  const { grade, partOf, spares, caught } = gear;
  const left = itemOf(gear.name)?.light ? lightLeft(gear) : batteryOf(gear) - gear.drain;
  const charges = chargesLeft(table, gear);
  return [
    grade !== "average" && grade,
    partOf !== null && `${isRigged(gear) ? "rigged from" : "built into"} the ${findById(buster.gear, partOf)?.name}`,
    spares > 0 && plural(spares, "spare battery", "spare batteries"),
    gear.drain > 0 && `${plural(Math.max(0, Math.ceil(left)), "minute")} left`,
    charges !== undefined && `${plural(charges, "charge")} left`,
    caught.length > 0 && `holding ${caught.length}`,
  ].filter((part) => part !== false);
}

export function gearOf(id: string, name: string, from: Gear["from"]): Gear {
  return {
    id,
    name,
    from,
    grade: "average",
    quirks: [],
    spares: 0,
    feature: "",
    partOf: null,
    drain: 0,
    improvised: false,
    lentTo: null,
    caught: [],
  };
}

export function allGear({ busters }: PublicState): Gear[] {
  return busters.flatMap(({ gear }) => gear);
}

export const streamTn = (pack: Gear | undefined): number => itemOf(pack?.name ?? "")?.tn ?? 5;

export function packOf(table: PublicState, buster: Buster): Gear | undefined {
  let chosen: Gear | undefined;
  for (const gear of buster.gear) {
    if (
      PACKS.some((name) => name === gear.name) &&
      works(table, gear) &&
      (!chosen || streamTn(gear) < streamTn(chosen))
    )
      chosen = gear;
  }
  return chosen;
}

export function freeTraps(table: PublicState, buster: Buster): Gear[] {
  return buster.gear.filter(
    (gear) =>
      TRAPS.some((name) => name === gear.name) &&
      gear.caught.length < (itemOf(gear.name)?.holds ?? 0) &&
      works(table, gear) &&
      !table.sightings.some(({ trap }) => trap === gear.id),
  );
}

export function fullTraps({ gear }: Buster): Gear[] {
  return gear.filter(({ caught }) => caught.length > 0);
}

/** Their pack works, and is on. */
export function hasStream(table: PublicState, buster: Buster): boolean {
  return buster.packOn && packOf(table, buster) !== undefined;
}
