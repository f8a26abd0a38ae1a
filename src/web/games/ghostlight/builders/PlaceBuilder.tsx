import type { JSX } from "preact";
import { numberField } from "../../../../engine/kit/fields.ts";
import { addPlace } from "../../../../games/ghostlight/actions/scenes/scenery.ts";
import { placeFile } from "../../../../games/ghostlight/sheets/kinds.ts";
import { countProblems, rankedOf } from "../../../../games/ghostlight/sheets/ranks.ts";
import type { PlaceSheet } from "../../../../games/ghostlight/sheets/schemas.ts";
import { MOST } from "../../../../games/ghostlight/state/parts.ts";
import { ETHOS, PATHOS } from "../../../../games/ghostlight/state/scenery.ts";
import { type FieldsOf, SheetFields } from "../../../ui/builder/SheetFields.tsx";
import { useDraft } from "../../../ui/draft.ts";
import { ONE_ROW, ranksOf, rowsOf, unnamedProblems } from "./draft.ts";
import { Ranks } from "./Ranks.tsx";
import { SecretBuilder } from "./SecretBuilder.tsx";
import { textOf } from "./text.ts";

const BLANK = { name: "", look: "", logos: "", fold: "", ethos: 0, corpus: 0, rows: ONE_ROW };

const LOOKS = { name: textOf("Name", "name"), look: textOf("How it looks", "story") };
const NATURE: FieldsOf<typeof BLANK> = {
  ethos: numberField("Ethos", ETHOS.least, ETHOS.most, { hint: "How set the Id is here.", rule: "pathos" }),
  corpus: numberField("Corpus", 0, MOST.rank, { hint: "0 is the table's usual.", rule: "corpus" }),
  logos: textOf("Logos", "phrase", "What the World makes unbreakable here."),
  fold: textOf("Folds", "story", "What is gone from the World and kept by the Id, one to a line."),
};

function draftOfPlace({ pathos, folds, corpus = 0, ...rest }: PlaceSheet): typeof BLANK {
  return { ...rest, corpus, fold: folds.join("\n"), rows: rowsOf(rankedOf(pathos, "")) };
}

export function PlaceBuilder({ onDone }: { onDone(): void }): JSX.Element {
  const draft = useDraft("place", BLANK);
  const { name, look, logos, ethos, corpus, fold, rows } = draft.value;
  const folds = fold.split("\n").filter((line) => line.trim());
  const sheet = { name, look, pathos: ranksOf(rows), ethos, corpus: corpus || undefined, logos, folds };
  const more = [...unnamedProblems("Pathos", rows), ...countProblems("", "Folds", folds.length, MOST.folds)];
  return (
    <SecretBuilder kind={placeFile} action={addPlace} draftOf={draftOfPlace} {...{ sheet, draft, more, onDone }}>
      <SheetFields fields={LOOKS} value={draft.value} onChange={draft.change} />
      <b class="caption">Pathos</b>
      <Ranks noun="Pathos" draft={draft} most={MOST.pathos} ranks={PATHOS} />
      <SheetFields fields={NATURE} value={draft.value} onChange={draft.change} />
    </SecretBuilder>
  );
}
