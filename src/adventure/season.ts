import type { Dialect } from "./dialect.ts";
import type { Adventure, Season } from "./format.ts";
import { holdsBetweenStories, isAmongNames } from "./running/conditions.ts";
import type { Memory } from "./state.ts";

/** The first adventure after the last that was played whose `when` holds. */
export function nextInSeason(
  dialect: Dialect,
  season: Season | null | undefined,
  memory: Memory,
): Adventure | undefined {
  const adventures = season?.adventures ?? [];
  const last = adventures.findLastIndex(({ name }) => isAmongNames(memory.played, name));
  return adventures.slice(last + 1).find(({ when }) => holdsBetweenStories(dialect, memory, when));
}
