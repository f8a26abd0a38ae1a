import { BESTIARY } from "../catalogue/bestiary.ts";
import { suggestedReturn } from "../sheets/ghost.ts";
import type { SeenGhost } from "../view/view.ts";
import { HANGER_ON, HANGERS_ON } from "./hangers-on.ts";
import { caseTitle, LEGENDS } from "./legends.ts";
import { SITES } from "./sites.ts";

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

const TITLES = Object.values(LEGENDS).flatMap(({ titles }) => titles.map(caseTitle));
const OURS = new Set(["", ...textsIn([BESTIARY, LEGENDS, TITLES, SITES, HANGER_ON, HANGERS_ON])]);

/** It came with a drawn job, and nobody has written a word of its record. */
export function isStock(ghost: SeenGhost): boolean {
  const { name, motive, returns, abilities, record } = ghost;
  const { number, ...heading } = record;
  const terms = returns === suggestedReturn(ghost) ? "" : returns;
  const written = textsIn([name, motive, terms, heading, abilities.map((ability) => [ability.name, ability.text])]);
  return record.case !== "" && written.every((text) => OURS.has(text));
}
