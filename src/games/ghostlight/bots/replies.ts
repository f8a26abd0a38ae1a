import type { Die } from "../../../dice/die.ts";
import { type BotContext, type Reply, reply } from "../../../engine/bots.ts";
import { oneOf } from "../../../engine/chance.ts";
import { best, findById } from "../../../engine/lists.ts";
import { declare, type Lineup, rivalsOf } from "../actions/fights/declare.ts";
import { afterwards } from "../actions/ghosts/drives.ts";
import { claimField } from "../actions/rolls/kinship.ts";
import { resist } from "../actions/rolls/striving.ts";
import { addWill } from "../actions/rolls/will.ts";
import { planInOrder, restore } from "../actions/time/restoration.ts";
import type { Declaration } from "../checks/fight.ts";
import { NONE } from "../checks/modifiers.ts";
import { NUMB, sourcesFor, strongest } from "../checks/push.ts";
import type { Stance } from "../checks/round.ts";
import { beingSources, fiercestOf } from "../checks/sides.ts";
import type { Being } from "../state/being.ts";
import type { Ghost } from "../state/ghost.ts";
import { beingIntensity, loansTo } from "../state/stats.ts";
import { ghostOrBeing, isAtHome, isGhost } from "../state/whereabouts.ts";
import { effort, hurdleOf } from "../story/trial.ts";
import type { Figure, View } from "../view/view.ts";
import { channelRanks, fillForm, maySpend, standingDrive } from "./answers.ts";
import { pushAgainst, reachFor } from "./efforts.ts";
import { isFollowing, isHoldingBack } from "./orders.ts";
import { wordingFor } from "./wordings.ts";

const GOOD_TOTAL = 15;
const MOST_CHANNELLED = 3;
const SPECTRE_CHANNELS = 1;
const USUAL_ROUNDS = 3;

function menace({ view, narrate }: BotContext<View>, being: Being): string {
  if (!narrate || !view.plot || !being.hostile) return "";
  return wordingFor(view, "menace", view.scene.rounds, USUAL_ROUNDS);
}

function beingDeclares(seen: BotContext<View>, being: Being, rivals: Figure[]): Declaration {
  const { view, die } = seen;
  const prey = rivals.filter((one) => (being.bond ? one.hostile : one.ghost));
  if (prey.length === 0) return { stance: "watch", how: "" };
  const emotion = fiercestOf(view, being)?.id;
  return {
    stance: "attack",
    target: rivals.length > 1 ? oneOf(die, prey).id : undefined,
    emotion,
    will: maySpend(view, being.will) ? false : undefined,
    channel: channelRanks(beingSources(being, emotion), SPECTRE_CHANNELS),
    circumstance: 0,
    how: menace(seen, being),
  };
}

/** A wary ghost channels only to draw level with a foe whose strength it knows. Any other holds nothing back. */
function ranksWanted(view: View, ghost: Ghost, strength: number, foe: Figure | undefined, wary: boolean): number {
  if (!wary) return MOST_CHANNELLED;
  const being = foe && findById(view.beings, foe.id);
  return being ? Math.min(MOST_CHANNELLED, beingIntensity(being) - ghost.will - strength) : 0;
}

/** It stands on guard with nobody to attack, and half the time against another ghost. */
function chooseStance(die: Die, ghost: Ghost, foe: Figure | undefined, wary: boolean): Stance {
  if (wary && ghost.integrity <= 1 && !isAtHome(ghost)) return "flee";
  return !foe || (foe.ghost && die(2) === 1) ? "defend" : "attack";
}

/** Every round of every simulation comes through here, so it answers in full without building the form. */
function ghostDeclares(seen: BotContext<View>, ghost: Ghost, rivals: Figure[], wary: boolean): Declaration {
  const { view, die } = seen;
  const foe = best(rivals, ({ hostile }) => Number(hostile));
  const isSpared = isHoldingBack(seen) || (isFollowing(seen) && findById(view.beings, foe?.id)?.integrity === 1);
  const stance = chooseStance(die, ghost, isSpared ? undefined : foe, wary);
  const { feeling = NUMB, strength = 0 } = strongest(view, ghost) ?? {};
  return {
    stance,
    means: stance === "defend" ? "direct" : undefined,
    target: stance === "attack" && rivals.length > 1 ? foe?.id : undefined,
    way: stance === "flee" ? "id" : undefined,
    emotion: feeling.id,
    loan: loansTo(view, ghost).length > 0 ? NONE : undefined,
    will: maySpend(view, ghost.will) ? false : undefined,
    drive: standingDrive(ghost),
    channel: channelRanks(sourcesFor(view, ghost, feeling.id), ranksWanted(view, ghost, strength, foe, wary)),
    circumstance: 0,
    claim: claimField(view, ghost, feeling.name)?.initial,
    how: "",
  };
}

function declaration(seen: BotContext<View>, about: Lineup, wary: boolean): Declaration {
  const fighter = ghostOrBeing(seen.view, about.fighter);
  const rivals = rivalsOf(seen.view, about);
  if (!fighter) return { stance: "watch", how: "" };
  return isGhost(fighter) ? ghostDeclares(seen, fighter, rivals, wary) : beingDeclares(seen, fighter, rivals);
}

/** The answers that any seat with a ghost must have. A `wary` ghost flees on its last Integrity. */
export function ghostReplies(wary: boolean): Reply<View>[] {
  return [
    reply(declare, (seen, about) => declaration(seen, about, wary)),
    reply(resist, (seen, about) => fillForm(seen, resist, about, {})),
    reply(addWill, (_, { total, will, fighting }) => {
      const helps = total === undefined || total < GOOD_TOTAL;
      // In a fight, Will does more as a guard than on one roll.
      return { will: will > 1 && helps && !fighting ? ("spend" as const) : ("keep" as const) };
    }),
    reply(restore, (_, { hurts, points }) => ({ plan: planInOrder(hurts, points) })),
    reply(afterwards, (seen, about) => fillForm(seen, afterwards, about, {})),
    reply(effort, (seen, about) => {
      const { view } = seen;
      const { me } = view;
      const plan = me && (about.effect ? reachFor(view, me, false) : pushAgainst(view, me, hurdleOf(about).difficulty));
      return fillForm(seen, effort, about, plan ?? {});
    }),
  ];
}
