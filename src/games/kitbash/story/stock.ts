import { isAmongNames } from "../../../adventure/running/conditions.ts";
import { once } from "../../../engine/once.ts";
import { BESTIARY } from "../catalogue/bestiary.ts";
import { suggestedReturn } from "../sheets/ghost.ts";
import type { SeenGhost, View } from "../view/view.ts";
import { GENERATOR } from "./decks.ts";
import { library } from "./library.ts";

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

const wordsOf = once((source: object) => new Set(textsIn(source)));

/** It came with a job, and every word of its record is kept in one of these too. */
function isCopied(ghost: SeenGhost, sources: readonly object[]): boolean {
  const { name, motive, returns, abilities, record } = ghost;
  const { number, ...heading } = record;
  const terms = returns === suggestedReturn(ghost) ? "" : returns;
  const written = textsIn([name, motive, terms, heading, abilities.map((ability) => [ability.name, ability.text])]);
  return record.case !== "" && written.every((text) => !text || sources.some((source) => wordsOf(source).has(text)));
}

/** The oldest ghost that can leave the file with nothing lost. One that was never met can once its job is over. */
export function spareGhost({ ghosts, backstage }: View): SeenGhost | undefined {
  const sources = [BESTIARY, GENERATOR, library.season(), backstage?.season].filter((source) => !!source);
  const isDone = ({ status, record }: SeenGhost): boolean =>
    status !== "hidden" || isAmongNames(backstage?.memory.played ?? [], record.case);
  return ghosts.find((ghost) => isDone(ghost) && isCopied(ghost, sources));
}
