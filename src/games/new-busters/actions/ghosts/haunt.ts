import type { Action } from "../../../../engine/action.ts";
import { type Choice, choicesFrom, type Form } from "../../../../engine/fields.ts";
import { numberField, pickField, picksField, textField, toggleField } from "../../../../engine/kit/fields.ts";
import { whyNone } from "../../../../engine/kit/reasons.ts";
import { byId, findById } from "../../../../engine/lists.ts";
import { type GhostPower, printedGhostPower, wholeText } from "../../catalogue/ghost-powers.ts";
import { LONGEST_LINE } from "../../catalogue/limits.ts";
import { rollSuccesses } from "../../checks/dice.ts";
import { chanceOf } from "../../checks/odds.ts";
import { ghostPowerNames } from "../../sheets/catalogues.ts";
import { isBuster } from "../../state/characters.ts";
import { ghostOf, hostOf, isHeld, isManifest } from "../../state/ghosts.ts";
import { trueName } from "../../state/names.ts";
import type { State } from "../../state/schema.ts";
import type { View } from "../../view/view.ts";
import { haunterField, spendGo, whyNoneCanAct } from "./goes.ts";
import { ghostPowerOf, type Haunting, hauntTest, successesNeeded, victimsIn } from "./power-tests.ts";
import { type Haunter, hauntersOf, targetsInReach, vantagesOf } from "./reach.ts";
import { useGhostPower } from "./use-power.ts";

function whyNotPower(view: View, haunter: Haunter, name: string): string | undefined {
  const power = ghostPowerOf(view, name);
  const printed = printedGhostPower(name);
  const ghost = ghostOf(view, haunter.id);
  const hidden = ghost && !isManifest(view, ghost.id) && !hostOf(view, ghost.id);
  if (hidden && !power.unseen) return "It must manifest first.";
  if (printed === "Possession" && isHeld(view, haunter.id)) return "It cannot leave the streams.";
  if (printed === "Manipulate Dream" && view.fight) return "Nobody is daydreaming in a fight.";
  if (printed === "Eyes of the Pack" && (ghost?.power ?? 0) < 2) return "It has no Power to spare.";
  return power.on === "nobody" ? undefined : whyNone(targetsInReach(view, haunter, power), "Nobody is within reach.");
}

function hauntForm(view: View): Form<Haunting> {
  const haunters = hauntersOf(view);
  const who = ({ by }: Haunting): Haunter => byId(haunters, by);
  const using = ({ power }: Haunting): GhostPower => ghostPowerOf(view, power);
  const targets = (above: Haunting): Choice[] => targetsInReach(view, who(above), using(above));
  const illusionField = (label: string, least: number) => (above: Haunting) =>
    using(above).asks === "illusions" ? numberField(label, least, 10) : undefined;
  return {
    by: haunterField(view, haunters),
    power(above) {
      const powers = ghostOf(view, above.by)?.powers ?? ghostPowerNames(view);
      const choices = choicesFrom(powers, (name) => ({ blocked: whyNotPower(view, who(above), name) }));
      return pickField("Power", choices);
    },
    target(above) {
      const { on } = using(above);
      return on === "nobody" || on === "many" ? undefined : pickField("On", targets(above));
    },
    targets(above) {
      if (using(above).on !== "many") return undefined;
      const all = targets(above);
      return picksField("On", all, { min: 1, initial: all.slice(0, 1).map(({ value }) => value) });
    },
    room(above) {
      const { on, leaves } = using(above);
      const rooms = on === "nobody" && leaves && !leaves.self ? vantagesOf(view, who(above)) : [];
      const choices = choicesFrom(rooms, (room) => ({ label: trueName(view, room) }));
      return rooms.length > 1 ? pickField("In", choices) : undefined;
    },
    small: (above) =>
      using(above).asks === "size" ? toggleField("They are small and weak, so twice as many") : undefined,
    tn(above) {
      const hint = "4 if intricate, 10 if simple.";
      return using(above).roll === "chosen" ? numberField("TN", 4, 10, { initial: 6, hint }) : undefined;
    },
    illusions: illusionField("Illusions", 1),
    fear: illusionField("Successes set aside for fear", 0),
    words: textField("What they see, hear or feel", LONGEST_LINE),
  };
}

export const haunt: Action<State, View, Haunting> = {
  id: "haunt",
  label: "Use a ghost power",
  by: "gm",
  blocked: ({ view }) => whyNoneCanAct(view, hauntersOf(view)),
  form: ({ view }) => hauntForm(view),
  odds({ view }, input) {
    const test = hauntTest(view, byId(hauntersOf(view), input.by), input);
    if (!test) return [];
    const { roll, dodged } = ghostPowerOf(view, input.power);
    const resisted = roll === "opposed" || dodged || victimsIn(view, input).some(isBuster);
    return [chanceOf(() => rollSuccesses(test), resisted ? "Before they resist" : undefined, successesNeeded(input))];
  },
  stakes: ({ view }, { power }) => [wholeText(ghostPowerOf(view, power))],
  *run(play, input) {
    const haunter = findById(hauntersOf(play.state), input.by);
    const seen = isManifest(play.state, input.by);
    const noticed = haunter && (yield* useGhostPower(play, haunter, input));
    yield* spendGo(play, input.by, noticed || seen);
  },
};
