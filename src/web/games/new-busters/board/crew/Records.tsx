import type { JSX } from "preact";
import { entryOf, keysOf } from "../../../../../engine/records.ts";
import { capitalised } from "../../../../../engine/words.ts";
import { freeTest } from "../../../../../games/new-busters/actions/free-test.ts";
import { itemOf, QUIRKS } from "../../../../../games/new-busters/catalogue/gear.ts";
import { TRAITS, type TraitName, traitText } from "../../../../../games/new-busters/catalogue/traits.ts";
import { catalogues } from "../../../../../games/new-busters/sheets/catalogues.ts";
import type { Buster } from "../../../../../games/new-busters/state/characters.ts";
import { chargesLeft, particularsOf } from "../../../../../games/new-busters/state/gear.ts";
import { nameOf } from "../../../../../games/new-busters/state/names.ts";
import type { View } from "../../../../../games/new-busters/view/view.ts";
import { ActionButton } from "../../../../ui/Action.tsx";
import { editsOf } from "../../../../ui/Edit.tsx";
import { useTable } from "../../../../ui/table.ts";
import { EffectChips } from "../effects.tsx";
import { Ledger, Paper } from "../papers.tsx";

/** The loose sheets of a personnel file. */
export function Records({ buster }: { buster: Buster }): JSX.Element {
  return (
    <div class="nb-sheets">
      <Ratings buster={buster} of="skills" />
      <Ratings buster={buster} of="powers" />
      <Belongings buster={buster} />
      <Ratings buster={buster} of="knowledge" />
      <Character buster={buster} />
    </div>
  );
}

function Ratings({ buster, of }: { buster: Buster; of: "skills" | "knowledge" | "powers" }): JSX.Element | null {
  const { view } = useTable<View>();
  if (buster[of].length === 0) return null;
  const named = (name: string): JSX.Element => (
    <>
      {name} {of === "powers" && <small class="muted">{catalogues.powers(view).get(name)?.text}</small>}
    </>
  );
  const rows = buster[of].map((one) => {
    const edit = editsOf(["busters", buster.id, of, one.id], one, buster.name);
    return [named(one.name), edit("rating", one.name)] as const;
  });
  return (
    <Paper title={capitalised(of === "powers" ? `${buster.gift} powers` : of)}>
      <Ledger rows={rows} />
    </Paper>
  );
}

function Belongings({ buster }: { buster: Buster }): JSX.Element {
  const { view, seat } = useTable<View>();
  const edit = editsOf(["busters", buster.id], buster, buster.name);
  return (
    <Paper title="Gear">
      <ul class="plain nb-entries">
        {buster.armor > 0 && (
          <li>
            <b>Body Armor {edit("armor")}</b>
          </li>
        )}
        {buster.gear.map((gear) => (
          <li key={gear.id}>
            <b>{gear.name}</b>{" "}
            {[
              ...particularsOf(view, buster, gear),
              ...(gear.lentTo ? [`shared with ${nameOf(view, gear.lentTo)}`] : []),
            ].join(", ")}
            <small>{itemOf(gear.name)?.text ?? view.customs.find((one) => one.name === gear.name)?.text}</small>
            {gear.quirks.map((quirk) => (
              <small key={quirk}>
                <b>{quirk}:</b> {(quirk === "Extra Feature" && gear.feature) || QUIRKS[quirk].text}
              </small>
            ))}
            <EffectChips on={gear.id} />
            {buster.seat === seat && !!chargesLeft(view, gear) && (
              <ActionButton action={freeTest} given={{ gear: gear.id }} label={`Use ${gear.name}`} class="small" />
            )}
          </li>
        ))}
      </ul>
    </Paper>
  );
}

function Character({ buster }: { buster: Buster }): JSX.Element {
  const { view } = useTable<View>();
  const { details } = buster;
  const edit = editsOf(["busters", buster.id, "details"], details, buster.name);
  return (
    <Paper title="Goals and character">
      {buster.goals.length === 0 && <p class="muted">No goals yet, and experience comes from goals.</p>}
      <ul class="plain nb-entries">
        {buster.goals.map((goal) => (
          <li key={goal.id}>
            {goal.goal}{" "}
            <small>
              {goal.assigned ? "From the GM. " : ""}Worth {goal.rating} experience.
            </small>
          </li>
        ))}
        {buster.traits.map(({ id: trait, points }) => (
          <li key={trait}>
            <b>{trait}</b> {points}
            <small>
              {entryOf(TRAITS, trait) && traitText(trait as TraitName, view.house.traits[trait as TraitName])}
            </small>
          </li>
        ))}
        {keysOf(details)
          .filter((key) => details[key] && key !== "role")
          .map((key) => (
            <li key={key}>
              <b>{capitalised(key)}</b> {edit(key)}
            </li>
          ))}
      </ul>
    </Paper>
  );
}
