import { type Action, whyBlocked } from "../../../engine/action.ts";
import type { Answers } from "../../../engine/fields.ts";
import { best, findById } from "../../../engine/lists.ts";
import { pass } from "../actions/acting.ts";
import { bind, isRipe } from "../actions/beings/binding.ts";
import { fight } from "../actions/fights/fight.ts";
import { farewell } from "../actions/ghosts/endings.ts";
import { returnToId } from "../actions/realms/ego.ts";
import { maintain } from "../actions/realms/fading.ts";
import { payPrice } from "../actions/realms/trapped.ts";
import { reach } from "../actions/realms/world.ts";
import { attempt } from "../actions/rolls/attempt.ts";
import { leadAt } from "../checks/prospects.ts";
import type { Ghost } from "../state/ghost.ts";
import type { State } from "../state/state.ts";
import { callableDrives, fullIntegrity, isTrapped } from "../state/stats.ts";
import { foeOf, isWorthADrive, keepsakeAtStake, openObstacles, type View } from "./view.ts";

/** The one button that the board highlights, with the answers that its form starts from. */
export interface Advice {
  action: Action<State, View>;
  given?: Answers;
  initial?: Answers;
}

/** Binding takes 2 Will, and a story may yet want two reaches into the World. */
const WILL_TO_BIND = 4;
/** What Intensity must have to spare, beyond an even chance, for binding to be safer than another round. */
const SPARE = 1;

function atObstacle(view: View, me: Ghost): Advice | undefined {
  const all = openObstacles(view);
  const ways = all.filter(({ realm }) => realm === "id" || me.will > 0);
  const way = best(ways, (one) => leadAt(view, me, one));
  if (!way) return all.length > 0 && view.storied ? { action: pass } : undefined;
  if (way.realm === "id") return { action: attempt, given: { against: way.id } };
  const isDriven = view.storied && isWorthADrive(way, me) && me.vitality > 1;
  return { action: reach, given: { aim: way.id }, initial: isDriven ? { drive: callableDrives(me)[0]?.id } : {} };
}

function adviceFor(view: View, me: Ghost): Advice | undefined {
  if (me.fate === "last-minutes") return { action: farewell };
  if (isTrapped(me)) return { action: payPrice };
  if (me.realm === "ego") return { action: me.heldBack ? pass : returnToId };
  const foe = foeOf(view);
  if (me.fled) return foe ? undefined : { action: returnToId };
  if (foe) {
    const known = findById(view.beings, foe.id);
    const isWorn = known !== undefined && known.integrity < fullIntegrity(known);
    const binds = isWorn && me.will >= WILL_TO_BIND && isRipe(view, me, foe.id, -SPARE);
    return binds ? { action: bind, given: { chimera: foe.id } } : { action: fight };
  }
  if (view.story?.scene) return undefined;
  const keepsake = keepsakeAtStake(view);
  if (keepsake && view.obstacles.length === 0) return { action: maintain, given: { thing: keepsake.id } };
  const isWaitedFor = (view.lull || view.resting) && view.scene.passes < view.players.length;
  return atObstacle(view, me) ?? (isWaitedFor ? { action: pass } : undefined);
}

/** What a newcomer does best to do next. There is none while a scene's choices are open, or nothing is asked. */
export function advise(view: View): Advice | undefined {
  const { me } = view;
  if (!me || view.ending || me.elsewhere) return undefined;
  const advice = adviceFor(view, me);
  return advice && !whyBlocked(advice.action, { view, seat: me.seat, about: undefined }) ? advice : undefined;
}
