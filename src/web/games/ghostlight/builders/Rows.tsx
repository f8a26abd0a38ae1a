import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { listedEmotions } from "../../../../games/ghostlight/state/options.ts";
import { LONGEST } from "../../../../games/ghostlight/state/parts.ts";
import type { View } from "../../../../games/ghostlight/view/view.ts";
import { Control } from "../../../ui/Fields.tsx";
import { IconButton } from "../../../ui/Icon.tsx";
import { Stepper } from "../../../ui/Stepper.tsx";
import { useTable } from "../../../ui/table.ts";
import type { Row } from "./draft.ts";
import "./builders.css";

interface RowsProps {
  /** What one row is, such as "Emotion". */
  noun: string;
  rows: Row[];
  most: number;
  ranks: { least: number; most: number };
  onChange(rows: Row[]): void;
  onRemove(at: number): void;
  /** More controls under a row. */
  children?(row: Row, change: (part: Partial<Row>) => void): ComponentChildren;
}

/** Names with ranks. The GM's list of Emotions is offered as each is typed. */
export function Rows({ noun, rows, most, ranks, onChange, onRemove, children }: RowsProps): JSX.Element {
  const { house } = useTable<View>().view;
  const list = useId();
  return (
    <>
      <datalist id={list}>
        {listedEmotions(house).map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      {rows.map((row, at) => {
        const change = (part: Partial<Row>): void => onChange(rows.with(at, { ...row, ...part }));
        const label = `${noun} ${at + 1}`;
        return (
          <div class="stack tight" key={at}>
            <div class="gl-row">
              <input
                aria-label={label}
                placeholder={noun}
                list={list}
                maxLength={LONGEST.name}
                value={row.name}
                onInput={(event) => change({ name: event.currentTarget.value })}
              />
              <Stepper
                label={`Rank of ${label}`}
                value={row.rank}
                min={ranks.least}
                max={ranks.most}
                onChange={(rank) => change({ rank })}
              />
              <IconButton icon="close" label={`Remove ${label}`} onClick={() => onRemove(at)} />
            </div>
            {children?.(row, change)}
          </div>
        );
      })}
      {rows.length < most && (
        <button type="button" class="button small" onClick={() => onChange([...rows, { name: "", rank: 1 }])}>
          Another {noun}
        </button>
      )}
    </>
  );
}

interface StimuliProps {
  row: Row;
  boxes: number;
  onChange(part: Partial<Row>): void;
}

export function StimulusBoxes({ row, boxes, onChange }: StimuliProps): JSX.Element {
  const all = Array.from({ length: boxes }, (_, at) => row.stimuli?.[at] ?? "");
  return (
    <>
      {all.map((text, at) => (
        <input
          key={at}
          aria-label={`Stimulus ${at + 1} of ${row.name}`}
          placeholder={`What stirs ${row.name}?`}
          maxLength={LONGEST.phrase}
          value={text}
          onInput={(event) => onChange({ stimuli: all.with(at, event.currentTarget.value) })}
        />
      ))}
    </>
  );
}

interface WordsProps {
  label: string;
  hint?: string;
  size: keyof typeof LONGEST;
  value: string;
  onChange(value: string): void;
}

export function Words({ label, hint, size, value, onChange }: WordsProps): JSX.Element {
  const field = { type: "text", label, hint, max: LONGEST[size], long: size === "story" } as const;
  return <Control field={field} value={value} onChange={onChange} />;
}
