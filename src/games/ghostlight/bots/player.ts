import { answerScene } from "../../../adventure/bots.ts";
import { type Move, move } from "../../../engine/action.ts";
import { type Bot, type BotContext, mayTake, temperament } from "../../../engine/bots.ts";
import { oneOf } from "../../../engine/chance.ts";
import { best, idsOf, namesOf } from "../../../engine/lists.ts";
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
import { leadAt } from "../checks/prospects.ts";
import type { Ghost } from "../state/ghost.ts";
import type { Obstacle } from "../state/scenery.ts";
import { isTrapped } from "../state/stats.ts";
import { isSaved, thingsHere } from "../state/whereabouts.ts";
import { dialect } from "../story/dialect.ts";
import { isPastPaying } from "../story/recovery.ts";
import {
  cairnsAround,
  type Figure,
  foeOf,
  isWorthADrive,
  lingeringFigures,
  openObstacles,
  type View,
} from "../view/view.ts";
import { fullMove, maySpend, standingDrive } from "./answers.ts";
import { pushAgainst, reachFor } from "./efforts.ts";
import { isFollowing, isHoldingBack } from "./orders.ts";
import { ghostReplies } from "./replies.ts";
import { wordingFor } from "./wordings.ts";

/** A bot leaves an obstacle to people once it has been tried this often. */
const MOST_TRIES = 3;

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
  if (isPastPaying(me)) return undefined;
  const price = pricesFor(me).find(({ value, blocked }) => !blocked && value !== "ranks");
  if (price) return move(payPrice, { price: price.value });
  return view.storied ? move(letGo, { words: "" }) : undefined;
}

/** What a ghost sees to whoever's go it is. */
function housekeeping(seen: BotContext<View>, me: Ghost): Move | undefined {
  const { view } = seen;
  if (me.elsewhere && !view.storied) return undefined;
  if (me.fate === "last-minutes")
    return move(farewell, {
      words: wordingFor(
        view,
        "goodbye",
        view.players.findIndex(({ id }) => id === me.seat),
        view.players.length,
      ),
    });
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
    return move(bind, { chimera: foe.id, will: will || undefined, drive: standingDrive(me), circumstance: 0 });
  }
  return move(fight, { fighters: idsOf(likelyFighters(ableToFight(view, seat))) });
}

interface Temper {
  /** It binds what it can, and flees on its last Integrity. */
  wary: boolean;
  /** It goes by clues and odds, and not by chance. */
  attentive: boolean;
}

/** In a story, a ghost's last reach is its own to make. */
function wayThrough({ view, die }: BotContext<View>, me: Ghost, { attentive }: Temper): Obstacle | undefined {
  const ways = openObstacles(view).filter(({ tries, realm, serves }) => {
    const isAnothers = view.storied && serves !== "" && serves !== me.id;
    return tries < MOST_TRIES && (realm === "id" || me.will > 0) && !isAnothers;
  });
  if (ways.length < 2) return ways[0];
  if (!attentive) return oneOf(die, ways);
  return best(ways, (one) => leadAt(view, me, one));
}

function tackle(seen: BotContext<View>, me: Ghost, obstacle: Obstacle): Move {
  const { view } = seen;
  const { id, realm, difficulty } = obstacle;
  if (realm === "id") return fullMove(seen, attempt, { against: id, ...pushAgainst(view, me, difficulty) });
  return fullMove(seen, reach, { aim: id, ...reachFor(view, me, isWorthADrive(obstacle, me)) });
}

/** It lets a choice go only when nobody can make it, or when somebody else has let it go first. */
function isChoiceLeft({ view }: BotContext<View>): boolean {
  const isAble = ({ id }: { id: string }): boolean => !dialect.whyNotAct({ view, seat: id, about: undefined });
  return view.storied && (view.scene.passes > 0 || !view.players.some(isAble));
}

function takeGo(seen: BotContext<View>, me: Ghost, temper: Temper): Move | undefined {
  const { view } = seen;
  const able = !isTrapped(me) && me.realm !== "ego";
  const foe = foeOf(view);
  const follows = isFollowing(seen);
  if (foe && able && !me.fled && !follows && !isHoldingBack(seen)) return confront(seen, me, foe, temper.wary);
  const mayPass = view.scene.passes < view.players.length;
  if (!foe && view.story?.scene) return mayPass && isChoiceLeft(seen) ? move(pass, {}) : undefined;
  const keepsake =
    view.scene.moves < MOST_TRIES ? thingsHere(view).find((one) => one.fading && !isSaved(one)) : undefined;
  if (able && !foe) {
    const obstacles = openObstacles(view);
    const isTheirs = follows && view.scene.passes === 0 && !obstacles.some(({ serves }) => serves !== "");
    if (isTheirs && (keepsake || obstacles.length > 0)) return undefined;
    const befriends = temper.wary && view.storied && view.scene.moves === 0 && obstacles.length > 0 && !follows;
    if (befriends && mayTake(seen, offer)) return fullMove(seen, offer, {});
    const obstacle = wayThrough(seen, me, temper);
    if (obstacle) return tackle(seen, me, obstacle);
    if (keepsake) return fullMove(seen, maintain, { thing: keepsake.id });
  }
  const isTried = openObstacles(view).some(({ tries }) => tries < MOST_TRIES);
  return (foe || isTried || keepsake || view.resting || view.lull) && mayPass ? move(pass, {}) : undefined;
}

function act(seen: BotContext<View>, temper: Temper): Move | undefined {
  const { view, seat } = seen;
  const { me } = view;
  if (view.ending) return undefined;
  if (!me) {
    const hasEnded = view.storied && view.figures.some(({ ghost }) => ghost?.seat === seat);
    return hasEnded ? undefined : takeReadyMade(seen);
  }
  const first = housekeeping(seen, me) ?? answerScene(dialect, seen, temper.attentive);
  return first ?? (view.go === seat ? takeGo(seen, me, temper) : undefined);
}

function player(id: string, hint: string, temper: Temper): Bot<View> {
  return temperament(id, hint, (seen) => act(seen, temper), ghostReplies(temper.wary));
}

/** Those that fight differently. */
export const FIGHTERS = [
  player("careful", "Wears a chimera down and binds it, and flees on its last Integrity.", {
    wary: true,
    attentive: true,
  }),
  player("reckless", "Fights until one side is gone.", { wary: false, attentive: true }),
];

export const PLAYERS = [
  ...FIGHTERS,
  player("careless", "Chooses by chance, and fights as a careful one does.", { wary: true, attentive: false }),
];
