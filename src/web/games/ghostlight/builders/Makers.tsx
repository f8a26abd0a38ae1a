import type { ComponentChildren, JSX } from "preact";
import type { Action } from "../../../../engine/action.ts";
import { choicesOf } from "../../../../engine/fields.ts";
import type { Problem, SheetKind } from "../../../../engine/sheets.ts";
import { spaced } from "../../../../engine/words.ts";
import { addBeing } from "../../../../games/ghostlight/actions/beings/bestiary.ts";
import { addPlace } from "../../../../games/ghostlight/actions/scenes/scenes.ts";
import type { BeingSheet } from "../../../../games/ghostlight/sheets/being.ts";
import { POINTS } from "../../../../games/ghostlight/sheets/ghost.ts";
import { beingFile, placeFile } from "../../../../games/ghostlight/sheets/kinds.ts";
import type { PlaceSheet } from "../../../../games/ghostlight/sheets/place.ts";
import { ANY_RANK, countProblems, rankedOf } from "../../../../games/ghostlight/sheets/ranks.ts";
import { ruleFor } from "../../../../games/ghostlight/state/being.ts";
import { MOST } from "../../../../games/ghostlight/state/parts.ts";
import { ETHOS, PATHOS } from "../../../../games/ghostlight/state/scenery.ts";
import type { State } from "../../../../games/ghostlight/state/state.ts";
import { stimuliOwed } from "../../../../games/ghostlight/state/stats.ts";
import type { View } from "../../../../games/ghostlight/view/view.ts";
import { type Draft, useDraft } from "../../../ui/draft.ts";
import { Control } from "../../../ui/Fields.tsx";
import { Fact } from "../board/parts.tsx";
import { holdsTyping, isNamed, type Row, ranksOf, rowsOf, stimuliOf, unnamedProblems } from "./draft.ts";
import { dropFrom, Editor, Files } from "./Editor.tsx";
import { Rows, StimulusBoxes, Words } from "./Rows.tsx";

interface MakerProps<T, S> {
  kind: SheetKind<S>;
  action: Action<State, View, { sheet: S }>;
  sheet: S;
  draft: Draft<T>;
  draftOf(sheet: S): T;
  /** What the sheet cannot say of the draft. */
  more: Problem[];
  onDone(): void;
  children: ComponentChildren;
}

function Maker<T, S>({ action, more, onDone, children, ...files }: MakerProps<T, S>): JSX.Element {
  const { kind, sheet, draft } = files;
  const { problems, derived } = kind.review(sheet);
  const figures = Object.entries(derived).filter(([, value]) => typeof value === "number");
  return (
    <Editor
      draft={draft}
      action={action}
      input={{ sheet }}
      problems={[...problems, ...more]}
      label="Keep it, in secret"
      onDone={onDone}
    >
      <Files {...files} />
      {children}
      {figures.length > 0 && (
        <dl class="gl-facts">
          {figures.map(([key, value]) => (
            <Fact key={key} label={spaced(key)}>
              {String(value)}
            </Fact>
          ))}
        </dl>
      )}
    </Editor>
  );
}

function editorsOf<T extends { rows: Row[] }>(draft: Draft<T>) {
  const { value } = draft;
  const rows = {
    rows: value.rows,
    onChange: (next: Row[]) => draft.set({ ...value, rows: next }),
    onRemove: (at: number) =>
      dropFrom(draft, { ...value, rows: value.rows.toSpliced(at, 1) }, holdsTyping(value.rows[at])),
  };
  return { rows, change: (part: Partial<T>) => draft.set({ ...value, ...part }) };
}

const ONE_ROW: Row[] = [{ name: "", rank: 3 }];
const NATURES = { chimera: "Chimera", spectre: "Spectre", cairn: "Cairn", power: "Great spectre" };
const NO_BEING = { name: "", look: "", nature: "chimera" as BeingSheet["nature"], rows: ONE_ROW };

