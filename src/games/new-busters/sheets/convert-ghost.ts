import { clamp, namesOf } from "../../../engine/lists.ts";
import { matchName } from "../../../engine/names.ts";
import { MOST_POWER, MOST_RATING } from "../catalogue/limits.ts";
import { KNOWLEDGE, mapAttributes } from "../catalogue/skills.ts";
import type { Ghost } from "../state/characters.ts";
import type { Terms } from "../state/house.ts";
import { additionsNamed, termsWith } from "./additions.ts";
import { ghostPowerNames } from "./catalogues.ts";
import { linksOf, ratingList, ratingRecord, skillsOf, withLeave } from "./convert.ts";
import type { GhostFile } from "./ghost-file.ts";
import { enhancedOf, reviewGhost } from "./ghost-review.ts";

const UNSPENT = { actionUsed: 0, drained: 0, surplus: 0, drainedFor: 0, surplusFor: 0, fullFor: 0 };

/** What a ghost and its file hold alike. */
function descriptionOf(ghost: Ghost | GhostFile) {
  const { name, alias, being, byHand, looks, figure, mood, motive, source, notes } = ghost;
  return {
    name,
    alias,
    being,
    class: ghost.class,
    byHand,
    traits: [...ghost.traits],
    looks,
    ...(figure && { figure }),
    mood,
    motive,
    source,
    notes,
  };
}

export function ghostFrom(file: GhostFile, id: string, room: string | null, table: Terms): Ghost {
  const terms = termsWith(table, file.additions);

  const known = ghostPowerNames(terms);
  return {
    id,
    room,
    ...descriptionOf(file),
    foe: null,
    drawn: false,
    ended: false,

    power: clamp(file.power ?? 0, 0, MOST_POWER),

    attributes: mapAttributes(enhancedOf(file), (value) => clamp(value, 1, MOST_RATING)),
    enhanced: mapAttributes(file.enhanced, (value) => clamp(value, 0, MOST_RATING)),
    skills: skillsOf(file, terms),
    knowledge: ratingList(file.knowledge, KNOWLEDGE),
    powers: file.powers.map((power) => matchName(power, known) ?? power),
    ...UNSPENT,
  };
}

export function ghostFileOf(ghost: Ghost, terms: Terms): GhostFile {
  const file: GhostFile = {
    ...descriptionOf(ghost),
    power: ghost.power,
    attributes: mapAttributes(ghost.attributes, (value, key) => value - ghost.enhanced[key]),
    enhanced: { ...ghost.enhanced },
    skills: ratingRecord(ghost.skills),
    links: linksOf(ghost.skills, terms),
    knowledge: ratingRecord(ghost.knowledge),
    powers: [...ghost.powers],
    leave: false,
    additions: additionsNamed(terms, [...ghost.powers, ...namesOf(ghost.skills)]),
  };
  return withLeave(file, reviewGhost, terms);
}
