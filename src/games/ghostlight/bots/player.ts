import { type Move, move } from "../../../engine/action.ts";
import { type Bot, type BotContext, mayTake, temperament } from "../../../engine/bots.ts";
import { oneOf } from "../../../engine/chance.ts";
import { idsOf } from "../../../engine/lists.ts";
import { namesake } from "../../../engine/names.ts";
import { bind, isRipe, offer } from "../actions/beings/binding.ts";
import { cairnsAround, enterCairn } from "../actions/beings/cairn.ts";
import { seek } from "../actions/beings/fetching.ts";
import { expel, expellable } from "../actions/beings/keeping.ts";
import { takeable, takeGhost } from "../actions/cast.ts";
import { ableToFight, fight, likelyFighters } from "../actions/fights/fight.ts";
import { isClungTo, returnToId } from "../actions/realms/moving.ts";
import { isWorthADrive, type Reach, reach } from "../actions/realms/reach.ts";
import { maintain } from "../actions/realms/things.ts";
import { payPrice, pricesFor } from "../actions/realms/trapped.ts";
import { attempt, openObstacles } from "../actions/rolls/attempt.ts";
import { sourcesFor } from "../actions/rolls/push-form.ts";
import { joinScene, pass } from "../actions/scenes/scenes.ts";
import { farewell, letGo } from "../actions/time/drives.ts";
import { GHOSTS } from "../catalogue/ghosts.ts";
import { strongest } from "../checks/push.ts";
import type { Ghost } from "../state/ghost.ts";
import type { Obstacle } from "../state/scenery.ts";
import { corpusOf, drivesOf, intensityOf, isTrapped, lingers, placeFor, resonanceOf } from "../state/stats.ts";
import { fadingKeepsake } from "../story/outcomes.ts";
import { type Figure, foeOf, type View } from "../view/view.ts";
import { channelling } from "./channelling.ts";
import { fullMove } from "./complete.ts";
import { ghostReplies, maySpend } from "./replies.ts";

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

export function takeReadyMade({ view, die }: BotContext<View>): Move | undefined {
  const open = takeable(view).filter(({ value, blocked }) => !blocked && GHOSTS.some(({ name }) => name === value));
  const unused = open.filter(({ value }) => !view.figures.some(({ name }) => name === value));
  const free = open.filter(
    ({ value }) => !view.figures.some((one) => one.name === value && one.ghost && lingers(one.ghost)),
  );
  const choices = [unused, free, open].find((list) => list.length > 0);
  return choices && move(takeGhost, { ghost: oneOf(die, choices).value });
}

function breakFree(view: View, me: Ghost): Move | undefined {
  const price = me.vitality > 0 && pricesFor(me).find(({ value, blocked }) => !blocked && value !== "ranks");
  if (price) return move(payPrice, { price: price.value });
  return view.storied ? move(letGo, { words: "" }) : undefined;
}

/** What a ghost sees to whoever's go it is. */
function housekeeping(seen: BotContext<View>, me: Ghost): Move | undefined {
  const { view, die } = seen;
  if (me.elsewhere) return view.storied ? move(joinScene, {}) : undefined;
  if (me.fate === "last-minutes") return move(farewell, { words: oneOf(die, GOODBYES) });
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
  const drive = driven ? drivesOf(me).find(({ id }) => !me.calling || id === me.calling) : undefined;
  const short = corpusOf(view) + 3 - intensityOf(view, me) - (drive?.strength ?? 0);
  const pool = resonanceOf(view, me);
  return {
    aim: obstacle.id,
    resonance: pool > 0 ? Math.max(0, Math.min(pool, short)) : undefined,
    crossingWill: (short > pool && maySpend(view, me.will - 1) && me.will > 2) || undefined,
    drive: drive?.id,
    channel: driven
      ? channelling(sourcesFor(view, me, strongest(view, me, "world")?.feeling.id ?? ""), ALL_IT_TAKES)
      : undefined,
  };
}

function tackle(seen: BotContext<View>, me: Ghost, obstacle: Obstacle): Move | undefined {
  const { view } = seen;
  if (obstacle.realm === "world") return me.will > 0 ? fullMove(seen, reach, reachFor(view, me, obstacle)) : undefined;
  const top = strongest(view, me);
  const lead = (top?.strength ?? 0) - (placeFor(view)?.ethos ?? 0) - obstacle.difficulty;
  const will = (lead < 1 && me.will > 3 && maySpend(view, me.will)) || undefined;
  const channel = channelling(sourcesFor(view, me, top?.feeling.id ?? ""), will ? 0 : Math.min(2, 1 - lead));
  return fullMove(seen, attempt, { against: obstacle.id, will, channel });
}

function takeGo(seen: BotContext<View>, me: Ghost, binds: boolean): Move | undefined {
  const { view } = seen;
  const able = !isTrapped(me) && me.realm !== "ego";
  const foe = foeOf(view);
  if (foe && able && !me.fled) return confront(seen, me, foe, binds);
  const befriends = binds && able && !foe && view.storied && view.scene.moves === 0;
  if (befriends && mayTake(seen, offer)) return fullMove(seen, offer, {});
  const obstacle = openObstacles(view).find(({ tries }) => tries < MOST_TRIES);
  const keepsake = view.scene.moves < MOST_TRIES ? fadingKeepsake(view) : undefined;
  const tackled = able && !foe && obstacle ? tackle(seen, me, obstacle) : undefined;
  if (tackled) return tackled;
  if (able && !foe && keepsake) return fullMove(seen, maintain, { thing: keepsake.id });
  return (foe || obstacle || keepsake || view.resting) && view.scene.passes < view.players.length
    ? move(pass, {})
    : undefined;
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
