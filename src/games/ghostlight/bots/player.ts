import { type Move, move } from "../../../engine/action.ts";
import { type Bot, type BotContext, mayTake, temperament } from "../../../engine/bots.ts";
import { oneOf } from "../../../engine/chance.ts";
import { clamp, idsOf, namesOf } from "../../../engine/lists.ts";
import { namesake } from "../../../engine/names.ts";
import { pass } from "../actions/acting.ts";
import { bind, isRipe } from "../actions/beings/binding.ts";
import { enterCairn } from "../actions/beings/cairn.ts";
import { expel, expellable } from "../actions/beings/expelling.ts";
import { offer } from "../actions/beings/gifts.ts";
import { seek } from "../actions/beings/leash.ts";
import { ableToFight, fight, likelyFighters } from "../actions/fights/fight.ts";
import { takeGhost, whyFullOfGhosts } from "../actions/ghosts/cast.ts";
import { farewell, letGo } from "../actions/ghosts/endings.ts";
import { isClungTo, returnToId } from "../actions/realms/ego.ts";
import { maintain } from "../actions/realms/fading.ts";
import { payPrice, pricesFor } from "../actions/realms/trapped.ts";
import { reach } from "../actions/realms/world.ts";
import { attempt } from "../actions/rolls/attempt.ts";
import { joinScene } from "../actions/scenes/scenes.ts";
import { GHOSTS } from "../catalogue/ghosts.ts";
import { sourcesFor, strongest } from "../checks/push.ts";
import { type Reach, shortOfCorpus } from "../checks/reach.ts";
import type { Ghost } from "../state/ghost.ts";
import type { Obstacle } from "../state/scenery.ts";
import { callableDrives, isTrapped, resonanceOf } from "../state/stats.ts";
import { ethosFor } from "../state/whereabouts.ts";
import { fadingKeepsake } from "../story/outcomes.ts";
import {
  cairnsAround,
  type Figure,
  foeOf,
  isWorthADrive,
  lingeringFigures,
  openObstacles,
  type View,
} from "../view/view.ts";
import { channelRanks, fullMove, maySpend } from "./answers.ts";
import { ghostReplies } from "./replies.ts";

/** A bot leaves an obstacle to people once it has been tried this often. */
const MOST_TRIES = 3;
/** The ranks that a bot channels when its Drive is at stake. */
const ALL_IT_TAKES = 4;

const GOODBYES = [
  "That will do. Leave the light on for the next one.",
  "I thought it would feel like falling. It is more like putting down the shopping.",
  "Tell them that I was not angry, at the end.",
  "Oh. It is morning.",
  "I would have liked one more winter. But this was good.",
  "Do not wait up.",
];

/** It prefers one that this table has never seen, and then one that is not here now. */
export function takeReadyMade({ view, die }: BotContext<View>): Move | undefined {
  if (whyFullOfGhosts(view)) return undefined;
  const isNew = (name: string): boolean => !view.figures.some((one) => one.name === name);
  const isFree = (name: string): boolean => !lingeringFigures(view).some((one) => one.name === name);
  const all = namesOf(GHOSTS);
  const names = [all.filter(isNew), all.filter(isFree)].find((some) => some.length > 0) ?? all;
  return move(takeGhost, { ghost: oneOf(die, names) });
}

function breakFree(view: View, me: Ghost): Move | undefined {
  const price = me.vitality > 0 && pricesFor(me).find(({ value, blocked }) => !blocked && value !== "ranks");
  if (price) return move(payPrice, { price: price.value });
  return view.storied ? move(letGo, { words: "" }) : undefined;
}

/** What a ghost sees to whoever's go it is. */
function housekeeping(seen: BotContext<View>, me: Ghost): Move | undefined {
  const { view, die } = seen;
  if (me.elsewhere && !view.storied) return undefined;
  if (me.fate === "last-minutes") return move(farewell, { words: oneOf(die, GOODBYES) });
  if (me.elsewhere) return move(joinScene, {});
  if (foeOf(view)) return undefined;
  if (isTrapped(me)) return breakFree(view, me);
  const [chimera] = expellable(view, me);
  if (chimera) return fullMove(seen, expel, { chimera: chimera.id });
  if ((me.realm === "ego" || me.fled) && mayTake(seen, returnToId)) {
    const thin = isClungTo(view, me);
    return fullMove(seen, returnToId, { will: (thin && maySpend(view, me.will)) || undefined });
  }
  if (mayTake(seen, seek)) return fullMove(seen, seek, {});
  const cairn = me.cairn
    ? undefined
    : cairnsAround(view, me).find(({ hues }) => hues.some((hue) => namesake(hue, me.emotions)));
  return cairn && mayTake(seen, enterCairn) ? move(enterCairn, { cairn: cairn.id }) : undefined;
}

