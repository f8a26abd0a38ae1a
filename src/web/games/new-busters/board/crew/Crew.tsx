import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { whyBlocked } from "../../../../../engine/action.ts";
import { findById } from "../../../../../engine/lists.ts";
import { entryOf, keysOf } from "../../../../../engine/records.ts";
import { capitalised, dollars } from "../../../../../engine/words.ts";
import { invent } from "../../../../../games/new-busters/actions/additions.ts";
import { enlist } from "../../../../../games/new-busters/actions/crew/enlist.ts";
import { advance, steady } from "../../../../../games/new-busters/actions/crew/experience.ts";
import { meditate } from "../../../../../games/new-busters/actions/crew/franchise.ts";
import { freeTest } from "../../../../../games/new-busters/actions/crew/free-test.ts";
import { assignGoal, award, setGoal } from "../../../../../games/new-busters/actions/crew/goals.ts";
import { buy, issue } from "../../../../../games/new-busters/actions/crew/shopping.ts";
import { repair } from "../../../../../games/new-busters/actions/crew/upkeep.ts";
import { remove } from "../../../../../games/new-busters/actions/site/directing.ts";
import { lendRadio } from "../../../../../games/new-busters/actions/site/radios.ts";
import { itemOf, QUIRKS } from "../../../../../games/new-busters/catalogue/gear.ts";
import { ATTRIBUTES } from "../../../../../games/new-busters/catalogue/skills.ts";
import { TRAITS, type TraitName, traitText } from "../../../../../games/new-busters/catalogue/talents.ts";
import { bendsOf, busterFileOf } from "../../../../../games/new-busters/sheets/convert.ts";
import { catalogues } from "../../../../../games/new-busters/sheets/costs.ts";
import { particularsOf } from "../../../../../games/new-busters/state/gear.ts";
import { CUSTOM_KINDS } from "../../../../../games/new-busters/state/house.ts";
import { busterAt, nameOf } from "../../../../../games/new-busters/state/lookup.ts";
import type { Buster } from "../../../../../games/new-busters/state/people.ts";
import type { View } from "../../../../../games/new-busters/state/schema.ts";
import { ActionButton } from "../../../../ui/Action.tsx";
import { Dialog } from "../../../../ui/Dialog.tsx";
import { Edit } from "../../../../ui/Edit.tsx";
import { Portrait } from "../../../../ui/Portrait.tsx";
import { Problems } from "../../../../ui/Problems.tsx";
import { SaveSheet } from "../../../../ui/SheetFile.tsx";
import { useTable } from "../../../../ui/table.ts";
import { EffectChips, Facts, Paper, Stamp, Tools } from "../parts.tsx";
import { Recruit, Revise } from "./Recruit.tsx";
import { Shopping } from "./Shopping.tsx";
import { Team, Vitals } from "./Vitals.tsx";

export function Crew(): JSX.Element {
  const { view, seat, isGm } = useTable<View>();
  const [chosen, choose] = useState<string>();
  const buster = findById(view.busters, chosen) ?? busterAt(view, seat) ?? view.busters[0];
  return (
    <>
      {isGm && <Tools actions={[award, assignGoal, issue, freeTest, invent]} />}
      {view.busters.length > 1 && (
        <div class="choices">
          {view.busters.map(({ id, name }) => (
            <button key={id} type="button" class="choice" aria-pressed={id === buster?.id} onClick={() => choose(id)}>
              <span>{name}</span>
            </button>
          ))}
        </div>
      )}
      {buster ? <Personnel buster={buster} /> : <Team />}
      <Additions />
    </>
  );
}

