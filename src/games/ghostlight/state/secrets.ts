import { ALL, type Audience, GM, GM_ONLY, NOBODY } from "../../../engine/seat.ts";
import type { Being } from "./being.ts";
import type { Ghost } from "./ghost.ts";
import type { Facts } from "./state.ts";
import { isGhost, playedGhosts, roomOf } from "./whereabouts.ts";

/** The seats, besides the GM's, that know its stats. */
export function knowersOf(facts: Facts, one: Ghost | Being): Audience {
  return isGhost(one) ? knowersOfGhost(facts, one) : knowersOfBeing(facts, one);
}

function knowersOfGhost({ options }: Facts, { seat }: Ghost): Audience {
  if (seat === GM) return GM_ONLY;
  if (options.openSheets) return ALL;
  return seat === NOBODY ? GM_ONLY : [seat];
}

function knowersOfBeing(facts: Facts, being: Being): Audience {
  if (being.known && !being.inside) return ALL;
  const knowing = playedGhosts(facts).filter((ghost) => ghost.seat !== GM && knowsBeing(ghost, being));
  return knowing.length > 0 && facts.options.openSheets ? ALL : knowing.map(({ seat }) => seat);
}

function knowsBeing(ghost: Ghost, being: Being): boolean {
  const holdsIt = being.bond?.ghost === ghost.id;
  const harboursIt = being.inside === ghost.id;
  const isInsideIt = ghost.cairn === being.id;
  const isShownIt = being.known && roomOf(ghost) === being.inside;
  return holdsIt || harboursIt || isInsideIt || isShownIt;
}
