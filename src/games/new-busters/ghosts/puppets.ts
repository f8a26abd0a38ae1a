import { choicesAmong, choicesOf } from "../../../engine/fields.ts";
import type { Rule } from "../../../engine/rule.ts";
import { ALL } from "../../../engine/seat.ts";
import { conditionOf, isPuppet, whyStuck } from "../crew/condition.ts";
import { carry } from "../crew/danger.ts";
import { emptyTrap, fullTraps } from "../fight/catch.ts";
import { endGo } from "../fight/flow.ts";
import { packOf, whyNotTheirGo } from "../fight/order.ts";
import type { Choosing } from "../site/gear-actions.ts";
import { gearField, hasGearToUse, oddsWith, operate, subjectField, usingOf } from "../site/gear-actions.ts";
import { roomsToGoTo } from "../site/legwork.ts";
import { minutesToWalk } from "../table/distance.ts";
import { tick } from "../table/effects.ts";
import { choices, find, mortalOf, mortalsOf, pick, text, whereIs } from "../table/lookup.ts";
import type { Buster, Mortal } from "../table/people.ts";
import { isBuster } from "../table/people.ts";
import type { Act, Go, Table } from "../table/state.ts";
import { passTime } from "../table/time.ts";

const ORDERS = {
  other: "Something that you tell",
  move: "Go to a room",
  pack: "Switch their pack on or off",
  use: "Use their gear",
  open: "Open a full trap",
};
type Order = keyof typeof ORDERS;

interface Dictation extends Partial<Choosing> {
  who: string;
  order: Order;
  room?: string;
  words?: string;
}

/** Those whose actions are the GM's to choose, and who are fit to carry one out. */
export function puppetsOf(table: Table): Mortal[] {
  return mortalsOf(table).filter((one) => isPuppet(table, one.id) && !conditionOf(table, one));
}

function whyNotOrder(table: Table, one: Mortal, order: Order): string | undefined {
  if (order === "other") return undefined;
  if (order === "move")
    return whyStuck(table, one) ?? (roomsToGoTo(table, one.room).length ? undefined : "No door leads on.");
  if (!isBuster(one)) return `${one.name} has no gear.`;
  if (order === "pack") return packOf(table, one) ? undefined : `${one.name} has no working pack.`;
  if (order === "open") return fullTraps(one).length > 0 ? undefined : "Their traps are empty.";
  return hasGearToUse(table, one) ? undefined : "None of their gear is of use now.";
}

/** Gives the minutes that it took. */
function* obey(play: Go, one: Mortal, { order, room, gear, target, words }: Dictation): Rule<number> {
  const { state } = play;
  const tell = (what: string): void =>
    play.say(ALL, `${one.name}, moving like a puppet, ${what}.`, { rule: "control-actions" });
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
  tell(`reaches for the ${find(one.gear, gear)?.name}`);
  if (order === "use") return yield* operate(play, usingOf(one, { gear, target }));
  emptyTrap(play, one, gear);
  return 1;
}

export const dictate: Act<Dictation> = {
  id: "dictate",
  label: "Dictate an action",
  hint: "It may be dangerous, but never suicidal. An attack is made on their go in a fight.",
  by: "gm",
  rule: "control-actions",
  blocked({ view }) {
    const reasons = puppetsOf(view).map(({ id }) => whyNotTheirGo(view, id));
    if (reasons.length === 0) return "Nobody is controlled or possessed.";
    return reasons.includes(undefined) ? undefined : reasons[0];
  },
  form({ view }) {
    const one = ({ who }: Dictation): Mortal => mortalOf(view, who) as Mortal;
    const buster = ({ who }: Dictation): Buster => find(view.busters, who) as Buster;
    return {
      who: pick(
        "Who",
        choicesAmong(puppetsOf(view), ({ id }) => ({ blocked: whyNotTheirGo(view, id) })),
      ),
      order: (above) =>
        pick(
          "They must",
          choicesOf(ORDERS).map((order) => ({ ...order, blocked: whyNotOrder(view, one(above), order.value) })),
        ),
      room: (above) => (above.order === "move" ? pick("To", choices(roomsToGoTo(view, one(above).room))) : undefined),
      gear(above) {
        if (above.order === "open") return pick("Trap", choices(fullTraps(buster(above))));
        return above.order === "use" ? gearField(view, buster(above)) : undefined;
      },
      target: (above) =>
        above.order === "use" && above.gear ? subjectField(view, buster(above), above.gear) : undefined,
      words: ({ order }) => (order === "other" ? text("What they do", 400, true) : undefined),
    };
  },
  odds({ view }, { who, order, gear, target }) {
    const buster = find(view.busters, who);
    return buster && gear && order === "use" ? oddsWith(view, usingOf(buster, { gear, target })) : [];
  },
  *run(play, input) {
    const one = mortalOf(play.state, input.who) as Mortal;
    const minutes = yield* obey(play, one, input);
    if (play.state.fight) return yield* endGo(play, undefined);
    tick(play, "actions", 1, one.id);
    passTime(play, minutes);
  },
};
