import { type Move, move } from "../../../engine/action.ts";
import type { BotContext } from "../../../engine/bots.ts";
import { oneOf } from "../../../engine/chance.ts";
import { best, findById, idsOf } from "../../../engine/lists.ts";
import { GM } from "../../../engine/seat.ts";
import { attack } from "../actions/fight/attack.ts";
import { declare, pass, stopFight } from "../actions/fight/turn-actions.ts";
import { weaponsOf } from "../actions/fight/weapons.ts";
import { appear, flee } from "../actions/ghosts/goes.ts";
import { haunt } from "../actions/ghosts/haunt.ts";
import type { Haunting } from "../actions/ghosts/power-tests.ts";
import { dictate, puppetsOf } from "../actions/ghosts/puppets.ts";
import { type GhostPowerName, printedGhostPower } from "../catalogue/ghost-powers.ts";
import { type Buster, type Ghost, isBuster, type Mortal } from "../state/characters.ts";
import { effectOn, isPuppet, secretOn, standingBusters } from "../state/condition.ts";
import { fullTraps, packOf } from "../state/gear.ts";
import { ghostOf, hostOf, looseGhosts, powerOf } from "../state/ghosts.ts";
import { sightingOf } from "../state/lookups.ts";
import { acting, declaring, whoseGo } from "../state/order.ts";
import type { Intent } from "../state/schema.ts";
import type { View } from "../view/view.ts";

/** A ghost that can flee does so after this many turns; against one that cannot, the team later gives up. */
const FLEES_AFTER = 4;
const GIVES_UP_AFTER = 7;

const WORST: GhostPowerName = "Create/Control Element";

/** What a power would be aimed at now, or nothing when it would be wasted. */
function aim(view: View, ghost: Ghost, power: string, victim: Buster, near: Buster[]): Partial<Haunting> | undefined {
  switch (printedGhostPower(power)) {
    case "Scare":
    case "Create/Control Element":
      return { target: victim.id };
    case "Control Actions":
      return isPuppet(view, victim.id) ? undefined : { target: victim.id };
    case "Binding":
      return effectOn(view, victim.id, "bound") ? undefined : { targets: [victim.id] };
    case "Create Illusion":
      return { targets: idsOf(near.slice(0, powerOf(ghost) > 8 ? 2 : 1)), illusions: 1, fear: 1 };
    case "Electrical Chaos": {
      // It leaves the team enough packs to finish the job.
      const pack = near.filter((one) => packOf(view, one)).length > 2 && packOf(view, victim);
      return pack ? { target: pack.id, tn: 6 } : undefined;
    }
    case "Confuse":
      return effectOn(view, victim.id, "lost") || ghost.class !== "I" ? undefined : { target: victim.id };
    case "Mist":
      return effectOn(view, ghost.room, "mist") ? undefined : {};
    case "Telekinesis":
      return secretOn(view, ghost.id, "force") ? undefined : {};
    case "Control Animals":
      return secretOn(view, ghost.id, "animals") ? undefined : { small: false };
    case "Mind Probe":
      return secretOn(view, victim.id, "probed") || view.fight?.turn !== 1 ? undefined : { target: victim.id };
    case "Levitate": {
      const { holders = [], trap } = sightingOf(view, ghost.id) ?? {};
      return holders.length > 0 && !trap && !effectOn(view, ghost.id, "flying") ? {} : undefined;
    }
    case "Possession": {
      const free = sightingOf(view, ghost.id)?.holders.length === 0 && !hostOf(view, ghost.id);
      return free && near.length > 1 ? { target: victim.id } : undefined;
    }
    default:
      return undefined;
  }
}

function chooseMove({ view, die }: BotContext<View>, ghost: Ghost, cruel: boolean): Move {
  const sighting = sightingOf(view, ghost.id);
  const host = hostOf(view, ghost.id);
  if (!sighting || (!sighting.manifest && (!host || die(2) === 1))) return move(appear, { ghost: ghost.id });
  const free = sighting.holders.length === 0 && !host;
  if (free && (view.fight?.turn ?? 0) > FLEES_AFTER && !ghost.traits.includes("Focused"))
    return move(flee, { ghost: ghost.id });
  const near = standingBusters(view).filter(({ id, room }) => room === ghost.room && id !== host);
  const who = ghost.id;
  if (near.length === 0) return move(pass, { who });
  const holder = near.find(({ id }) => sighting.holders.includes(id));
  const victim = holder ?? (cruel ? (best(near, ({ attributes }) => -attributes.will) as Buster) : oneOf(die, near));
  const useful = ghost.powers.filter((power) => aim(view, ghost, power, victim, near));
  const weapon = weaponsOf(view, ghost).at(-1);
  const ways = useful.length + (weapon && (weapon === "Animals" || ghost.skills.length > 0) ? 1 : 0);
  if (ways === 0) return move(pass, { who });
  const power = cruel && useful.includes(WORST) ? WORST : useful[die(ways) - 1];
  if (power) return move(haunt, { by: ghost.id, power, words: "", ...aim(view, ghost, power, victim, near) });
  return move(attack, { who, target: victim.id, weapon: weapon ?? "Fists", pool: 0 });
}

/** What a ghost would most like done with a buster's gear. */
export function mischief(view: View, puppet: Mortal): Move | undefined {
  if (!isBuster(puppet)) return undefined;
  const [trap] = fullTraps(puppet);
  if (trap) return move(dictate, { who: puppet.id, order: "open" as const, gear: trap.id });
  return puppet.packOn && packOf(view, puppet) ? move(dictate, { who: puppet.id, order: "pack" as const }) : undefined;
}

export function takeGhostsGo(seen: BotContext<View>, cruel: boolean): Move | undefined {
  const { view } = seen;
  if (whoseGo(view) !== GM) return undefined;
  if ((view.fight?.turn ?? 0) > GIVES_UP_AFTER) return move(stopFight, {});
  const waiting = declaring(view);
  if (waiting) {
    const deed: Intent = ghostOf(view, waiting.id) ? "power" : "other";
    return move(declare, { who: waiting.id, deed });
  }
  const who = acting(view)?.id;
  const ghost = findById(looseGhosts(view), who);
  if (ghost) return chooseMove(seen, ghost, cruel);
  const puppet = findById(puppetsOf(view), who);
  const friend = puppet && standingBusters(view).find((one) => one !== puppet && one.room === puppet.room);
  const order = puppet && mischief(view, puppet);
  if (order) return order;
  return friend ? move(attack, { who, target: friend.id, weapon: "Fists" as const, pool: 0 }) : move(pass, { who });
}
