import { type ContestResult, OUTCOMES, won } from "../../checks/contest.ts";

// How a contest came out: in the story's words, and in the rules'.

const CLOSE = 2;
const ASSURED = 7;

/** 0 where it is a secret, or where a natural has overturned it. */
function marginOf(result: ContestResult, withMargin: boolean): number {
  const margin = withMargin ? (result.margin?.() ?? 0) : 0;
  return margin > 0 === won(result) ? Math.abs(margin) : 0;
}

/** What follows "Wren tries". It hints at the margin only when the opposing number is no secret. */
export function verdictOf(result: ContestResult, withMargin: boolean): string {
  const margin = marginOf(result, withMargin);
  const isClose = margin > 0 && margin <= CLOSE;
  switch (result.outcome) {
    case "critical-success":
      return "and triumphs";
    case "success":
      if (margin > ASSURED) return "and it is never in doubt";
      return isClose ? "and only just succeeds" : "and succeeds";
    case "tie":
      return "but nothing gives";
    case "failure":
      return isClose ? "but falls just short" : "but fails";
    case "critical-failure":
      return "but comes nowhere near";
  }
}

/** "Success by 3." */
export function verdictSums(result: ContestResult, withMargin: boolean): string {
  const margin = marginOf(result, withMargin);
  return `${OUTCOMES[result.outcome].label}${margin > 0 ? ` by ${margin}` : ""}.`;
}
