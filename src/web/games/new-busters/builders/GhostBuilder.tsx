import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { pickField } from "../../../../engine/kit/fields.ts";
import { keysOf } from "../../../../engine/records.ts";
import { capitalised } from "../../../../engine/words.ts";
import { addGhost, placesForGhost, reviseGhost } from "../../../../games/new-busters/actions/ghosts/making.ts";
import { NOWHERE } from "../../../../games/new-busters/actions/site/staging.ts";
import { ghostFileOf } from "../../../../games/new-busters/sheets/convert-ghost.ts";
import {
  type GhostFile,
  ghostFileSchema,
  UNNAMED_GHOST,
  USUAL_ALIAS,
} from "../../../../games/new-busters/sheets/ghost-file.ts";
import { reviewGhost } from "../../../../games/new-busters/sheets/ghost-review.ts";
import { sheetKinds } from "../../../../games/new-busters/sheets/kinds.ts";
import type { Ghost } from "../../../../games/new-busters/state/characters.ts";
import type { View } from "../../../../games/new-busters/view/view.ts";
import { DraftFiles } from "../../../ui/builder/DraftFiles.tsx";
import { SheetFields } from "../../../ui/builder/SheetFields.tsx";
import { useDraft } from "../../../ui/draft.ts";
import { Control } from "../../../ui/Fields.tsx";
import { Tabs } from "../../../ui/Tabs.tsx";
import { useTable } from "../../../ui/table.ts";
import { Left, textOf } from "./controls.tsx";
import { GhostFigure, GhostKind, GhostPowers } from "./ghost-steps.tsx";
import { JudgedBuilder } from "./JudgedBuilder.tsx";
import { AttributeRatings, SkillRatings } from "./Training.tsx";

const STEPS = { kind: "Kind", attributes: "Attributes", skills: "Skills", powers: "Powers", story: "Looks and story" };
const STORY = {
  looks: textOf("How it looks"),
  mood: textOf("Its mood"),
  motive: textOf("What it wants"),
  source: textOf("What brings a Repeater back, or lets a Class VII in"),
  notes: textOf("Notes", 5000),
};

const blank = (): GhostFile => ({
  ...ghostFileSchema.parse({ attributes: { body: 3, brains: 3, brawn: 3, cool: 3, moves: 3, will: 3 } }),
  name: "",
});

interface Props {
  /** One at the table, to revise. */
  ghost?: Ghost;
  /** What a new one begins as. */
  start?: GhostFile;
  onDone(): void;
}

export function GhostBuilder({ ghost, start, onDone }: Props): JSX.Element {
  const { view } = useTable<View>();
  const [step, setStep] = useState<keyof typeof STEPS>("kind");
  const [wanted, setRoom] = useState<string>();
  const draft = useDraft(ghost ? `revise:${ghost.id}` : "ghost", ghost ? ghostFileOf(ghost, view) : (start ?? blank()));
  const { value: file, change: set } = draft;
  const sheet = { ...file, name: file.name.trim() || UNNAMED_GHOST, alias: file.alias.trim() || USUAL_ALIAS };
  const { problems, budgets } = reviewGhost(sheet, view);
  const places = placesForGhost(view);
  const room = (places.find(({ value }) => value === wanted) ?? places[0])?.value ?? NOWHERE;
  const tally = keysOf(budgets).map((key) => <Left key={key} label={capitalised(key)} budget={budgets[key]} />);
  const saving = ghost
    ? { action: reviseGhost, input: { ghost: ghost.id, sheet }, label: "Save it" }
    : { action: addGhost, input: { sheet, room }, label: "Add it" };
  const again = ghost ? "Drop my changes" : "Start afresh";
  return (
    <JudgedBuilder<GhostFile, unknown> {...saving} draft={draft} problems={problems} tally={tally} onDone={onDone}>
      <Tabs label="Steps" tabs={STEPS} value={step} onChange={setStep} />
      {step === "kind" && (
        <DraftFiles kind={sheetKinds(view)[1]} sheet={sheet} onReplace={draft.replace} again={again} />
      )}
      {step === "kind" && <GhostKind file={file} set={set} />}
      {step === "attributes" && <AttributeRatings file={file} set={set} />}
      {step === "skills" && <SkillRatings file={file} set={set} />}
      {step === "powers" && <GhostPowers file={file} set={set} />}
      {step === "story" && <GhostFigure file={file} set={set} />}
      {step === "story" && <SheetFields fields={STORY} value={file} onChange={set} />}
      {!ghost && places.length > 1 && (
        <Control field={pickField("It starts in", places)} value={room} onChange={setRoom} />
      )}
    </JudgedBuilder>
  );
}