function draftOfBeing({ emotions, stimuli, ...rest }: BeingSheet): typeof NO_BEING {
  return { ...rest, rows: rowsOf(rankedOf(emotions, ""), stimuli) };
}

export function BeingMaker({ onDone }: { onDone(): void }): JSX.Element {
  const draft = useDraft("being", NO_BEING);
  const { rows, change } = editorsOf(draft);
  const { name, nature, look } = draft.value;
  const felt = nature === "power" ? [] : rows.rows;
  const sheet = { name, nature, look, emotions: ranksOf(felt), stimuli: stimuliOf(felt) };
  const more = unnamedProblems("Emotion", felt);
  return (
    <Maker kind={beingFile} action={addBeing} draftOf={draftOfBeing} {...{ sheet, draft, more, onDone }}>
      <Words label="Name" size="name" value={sheet.name} onChange={(name) => change({ name })} />
      <Control
        field={{ type: "pick", label: "It is a", rule: ruleFor(nature), choices: choicesOf(NATURES) }}
        value={sheet.nature}
        onChange={(nature) => change({ nature })}
      />
      <Words label="How it looks" size="story" value={sheet.look} onChange={(look) => change({ look })} />
      {nature !== "power" && <b class="caption">Emotions</b>}
      {nature !== "power" && (
        <Rows noun="Emotion" most={MOST.emotions} ranks={ANY_RANK} {...rows}>
          {(row, set) =>
            isNamed(row) && (
              <StimulusBoxes
                row={row}
                boxes={Math.max(stimuliOwed(Math.min(POINTS, row.rank)), row.stimuli?.length ?? 0)}
                onChange={set}
              />
            )
          }
        </Rows>
      )}
    </Maker>
  );
}

const NO_PLACE = { name: "", look: "", logos: "", fold: "", ethos: 0, corpus: 0, rows: ONE_ROW };

function draftOfPlace({ pathos, folds, corpus = 0, ...rest }: PlaceSheet): typeof NO_PLACE {
  return { ...rest, corpus, fold: folds.join("\n"), rows: rowsOf(rankedOf(pathos, "")) };
}

export function PlaceMaker({ onDone }: { onDone(): void }): JSX.Element {
  const draft = useDraft("place", NO_PLACE);
  const { rows, change } = editorsOf(draft);
  const { name, look, logos, ethos, corpus, fold } = draft.value;
  const folds = fold.split("\n").filter((line) => line.trim());
  const sheet = { name, look, pathos: ranksOf(rows.rows), ethos, corpus: corpus || undefined, logos, folds };
  const more = [...unnamedProblems("Pathos", rows.rows), ...countProblems("", "Folds", folds.length, MOST.folds)];
  return (
    <Maker kind={placeFile} action={addPlace} draftOf={draftOfPlace} {...{ sheet, draft, more, onDone }}>
      <Words label="Name" size="name" value={sheet.name} onChange={(name) => change({ name })} />
      <Words label="How it looks" size="story" value={sheet.look} onChange={(look) => change({ look })} />
      <b class="caption">Pathos</b>
      <Rows noun="Pathos" most={MOST.pathos} ranks={PATHOS} {...rows} />
      <Control
        field={{
          type: "number",
          label: "Ethos",
          hint: "How set the Id is here.",
          rule: "pathos",
          min: ETHOS.least,
          max: ETHOS.most,
        }}
        value={sheet.ethos}
        onChange={(ethos) => change({ ethos })}
      />
      <Control
        field={{
          type: "number",
          label: "Corpus",
          hint: "0 is the table's usual.",
          rule: "corpus",
          min: 0,
          max: MOST.rank,
        }}
        value={corpus}
        onChange={(next) => change({ corpus: next })}
      />
      <Words
        label="Logos"
        hint="What the World makes unbreakable here."
        size="phrase"
        value={sheet.logos}
        onChange={(logos) => change({ logos })}
      />
      <Words
        label="Folds"
        hint="What is gone from the World and kept by the Id, one to a line."
        size="story"
        value={fold}
        onChange={(next) => change({ fold: next })}
      />
    </Maker>
  );
}