function confront(seen: BotContext<View>, me: Ghost, foe: Figure, binds: boolean): Move {
  const { view, seat } = seen;
  const will = maySpend(view, me.will - 1);
  if (binds && isRipe(view, me, foe.id, Math.max(0, me.will - 1))) {
    return fullMove(seen, bind, { chimera: foe.id, will: will || undefined });
  }
  return move(fight, { fighters: idsOf(likelyFighters(ableToFight(view, seat))) });
}

function reachFor(view: View, me: Ghost, obstacle: Obstacle): Partial<Reach> {
  const driven = isWorthADrive(obstacle, me) && (me.vitality > 1 || me.calling !== "");
  const drive = driven ? callableDrives(me)[0] : undefined;
  const short = shortOfCorpus(view, me) - (drive?.strength ?? 0);
  const pool = resonanceOf(view, me);
  const sources = sourcesFor(view, me, strongest(view, me, "world")?.feeling.id);
  return {
    aim: obstacle.id,
    resonance: pool > 0 ? clamp(short, 0, pool) : undefined,
    crossingWill: (short > pool && me.will > 2 && maySpend(view, me.will)) || undefined,
    drive: drive?.id,
    channel: driven ? channelRanks(sources, ALL_IT_TAKES) : undefined,
  };
}

function tackle(seen: BotContext<View>, me: Ghost, obstacle: Obstacle): Move | undefined {
  const { view } = seen;
  if (obstacle.realm === "world") return me.will > 0 ? fullMove(seen, reach, reachFor(view, me, obstacle)) : undefined;
  const top = strongest(view, me);
  const lead = (top?.strength ?? 0) - ethosFor(view) - obstacle.difficulty;
  const will = (lead < 1 && me.will > 3 && maySpend(view, me.will)) || undefined;
  const channel = channelRanks(sourcesFor(view, me, top?.feeling.id), will ? 0 : Math.min(2, 1 - lead));
  return fullMove(seen, attempt, { against: obstacle.id, will, channel });
}

function takeGo(seen: BotContext<View>, me: Ghost, binds: boolean): Move | undefined {
  const { view } = seen;
  const able = !isTrapped(me) && me.realm !== "ego";
  const foe = foeOf(view);
  if (foe && able && !me.fled) return confront(seen, me, foe, binds);
  const obstacle = openObstacles(view).find(({ tries }) => tries < MOST_TRIES);
  const keepsake = view.scene.moves < MOST_TRIES ? fadingKeepsake(view) : undefined;
  if (able && !foe) {
    const befriends = binds && view.storied && view.scene.moves === 0;
    if (befriends && mayTake(seen, offer)) return fullMove(seen, offer, {});
    const tackled = obstacle && tackle(seen, me, obstacle);
    if (tackled) return tackled;
    if (keepsake) return fullMove(seen, maintain, { thing: keepsake.id });
  }
  const isAwaited = foe || obstacle || keepsake || view.resting;
  return isAwaited && view.scene.passes < view.players.length ? move(pass, {}) : undefined;
}

function act(seen: BotContext<View>, careful: boolean): Move | undefined {
  const { view, seat } = seen;
  if (view.ending) return undefined;
  if (view.me) return housekeeping(seen, view.me) ?? (view.go === seat ? takeGo(seen, view.me, careful) : undefined);
  const hasEnded = view.storied && view.figures.some(({ ghost }) => ghost?.seat === seat);
  return hasEnded ? undefined : takeReadyMade(seen);
}

function player(id: string, hint: string, careful: boolean): Bot<View> {
  return temperament(id, hint, (seen) => act(seen, careful), ghostReplies(careful));
}

export const PLAYERS = [
  player("careful", "Wears a chimera down and binds it, and flees on its last Integrity.", true),
  player("reckless", "Fights until one side is gone.", false),
];
