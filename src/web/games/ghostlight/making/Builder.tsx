import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { choicesOf } from "../../../../engine/fields.ts";
import { sum } from "../../../../engine/lists.ts";
import { error, errorsIn, warningsIn } from "../../../../engine/sheets.ts";
import { derive, POINTS, reviewGhost, stimuliTally } from "../../../../games/ghostlight/sheets/ghost.ts";
import { ghostFile } from "../../../../games/ghostlight/sheets/kinds.ts";
import { MOST } from "../../../../games/ghostlight/state/parts.ts";
import { FREE_STIMULI, named, temperOf } from "../../../../games/ghostlight/state/stats.ts";
import type { View } from "../../../../games/ghostlight/state/view.ts";
import { houseObjection, makeGhost } from "../../../../games/ghostlight/table/cast.ts";
import { useDraft } from "../../../ui/draft.ts";
import { Control } from "../../../ui/Fields.tsx";
import { RuleTag } from "../../../ui/Origin.tsx";
import { Problems } from "../../../ui/Problems.tsx";
import { LoadSheet, SaveSheet } from "../../../ui/SheetFile.tsx";
import { useTable } from "../../../ui/table.ts";
import { Drop, Shape } from "../art/Shape.tsx";
import { TEMPERS } from "../GhostCard.tsx";
import { Fact } from "../parts.tsx";
import { BLANK, type Draft, draftOf, isNamed, type Row, sheetOf } from "./draft.ts";
import { Rows, StimulusBoxes, Words } from "./Rows.tsx";

const KINDS = { emotion: "Emotion", object: "Object", action: "Action" };

interface StepProps {
  draft: Draft;
  change(part: Partial<Draft>): void;
}

function Emotions({ draft: { rows, drives }, change }: StepProps): JSX.Element {
  const { options } = useTable<View>().view;
  const remove = (at: number): void =>
    change({
      rows: rows.toSpliced(at, 1),
      drives: drives.map((drive) => ({ ...drive, row: drive.row === at ? 0 : drive.row - Number(drive.row > at) })),
    });
  return (
    <section class="stack tight">
      <h3>
        Emotions <RuleTag rule="making" />
      </h3>
      <small class="muted">Any feeling strong enough to outlast a death. The exact word matters.</small>
      <Rows noun="Emotion" rows={rows} most={POINTS} onChange={(next) => change({ rows: next })} onRemove={remove}>
        {({ kind = "emotion" }, set) =>
          (options.objects || kind !== "emotion") && (
            <Control
              field={{ type: "pick", label: "It is an", choices: choicesOf(KINDS) }}
              value={kind}
              onChange={(next) => set({ kind: next })}
            />
          )
        }
      </Rows>
    </section>
  );
}

function Stimuli({ draft, change }: StepProps): JSX.Element {
  const { rows } = draft;
  const tally = stimuliTally(sheetOf(draft));
  const boxesOf = (row: Row): number => Math.max(named(tally, row.name)?.owed ?? 0, row.stimuli?.length ?? 0);
  const placed = sum(rows.map((row) => Math.max(0, (row.stimuli?.length ?? 0) - (named(tally, row.name)?.owed ?? 0))));
  return (
    <section class="stack tight">
      <h3>
        Stimuli <RuleTag rule="stimuli-count" />
      </h3>
      <small class="muted">
        Sights and sounds that add 1 to an Emotion. {tally.length === 0 && "Name an Emotion first."}
      </small>
      {rows.map((row, at) => {
        const set = (part: Partial<Row>): void => change({ rows: rows.with(at, { ...row, ...part }) });
        const boxes = boxesOf(row);
        const resize = (length: number): void =>
          set({ stimuli: Array.from({ length }, (_, n) => row.stimuli?.[n] ?? "") });
        return (
          isNamed(row) && (
            <div class="stack tight" key={at}>
              <div class="row tight">
                <b class="grow">
                  <Drop name={row.name} />
                  {row.name}
                </b>
                {boxes > (named(tally, row.name)?.owed ?? 0) && (
                  <button
                    type="button"
                    class="button small quiet"
                    aria-label={`One fewer for ${row.name}`}
                    onClick={() => resize(boxes - 1)}
                  >
                    One fewer
                  </button>
                )}
                {placed < FREE_STIMULI && (
                  <button
                    type="button"
                    class="button small quiet"
                    aria-label={`One more for ${row.name}`}
                    onClick={() => resize(boxes + 1)}
                  >
                    One more
                  </button>
                )}
              </div>
              <StimulusBoxes row={row} boxes={boxes} onChange={set} />
            </div>
          )
        );
      })}
    </section>
  );
}

