import type { Action } from "../../../../engine/action.ts";
import { type Choice, choicesAmong, choicesFrom } from "../../../../engine/fields.ts";
import { numberField, pickField } from "../../../../engine/kit/fields.ts";
import { findById, namesOf } from "../../../../engine/lists.ts";
import { entryOf } from "../../../../engine/records.ts";
import type { Rule } from "../../../../engine/rule.ts";
import { plural } from "../../../../engine/words.ts";
import { MYSTIC_POWERS, type MysticPower } from "../../catalogue/talents.ts";
import { rollSuccesses } from "../../checks/dice.ts";
import { chanceOf, overPowers, powerLeft, ratingIn } from "../../checks/tests.ts";
import { catalogues } from "../../sheets/costs.ts";
import { powerPoints } from "../../state/derived.ts";
import { atLarge, contentsOf, mortalsIn, myBuster } from "../../state/lookup.ts";
import type { Buster } from "../../state/people.ts";
import type { PublicState, State, View } from "../../state/schema.ts";
import { inSight } from "../../state/sightings.ts";
import { endGo } from "../fight/flow.ts";
import { whyNotNow } from "../fight/order.ts";
import { noteTried } from "./legwork.ts";
import { addedGift, exorcism, HERE, openTn, type PowerUse, powerTest, work } from "./workings.ts";

const NO_ROLL = ["Follow the Invisible Trail", "Harden the Mental Fortress"];

const powerNamed = (table: PublicState, name: string): MysticPower =>
  entryOf<MysticPower>(MYSTIC_POWERS, name) ?? catalogues.powers(table).get(name) ?? { cost: 0, points: 1, text: "" };

const pointsLeft = (table: PublicState, buster: Buster): number =>
  Math.max(0, powerPoints(table, buster) - buster.pointsUsed);

function targetsFor(view: View, buster: Buster, power: string): Choice[] | undefined {
  const surroundings = (): Choice[] => [
    { value: HERE, label: "This room" },
    ...choicesAmong(contentsOf(view, buster.room)),
  ];
  if (power === "Cleanse the Blight") return [...inSight(view, buster), ...surroundings()];
  if (power === "Relive the Moment") return surroundings();
  const added = addedGift(view, power);
  if (added) return added.result === "told" ? undefined : choicesAmong(mortalsIn(view, buster.room));
  const { on } = powerNamed(view, power);
  if (on === "ghost") {
    const abroad = view.sightings.filter(({ fate }) => !fate || fate === "fled");
    return choicesAmong(abroad.filter(({ seen, sensedBy }) => seen && sensedBy.includes(buster.id)));
  }
  if (!on) return undefined;
  const others = mortalsIn(view, buster.room).filter((one) => one.id !== buster.id);
  if (power !== "Exorcise") return choicesAmong(power === "Empathy" ? others.toReversed() : others);
  const places = [
    ...view.things.filter(({ room }) => room === buster.room),
    ...view.rooms.filter(({ id }) => id === buster.room),
  ];
  const known = (id: string): number => Number(view.effects.some(({ kind, on }) => kind === "possessed" && on === id));
  return choicesAmong([...others.toReversed(), ...places].sort((a, b) => known(b.id) - known(a.id)));
}

export function whyNotMystic(view: View, buster: Buster, power: string): string | undefined {
  const { points } = powerNamed(view, power);
  if (points > pointsLeft(view, buster)) return `It needs ${plural(points, "power point")}.`;
  if (power === "Trance" && view.fight) return "Nobody can settle in a fight.";
  if (targetsFor(view, buster, power)?.length !== 0) return undefined;
  return power === "Follow the Invisible Trail"
    ? "You must first have seen and Sensed a ghost."
    : "Nobody else is here.";
}

/** How a use is remembered, so that a bot does not repeat it. */
export const attemptAt = ({ power, target = HERE }: PowerUse): string =>
  target === HERE ? power : `${power.slice(0, 40)} ${target}`;

export const usePower: Action<State, View, PowerUse> = {
  id: "power",
  label: "Use a power",
  by: "player",
  rule: "using-powers",
  reveals: true,
  blocked(seen) {
    const reason = whyNotNow(seen, "power", "site");
    if (reason) return reason;
    const buster = myBuster(seen.view, seen.seat);
    return buster.powers.some(({ name }) => !whyNotMystic(seen.view, buster, name))
      ? undefined
      : "None of your powers is of use now.";
  },
  form({ view, seat }) {
    const buster = myBuster(view, seat);
    const powers = choicesFrom(namesOf(buster.powers), (name) => ({ blocked: whyNotMystic(view, buster, name) }));
    return {
      power: pickField("Power", powers),
      target({ power }) {
        const targets = targetsFor(view, buster, power);
        return targets && pickField("On", targets);
      },
      pool({ power }) {
        const most = Math.min(powerLeft(buster), ratingIn(buster.powers, power));
        const field = numberField("Power Pool dice", 0, most, { initial: Math.ceil(most / 2) });
        return NO_ROLL.includes(power)
          ? undefined
          : { ...field, rule: "pools", hint: "They are gone until the next scene." };
      },
    };
  },
  odds({ view, seat }, working) {
    const buster = myBuster(view, seat);
    const at = (tn: number): Rule<number> => rollSuccesses(powerTest(view, buster, working, tn));
    const [only, another] = atLarge(view);
    const known = findById(view.sightings, working.target)?.power ?? (another ? null : only?.power);
    switch (working.power) {
      case "Sense PKE":
        return overPowers(known, (power) => at(10 - power));
      case "Exorcise":
        return overPowers(known, (power) => exorcism(view, buster, working, power));
      case "Cleanse the Blight": {
        const draining = inSight(view, buster).some(({ value }) => value === working.target);
        return overPowers(known, function* (power) {
          return (yield* at(power)) - (draining ? 1 : 0);
        });
      }
      case "Relive the Moment":
        return [4, 8, 12].map((tn) => chanceOf(() => at(tn), `If the moment is TN ${tn}`));
      default:
        return NO_ROLL.includes(working.power) ? [] : [chanceOf(() => at(openTn(view, working)))];
    }
  },
  stakes({ view }, { power }) {
    const { text, points } = powerNamed(view, power);
    return [text, `It costs ${plural(points, "power point")}.`];
  },
  *run(play, working) {
    const buster = myBuster(play.state, play.seat);
    buster.pointsUsed += powerNamed(play.state, working.power).points;
    buster.powerUsed += working.pool ?? 0;
    noteTried(play.state, buster, attemptAt(working));
    yield* work(play, buster, working);
    yield* endGo(play, buster, working.power === "Trance" ? 10 : 1);
  },
};
