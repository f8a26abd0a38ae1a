import type { Action } from "../../../../engine/action.ts";
import { choicesOf } from "../../../../engine/fields.ts";
import { pickAmong, pickField, textField } from "../../../../engine/kit/fields.ts";
import { whyAllBlocked, whyNone } from "../../../../engine/kit/reasons.ts";
import { seatOf } from "../../../../engine/kit/seats.ts";
import { byId, findById } from "../../../../engine/lists.ts";
import type { Play, Rule } from "../../../../engine/rule.ts";
import { ALL } from "../../../../engine/seat.ts";
import { LONGEST_LINE } from "../../catalogue/limits.ts";
import { type Buster, isBuster, type Mortal } from "../../state/characters.ts";
import { conditionOf, isPuppet, secretOn, whyStuck } from "../../state/condition.ts";
import { fullTraps, packOf } from "../../state/gear.ts";
import { busterOf } from "../../state/lookups.ts";
import { minutesToWalk, roomsToGoTo } from "../../state/map.ts";
import { whereIs } from "../../state/names.ts";
import { acting, whyNotTheirGo } from "../../state/order.ts";
import { mortalOf, mortalsOf } from "../../state/roster.ts";
import type { PublicState, State } from "../../state/schema.ts";
import type { View } from "../../view/view.ts";
import { countDown } from "../effects.ts";
import { endGo } from "../fight/flow.ts";
import { emptyTrap } from "../fight/trap.ts";
import { type GearChoice, gearUseOf, oddsWith } from "../gear/tests.ts";
import { gearField, hasGearToUse, operate, subjectField } from "../gear/use-gear.ts";
import { carry } from "../moving.ts";
import { passTime } from "../time.ts";

const ORDERS = {
  other: "Something that you tell",
  move: "Go to a room",
  pack: "Switch their pack on or off",
  use: "Use their gear",
  open: "Open a full trap",
};
type PuppetOrder = keyof typeof ORDERS;

interface Dictation extends Partial<GearChoice> {
  who: string;
  order: PuppetOrder;
  room?: string;
  words?: string;
}

/** Those whose actions are the GM's to choose, and who are fit to carry one out. */
export function puppetsOf(table: PublicState): Mortal[] {
  return mortalsOf(table).filter((one) => isPuppet(table, one.id) && !conditionOf(table, one));
}

/** A possessed bystander has no go of their own, and so acts on their possessor's. */
function whyNotPuppetsGo(view: View, one: Mortal): string | undefined {
  const possessor = isBuster(one) ? undefined : secretOn(view, one.id, "possessed")?.from;
  return possessor && acting(view)?.id === possessor ? undefined : whyNotTheirGo(view, one.id);
}

function whyNotOrder(table: PublicState, one: Mortal, order: PuppetOrder): string | undefined {
  if (order === "other") return undefined;
  if (order === "move") return whyStuck(table, one) ?? whyNone(roomsToGoTo(table, one.room), "No door leads on.");
  if (!isBuster(one)) return `${one.name} has no gear.`;
  if (order === "pack") return packOf(table, one) ? undefined : `${one.name} has no working pack.`;
  if (order === "open") return whyNone(fullTraps(one), "Their traps are empty.");
  return hasGearToUse(table, one) ? undefined : "None of their gear is of use now.";
}

/** Gives the minutes that it took. */
function* obey(play: Play<State>, one: Mortal, { order, room, gear, target, words }: Dictation): Rule<number> {
  const { state } = play;
  const to = secretOn(state, one.id, "concealed") ? [seatOf(one)] : ALL;
  const tell = (what: string): void =>
    play.say(to, `${one.name}, moving like a puppet, ${what}.`, { rule: "control-actions" });
  if (words) play.say(ALL, words, { voice: "story" });
  if (room) {
    const minutes = minutesToWalk(state, one.room, room);
    tell(`goes to ${whereIs(state, room)}`);
    carry(play, one, room);
    return minutes;
  }
  if (!isBuster(one)) return 1;
  if (order === "pack") {
    one.packOn = !one.packOn;
    tell(`switches their pack ${one.packOn ? "on" : "off"}`);
  }
  if (!gear) return 1;
  tell(`reaches for the ${findById(one.gear, gear)?.name}`);
  if (order === "use") return yield* operate(play, gearUseOf(one, { gear, target }));
  emptyTrap(play, one, gear);
  return 1;
}

export const dictate: Action<State, View, Dictation> = {
  id: "dictate",
  label: "Dictate an action",
  hint: "It may be dangerous, but never suicidal. An attack is made on their go in a fight.",
  by: "gm",
  rule: "control-actions",
  blocked({ view }) {
    const reasons = puppetsOf(view).map((one) => whyNotPuppetsGo(view, one));
    if (reasons.length === 0) return "Nobody is controlled or possessed.";
    return whyAllBlocked(reasons);
  },
  form({ view }) {
    const one = ({ who }: Dictation): Mortal => mortalOf(view, who) as Mortal;
    const buster = ({ who }: Dictation): Buster => byId(view.busters, who);
    return {
      who: pickAmong("Who", puppetsOf(view), (puppet) => ({ blocked: whyNotPuppetsGo(view, puppet) })),
      order(above) {
        const orders = choicesOf(ORDERS, (order) => ({ blocked: whyNotOrder(view, one(above), order) }));
        return pickField("They must", orders);
      },
      room: (above) => (above.order === "move" ? pickAmong("To", roomsToGoTo(view, one(above).room)) : undefined),
      gear(above) {
        if (above.order === "open") return pickAmong("Trap", fullTraps(buster(above)));
        return above.order === "use" ? gearField(view, buster(above)) : undefined;
      },
      target: (above) =>
        above.order === "use" && above.gear ? subjectField(view, buster(above), above.gear) : undefined,
      words: ({ order }) =>
        order === "other" ? textField("What they do", LONGEST_LINE, { required: true }) : undefined,
    };
  },
  odds({ view }, { who, order, gear, target }) {
    const buster = busterOf(view, who);
    return buster && gear && order === "use" ? oddsWith(view, gearUseOf(buster, { gear, target })) : [];
  },
  *run(play, input) {
    const one = mortalOf(play.state, input.who) as Mortal;
    const minutes = yield* obey(play, one, input);
    if (play.state.fight) return yield* endGo(play, undefined);
    countDown(play, "actions", 1, one.id);
    passTime(play, minutes);
  },
};
