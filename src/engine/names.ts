import { LONGEST_NAME } from "./kit/lengths.ts";
import { listed } from "./words.ts";

/** A name without its letter case, spacing or hyphens, for comparing what people type. */
export function foldName(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_-]+/g, "")
    .replace(/[‘’]/g, "'");
}

/** The known name that `typed` spells, if any. */
export function matchName<T extends string>(typed: string, known: readonly T[]): T | undefined {
  const wanted = foldName(typed);
  return known.find((name) => foldName(name) === wanted);
}

export interface Named {
  id: string;
  name: string;
}

const MOST_FOLDED = 500;
const foldedNames = new Map<string, string>();

/** A rule may compare names on every roll, and folding them would be most of its cost. */
function foldOnce(name: string): string {
  let folded = foldedNames.get(name);
  if (folded === undefined) {
    if (foldedNames.size >= MOST_FOLDED) foldedNames.clear();
    folded = foldName(name);
    foldedNames.set(name, folded);
  }
  return folded;
}

export function sameName(a: string, b: string): boolean {
  return a === b || foldOnce(a) === foldOnce(b);
}

/** Whoever among these has that name already. */
export function namesake<T extends { name: string }>(name: string, among: readonly T[]): T | undefined {
  return among.find((other) => sameName(other.name, name));
}

/** Those whose names none of the others has, such as the ready-made characters who are still free. */
export function withoutNamesakes<T extends { name: string }>(items: readonly T[], others: readonly Named[]): T[] {
  return items.filter(({ name }) => !namesake(name, others));
}

/** The name itself or, where somebody has it, the name with the first number that is free. */
export function distinctName(name: string, others: readonly Named[]): string {
  let distinct = name;
  for (let n = 2; namesake(distinct, others); n++) distinct = `${name.slice(0, LONGEST_NAME - 3)} ${n}`;
  return distinct;
}

/** The known name that `typed` is most likely a slip for, if any is close. */
export function nearestName<T extends string>(typed: string, known: readonly T[]): T | undefined {
  const wanted = foldName(typed).slice(0, 60);
  let nearest: T | undefined;
  let least = Math.max(2, Math.floor(wanted.length / 3)) + 1;
  for (const name of known) {
    const candidate = foldName(name);
    const isPart = wanted.length > 3 && candidate.includes(wanted);
    if (!isPart && Math.abs(candidate.length - wanted.length) >= least) continue;
    const slips = isPart ? 1.5 : distance(wanted, candidate);
    if (slips < least && slips < candidate.length) [nearest, least] = [name, slips];
  }
  return nearest;
}

/** A sentence that helps with an unknown name: the nearest known one, or else the choices. */
export function didYouMean(typed: string, known: readonly string[]): string {
  const nearest = nearestName(typed, known);
  if (nearest !== undefined) return `Did you mean "${nearest}"?`;
  return known.length === 0 ? "There are none." : `Use ${listed(known, "or")}.`;
}

function distance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, i) => i);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) {
      const swap = (row[j] as number) + (a[i] === b[j] ? 0 : 1);
      next.push(Math.min(swap, (row[j + 1] as number) + 1, (next[j] as number) + 1));
    }
    row = next;
  }
  return row[b.length] as number;
}
