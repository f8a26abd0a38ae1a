import { whyBlocked } from "../../../engine/action.ts";
import { seatOf } from "../../../engine/kit/seats.ts";
import { attack } from "../actions/fight/attack.ts";
import { bindingSlot, targetsOf } from "../actions/fight/intents.ts";
import { contain, letGo, powerUp } from "../actions/fight/stream.ts";
import { isClosing, trap } from "../actions/fight/trap.ts";
import { declare, pass } from "../actions/fight/turn-actions.ts";
import { usePower } from "../actions/mystic/use-power.ts";
import { go } from "../actions/site/legwork.ts";
import { layToRest, restable } from "../actions/site/peace.ts";
import { UNRESTRAINED } from "../bots/orders.ts";
import { intentFor, takeFightGo } from "../bots/player-fight.ts";
import type { Buster } from "../state/characters.ts";
import { heldBy } from "../state/ghosts.ts";
import { sightingOf } from "../state/lookups.ts";
import { declaring } from "../state/order.ts";
import { INTENTS, type Intent } from "../state/schema.ts";
import type { Step } from "./step.ts";
import type { View } from "./view.ts";

/** As a thorough partner would fight in the lead. */
const MANNER = { gentle: true, restraint: UNRESTRAINED };

const STEPS: readonly Step[] = [
  { action: powerUp, why: "Your pack must be on before it will fire." },
  { action: contain, why: "Catch it in your stream, so that somebody can trap it." },
  { action: letGo, why: "Everybody is holding it. Somebody must be free to work the trap." },
  { action: layToRest, why: "It may still listen." },
  { action: go, why: "The ghost is not in this room." },
  { action: usePower, why: "Drive it out of its host first." },
];

/** Plans that a player may make against advice. */
const PLANNED: Partial<Record<Intent, Step["action"]>> = { attack, power: usePower, move: go };

export function planInWords(view: View, buster: Buster | undefined, intent: Intent): string {
  const mayTalk = intent === "other" && buster && restable(view, buster).length > 0;
  return mayTalk ? "Talk to it, or something else" : INTENTS[intent];
}

function planStep(view: View, buster: Buster): Step {
  const intent = intentFor(view, buster, MANNER);
  const deed = intent === "hold" ? "other" : intent;
  const why = "Say what you mean to do. The slowest says first, and the fastest acts first.";
  return { action: declare, input: { deed }, label: planInWords(view, buster, deed), why };
}

/** For a buster whose turn it is to declare, or to act. */
export function fightStep(view: View, buster: Buster): Step | undefined {
  const wise = takeFightGo(view, buster, MANNER);
  if (!wise) return undefined;
  if (declaring(view)) return planStep(view, buster);
  const input = wise.input as Step["input"];
  const usual = STEPS.find(({ action }) => action.id === wise.action);
  if (usual) return { ...usual, input };
  const held = wise.action === trap.id && sightingOf(view, targetsOf(view, buster, "trap")[0]?.value);
  if (held && isClosing(view, held))
    return {
      action: trap,
      input,
      label: "Close the trap",
      why: "The trap is under it. Draw it down before it tears free.",
    };
  if (held) return { action: trap, input, label: "Throw the trap", why: "It is held. Now get a trap under it." };
  if (heldBy(view, buster))
    return { action: pass, label: "Hold on", why: "You have it. Somebody else must work the trap." };
  const planned = PLANNED[bindingSlot(view, buster)?.declared ?? "other"];
  if (planned && !whyBlocked(planned, { view, seat: seatOf(buster), about: undefined }))
    return { action: planned, asks: true, why: "This is what you said that you would do." };
  return { action: pass, why: "Try something else, or let the others act." };
}
