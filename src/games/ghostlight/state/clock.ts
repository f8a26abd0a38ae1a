import { plural } from "../../../engine/words.ts";
import type { House } from "./house.ts";

export const HOURS_A_TURN = 12;

export function isNight(sun: number): boolean {
  return sun % 2 === 0;
}

/** "Night 3". A day takes the number of the night that follows it. */
export function timeOf(sun: number): string {
  return `${isNight(sun) ? "Night" : "Day"} ${Math.ceil(sun / 2) + 1}`;
}

export function turnsInAMoon(house: House): number {
  return house.moonDays * 2;
}

export function spanOf(hours: number): string {
  if (hours < 1) return "minutes";
  return hours < 48 ? plural(hours, "hour") : plural(Math.round(hours / 24), "day");
}
