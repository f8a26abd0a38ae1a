import type { JSX } from "preact";
import { choicesFrom } from "../../../../engine/fields.ts";
import { pickField } from "../../../../engine/kit/fields.ts";
import { keysOf } from "../../../../engine/records.ts";
import { plural } from "../../../../engine/words.ts";
import { MOST_RATING } from "../../../../games/new-busters/catalogue/limits.ts";
import { rankOf } from "../../../../games/new-busters/catalogue/priorities.ts";
import { WEAPON_SKILLS } from "../../../../games/new-busters/catalogue/skills.ts";
import { TRAITS, type Trait, traitText } from "../../../../games/new-busters/catalogue/traits.ts";
import { termsWith } from "../../../../games/new-busters/sheets/additions.ts";
import { type BusterFile, SENSES } from "../../../../games/new-busters/sheets/buster-file.ts";
import { advancesIn } from "../../../../games/new-busters/sheets/buster-review.ts";
import { catalogues } from "../../../../games/new-busters/sheets/catalogues.ts";
import { ratingOn } from "../../../../games/new-busters/sheets/fixed.ts";
import { powerCost } from "../../../../games/new-busters/sheets/training.ts";
import type { View } from "../../../../games/new-busters/view/view.ts";
import { SheetFields } from "../../../ui/builder/SheetFields.tsx";
import { RuleTag } from "../../../ui/Origin.tsx";
import { useTable } from "../../../ui/table.ts";
import { type Drafting, Rating, withOwn, withRating } from "./controls.tsx";

const GIFT = pickField("You are a", [
  { value: "mystic", label: "Mystic", hint: "Taught. Your library caps later levels." },
  { value: "psychic", label: "Psychic", hint: "Born to it. Your mystic workshop caps later levels." },
]);

export function Powers({ file, set }: Drafting<BusterFile>): JSX.Element {
  const view = termsWith(useTable<View>().view, file.additions);
  const { gift } = rankOf(file.priorities.mysticism);
  const catalogue = catalogues.powers(view);
  return (
    <>
      <p class="muted">
        {gift
          ? `You are ${gift}. A power's price buys level 1, and each further level costs 1.`
          : "Powers need Mysticism at rank 1 or 2. Without that there is nothing to choose here."}
      </p>
      {(gift || file.leave) && <SheetFields fields={{ gift: GIFT }} value={file} onChange={set} />}
      <div class="nb-list">
        {withOwn(catalogue.keys(), Object.keys(file.powers)).map((name) => {
          const power = catalogue.get(name) ?? { cost: 0, points: 0, text: "There is no such power." };
          const level = ratingOn(file.powers, name);
          const earned = advancesIn(file, "power", name);
          const open = gift && (!power.starred || gift === "Fully-Active");
          return (
            <Rating
              key={name}
              label={name}
              note={`${plural(powerCost(power, Math.max(1, level - earned)), "point")}${power.starred ? ", Fully-Active only" : ""}`}
              hint={`${power.text} Power points a use: ${power.points}.`}
              value={level}
              min={earned}
              max={file.leave ? MOST_RATING : open ? view.house.highestSkill + earned : 0}
              onChange={(next) => set({ powers: withRating(file.powers, name, next) })}
            />
          );
        })}
      </div>
    </>
  );
}

export function Traits({ file, set }: Drafting<BusterFile>): JSX.Element {
  const { house, options } = useTable<View>().view;
  const list = (key: "merits" | "flaws"): JSX.Element => {
    const names = keysOf(TRAITS).filter((name) => ((TRAITS[name] as Trait).flaw ?? false) === (key === "flaws"));
    const choices = names.flatMap((name) =>
      TRAITS[name].points.map((points) => ({ name, points, hint: traitText(name, house.traits[name]) })),
    );
    const strays = withOwn(names, Object.keys(file[key])).slice(names.length);
    return (
      <div class="choices wordy long">
        {[
          ...choices,
          ...strays.map((name) => ({ name, points: ratingOn(file[key], name), hint: "Not in this list." })),
        ].map(({ name, points, hint }) => {
          const taken = ratingOn(file[key], name) === points;
          return (
            <button
              key={name + points}
              type="button"
              class="choice"
              aria-pressed={taken}
              onClick={() => set({ [key]: withRating(file[key], name, taken ? 0 : points) })}
            >
              <span>{`${name} (${points})`}</span> <small>{hint}</small>
            </button>
          );
        })}
      </div>
    );
  };
  const particulars = {
    hotShot: ratingOn(file.merits, "Hot Shot") > 0 && pickField("A Hot Shot with", choicesFrom(WEAPON_SKILLS)),
    sense: ratingOn(file.merits, "Acute Sense") > 0 && pickField("Your Acute Sense", choicesFrom(SENSES)),
  };
  return (
    <>
      <p class="muted">
        {options.traits
          ? `Optional. Flaws pay for merits, up to ${house.meritPoints} points.`
          : "At this table they are only colour: they cost and do nothing."}{" "}
        <RuleTag rule="traits" />
      </p>
      <h3>Flaws</h3>
      {list("flaws")}
      <h3>Merits</h3>
      {list("merits")}
      <SheetFields fields={particulars} value={file} onChange={set} />
    </>
  );
}
