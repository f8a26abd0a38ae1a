import type { Choice } from "../../../../engine/fields.ts";
import { pickAmong, pickField, textField } from "../../../../engine/kit/fields.ts";
import { whyAllBlocked, whyNone } from "../../../../engine/kit/reasons.ts";
import { seatOf } from "../../../../engine/kit/seats.ts";
import { byId } from "../../../../engine/lists.ts";
import { ALL } from "../../../../engine/seat.ts";
import { itemOf } from "../../catalogue/gear.ts";
import { LONGEST_LINE } from "../../catalogue/limits.ts";
import { whySenseless } from "../../checks/tests.ts";
import type { Buster, Gear } from "../../state/characters.ts";
import { whyUnable } from "../../state/condition.ts";
import { reachOf, works } from "../../state/gear.ts";
import { noteTried } from "../../state/job.ts";
import { busterOf } from "../../state/lookups.ts";
import { yardsBetween } from "../../state/map.ts";
import { nameOf } from "../../state/names.ts";
import { isActive } from "../../state/roster.ts";
import type { PublicState } from "../../state/schema.ts";
import { busterAction } from "../buster-action.ts";
import { whyIndisposed, whyOffSite } from "../gates.ts";

export const radiosOf = ({ gear }: Buster): Gear[] => gear.filter(({ name }) => itemOf(name)?.radio);

/** Between jobs everybody is at hand. */
export function withinArmsReach(table: PublicState, buster: Buster): Buster[] {
  return table.busters.filter((one) => one !== buster && isActive(one) && one.room === buster.room);
}

export const lendRadio = busterAction<{ gear: string; to: string }>({
  id: "lend-radio",
  label: "Hand over a headset",
  rule: "headset-radios",
  blocked: (view, buster) =>
    whyIndisposed(view, buster) ??
    whyNone(radiosOf(buster), "You have no radios.") ??
    whyNone(withinArmsReach(view, buster), "Nobody is here to take one."),
  form: (view, buster) => ({
    gear: pickAmong("Pair", radiosOf(buster)),
    to: pickAmong("To", withinArmsReach(view, buster)),
  }),
  objection(view, buster, { gear }) {
    const wearer = busterOf(view, byId(buster.gear, gear).lentTo);
    return wearer?.room && wearer.room !== buster.room ? `${wearer.name} has it, and is not here.` : undefined;
  },
  apply(play, buster, { gear, to }) {
    byId(buster.gear, gear).lentTo = to;
    play.say(ALL, `${buster.name} hands ${nameOf(play.state, to)} a headset.`, { rule: "headset-radios" });
  },
});

function pairsShared(one: Buster, other: Buster): Gear[] {
  return [
    ...radiosOf(one).filter(({ lentTo }) => lentTo === other.id),
    ...radiosOf(other).filter(({ lentTo }) => lentTo === one.id),
  ];
}

function inRange(table: PublicState, pair: Gear, caller: Buster, other: Buster): boolean {
  return yardsBetween(table, caller.room, other.room) <= reachOf(pair);
}

function whyNoAnswer(table: PublicState, pair: Gear, caller: Buster, other: Buster): string | undefined {
  if (!works(table, pair)) return "The radios are out of order.";
  // Where somebody concealed stands is a secret, so they can always be tried.
  const concealed = other.room === null && isActive(other);
  if (!concealed && !inRange(table, pair, caller, other)) return `${other.name} is out of range.`;
  return whyUnable(table, other) ?? whySenseless(table, caller, "hearing") ?? whySenseless(table, other, "hearing");
}

/** Those who wear the other half of a pair with this buster. */
export function partnersOf(table: PublicState, buster: Buster): Choice[] {
  return table.busters.flatMap((other) => {
    const reasons = pairsShared(buster, other).map((pair) => whyNoAnswer(table, pair, buster, other));
    if (reasons.length === 0) return [];
    return { value: other.id, label: other.name, blocked: whyAllBlocked(reasons) };
  });
}

export const radio = busterAction<{ to: string; words: string }>({
  id: "radio",
  label: "Talk on the radio",
  hint: "It takes no action. The GM hears it too.",
  rule: "headset-radios",
  blocked: (view, buster) =>
    whyIndisposed(view, buster) ??
    whyOffSite(view) ??
    whyNone(partnersOf(view, buster), "You share no pair of radios.") ??
    whyAllBlocked(partnersOf(view, buster).map(({ blocked }) => blocked)),
  form: (view, buster) => ({
    to: pickField("To", partnersOf(view, buster)),
    words: textField("What you say", LONGEST_LINE, { required: true }),
  }),
  apply(play, buster, { to, words }) {
    const { state } = play;
    const other = byId(state.busters, to);
    const heard = pairsShared(buster, other).some((pair) => works(state, pair) && inRange(state, pair, buster, other));
    noteTried(state, buster, "radio");
    play.say(
      heard ? [play.seat, seatOf(other)] : [play.seat],
      `${buster.name}, by radio to ${other.name}: "${words}"`,
      {
        rule: "headset-radios",
        others: `${buster.name} says something into a headset.`,
      },
    );
  },
});