function Personnel({ buster }: { buster: Buster }): JSX.Element {
  const { view, seat, editing } = useTable<View>();
  const { id, name, details } = buster;
  const flags = bendsOf(buster, view);
  const edit = (label: string, value: unknown, ...path: string[]): JSX.Element => (
    <Edit path={["busters", id, ...path]} label={`${name}'s ${label}`} value={value} />
  );
  const rated = (key: "skills" | "knowledge" | "powers"): JSX.Element | false =>
    buster[key].length > 0 && (
      <Paper title={capitalised(key === "powers" ? `${buster.gift} powers` : key)}>
        <ul class="plain nb-ledger">
          {buster[key].map((one) => (
            <li key={one.id}>
              <span>
                {one.name}{" "}
                {key === "powers" && <small class="muted">{catalogues.powers(view).get(one.name)?.text}</small>}
              </span>
              <b>{edit(one.name, one.rating, key, one.id, "rating")}</b>
            </li>
          ))}
        </ul>
      </Paper>
    );
  return (
    <>
      <Paper title="Personnel file" aside={flags.length > 0 && <Stamp>Bends the rules</Stamp>}>
        <div class="nb-dossier">
          <Portrait of={id} name={name} editable />
          <Facts
            rows={[
              ["Role", details.role || "Buster"],
              ["Power", edit("Power", buster.power, "power")],
              [
                "Cash",
                <Edit key="cash" path={["busters", id, "cash"]} label={`${name}'s cash`} value={buster.cash}>
                  {dollars(buster.cash)}
                </Edit>,
              ],
              ["Exp.", edit("experience", buster.experience, "experience")],
            ]}
          />
        </div>
        <Vitals one={buster} whole />
        <dl class="nb-scores">
          {keysOf(ATTRIBUTES).map((key) => (
            <div key={key}>
              <dt>{capitalised(key)}</dt>
              <dd>{edit(capitalised(key), buster.attributes[key], "attributes", key)}</dd>
            </div>
          ))}
        </dl>
        <Problems
          problems={buster.leave === "asked" ? flags : flags.map((flag) => ({ ...flag, severity: "warning" }))}
        />
        {buster.seat === seat && <Own key={id} buster={buster} />}
        <div class="row tight">
          <SaveSheet sheet={{ kind: "buster", data: busterFileOf(buster, view) }} />
          {!buster.seat && <ActionButton action={remove} given={{ what: id }} class="small danger" label="Remove" />}
          {editing && (
            <Edit path={["busters", id]} label={name} value={buster}>
              Everything else
            </Edit>
          )}
        </div>
      </Paper>
      <div class="nb-sheets">
        {rated("skills")}
        {rated("powers")}
        <Paper title="Gear">
          <ul class="plain nb-entries">
            {buster.armor > 0 && (
              <li>
                <b>Body Armor {edit("armor", buster.armor, "armor")}</b>
              </li>
            )}
            {buster.gear.map((gear) => (
              <li key={gear.id}>
                <b>{gear.name}</b>{" "}
                {[
                  ...particularsOf(buster, gear),
                  ...(gear.lentTo ? [`shared with ${nameOf(view, gear.lentTo)}`] : []),
                ].join(", ")}
                <small>{itemOf(gear.name)?.text ?? view.customs.find((one) => one.name === gear.name)?.text}</small>
                {gear.quirks.map((quirk) => (
                  <small key={quirk}>
                    <b>{quirk}:</b> {(quirk === "Extra Feature" && gear.feature) || QUIRKS[quirk].text}
                  </small>
                ))}
                <EffectChips on={gear.id} />
              </li>
            ))}
          </ul>
        </Paper>
        {rated("knowledge")}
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
                  <b>{capitalised(key)}</b> {edit(key, details[key], "details", key)}
                </li>
              ))}
          </ul>
        </Paper>
      </div>
    </>
  );
}

function Additions(): JSX.Element | null {
  const { customs } = useTable<View>().view;
  if (customs.length === 0) return null;
  return (
    <Paper title="Added by the GM">
      <ul class="plain nb-entries">
        {customs.map((custom) => (
          <li key={custom.id}>
            <Edit path={["customs", custom.id]} label={custom.name} value={custom}>
              <b>{custom.name}</b>
            </Edit>
            <small>{`${CUSTOM_KINDS[custom.kind]}. ${custom.text}`}</small>
          </li>
        ))}
      </ul>
    </Paper>
  );
}

function Own({ buster }: { buster: Buster }): JSX.Element {
  const { view, seen, readOnly } = useTable<View>();
  const [open, setOpen] = useState<"shop" | "hiring">();
  const close = (): void => setOpen(undefined);
  return (
    <div class="row tight">
      <Tools actions={[advance, setGoal, freeTest, steady, meditate, repair, lendRadio]} />
      {!readOnly && !whyBlocked(buy, seen) && (
        <button type="button" class="button small" onClick={() => setOpen("shop")}>
          Go shopping
        </button>
      )}
      <Revise buster={buster} />
      {!readOnly && !whyBlocked(enlist, seen) && (
        <button type="button" class="button small" onClick={() => setOpen("hiring")}>
          Play somebody else
        </button>
      )}
      {open === "hiring" && (
        <Dialog title={`In place of ${buster.name}`} wide onClose={close}>
          <div class="stack">
            <p>{buster.name} will be gone from this table, unless you keep a copy.</p>
            <SaveSheet sheet={{ kind: "buster", data: busterFileOf(buster, view) }} />
            <Recruit />
          </div>
        </Dialog>
      )}
      {open === "shop" && <Shopping buster={buster} onClose={close} />}
    </div>
  );
}
