import type { Question } from "../../../../engine/action.ts";
import { ask } from "../../../../engine/ask.ts";
import { choicesOf } from "../../../../engine/fields.ts";
import { picksField } from "../../../../engine/kit/fields.ts";
import { best } from "../../../../engine/lists.ts";
import { keysOf } from "../../../../engine/records.ts";
import type { Play, Rule } from "../../../../engine/rule.ts";
import { ALL } from "../../../../engine/seat.ts";
import { plural } from "../../../../engine/words.ts";
import { adjust, rollSuccesses } from "../../checks/dice.ts";
import type { Buster, Ghost } from "../../state/characters.ts";
import { secretAmount } from "../../state/condition.ts";
import { hostOf, looseGhosts, powerOf, spotAt } from "../../state/ghosts.ts";
import { route, wholeSite } from "../../state/map.ts";
import { whereIs } from "../../state/names.ts";
import { seatFor } from "../../state/order.ts";
import type { State } from "../../state/schema.ts";
import { allRooms, isKnownRoom } from "../../state/script.ts";
import type { View } from "../../view/view.ts";
import { locate, notice } from "../sightings.ts";
import { type GearUse, instrumentTest } from "./tests.ts";

const METER_FACTS = { direction: "Direction", distance: "Distance", power: "Power", area: "Area affected" };
export type MeterFact = keyof typeof METER_FACTS;

export const spend: Question<View, { successes: number }, { facts: MeterFact[] }> = {
  id: "spend",
  rule: "pke-meter",
  title: ({ about }) => `The needle jumps. Choose ${plural(about.successes, "thing")} to read from it.`,
  form: ({ about: { successes } }) => ({
    facts: picksField("Read its", choicesOf(METER_FACTS), {
      hint: "Direction and distance together give its room.",
      min: successes,
      max: successes,
      initial: keysOf(METER_FACTS).slice(0, successes),
    }),
  }),
};

function* askForFacts(play: Play<State>, buster: Buster, successes: number): Rule<MeterFact[]> {
  const all = keysOf(METER_FACTS);
  if (successes >= all.length) return all;
  const { facts } = yield* ask(spend, seatFor(play.state, buster.id), { successes });
  return all.filter((fact) => facts.includes(fact));
}

/** The ghost that a reading picks up: the nearest, and of those the strongest. */
function nearestGhost(state: State, room: string | null): Ghost | undefined {
  return best(
    looseGhosts(state),
    (ghost) => powerOf(ghost) - 1000 * (route(wholeSite(state), room, ghost.room)?.length ?? 99),
  );
}

/** `way` is the rooms that lead to the ghost, if doors do. */
function factInWords(state: State, fact: MeterFact, ghost: Ghost, way: string[] | undefined): string {
  switch (fact) {
    case "power":
      return `Power ${powerOf(ghost)}`;
    case "area": {
      const tainted = allRooms(state).filter(({ id }) => id === ghost.room || spotAt(state, id)?.residue);
      return `it has soaked into ${plural(tainted.length, "room")}`;
    }
    case "distance":
      if (!way) return "beyond any door";
      return way.length === 0 ? "it is in this room" : `${plural(way.length, "room")} away`;
    case "direction":
      if (way?.length === 0) return "the needle spins on the spot";
      return isKnownRoom(state, way?.[0]) ? `toward ${whereIs(state, way?.[0])}` : "through the wall";
  }
}

export function* sweep(play: Play<State>, using: GearUse): Rule {
  const { state } = play;
  const { buster, rule } = using;
  const ghost = nearestGhost(state, buster.room);
  const test = instrumentTest(state, using, ghost ? powerOf(ghost) : 0);
  const concealed = ghost ? secretAmount(state, "concealed", ghost.id, ghost.room, hostOf(state, ghost.id)) : 0;
  adjust(test, "Conceal", "target", concealed, true);
  const scored = (yield* rollSuccesses(test)) - secretAmount(state, "static", buster.room, ghost?.room);
  if (!ghost || scored <= 0) return play.say(ALL, "The needle barely stirs.", { rule });

  const facts = yield* askForFacts(play, buster, scored);
  const sighting = notice(state, ghost);
  if (facts.includes("power")) sighting.power = powerOf(ghost);
  // Direction and distance together give its room. In the same room, either does.
  const way = route(wholeSite(state), buster.room, ghost.room);
  const bearings = facts.filter((fact) => fact === "direction" || fact === "distance").length;
  const placed = bearings >= (way?.length === 0 ? 1 : 2);
  if (placed) locate(state, ghost);
  const reading = facts.map((fact) => factInWords(state, fact, ghost, way)).join("; ");
  const where = placed && way?.length && sighting.room ? ` That puts it in ${whereIs(state, ghost.room)}.` : "";
  play.say(ALL, `The meter reads ${sighting.name}: ${reading}.${where}`, { rule });
}
