import type { JSX } from "preact";
import { choicesOf } from "../../../../engine/fields.ts";
import { pickField, picksField, toggleField } from "../../../../engine/kit/fields.ts";
import { matchName } from "../../../../engine/names.ts";
import { keysOf } from "../../../../engine/records.ts";
import { capitalised } from "../../../../engine/words.ts";
import { ghostPowerOf } from "../../../../games/new-busters/actions/ghosts/power-tests.ts";
import { diceText } from "../../../../games/new-busters/catalogue/entries.ts";
import { FIGURES } from "../../../../games/new-busters/catalogue/figures.ts";
import { GHOST_POWERS, wholeText } from "../../../../games/new-busters/catalogue/ghost-powers.ts";
import { BEINGS, CLASSES, GHOST_TRAITS } from "../../../../games/new-busters/catalogue/ghosts.ts";
import { MOST_POWER } from "../../../../games/new-busters/catalogue/limits.ts";
import { ATTRIBUTES } from "../../../../games/new-busters/catalogue/skills.ts";
import { termsWith } from "../../../../games/new-busters/sheets/additions.ts";
import { ghostPowerNames } from "../../../../games/new-busters/sheets/catalogues.ts";
import type { GhostFile } from "../../../../games/new-busters/sheets/ghost-file.ts";
import type { View } from "../../../../games/new-busters/view/view.ts";
import { type FieldsOf, SheetFields } from "../../../ui/builder/SheetFields.tsx";
import { Control } from "../../../ui/Fields.tsx";
import { useTable } from "../../../ui/table.ts";
import { Likeness } from "../art/Likeness.tsx";
import { type Drafting, Rating, textOf, withOwn } from "./controls.tsx";

const WHAT: FieldsOf<GhostFile> = {
  name: textOf("Who it is (secret)", 80),
  alias: textOf("What the players call it", 80),
  being: pickField(
    "It is a",
    choicesOf(BEINGS).map(({ value, label }) => ({ value, label: capitalised(value), hint: label })),
  ),
};
const CLASS = pickField(
  "Class",
  keysOf(CLASSES).map((value) => ({
    value,
    label: `${value}: Power ${diceText(CLASSES[value].power)}`,
    hint: CLASSES[value].text,
  })),
);
const BY_HAND = toggleField("Set its Power by hand", {
  hint: "It then has a power for each point. Otherwise Power is rolled in secret.",
});
const MANNER: FieldsOf<GhostFile> = {
  traits: picksField(
    "Traits",
    choicesOf(GHOST_TRAITS).map(({ value, label }) => ({ value, label: value, hint: label })),
  ),
  leave: toggleField("Bend the rules"),
};

export function GhostKind({ file, set }: Drafting<GhostFile>): JSX.Element {
  const { byHand, power } = file;
  return (
    <>
      <SheetFields fields={WHAT} value={file} onChange={set} />
      <Control
        field={CLASS}
        value={file.class}
        onChange={(next) => set({ class: next, power: byHand ? power : undefined })}
      />
      <Control
        field={BY_HAND}
        value={byHand}
        onChange={(next) => set({ byHand: next, power: next ? (power ?? 6) : undefined })}
      />
      {power !== undefined && (
        <Rating label="Power" value={power} min={1} max={MOST_POWER} onChange={(next) => set({ power: next })} />
      )}
      <SheetFields fields={MANNER} value={file} onChange={set} />
    </>
  );
}

export function GhostFigure({ file, set }: Drafting<GhostFile>): JSX.Element {
  return (
    <fieldset>
      <legend class="caption">How it is drawn, once it is seen</legend>
      <div class="nb-figures">
        {keysOf(FIGURES).map((figure) => (
          <button
            key={figure}
            type="button"
            aria-label={FIGURES[figure]}
            title={FIGURES[figure]}
            aria-pressed={figure === file.figure}
            onClick={() => set({ figure: figure === file.figure ? undefined : figure })}
          >
            <Likeness figure={figure} />
          </button>
        ))}
      </div>
      {!file.figure && <small class="muted">With none chosen, it gets a plain one that is not in use.</small>}
    </fieldset>
  );
}

export function GhostPowers({ file, set }: Drafting<GhostFile>): JSX.Element {
  const { view } = useTable<View>();
  const terms = termsWith(view, file.additions);
  const known = ghostPowerNames(terms);
  const choices = withOwn(known, file.powers).map((value) => ({
    value,
    label: value,
    hint: terms.customs.find(({ name }) => name === value)?.text ?? wholeText(ghostPowerOf(view, value)),
  }));
  return (
    <>
      <Control
        field={picksField("Powers, besides the three that every ghost has", choices)}
        value={file.powers.map((power) => matchName(power, known) ?? power)}
        onChange={(powers) => set({ powers })}
      />
      <h3>Enhanced</h3>
      <p class="muted">{GHOST_POWERS.Enhanced.text}</p>
      <div class="nb-list">
        {keysOf(ATTRIBUTES).map((key) => (
          <Rating
            key={key}
            label={`Enhanced ${capitalised(key)}`}
            value={file.enhanced[key]}
            max={24}
            onChange={(value) => set({ enhanced: { ...file.enhanced, [key]: value } })}
          />
        ))}
      </div>
    </>
  );
}
