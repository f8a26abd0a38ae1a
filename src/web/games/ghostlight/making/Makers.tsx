import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { choicesOf } from "../../../../engine/fields.ts";
import type { SheetKind } from "../../../../engine/sheets.ts";
import { spaced } from "../../../../engine/words.ts";
import type { BeingSheet } from "../../../../games/ghostlight/sheets/being.ts";
import { beingFile, placeFile } from "../../../../games/ghostlight/sheets/kinds.ts";
import { MOST } from "../../../../games/ghostlight/state/parts.ts";
import { ETHOS } from "../../../../games/ghostlight/state/scenery.ts";
import { stimuliOwed } from "../../../../games/ghostlight/state/stats.ts";
import type { View } from "../../../../games/ghostlight/state/view.ts";
import type { Act } from "../../../../games/ghostlight/table/acting.ts";
import { addBeing } from "../../../../games/ghostlight/table/bestiary.ts";
import { addPlace } from "../../../../games/ghostlight/table/scenes.ts";
import { useDraft } from "../../../ui/draft.ts";
import { Control } from "../../../ui/Fields.tsx";
import { Problems } from "../../../ui/Problems.tsx";
import { LoadSheet } from "../../../ui/SheetFile.tsx";
import { useTable } from "../../../ui/table.ts";
import { Fact } from "../parts.tsx";
import { isNamed, type Row, ranksOf, stimuliOf } from "./draft.ts";
import { Rows, StimulusBoxes, Words } from "./Rows.tsx";

interface MakerProps<T> {
  kind: SheetKind<T>;
  action: Act<{ sheet: T }>;
  sheet: T;
  onDone(): void;
  children: ComponentChildren;
}

function Maker<T>({ kind, action, sheet, onDone, children }: MakerProps<T>): JSX.Element {
  const { act } = useTable<View>();
  const [tried, setTried] = useState(false);
  const { problems, derived } = kind.review(sheet);
  const add = async (made: T): Promise<void> => {
    if (await act(action, { sheet: made })) onDone();
  };
  const figures = Object.entries(derived).filter(([, value]) => typeof value === "number");
  return (
    <div class="stack">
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
      <LoadSheet kind={kind} onLoad={add} />
      <div class="offer-foot">
        <div role="status">{tried && <Problems problems={problems} />}</div>
        <button
          type="button"
          class="button primary"
          onClick={() => (problems.length > 0 ? setTried(true) : add(sheet))}
        >
          Keep it, in secret
        </button>
      </div>
    </div>
  );
}

function useMaking<T extends object>(
  name: string,
  blank: T,
  onDone: () => void,
): [T, (part: Partial<T>) => void, () => void] {
  const { value: draft, set: keep } = useDraft(name, blank);
  const done = (): void => {
    keep(blank);
    onDone();
  };
  return [draft, (part) => keep({ ...draft, ...part }), done];
}

const ONE_ROW: Row[] = [{ name: "", rank: 3 }];
const NATURES = { chimera: "Chimera", spectre: "Spectre", cairn: "Cairn" };

export function BeingMaker({ onDone }: { onDone(): void }): JSX.Element {
  const blank = { name: "", look: "", nature: "chimera" as BeingSheet["nature"], rows: ONE_ROW };
  const [{ rows, ...rest }, change, done] = useMaking("being", blank, onDone);
  const sheet = { ...rest, emotions: ranksOf(rows), stimuli: stimuliOf(rows) };
  return (
    <Maker kind={beingFile} action={addBeing} sheet={sheet} onDone={done}>
      <Words label="Name" size="name" value={sheet.name} onChange={(name) => change({ name })} />
      <Control
        field={{ type: "pick", label: "It is a", rule: sheet.nature, choices: choicesOf(NATURES) }}
        value={sheet.nature}
        onChange={(nature) => change({ nature })}
      />
      <Words label="How it looks" size="story" value={sheet.look} onChange={(look) => change({ look })} />
      <b class="caption">Emotions</b>
      <Rows noun="Emotion" rows={rows} most={MOST.emotions} onChange={(next) => change({ rows: next })}>
        {(row, set) =>
          isNamed(row) && (
            <StimulusBoxes row={row} boxes={Math.max(stimuliOwed(row.rank), row.stimuli?.length ?? 0)} onChange={set} />
          )
        }
      </Rows>
    </Maker>
  );
}

export function PlaceMaker({ onDone }: { onDone(): void }): JSX.Element {
  const blank = { name: "", look: "", logos: "", fold: "", ethos: 0, corpus: 0, rows: ONE_ROW };
  const [{ rows, fold, corpus, ...rest }, change, done] = useMaking("place", blank, onDone);
  const sheet = { ...rest, pathos: ranksOf(rows), corpus: corpus || undefined, folds: fold.trim() ? [fold] : [] };
  return (
    <Maker kind={placeFile} action={addPlace} sheet={sheet} onDone={done}>
      <Words label="Name" size="name" value={sheet.name} onChange={(name) => change({ name })} />
      <Words label="How it looks" size="story" value={sheet.look} onChange={(look) => change({ look })} />
      <b class="caption">Pathos</b>
      <Rows noun="Pathos" rows={rows} most={MOST.pathos} onChange={(next) => change({ rows: next })} />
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
        label="A Fold"
        hint="Something gone from the World that the Id keeps."
        size="phrase"
        value={fold}
        onChange={(next) => change({ fold: next })}
      />
    </Maker>
  );
}
