import type { Action, OfferContext } from "../../../../engine/action.ts";
import { dataField, numberField, textField } from "../../../../engine/kit/fields.ts";
import { pushCapped, sum } from "../../../../engine/lists.ts";
import { matchName } from "../../../../engine/names.ts";
import type { Play } from "../../../../engine/rule.ts";
import { ALL, GM } from "../../../../engine/seat.ts";
import { firstError } from "../../../../engine/sheets.ts";
import { dollars } from "../../../../engine/words.ts";
import { itemOf } from "../../catalogue/gear.ts";
import { additionsNamed, newTo, termsWith } from "../../sheets/additions.ts";
import {
  type Building,
  buildingCost,
  buildingSchema,
  reviewBuilding,
  roomNames,
  roomRating,
  STANDARD_BUILDING,
  sizeOf,
} from "../../sheets/building.ts";
import { inDollars } from "../../sheets/convert.ts";
import { coolPoints, powerPoints, stunPoints } from "../../state/derived.ts";
import { endEffects } from "../../state/effects.ts";
import { busterAt, mortalsOf, myBuster, onSite } from "../../state/lookup.ts";
import { isBuster } from "../../state/people.ts";
import type { LedgerEntry, PublicState, State, View } from "../../state/schema.ts";
import { MOST, MOST_MONEY } from "../../state/shapes.ts";
import { adopt, whyNoRoomFor } from "../additions.ts";
import { whyIndisposed } from "../fight/order.ts";
import { HOUR, passTime } from "../time.ts";
import { conditionOf } from "./condition.ts";

/** The ledger shows its latest page. Every entry stays in the log. */
export function enterInLedger(play: Play<State>, text: string, amount: number, typed = false): LedgerEntry {
  const { franchise } = play.state;
  const entry = { id: play.newId(), text: text.slice(0, 400), amount: inDollars(amount) };
  const oldest = franchise.ledger.at(-MOST.ledger);
  franchise.funds = inDollars(franchise.funds + amount);
  pushCapped(franchise.ledger, { ...entry, typed }, MOST.ledger);
  play.say(ALL, () => `Ledger: ${text}, ${dollars(amount)}.`, { rule: "ledger" });
  if (oldest?.typed)
    play.say(
      ALL,
      `The ledger's page is full, so this is now in the log alone: ${oldest.text}, ${dollars(oldest.amount)}.`,
    );
  return entry;
}

/** What building would cost, and how much of that the franchise lacks. */
export function quoteFor({ franchise }: PublicState, building: Building): { price: number; short: number } {
  const price = Math.max(0, buildingCost(building) - franchise.paid);
  return { price, short: Math.max(0, price - Math.max(0, franchise.funds)) };
}

/** A player makes up what the franchise lacks. For the GM it runs into debt. */
function whoPays({ view, seat }: OfferContext<View>, building: Building): string | undefined {
  const { price, short } = quoteFor(view, building);
  const buster = busterAt(view, seat);
  if (short === 0) return undefined;
  const has = `It costs ${dollars(price)}, and the franchise has ${dollars(view.franchise.funds)}.`;
  return buster
    ? `${has} ${buster.name} will pay ${dollars(short)} out of their own ${dollars(buster.cash)}.`
    : `${has} That will leave it at ${dollars(view.franchise.funds - price)}.`;
}

const whyAway = ({ view }: OfferContext<View>): string | undefined =>
  onSite(view) ? "That waits until the job is over." : undefined;

function examples(): Building[] {
  const quiet = { room: "Mystic Workshop", rating: 3, floor: 2, boxes: ["E4"] };
  return [STANDARD_BUILDING, { ...STANDARD_BUILDING, rooms: [...STANDARD_BUILDING.rooms, quiet] }];
}

/** `price` and `short` are the quote that was agreed to. Others may build, or spend the funds, before it arrives. */
export const build: Action<State, View, { building: Building; price: number; short: number }> = {
  id: "build",
  label: "Build it",
  by: "anyone",
  rule: "building",
  blocked: (seen) => (seen.seat === GM ? undefined : (whyIndisposed(seen) ?? whyAway(seen))),
  form: () => ({
    building: dataField("Building", buildingSchema, examples),
    price: numberField("The most that it may cost", 0, MOST_MONEY, { initial: MOST_MONEY }),
    short: numberField("The most that the franchise may lack", 0, MOST_MONEY, { initial: MOST_MONEY }),
  }),
  edits: ({ view }) => ({ building: view.franchise.building }),
  objection({ view, seat }, { building, ...agreed }) {
    if (building.leave && seat !== GM) return "Only the GM can build against the rules.";
    const [novelty] = newTo(view, building.additions);
    if (novelty && seat !== GM) return `Only the GM can add a new kind of room, such as the ${novelty.name}.`;
    const fault = firstError(reviewBuilding(building, view).problems) ?? whyNoRoomFor(view, building.additions);
    if (fault) return fault;
    const { price, short } = quoteFor(view, building);
    const buster = busterAt(view, seat);
    if (buster && short > Math.max(0, buster.cash))
      return `The franchise is ${dollars(short)} short, and you have ${dollars(buster.cash)}.`;
    if (price > agreed.price) return `The price has just gone up to ${dollars(price)}, so nothing was built.`;
    return short > agreed.short ? `The franchise is now ${dollars(short)} short, so nothing was built.` : undefined;
  },
  confirm: (seen, { building }) => whoPays(seen, building),
  apply(play, { building }) {
    const { state } = play;
    const { price, short } = quoteFor(state, building);
    const buster = busterAt(state, play.seat);
    if (buster && short > 0) {
      buster.cash -= short;
      enterInLedger(play, `${buster.name} pays in`, short);
    }
    if (price > 0) enterInLedger(play, `Building work at ${building.name}`, -price);
    state.franchise.paid = inDollars(state.franchise.paid + price);
    adopt(play, building.additions);
    const names = roomNames(state);
    const rooms = building.rooms.map((one) => ({ ...one, room: matchName(one.room, names) ?? one.room }));
    const additions = additionsNamed(
      termsWith(state, building.additions),
      rooms.map(({ room }) => room),
    );
    state.franchise.building = buildingSchema.parse({ ...building, rooms, additions });
    play.say(ALL, `${building.name} is ready: ${sizeOf(building)} boxes.`, { rule: "building" });
  },
};

