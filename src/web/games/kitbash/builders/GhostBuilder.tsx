import type { JSX } from "preact";
import type { Field } from "../../../../engine/fields.ts";
import { numberField, pickField, pickOf, textField, toggleField } from "../../../../engine/kit/fields.ts";
import { defenceChoices } from "../../../../games/kitbash/actions/ghosts/abilities.ts";
import { addGhost } from "../../../../games/kitbash/actions/ghosts/file.ts";
import { ghostKind } from "../../../../games/kitbash/sheets/kinds.ts";
import { type GhostSheet, ghostSheet } from "../../../../games/kitbash/sheets/schemas.ts";
import { MOST } from "../../../../games/kitbash/state/bounds.ts";
import { Rows } from "../../../ui/builder/Rows.tsx";
import { type FieldsOf, SheetFields } from "../../../ui/builder/SheetFields.tsx";
import { useDraft } from "../../../ui/draft.ts";
import { SmallButton } from "../../../ui/SmallButton.tsx";
import { LookPicker } from "./LookPicker.tsx";
import { misfits, SheetBuilder } from "./SheetBuilder.tsx";

type Ability = GhostSheet["abilities"][number];

const ABILITY: Ability = { name: "Throw Things", dice: 5, kind: "attack", defence: "either", text: "" };
const BLANK: GhostSheet = { ...ghostSheet.parse({ name: "?", slimes: true, abilities: [ABILITY] }), name: "" };

const words = (label: string, advanced = true): Field => textField(label, MOST.name, { advanced });

const RECORD: FieldsOf<GhostSheet> = {
  name: words("Alias", false),
  class: numberField("Class", 1, 7),
  pke: numberField("PKE", 0, MOST.pke, { rule: "ghost" }),
  ectoplasm: numberField("Ectoplasm", 1, MOST.ectoplasm),
  slimes: toggleField("It can Slime", { rule: "slimers" }),
  solid: toggleField("Solid enough to punch", { rule: "punch" }),
  description: words("Description"),
  intensity: { ...words("Intensity"), hint: "Such as Flicker, Mist, Vapour, Mass or Colossus." },
  designation: words("Designation"),
  case: words("Case name"),
  number: words("Case number"),
  client: words("Client"),
  motive: textField("Motive", MOST.note, { long: true, advanced: true }),
  listens: toggleField("It can be talked down", { rule: "parley", advanced: true }),
  returns: textField("When it returns, if dissipated", MOST.line, { rule: "return", advanced: true }),
  temper: pickOf(
    "How the automated GM plays it",
    { wild: "Spends freely", sly: "Hoards PKE", gooey: "Loves to Slime", shy: "Bolts when hurt" },
    { advanced: true },
  ),
};

const POWER: FieldsOf<Ability> = {
  name: words("Ability", false),
  dice: numberField("Dice", 0, MOST.ability),
  kind: pickOf("What it does", { attack: "Bumps", fright: "Stress", speed: "Speed", trick: "Something else" }),
  defence: pickField("Defended with", defenceChoices, { advanced: true }),
  text: textField("What it looks like", MOST.line, { advanced: true }),
};

export function GhostBuilder({ start = BLANK, onDone }: { start?: GhostSheet; onDone(): void }): JSX.Element {
  const draft = useDraft("ghost", start);
  const sheet = draft.value;
  const { abilities } = sheet;
  const fresh = abilities.length < MOST.abilities && { ...ABILITY, name: `Ability ${abilities.length + 1}` };
  return (
    <SheetBuilder
      draft={draft}
      kind={ghostKind}
      action={addGhost}
      label="Put it on file"
      problems={[...misfits(RECORD, sheet), ...abilities.flatMap((ability) => misfits(POWER, ability))]}
      onDone={onDone}
    >
      <SheetFields fields={RECORD} value={sheet} onChange={draft.change} />
      <LookPicker look={sheet.look} onChange={(look) => draft.change({ look })} />
      <Rows
        rows={abilities}
        onChange={(next) => draft.change({ abilities: next })}
        fresh={fresh}
        label="Add an ability"
        class=""
      >
        {(ability, change, at) => (
          <fieldset class="card stack tight" aria-label={`Ability ${at + 1}`}>
            <SheetFields fields={POWER} value={ability} onChange={change} />
            <SmallButton quiet onClick={() => draft.drop({ abilities: abilities.toSpliced(at, 1) })}>
              Remove this ability
            </SmallButton>
          </fieldset>
        )}
      </Rows>
    </SheetBuilder>
  );
}
