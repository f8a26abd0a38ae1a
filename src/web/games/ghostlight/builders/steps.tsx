import type { JSX } from "preact";
import { pickField, pickOf } from "../../../../engine/kit/fields.ts";
import { sum } from "../../../../engine/lists.ts";
import { namesake } from "../../../../engine/names.ts";
import { BOUGHT, POINTS, stimuliTally } from "../../../../games/ghostlight/sheets/ghost-review.ts";
import { MOST } from "../../../../games/ghostlight/state/parts.ts";
import { FREE_STIMULI } from "../../../../games/ghostlight/state/stats.ts";
import type { View } from "../../../../games/ghostlight/view/view.ts";
import { Rows } from "../../../ui/builder/Rows.tsx";
import { SheetFields } from "../../../ui/builder/SheetFields.tsx";
import type { Draft } from "../../../ui/draft.ts";
import { Control } from "../../../ui/Fields.tsx";
import { RuleTag } from "../../../ui/Origin.tsx";
import { SmallButton } from "../../../ui/SmallButton.tsx";
import { useTable } from "../../../ui/table.ts";
import { Drop } from "../art/Shape.tsx";
import { type GhostDraft, isNamed, type Row, sheetOf, withoutRow } from "./draft.ts";
import { Ranks, StimulusBoxes } from "./Ranks.tsx";
import { textOf } from "./text.ts";

const KINDS = { emotion: "Emotion", object: "Object", action: "Action" };
const KIND = { kind: pickOf("It is an", KINDS) };
const FULFILLED = "It has been fulfilled.";

interface StepProps {
  draft: Draft<GhostDraft>;
}

export function EmotionsStep({ draft }: StepProps): JSX.Element {
  const { options } = useTable<View>().view;
  return (
    <section class="stack tight">
      <h3>
        Emotions <RuleTag rule="making" />
      </h3>
      <small class="muted">Any feeling strong enough to outlast a death. The exact word matters.</small>
      <Ranks noun="Emotion" draft={draft} most={POINTS} ranks={BOUGHT} without={(at) => withoutRow(draft.value, at)}>
        {({ kind = "emotion" }, change) =>
          (options.objects || kind !== "emotion") && <SheetFields fields={KIND} value={{ kind }} onChange={change} />
        }
      </Ranks>
    </section>
  );
}

export function StimuliStep({ draft }: StepProps): JSX.Element {
  const { rows } = draft.value;
  const tally = stimuliTally(sheetOf(draft.value));
  const owedBy = (row: Row): number => namesake(row.name, tally)?.owed ?? 0;
  const placed = sum(rows.map((row) => Math.max(0, (row.stimuli?.length ?? 0) - owedBy(row))));
  const step = (row: Row, at: number): JSX.Element => {
    const boxes = Math.max(owedBy(row), row.stimuli?.length ?? 0);
    const resizer = (label: string, length: number): JSX.Element => {
      const stimuli = Array.from({ length }, (_, n) => row.stimuli?.[n] ?? "");
      const resize = (): void =>
        draft.drop({ rows: rows.with(at, { ...row, stimuli }) }, Boolean(row.stimuli?.[length]?.trim()));
      return (
        <button type="button" class="button small quiet" aria-label={`${label} for ${row.name}`} onClick={resize}>
          {label}
        </button>
      );
    };
    return (
      <div class="stack tight" key={at}>
        <div class="row tight">
          <b class="grow">
            <Drop name={row.name} />
            {row.name}
          </b>
          {boxes > owedBy(row) && resizer("One fewer", boxes - 1)}
          {placed < FREE_STIMULI && resizer("One more", boxes + 1)}
        </div>
        <StimulusBoxes
          row={row}
          boxes={boxes}
          onChange={(parts) => draft.change({ rows: rows.with(at, { ...row, ...parts }) })}
        />
      </div>
    );
  };
  return (
    <section class="stack tight">
      <h3>
        Stimuli <RuleTag rule="stimuli-count" />
      </h3>
      <small class="muted">
        Sights and sounds that add 1 to an Emotion. {tally.length === 0 && "Name an Emotion first."}
      </small>
      {rows.map((row, at) => isNamed(row) && step(row, at))}
    </section>
  );
}

export function DrivesStep({ draft }: StepProps): JSX.Element {
  const { rows, drives } = draft.value;
  const choices = rows.flatMap((row, at) => (isNamed(row) ? [{ value: String(at), label: row.name }] : []));
  const room = drives.filter(({ fulfilled }) => !fulfilled).length < MOST.drives;
  const remove = (at: number): void => draft.drop({ drives: drives.toSpliced(at, 1) }, drives[at]?.goal.trim() !== "");
  return (
    <section class="stack tight">
      <h3>
        Drive <RuleTag rule="drives" />
      </h3>
      <Rows
        rows={drives}
        onChange={(next) => draft.change({ drives: next })}
        fresh={room && { goal: "", row: 0 }}
        label="Another Drive, which weakens them all by 1"
        class="small quiet"
      >
        {({ goal, row, fulfilled }, change, at) => (
          <div class="stack tight">
            <Control
              field={textOf(
                at === 0 ? "What must you do?" : "And what else?",
                "phrase",
                fulfilled ? FULFILLED : undefined,
              )}
              value={goal}
              onChange={(text) => change({ goal: text })}
            />
            {choices.length > 0 && (
              <Control
                field={pickField("Out of", choices)}
                value={String(row)}
                onChange={(next) => change({ row: Number(next) })}
              />
            )}
            {drives.length > 1 && (
              <SmallButton quiet onClick={() => remove(at)}>{`Remove Drive ${at + 1}`}</SmallButton>
            )}
          </div>
        )}
      </Rows>
    </section>
  );
}
