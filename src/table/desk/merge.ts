import { diff3Merge } from "node-diff3";

/** Joins two people's edits of one text. Where both changed the same lines, both versions stay, theirs first. */
export function mergeText(base: string, mine: string, theirs: string): string {
  const lines = (text: string): string[] => (text === "" ? [] : text.split("\n"));
  return diff3Merge(lines(mine), lines(base), lines(theirs))
    .flatMap(({ ok, conflict }) => ok ?? [...(conflict?.b ?? []), ...(conflict?.a ?? [])])
    .join("\n");
}
