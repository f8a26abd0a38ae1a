import type { Action } from "../../../../engine/action.ts";
import type { Choice } from "../../../../engine/fields.ts";
import { pickAmong, pickField, textField } from "../../../../engine/kit/fields.ts";
import { whyAllBlocked, whyNone } from "../../../../engine/kit/reasons.ts";
import { seatOf } from "../../../../engine/kit/seats.ts";
import { findById } from "../../../../engine/lists.ts";
import { ALL } from "../../../../engine/seat.ts";
import { itemOf } from "../../catalogue/gear.ts";
import { whySenseless } from "../../checks/tests.ts";
import { yardsBetween } from "../../state/distance.ts";
import { reachOf, works } from "../../state/gear.ts";
import { myBuster, nameOf, onSite } from "../../state/lookup.ts";
import type { Buster, Gear } from "../../state/people.ts";
import type { PublicState, State, View } from "../../state/schema.ts";
import { whyUnable } from "../crew/condition.ts";
import { isActive, whyIndisposed } from "../fight/order.ts";
import { noteTried } from "./legwork.ts";

export const radiosOf = ({ gear }: Buster): Gear[] => gear.filter(({ name }) => itemOf(name)?.radio);

/** Between jobs everybody is at hand. */
export function withinArmsReach(table: PublicState, buster: Buster): Buster[] {
  return table.busters.filter((one) => one !== buster && isActive(one) && one.room === buster.room);
}

export const lendRadio: Action<State, View, { gear: string; to: string }> = {
  id: "lend-radio",
  label: "Hand over a headset",
  by: "player",
  rule: "headset-radios",
  blocked(seen) {
    const reason = whyIndisposed(seen);
    if (reason) return reason;
    const buster = myBuster(seen.view, seen.seat);
    if (radiosOf(buster).length === 0) return "You have no radios.";
    return whyNone(withinArmsReach(seen.view, buster), "Nobody is here to take one.");
  },
  form({ view, seat }) {
    const buster = myBuster(view, seat);
    return {
      gear: pickAmong("Pair", radiosOf(buster)),
      to: pickAmong("To", withinArmsReach(view, buster)),
    };
  },
  objection({ view, seat }, { gear }) {
    const buster = myBuster(view, seat);
    const wearer = findById(view.busters, findById(buster.gear, gear)?.lentTo);
    return wearer?.room && wearer.room !== buster.room ? `${wearer.name} has it, and is not here.` : undefined;
  },
  apply(play, { gear, to }) {
    const buster = myBuster(play.state, play.seat);
    (findById(buster.gear, gear) as Gear).lentTo = to;
    play.say(ALL, () => `${buster.name} hands ${nameOf(play.state, to)} a headset.`, { rule: "headset-radios" });
  },
};

function whyNoAnswer(table: PublicState, pair: Gear, caller: Buster, other: Buster): string | undefined {
  if (!works(table, pair)) return "The radios are out of order.";
  if (yardsBetween(table, caller.room, other.room) > reachOf(pair)) return `${other.name} is out of range.`;
  return whyUnable(table, other) ?? whySenseless(table, caller, ["hearing"]) ?? whySenseless(table, other, ["hearing"]);
}

/** Those who wear the other half of a pair with this buster. */
export function partnersOf(table: PublicState, buster: Buster): Choice[] {
  return table.busters.flatMap((other) => {
    const pairs = [
      ...radiosOf(buster).filter(({ lentTo }) => lentTo === other.id),
      ...radiosOf(other).filter(({ lentTo }) => lentTo === buster.id),
    ];
    const reasons = pairs.map((pair) => whyNoAnswer(table, pair, buster, other));
    if (pairs.length === 0) return [];
    return { value: other.id, label: other.name, blocked: whyAllBlocked(reasons) };
  });
}

export const radio: Action<State, View, { to: string; words: string }> = {
  id: "radio",
  label: "Talk on the radio",
  hint: "It takes no action. The GM hears it too.",
  by: "player",
  rule: "headset-radios",
  blocked(seen) {
    const reason = whyIndisposed(seen) ?? (onSite(seen.view) ? undefined : "You are not on a job.");
    if (reason) return reason;
    const partners = partnersOf(seen.view, myBuster(seen.view, seen.seat));
    if (partners.length === 0) return "You share no pair of radios.";
    return partners.some(({ blocked }) => !blocked) ? undefined : partners[0]?.blocked;
  },
  form: ({ view, seat }) => ({
    to: pickField("To", partnersOf(view, myBuster(view, seat))),
    words: textField("What you say", 400, { required: true }),
  }),
  apply(play, { to, words }) {
    const { state } = play;
    const [buster, other] = [myBuster(state, play.seat), findById(state.busters, to) as Buster];
    noteTried(state, buster, "radio");
    play.say([play.seat, seatOf(other)], `${buster.name}, by radio to ${other.name}: "${words}"`, {
      rule: "headset-radios",
      others: `${buster.name} says something into a headset.`,
    });
  },
};
