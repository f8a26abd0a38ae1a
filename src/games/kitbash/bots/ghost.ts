import { type Move, move } from "../../../engine/action.ts";
import type { BotContext } from "../../../engine/bots.ts";
import { oneOf, someOf } from "../../../engine/chance.ts";
import { best, idsOf } from "../../../engine/lists.ts";
import { haunt, isHarmful } from "../actions/ghosts/abilities.ts";
import { slime } from "../actions/ghosts/slime.ts";
import { flee, lurk } from "../actions/ghosts/turn.ts";
import type { Temper } from "../catalogue/terms.ts";
import type { Ability } from "../state/schema.ts";
import { getaway, sliming } from "../story/wordings.ts";
import { holdersOf, standingBusters } from "../view/lookups.ts";
import type { SeenGhost, View } from "../view/view.ts";

interface Habits {
  /** The most of its PKE that it puts into one attack. */
  spends: number;
  /** Chances in 6. */
  slimes: number;
  hitsHolder: number;
  leavesInRound: number;
}

const HABITS: Record<Temper | "ruthless", Habits> = {
  wild: { spends: 0.6, slimes: 1, hitsHolder: 3, leavesInRound: 8 },
  sly: { spends: 0.3, slimes: 1, hitsHolder: 6, leavesInRound: 7 },
  gooey: { spends: 0.45, slimes: 3, hitsHolder: 3, leavesInRound: 8 },
  shy: { spends: 0.4, slimes: 2, hitsHolder: 4, leavesInRound: 5 },
  ruthless: { spends: 0.15, slimes: 0, hitsHolder: 6, leavesInRound: 12 },
};

/** The automated GM calls time here, so that even a fight that nobody can win has an end. */
export const LAST_ROUND = 30;

/** It sizes the crew up first, and grows more reckless as the fight goes on. */
function furyOf(round: number, lassoed: boolean, ruthless: boolean): number {
  if (round === 1 && !lassoed) return 0;
  return ruthless ? 1 : Math.min(1.5, 0.5 + round / 4);
}

export function ghostTurn({ view, die, narrate }: BotContext<View>, ghost: SeenGhost, ruthless: boolean): Move {
  const habits = HABITS[ruthless ? "ruthless" : (ghost.temper ?? "wild")];
  const holders = holdersOf(view, ghost.id);
  const crew = standingBusters(view);
  const round = view.fight.on ? view.fight.round : 1;
  const hurt = ghost.temper === "shy" && ghost.ectoplasm === 1 && round > 2;
  // Words are picked whether or not they are read, so that one seed plays one game.
  if (holders.length === 0 && (round >= habits.leavesInRound || hurt))
    return move(flee, { ghost: ghost.id, words: getaway(view, die) });
  const target = oneOf(die, holders.length > 0 && die(6) <= habits.hitsHolder ? holders : crew);
  const harmful = ghost.abilities.filter(isHarmful);
  if (ghost.slimes && (harmful.length === 0 || (target.slime === 0 && die(6) <= habits.slimes))) {
    const words = narrate ? sliming(view, round, ghost.name, target.name) : "";
    return move(slime, { ghost: ghost.id, buster: target.id, words });
  }
  if (harmful.length === 0) return move(lurk, { ghost: ghost.id, words: "" });
  const ability = best(
    harmful,
    ({ kind, dice }) => dice + die(6) + (kind === "attack" && (ruthless || target.lasso) ? 6 : 0),
  ) as Ability;
  const sweeping = ruthless || ability.kind === "fright";
  const others = crew.filter((buster) => buster !== target);
  const targets = sweeping ? crew : [target, ...someOf(die, others, die(2) - 1)];
  const fury = furyOf(round, holders.length > 0, ruthless);
  const boost = Math.round((ghost.pke * habits.spends * fury * (2 + die(4))) / 6);
  return move(haunt, {
    ghost: ghost.id,
    ability: ability.id,
    targets: idsOf(targets),
    boost,
    defence: ability.defence,
  });
}
