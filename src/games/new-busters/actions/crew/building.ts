import type { Action, OfferContext } from "../../../../engine/action.ts";
import { dataField, numberField } from "../../../../engine/kit/fields.ts";
import { matchName } from "../../../../engine/names.ts";
import { ALL, GM } from "../../../../engine/seat.ts";
import { firstError } from "../../../../engine/sheets.ts";
import { dollars } from "../../../../engine/words.ts";
import { MOST_MONEY } from "../../catalogue/limits.ts";
import { additionsNamed, newTo, termsWith } from "../../sheets/additions.ts";
import { buildingCost, sizeOf } from "../../sheets/building.ts";
import { type Building, buildingSchema, STANDARD_BUILDING } from "../../sheets/building-file.ts";
import { reviewBuilding } from "../../sheets/building-review.ts";
import { roomNames } from "../../sheets/catalogues.ts";
import { addTo } from "../../state/bounds.ts";
import { onSite } from "../../state/job.ts";
import { busterAt } from "../../state/roster.ts";
import type { PublicState, State } from "../../state/schema.ts";
import type { View } from "../../view/view.ts";
import { adopt, whyNoRoomFor } from "../additions.ts";
import { whyIndisposed } from "../gates.ts";
import { enterInLedger } from "./ledger.ts";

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
  blocked({ view, seat }) {
    if (seat === GM) return undefined;
    return (
      whyIndisposed(view, busterAt(view, seat)) ?? (onSite(view) ? "That waits until the job is over." : undefined)
    );
  },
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
    addTo(state.franchise, "paid", price);
    adopt(play, building.additions);
    const names = roomNames(state);
    const rooms = building.rooms.map((one) => ({ ...one, room: matchName(one.room, names) ?? one.room }));
    const kinds = rooms.map(({ room }) => room);
    const additions = additionsNamed(termsWith(state, building.additions), kinds);
    state.franchise.building = buildingSchema.parse({ ...building, rooms, additions });
    play.say(ALL, `${building.name} is ready: ${sizeOf(building)} boxes.`, { rule: "building" });
  },
};
