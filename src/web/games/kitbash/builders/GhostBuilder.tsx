import type { JSX } from "preact";
import { choicesOf, type Field } from "../../../../engine/fields.ts";
import { capitalised } from "../../../../engine/words.ts";
import { defenceChoices } from "../../../../games/kitbash/actions/ghosts/abilities.ts";
import { addGhost } from "../../../../games/kitbash/actions/ghosts/file.ts";
import { LOOKS } from "../../../../games/kitbash/catalogue/terms.ts";
import { type GhostSheet, ghostSheet } from "../../../../games/kitbash/sheets/ghost.ts";
import { ghostKind } from "../../../../games/kitbash/sheets/kinds.ts";
import { MOST } from "../../../../games/kitbash/state/bounds.ts";
import { useDraft } from "../../../ui/draft.ts";
import { Fields } from "../../../ui/Fields.tsx";
import { BuilderForm, misfits } from "./BuilderForm.tsx";

type Ability = GhostSheet["abilities"][number];
type Described<T> = Partial<Record<keyof T, Field>>;

const ABILITY: Ability = { name: "Throw Things", dice: 5, kind: "attack", defence: "either", text: "" };
const BLANK: GhostSheet = { ...ghostSheet.parse({ name: "?", slimes: true, abilities: [ABILITY] }), name: "" };

const words = (label: string, advanced = true): Field => ({ type: "text", label, max: MOST.name, advanced });

const RECORD: Described<GhostSheet> = {
  name: words("Alias", false),
  class: { type: "number", label: "Class", min: 1, max: 7 },
  pke: { type: "number", label: "PKE", min: 0, max: MOST.pke, rule: "ghost" },
  ectoplasm: { type: "number", label: "Ectoplasm", min: 1, max: MOST.ectoplasm },
  slimes: { type: "toggle", label: "It can Slime", rule: "slimers" },
  solid: { type: "toggle", label: "Solid enough to punch", rule: "punch" },
  look: {
    type: "pick",
    label: "Drawing",
    choices: LOOKS.map((value) => ({ value, label: capitalised(value) })),
    advanced: true,
  },
  description: words("Description"),
  intensity: { ...words("Intensity"), hint: "Such as Flicker, Mist, Vapour, Mass or Colossus." },
  designation: words("Designation"),
  case: words("Case name"),
  number: words("Case number"),
  client: words("Client"),
  motive: { type: "text", label: "Motive", max: MOST.note, long: true, advanced: true },
  listens: { type: "toggle", label: "It can be talked down", rule: "parley", advanced: true },
  returns: { type: "text", label: "When it returns, if dissipated", max: MOST.line, rule: "return", advanced: true },
  temper: {
    type: "pick",
    label: "How the automated GM plays it",
    choices: choicesOf({ wild: "Spends freely", sly: "Hoards PKE", gooey: "Loves to Slime", shy: "Bolts when hurt" }),
    advanced: true,
  },
};

const POWER: Described<Ability> = {
  name: words("Ability", false),
  dice: { type: "number", label: "Dice", min: 0, max: MOST.ability },
  kind: {
    type: "pick",
    label: "What it does",
    choices: choicesOf({ attack: "Bumps", fright: "Stress", speed: "Speed", trick: "Something else" }),
  },
  defence: { type: "pick", label: "Defended with", choices: defenceChoices, advanced: true },
  text: { type: "text", label: "What it looks like", max: MOST.line, advanced: true },
};

function Part<T>({
  fields,
  value,
  onChange,
}: {
  fields: Described<T>;
  value: T;
  onChange(value: T): void;
}): JSX.Element {
  const filled = (Object.entries(fields) as [keyof T & string, Field][]).map(([key, field]) => ({
    key,
    field,
    value: value[key],
  }));
  return <Fields form={{ filled, set: (key, next) => onChange({ ...value, [key]: next }) }} />;
}

export function GhostBuilder({ onDone }: { onDone(): void }): JSX.Element {
  const draft = useDraft("ghost", BLANK);
  const sheet = draft.value;
  const { abilities } = sheet;
  const setAbilities = (next: Ability[]): void => draft.set({ ...sheet, abilities: next });
  const remove = (i: number): void => draft.replace({ ...sheet, abilities: abilities.toSpliced(i, 1) });
  return (
    <BuilderForm
      draft={draft}
      kind={ghostKind}
      action={addGhost}
      label="Put it on file"
      problems={[...misfits(RECORD, sheet), ...abilities.flatMap((ability) => misfits(POWER, ability))]}
      onDone={onDone}
    >
      <Part fields={RECORD} value={sheet} onChange={draft.set} />
      {abilities.map((ability, i) => (
        <fieldset key={i} class="card stack tight" aria-label={`Ability ${i + 1}`}>
          <Part fields={POWER} value={ability} onChange={(next) => setAbilities(abilities.with(i, next))} />
          <button type="button" class="button small quiet" onClick={() => remove(i)}>
            Remove this ability
          </button>
        </fieldset>
      ))}
      {abilities.length < MOST.abilities && (
        <button
          type="button"
          class="button"
          onClick={() => setAbilities([...abilities, { ...ABILITY, name: `Ability ${abilities.length + 1}` }])}
        >
          Add an ability
        </button>
      )}
    </BuilderForm>
  );
}
