import type { JSX } from "preact";
import { textField } from "../../../../engine/kit/fields.ts";
import { error } from "../../../../engine/sheets.ts";
import { capitalised } from "../../../../engine/words.ts";
import { makeBuster, whyNameTaken } from "../../../../games/kitbash/actions/crew/hiring.ts";
import { SKILL_USES, SKILLS } from "../../../../games/kitbash/catalogue/skills.ts";
import { ATTRIBUTES } from "../../../../games/kitbash/catalogue/terms.ts";
import { diceLeft, newBuster, reviewBuster, skillsOf } from "../../../../games/kitbash/sheets/buster.ts";
import { busterKind } from "../../../../games/kitbash/sheets/kinds.ts";
import type { BusterSheet } from "../../../../games/kitbash/sheets/schemas.ts";
import { MOST } from "../../../../games/kitbash/state/bounds.ts";
import { speedOf } from "../../../../games/kitbash/view/fighters.ts";
import type { View } from "../../../../games/kitbash/view/view.ts";
import { useDraft } from "../../../ui/draft.ts";
import { Control } from "../../../ui/Fields.tsx";
import { RuleTag } from "../../../ui/Origin.tsx";
import { SmallButton } from "../../../ui/SmallButton.tsx";
import { useTable } from "../../../ui/table.ts";
import { useId } from "../../../ui/use-id.ts";
import { misfits, SheetBuilder } from "./SheetBuilder.tsx";

const BLANK: BusterSheet = {
  name: "",
  about: "",
  attributes: { academics: 3, athletics: 3, technology: 3, contact: 3 },
  signature: "",
  skills: [],
};

const TEXTS = {
  name: textField("Name", MOST.name, { required: true }),
  about: textField("About", MOST.note, { long: true }),
};

export function BusterBuilder({ onDone }: { onDone(): void }): JSX.Element {
  const { view, isGm } = useTable<View>();
  const draft = useDraft("buster", BLANK);
  const sheet = draft.value;
  const list = useId();
  const { making } = view.house;
  const unbound = isGm || sheet.now?.pastLimits;
  const range = unbound ? { min: 0, max: MOST.attribute } : { min: making.lowest, max: making.highest };
  const skills = Array.from(
    { length: Math.max(making.additionalSkills, sheet.skills.length) },
    (_, i) => sheet.skills[i] ?? "",
  );
  const [signatureDice, ...skillDice] = skillsOf({ ...sheet, skills }, view.house).map(({ dice }) => dice);
  const made = newBuster(sheet, view.house, "", "");
  const left = diceLeft(sheet, view.house);
  const skillBox = (label: string, value: string, onInput: (text: string) => void): JSX.Element => (
    <label class="field beside kb-skill" key={label}>
      <span class="caption">{label}</span>
      <input
        list={list}
        value={value}
        maxLength={MOST.name}
        autocomplete="off"
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
  const taken = whyNameTaken(view, sheet.name);
  return (
    <SheetBuilder
      draft={draft}
      kind={{ ...busterKind, review: (one) => reviewBuster(one, view.house) }}
      action={makeBuster}
      label="Sign on"
      problems={[...misfits(TEXTS, sheet), ...(taken ? [error("name", taken)] : [])]}
      onDone={onDone}
    >
      <Control field={TEXTS.name} value={sheet.name} onChange={(name) => draft.change({ name })} />
      <fieldset class="stack tight">
        <legend class="caption">
          Attributes:{" "}
          {left < 0 ? `${-left} over the ${making.attributeDice} dice` : `${left} of ${making.attributeDice} dice left`}{" "}
          <RuleTag rule="making" />
        </legend>
        {ATTRIBUTES.map((key) => (
          <Control
            key={key}
            field={{ type: "number", label: capitalised(key), ...range }}
            value={sheet.attributes[key]}
            onChange={(dice) => draft.change({ attributes: { ...sheet.attributes, [key]: dice } })}
          />
        ))}
      </fieldset>
      <div class="stack tight">
        {skillBox(`Signature Skill, +${signatureDice}`, sheet.signature, (signature) => draft.change({ signature }))}
        {skills.map((skill, i) =>
          skillBox(`Skill no. ${i + 2}, +${skillDice[i]}`, skill, (text) =>
            draft.change({ skills: skills.with(i, text) }),
          ),
        )}
        <datalist id={list}>
          {Object.entries(SKILLS).map(([name, use]) => (
            <option key={name} value={name}>
              For {SKILL_USES[use]}
            </option>
          ))}
        </datalist>
      </div>
      <p class="muted">
        Bumps {made.bumps}/{made.maxBumps} · Cool {made.cool}/{made.maxCool} · Stress {made.stress} · Pack +{made.pack}{" "}
        · Speed {speedOf(made)}
      </p>
      {sheet.now && (
        <p class="row between">
          <span class="muted">The file also brings what play has changed, such as skill dice and Bumps.</span>
          <SmallButton quiet onClick={() => draft.drop({ now: undefined })}>
            Start afresh
          </SmallButton>
        </p>
      )}
      <details class="more">
        <summary>A few words about them</summary>
        <Control field={TEXTS.about} value={sheet.about} onChange={(about) => draft.change({ about })} />
      </details>
    </SheetBuilder>
  );
}
