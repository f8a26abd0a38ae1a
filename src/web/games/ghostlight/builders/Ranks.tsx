import type { ComponentChildren, JSX } from "preact";
import { listedEmotions } from "../../../../games/ghostlight/state/house.ts";
import { LONGEST } from "../../../../games/ghostlight/state/parts.ts";
import type { View } from "../../../../games/ghostlight/view/view.ts";
import { Rows } from "../../../ui/builder/Rows.tsx";
import type { Draft } from "../../../ui/draft.ts";
import { IconButton } from "../../../ui/Icon.tsx";
import { Stepper } from "../../../ui/Stepper.tsx";
import { useTable } from "../../../ui/table.ts";
import { useId } from "../../../ui/use-id.ts";
import { holdsTyping, type Row } from "./draft.ts";
import "./builders.css";

interface Props {
  /** What one row is, such as "Emotion". */
  noun: string;
  draft: Draft<{ rows: Row[] }>;
  most: number;
  ranks: { least: number; most: number };
  /** The draft without a row, where that changes more than the rows. */
  without?(at: number): { rows: Row[] };
  /** More controls under a row. */
  children?(row: Row, change: (part: Partial<Row>) => void): ComponentChildren;
}

/** Names with ranks. The GM's list of Emotions is offered as each is typed. */
export function Ranks({ noun, draft, most, ranks, without, children }: Props): JSX.Element {
  const { rows } = draft.value;
  const { house } = useTable<View>().view;
  const list = useId();
  const remove = (at: number): void =>
    draft.drop(without?.(at) ?? { rows: rows.toSpliced(at, 1) }, holdsTyping(rows[at]));
  return (
    <>
      <datalist id={list}>
        {listedEmotions(house).map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <Rows
        rows={rows}
        onChange={(next) => draft.change({ rows: next })}
        fresh={rows.length < most && { name: "", rank: 1 }}
        label={`Another ${noun}`}
      >
        {(row, change, at) => (
          <div class="stack tight">
            <div class="gl-row">
              <input
                aria-label={`${noun} ${at + 1}`}
                placeholder={noun}
                list={list}
                maxLength={LONGEST.name}
                value={row.name}
                onInput={(event) => change({ name: event.currentTarget.value })}
              />
              <Stepper
                label={`Rank of ${noun} ${at + 1}`}
                value={row.rank}
                min={ranks.least}
                max={ranks.most}
                onChange={(rank) => change({ rank })}
              />
              <IconButton icon="close" label={`Remove ${noun} ${at + 1}`} onClick={() => remove(at)} />
            </div>
            {children?.(row, change)}
          </div>
        )}
      </Rows>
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
