import { type Choice, choicesAmong, choicesFrom } from "../../../../engine/fields.ts";
import { numberField, pickField } from "../../../../engine/kit/fields.ts";
import { namesOf } from "../../../../engine/lists.ts";
import type { Named } from "../../../../engine/names.ts";
import { entryOf } from "../../../../engine/records.ts";
import { plural } from "../../../../engine/words.ts";
import { MYSTIC_POWERS, type MysticPower, printedMysticPower } from "../../catalogue/mystic-powers.ts";
import { catalogues } from "../../sheets/catalogues.ts";
import type { Buster } from "../../state/characters.ts";
import { effectOn } from "../../state/condition.ts";
import { powerLeft, powerPoints, ratingIn } from "../../state/derived.ts";
import { addedEntry } from "../../state/house.ts";
import { noteTried } from "../../state/job.ts";
import { contentsOf, mortalsIn, othersWith, thingsIn } from "../../state/roster.ts";
import type { PublicState } from "../../state/schema.ts";
import { knownRooms } from "../../state/script.ts";
import { inSight, type View } from "../../view/view.ts";
import { busterAction } from "../buster-action.ts";
import { endGo } from "../fight/flow.ts";
import { whyNotNow } from "../gates.ts";
import { useMysticPower } from "./consequences.ts";
import { HERE, type PowerUse, powerOdds } from "./tests.ts";

function mysticPowerOf(table: PublicState, name: string): MysticPower {
  return entryOf(MYSTIC_POWERS, name) ?? catalogues.powers(table).get(name) ?? { cost: 0, points: 1, text: "" };
}

/** Anything here may have a ghost inside. What is known to comes first. */
function possibleHosts(view: View, buster: Buster): Choice[] {
  const room = knownRooms(view).filter(({ id }) => id === buster.room);
  const all = [...othersWith(view, buster).toReversed(), ...thingsIn(view, buster.room), ...room];
  const known = ({ id }: Named): number => (effectOn(view, id, "possessed") ? 1 : 0);
  return choicesAmong(all.sort((a, b) => known(b) - known(a)));
}

function surroundings(view: View, { room }: Buster): Choice[] {
  return [{ value: HERE, label: "This room" }, ...choicesAmong(contentsOf(view, room))];
}

/** Nothing for a power that takes no target. */
function targetsFor(view: View, buster: Buster, power: string): Choice[] | undefined {
  switch (printedMysticPower(power)) {
    case "Cleanse the Blight":
      return [...inSight(view, buster), ...surroundings(view, buster)];
    case "Relive the Moment":
      return surroundings(view, buster);
    case "Follow the Invisible Trail": {
      const abroad = view.sightings.filter(({ fate }) => !fate || fate === "fled");
      return choicesAmong(abroad.filter(({ seen, sensedBy }) => seen && sensedBy.includes(buster.id)));
    }
    case "Exorcise":
      return possibleHosts(view, buster);
    case "Empathy":
      return choicesAmong(othersWith(view, buster).toReversed());
    case "Harden the Mental Fortress":
      return choicesAmong(othersWith(view, buster));
    default: {
      const { result = "told" } = addedEntry(view, "power", power) ?? {};
      return result === "told" ? undefined : choicesAmong(mortalsIn(view, buster.room));
    }
  }
}

export function whyNotMystic(view: View, buster: Buster, power: string): string | undefined {
  const { points, settling } = mysticPowerOf(view, power);
  const pointsLeft = Math.max(0, powerPoints(view, buster) - buster.pointsUsed);
  if (points > pointsLeft) return `It needs ${plural(points, "power point")}.`;
  if (settling && view.fight) return "Nobody can settle in a fight.";
  if (targetsFor(view, buster, power)?.length !== 0) return undefined;
  const trailing = printedMysticPower(power) === "Follow the Invisible Trail";
  return trailing ? "You must first have seen and Sensed a ghost." : "Nobody else is here.";
}

function powerChoices(view: View, buster: Buster): Choice[] {
  return choicesFrom(namesOf(buster.powers), (name) => ({ blocked: whyNotMystic(view, buster, name) }));
}

/** How a use is remembered among what has been tried. */
export function attemptAt({ power, target }: PowerUse): { name: string; on?: string } {
  return { name: power, on: target === HERE ? undefined : target };
}

export const usePower = busterAction<PowerUse>({
  id: "power",
  label: "Use a power",
  rule: "using-powers",
  reveals: true,
  blocked: (view, buster) =>
    whyNotNow(view, buster, "site", "power") ??
    (powerChoices(view, buster).some(({ blocked }) => !blocked) ? undefined : "None of your powers is of use now."),
  form: (view, buster) => ({
    power: pickField("Power", powerChoices(view, buster)),
    target({ power }) {
      const targets = targetsFor(view, buster, power);
      return targets && pickField("On", targets);
    },
    pool({ power }) {
      if (mysticPowerOf(view, power).sure) return undefined;
      const most = Math.min(powerLeft(buster), ratingIn(buster.powers, power));
      const hint = "They are gone until the next scene.";
      return numberField("Power Pool dice", 0, most, { initial: Math.ceil(most / 2), rule: "pools", hint });
    },
  }),
  odds: (view, buster, use) => (mysticPowerOf(view, use.power).sure ? [] : powerOdds(view, buster, use)),
  stakes(view, _, { power }) {
    const { text, points } = mysticPowerOf(view, power);
    return points > 0 ? [text, `It costs ${plural(points, "power point")}.`] : [text];
  },
  *run(play, buster, use) {
    const { points, settling } = mysticPowerOf(play.state, use.power);
    buster.pointsUsed += points;
    buster.powerUsed += use.pool ?? 0;
    noteTried(play.state, buster, attemptAt(use));
    yield* useMysticPower(play, buster, use);
    yield* endGo(play, buster, settling);
  },
});
