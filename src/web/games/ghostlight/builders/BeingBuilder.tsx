import type { JSX } from "preact";
import { pickOf } from "../../../../engine/kit/fields.ts";
import { addBeing } from "../../../../games/ghostlight/actions/beings/bestiary.ts";
import { POINTS } from "../../../../games/ghostlight/sheets/ghost-review.ts";
import { beingFile } from "../../../../games/ghostlight/sheets/kinds.ts";
import { ANY_RANK, rankedOf } from "../../../../games/ghostlight/sheets/ranks.ts";
import type { BeingSheet } from "../../../../games/ghostlight/sheets/schemas.ts";
import { ruleFor } from "../../../../games/ghostlight/state/being.ts";
import { MOST, SHAPES } from "../../../../games/ghostlight/state/parts.ts";
import { stimuliOwed } from "../../../../games/ghostlight/state/stats.ts";
import { type FieldsOf, SheetFields } from "../../../ui/builder/SheetFields.tsx";
import { useDraft } from "../../../ui/draft.ts";
import { isNamed, ONE_ROW, type Row, ranksOf, rowsOf, stimuliOf, unnamedProblems } from "./draft.ts";
import { Ranks, StimulusBoxes } from "./Ranks.tsx";
import { SecretBuilder } from "./SecretBuilder.tsx";
import { textOf } from "./text.ts";

const NATURES = { chimera: "Chimera", spectre: "Spectre", cairn: "Cairn", power: "Great spectre" };
const SHAPED = { any: "Whatever is free", ...SHAPES };
const BLANK = {
  name: "",
  look: "",
  shape: "any" as keyof typeof SHAPED,
  nature: "chimera" as BeingSheet["nature"],
  rows: ONE_ROW,
};

function draftOfBeing({ emotions, stimuli, shape, ...rest }: BeingSheet): typeof BLANK {
  return { ...rest, shape: shape ?? "any", rows: rowsOf(rankedOf(emotions, ""), stimuli) };
}

function boxesFor({ rank, stimuli = [] }: Row): number {
  return Math.max(stimuliOwed(Math.min(POINTS, rank)), stimuli.length);
}

export function BeingBuilder({ start, onDone }: { start?: BeingSheet; onDone(): void }): JSX.Element {
  const draft = useDraft("being", start ? draftOfBeing(start) : BLANK);
  const { name, nature, look, shape, rows } = draft.value;
  const felt = nature === "power" ? [] : rows;
  const sheet = {
    name,
    nature,
    look,
    ...(shape !== "any" && { shape }),
    emotions: ranksOf(felt),
    stimuli: stimuliOf(felt),
  };
  const more = unnamedProblems("Emotion", felt);
  const fields: FieldsOf<typeof BLANK> = {
    name: textOf("Name", "name"),
    nature: pickOf("It is a", NATURES, { rule: ruleFor(nature) }),
    look: textOf("How it looks", "story"),
    shape: pickOf("Drawn as", SHAPED),
  };
  return (
    <SecretBuilder kind={beingFile} action={addBeing} draftOf={draftOfBeing} {...{ sheet, draft, more, onDone }}>
      <SheetFields fields={fields} value={draft.value} onChange={draft.change} />
      {nature !== "power" && <b class="caption">Emotions</b>}
      {nature !== "power" && (
        <Ranks noun="Emotion" draft={draft} most={MOST.emotions} ranks={ANY_RANK}>
          {(row, change) => isNamed(row) && <StimulusBoxes row={row} boxes={boxesFor(row)} onChange={change} />}
        </Ranks>
      )}
    </SecretBuilder>
  );
}
