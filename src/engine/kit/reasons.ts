// A reason is what `blocked` and `objection` give: a sentence, or nothing when all is well. Chain them with `??`.

export function whyNone(items: readonly unknown[], reason: string): string | undefined {
  return items.length === 0 ? reason : undefined;
}

/** `what` is plural, as in "rooms". */
export function whyFull(items: readonly unknown[] | undefined, most: number, what: string): string | undefined {
  return (items?.length ?? 0) >= most ? `A table holds at most ${most} ${what}.` : undefined;
}

/** From a reason for each candidate: the first, unless some candidate has none. */
export function whyAllBlocked(reasons: readonly (string | undefined)[]): string | undefined {
  return reasons.includes(undefined) ? undefined : reasons[0];
}
