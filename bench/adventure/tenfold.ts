import type { Adventure } from "../../src/adventure/format.ts";

const KINDS = ["places", "people", "clues", "scenes"] as const;

/** A renamed copy of the adventure's parts, in secret places that the party never learns of. */
function wing(adventure: Adventure, number: number): Adventure {
  const names = new Set(KINDS.flatMap((kind) => adventure[kind].map(({ name }) => name)));
  const copy: Adventure = JSON.parse(JSON.stringify(adventure), (key, value) => {
    if (key === "x" || key === "y") return undefined;
    return key !== "like" && names.has(value) ? `${value} ${number}` : value;
  });
  const waiting = <T extends { when: readonly object[] }>(part: T): T => ({
    ...part,
    when: [...part.when, { visited: copy.places[0]?.name }],
  });
  return {
    ...copy,
    places: copy.places.map((place) => ({ ...place, secret: true })),
    people: copy.people.map(waiting),
    clues: copy.clues.map(waiting),
    scenes: copy.scenes.map(waiting),
  };
}

/** Ten times the places, people, clues and scenes, which plays as the original does, so that only its size differs. */
export function tenfold(adventure: Adventure): Adventure {
  const all = [adventure, ...Array.from({ length: 9 }, (_, at) => wing(adventure, at + 2))];
  return { ...adventure, ...Object.fromEntries(KINDS.map((kind) => [kind, all.flatMap((one) => [...one[kind]])])) };
}