function Drives({ draft: { rows, drives }, change }: StepProps): JSX.Element {
  const choices = rows.flatMap((row, at) => (isNamed(row) ? [{ value: String(at), label: row.name }] : []));
  return (
    <section class="stack tight">
      <h3>
        Drive <RuleTag rule="drives" />
      </h3>
      {drives.map((drive, at) => {
        const set = (part: Partial<typeof drive>): void => change({ drives: drives.with(at, { ...drive, ...part }) });
        return (
          <div class="stack tight" key={at}>
            <Words
              label={at === 0 ? "What must you do?" : "And what else?"}
              size="phrase"
              value={drive.goal}
              onChange={(goal) => set({ goal })}
            />
            {choices.length > 0 && (
              <Control
                field={{ type: "pick", label: "Out of", choices }}
                value={String(drive.row)}
                onChange={(row) => set({ row: Number(row) })}
              />
            )}
          </div>
        );
      })}
      {drives.length < MOST.drives && (
        <button
          type="button"
          class="button small quiet"
          onClick={() => change({ drives: [...drives, { goal: "", row: 0 }] })}
        >
          Another Drive, which weakens them all by 1
        </button>
      )}
    </section>
  );
}

export function Builder({ onDone }: { onDone(): void }): JSX.Element {
  const { view, act } = useTable<View>();
  const { value: draft, set: keep, replace } = useDraft("ghost", BLANK);
  const [tried, setTried] = useState(false);
  const change = (part: Partial<Draft>): void => keep({ ...draft, ...part });
  const sheet = sheetOf(draft);
  const { intensity, vitality, stimuli, drives } = derive(sheet);
  const objection = houseObjection(view, sheet);
  const problems = [...reviewGhost(sheet).problems, ...(objection ? [error("", objection)] : [])];
  const errors = errorsIn(problems);
  const temper = intensity > 0 && temperOf(intensity, vitality);
  const wake = async (): Promise<void> => {
    setTried(true);
    if (errors.length > 0 || !(await act(makeGhost, { sheet }))) return;
    keep(BLANK);
    onDone();
  };
  return (
    <div class="gl-builder">
      <div class="gl-tally">
        <Shape kind="ghost" tints={draft.rows.filter(isNamed)} />
        <dl class="gl-facts" aria-live="polite">
          <Fact label="Points">{`${sum(draft.rows.map(({ rank }) => rank))} of ${POINTS}`}</Fact>
          <Fact label="Intensity">{intensity}</Fact>
          <Fact label="Vitality">{vitality}</Fact>
          <Fact label="Stimuli">{stimuli}</Fact>
          <Fact label="Drive">{drives.join(", ") || "–"}</Fact>
        </dl>
        {temper && <small class="muted">{TEMPERS[temper]}.</small>}
      </div>
      <div class="stack">
        <Words label="Name" size="name" value={draft.name} onChange={(name) => change({ name })} />
        <Words
          label="Concept"
          hint="Who you were, and why you stayed. Everybody can read this."
          size="story"
          value={draft.concept}
          onChange={(concept) => change({ concept })}
        />
        <Emotions draft={draft} change={change} />
        <Drives draft={draft} change={change} />
        <Stimuli draft={draft} change={change} />
        <Words
          label="Ego"
          hint="The private realm that your past has furnished."
          size="story"
          value={draft.ego}
          onChange={(ego) => change({ ego })}
        />
        {draft.now && <small class="muted">This ghost has been played, and keeps what that changed.</small>}
        <div class="row tight">
          <LoadSheet kind={ghostFile} mendable onLoad={(loaded) => replace(draftOf(loaded))} />
          <SaveSheet sheet={{ kind: "ghost", data: sheet }} />
          <button type="button" class="button small quiet" onClick={() => replace()}>
            Start again
          </button>
        </div>
        <Problems problems={warningsIn(problems)} />
        <div class="offer-foot">
          <div role="status">{(tried || draft.rows.some(isNamed)) && <Problems problems={errors} />}</div>
          <button type="button" class="button primary" onClick={wake}>
            Wake in the Id
          </button>
        </div>
      </div>
    </div>
  );
}
