import { namesOf } from "../../../engine/lists.ts";
import { matchName } from "../../../engine/names.ts";
import { keysOf } from "../../../engine/records.ts";
import { EQUIPMENT, GOODS } from "../catalogue/gear.ts";
import { GHOST_POWERS } from "../catalogue/ghost-powers.ts";
import { MYSTIC_POWERS } from "../catalogue/mystic-powers.ts";
import { ROOMS } from "../catalogue/rooms.ts";
import { ATTRIBUTES, SKILLS } from "../catalogue/skills.ts";
import type { Terms } from "../state/house.ts";
import type { Findings } from "./findings.ts";
import { type Addition, additionSchema } from "./parts.ts";

const PRINTED = [SKILLS, EQUIPMENT, GOODS, MYSTIC_POWERS, GHOST_POWERS, ROOMS, ATTRIBUTES].flatMap((all) =>
  keysOf<string>(all),
);

export function takenName({ customs }: Terms, name: string): string | undefined {
  return matchName(name, [...PRINTED, ...namesOf(customs)]);
}

/** The terms with what a file brings. Where both have a name, the table's entry stands. */
export function termsWith(terms: Terms, brought: readonly Addition[]): Terms {
  if (brought.length === 0) return terms;
  const wider = { options: terms.options, house: terms.house, customs: [...terms.customs] };
  for (const one of brought) if (!takenName(wider, one.name)) wider.customs.push(one);
  return wider;
}

export function newTo(terms: Terms, brought: readonly Addition[]): Addition[] {
  return termsWith(terms, brought).customs.slice(terms.customs.length);
}

export function reviewAdditions(found: Findings, terms: Terms, brought: readonly Addition[]): Terms {
  for (const { name } of newTo(terms, brought))
    found.unfinished("additions", `${name} is not in the catalogues: the GM must allow it.`);
  return termsWith(terms, brought);
}

export function additionsNamed({ customs }: Terms, names: readonly string[]): Addition[] {
  return customs.filter(({ name }) => matchName(name, names)).map((custom) => additionSchema.parse(custom));
}