export const invest: Action<State, View, { amount: number }> = {
  id: "invest",
  label: "Pay into the franchise",
  by: "player",
  rule: "ledger",
  blocked: (seen) => whyIndisposed(seen) ?? (myBuster(seen.view, seen.seat).cash > 0 ? undefined : "You have no cash."),
  form: ({ view, seat }) => ({ amount: numberField("Dollars", 1, myBuster(view, seat).cash, { initial: 1000 }) }),
  apply(play, { amount }) {
    const buster = myBuster(play.state, play.seat);
    buster.cash -= amount;
    enterInLedger(play, `${buster.name} pays in`, amount);
  },
};

export const book: Action<State, View, { text: string; amount: number }> = {
  id: "book",
  label: "Make a ledger entry",
  by: "gm",
  rule: "ledger",
  form: () => ({
    text: textField("For", 200, { required: true }),
    amount: numberField("Dollars (below 0 for a cost)", -10_000_000, 10_000_000, { initial: 0 }),
  }),
  apply: (play, input) => enterInLedger(play, input.text, input.amount, true),
};

export const monthEnd: Action<State, View, object> = {
  id: "month-end",
  label: "Pay the month's bills",
  by: "gm",
  rule: "ledger",
  starts: "The month's end",
  apply(play) {
    const { house, franchise, busters } = play.state;
    enterInLedger(play, "A month's upkeep", 0 - sizeOf(franchise.building) * house.monthlyPerBox);
    for (const buster of busters.filter((one) => one.seat && conditionOf(play.state, one) !== "dead")) {
      const charge = sum(
        buster.gear.map(
          ({ name, quirks }) => (itemOf(name)?.monthly ?? 0) + (quirks.includes("Foreign") ? house.foreignSupplies : 0),
        ),
      );
      buster.cash = inDollars(buster.cash - charge);
      if (charge > 0)
        play.say(ALL, `${buster.name} pays ${dollars(charge)} in subscriptions and supplies.`, { rule: "ledger" });
    }
  },
};

export const meditate: Action<State, View, { hours: number }> = {
  id: "meditate",
  label: "Meditate",
  by: "player",
  rule: "mystic-workshop",
  blocked(seen) {
    const reason = whyIndisposed(seen) ?? (seen.view.fight ? "There is no time for that in a fight." : undefined);
    if (reason) return reason;
    if (roomRating(seen.view.franchise.building, "Mystic Workshop") === 0)
      return "Your headquarters has no Mystic Workshop.";
    return myBuster(seen.view, seen.seat).pointsUsed === 0 ? "Your power points are full." : undefined;
  },
  form: () => ({ hours: numberField("Hours", 1, 12) }),
  apply(play, { hours }) {
    const buster = myBuster(play.state, play.seat);
    const gained = Math.min(buster.pointsUsed, hours * roomRating(play.state.franchise.building, "Mystic Workshop"));
    buster.pointsUsed -= gained;
    play.say(ALL, `${buster.name} meditates at headquarters, and regains ${gained} of their power points.`, {
      rule: "mystic-workshop",
    });
    passTime(play, HOUR * hours);
  },
};

export function refreshScene(play: Play<State>): void {
  endEffects(play, ({ unit }) => unit === "scene" || unit === "actions");
  for (const one of mortalsOf(play.state)) {
    one.scared = 0;
    one.coolLost = Math.min(one.coolLost, coolPoints(one) - 1);
    if (isBuster(one)) one.powerUsed = 0;
  }
}

export function sleep(play: Play<State>): void {
  const { state } = play;
  const { nightPercent, nightHitPointsPerBody } = state.house;
  const mended = (lost: number, most: number): number =>
    nightPercent === 100 ? 0 : Math.max(0, lost - Math.floor((most * nightPercent) / 100));
  play.say(ALL, "A night passes.", { rule: "recovery" });
  passTime(play, 8 * HOUR);
  for (const one of mortalsOf(state)) {
    if (conditionOf(state, one) === "dead") continue;
    one.wounds = Math.max(0, one.wounds - one.attributes.body * nightHitPointsPerBody);
    one.stun = mended(one.stun, stunPoints(one));
    one.coolLost = mended(one.coolLost, coolPoints(one));
    if (!isBuster(one)) continue;
    one.pointsUsed = mended(one.pointsUsed, powerPoints(state, one));
    one.indulged = 0;
    one.studied = 0;
    for (const gear of one.gear) gear.drain = 0;
  }
  refreshScene(play);
}

export const night: Action<State, View, object> = {
  id: "night",
  label: "A night passes",
  by: "gm",
  rule: "recovery",
  starts: "A night",
  blocked: ({ view }) => (view.fight ? "End the fight first." : undefined),
  apply: sleep,
};
