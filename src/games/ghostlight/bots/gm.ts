import { type Move, move } from "../../../engine/action.ts";
import { type Bot, type BotContext, reply, temperament } from "../../../engine/bots.ts";
import { findById, idsOf } from "../../../engine/lists.ts";
import { namesake } from "../../../engine/names.ts";
import { accept } from "../actions/beings/gifts.ts";
import { deathCalled } from "../actions/beings/powers.ts";
import { effectDamage, MOST_EFFECT_DAMAGE } from "../actions/fights/blows.ts";
import { fight } from "../actions/fights/fight.ts";
import { hunt } from "../actions/fights/fleeing.ts";
import { kinship } from "../actions/rolls/kinship.ts";
import type { Ghost } from "../state/ghost.ts";
import { isTrapped } from "../state/stats.ts";
import { isAtHome, partyOf } from "../state/whereabouts.ts";
import { foeOf, type View } from "../view/view.ts";
import { ghostReplies } from "./replies.ts";
import { tellStory } from "./teller.ts";

/** In a story, a chimera that has neither won nor lost by now slinks away. */
const MOST_ROUNDS = 10;

/** A foe in the Id can get at it. The foe strikes once each such ghost has had a move. */
export function isExposed(ghost: Ghost): boolean {
  return ghost.realm !== "ego" && !ghost.fled && !isTrapped(ghost);
}

function gmMove(seen: BotContext<View>, stern: boolean): Move | undefined {
  const { view } = seen;
  if (view.ending) return undefined;
  const foe = foeOf(view);
  if (foe && !(view.plot && view.scene.rounds >= MOST_ROUNDS)) {
    const party = partyOf(view).filter(({ elsewhere }) => !elsewhere);
    const exposed = party.filter(isExposed);
    if (exposed.length > 0) {
      const fighters = [...idsOf(exposed), foe.id];
      return view.scene.moves >= exposed.length ? move(fight, { fighters }) : undefined;
    }
    const prey = foe.kind === "chimera" && !foe.bond ? party.find(isAtHome) : undefined;
    if (prey) return move(hunt, { being: foe.id, ghost: prey.id });
  }
  return tellStory(seen, stern);
}

const replies = [
  ...ghostReplies(false),
  // With no GM to judge what fits, the player's word stands.
  reply(kinship, () => ({ ruling: "akin" as const })),
  reply(effectDamage, (_, { suggested }) => ({ damage: Math.min(MOST_EFFECT_DAMAGE, suggested) })),
  reply(deathCalled, ({ die }: BotContext<View>) => ({
    visit: die(3) === 1 ? ("just" as const) : ("payment" as const),
  })),
  reply(accept, ({ view, die }, about) => {
    const chimera = findById(view.beings, about.chimera);
    const shared = chimera && namesake(about.emotion, chimera.emotions);
    const luck = die(6) + (shared ? 2 : -1) + (chimera?.hostile ? 0 : 2) + view.scene.rounds;
    if (luck >= 8) return { answer: "eager" as const };
    return { answer: luck >= 6 ? ("yes" as const) : ("no" as const) };
  }),
];

export const GMS: Bot<View>[] = [
  temperament("gentle", "A story that a ghost will usually finish.", (seen) => gmMove(seen, false), replies),
  temperament("stern", "Harder obstacles and a stronger chimera.", (seen) => gmMove(seen, true), replies),
];
