import type { JSX } from "preact";
import { choicesOf } from "../../../../engine/fields.ts";
import { sum } from "../../../../engine/lists.ts";
import { namesake } from "../../../../engine/names.ts";
import { NOBODY } from "../../../../engine/seat.ts";
import { error } from "../../../../engine/sheets.ts";
import { listed } from "../../../../engine/words.ts";
import { makeGhost, tableObjection } from "../../../../games/ghostlight/actions/cast.ts";
import {
  BOUGHT,
  derive,
  type GhostSheet,
  POINTS,
  reviewGhost,
  stimuliTally,
} from "../../../../games/ghostlight/sheets/ghost.ts";
import { ghostOf } from "../../../../games/ghostlight/sheets/ghost-of.ts";
import { ghostFile } from "../../../../games/ghostlight/sheets/kinds.ts";
import { MOST } from "../../../../games/ghostlight/state/parts.ts";
import { drivesOf, FREE_STIMULI, intensityOf, isTrapped, temperOf } from "../../../../games/ghostlight/state/stats.ts";
import type { View } from "../../../../games/ghostlight/view/view.ts";
import { useDraft } from "../../../ui/draft.ts";
import { Control } from "../../../ui/Fields.tsx";
import { Notice, SmallButton } from "../../../ui/Notice.tsx";
import { RuleTag } from "../../../ui/Origin.tsx";
import { useTable } from "../../../ui/table.ts";
import { Drop, Shape } from "../art/Shape.tsx";
import { TEMPERS } from "../board/GhostCard.tsx";
import { Fact } from "../board/parts.tsx";
import {
  BLANK,
  type Draft,
  draftOf,
  holdsTyping,
  isNamed,
  type Row,
  sheetOf,
  unnamedProblems,
  withoutRow,
} from "./draft.ts";
import { dropFrom, Editor, Files } from "./Editor.tsx";
import { Rows, StimulusBoxes, Words } from "./Rows.tsx";

const KINDS = { emotion: "Emotion", object: "Object", action: "Action" };

interface StepProps {
  draft: Draft;
  change(part: Partial<Draft>): void;
  /** A change that takes something away, which may have held typing. */
  drop(part: Partial<Draft>, typed: boolean): void;
}

function Emotions({ draft, change, drop }: StepProps): JSX.Element {
  const { options } = useTable<View>().view;
  const { rows } = draft;
  const remove = (at: number): void => drop(withoutRow(draft, at), holdsTyping(rows[at]));
  return (
    <section class="stack tight">
      <h3>
        Emotions <RuleTag rule="making" />
      </h3>
      <small class="muted">Any feeling strong enough to outlast a death. The exact word matters.</small>
      <Rows
        noun="Emotion"
        rows={rows}
        most={POINTS}
        ranks={BOUGHT}
        onChange={(next) => change({ rows: next })}
        onRemove={remove}
      >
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

function Stimuli({ draft, change, drop }: StepProps): JSX.Element {
  const { rows } = draft;
  const tally = stimuliTally(sheetOf(draft));
  const boxesOf = (row: Row): number => Math.max(namesake(row.name, tally)?.owed ?? 0, row.stimuli?.length ?? 0);
  const placed = sum(
    rows.map((row) => Math.max(0, (row.stimuli?.length ?? 0) - (namesake(row.name, tally)?.owed ?? 0))),
  );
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
        const resize = (length: number): void => {
          const stimuli = Array.from({ length }, (_, n) => row.stimuli?.[n] ?? "");
          drop({ rows: rows.with(at, { ...row, stimuli }) }, Boolean(row.stimuli?.[length]?.trim()));
        };
        return (
          isNamed(row) && (
            <div class="stack tight" key={at}>
              <div class="row tight">
                <b class="grow">
                  <Drop name={row.name} />
                  {row.name}
                </b>
                {boxes > (namesake(row.name, tally)?.owed ?? 0) && (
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

function Drives({ draft: { rows, drives }, change, drop }: StepProps): JSX.Element {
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
              hint={drive.fulfilled ? "It has been fulfilled." : undefined}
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
            {drives.length > 1 && (
              <button
                type="button"
                class="button small quiet"
                onClick={() => drop({ drives: drives.toSpliced(at, 1) }, drive.goal.trim() !== "")}
              >
                Remove Drive {at + 1}
              </button>
            )}
          </div>
        );
      })}
      {drives.filter(({ fulfilled }) => !fulfilled).length < MOST.drives && (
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

/** The ghost as the board will show it. */
function Tally({ sheet }: { sheet: GhostSheet }): JSX.Element {
  const { view } = useTable<View>();
  const ghost = ghostOf(sheet, "unwoken", NOBODY);
  const intensity = intensityOf(view, ghost);
  const temper = intensity > 0 && temperOf(intensity, ghost.vitality);
  const drives = drivesOf(ghost).map(({ strength }) => strength);
  return (
    <div class="gl-tally">
      <Shape kind="ghost" tints={ghost.emotions} />
      <dl class="gl-facts" aria-live="polite">
        <Fact label="Points">{`${sum(ghost.emotions.map(({ first }) => first))} of ${POINTS}`}</Fact>
        <Fact label="Intensity">{intensity}</Fact>
        <Fact label="Vitality">{ghost.vitality}</Fact>
        <Fact label="Stimuli">{`${ghost.stimuli.length} of ${derive(sheet).stimuli}`}</Fact>
        <Fact label="Drive">{drives.join(", ") || "–"}</Fact>
      </dl>
      {temper && <small class="muted">{TEMPERS[temper]}.</small>}
    </div>
  );
}

function Played({ sheet, onForget }: { sheet: GhostSheet; onForget(): void }): JSX.Element {
  const ghost = ghostOf(sheet, "unwoken", NOBODY);
  const { will, integrity, emotions } = ghost;
  const marked = emotions.filter(({ rank, first, spent }) => rank !== first || spent > 0);
  const ranks = marked.map(({ name, rank, spent }) => `${name} ${rank}${spent > 0 ? ` (${spent} spent)` : ""}`);
  return (
    <Notice>
      <span>
        This ghost has been played. It wakes with {listed([`Will ${will}`, `Integrity ${integrity}`, ...ranks])}
        {isTrapped(ghost) && ", trapped in its Ego"}.
      </span>
      <SmallButton onClick={onForget}>Wake it as new</SmallButton>
    </Notice>
  );
}

export function Builder({ onDone }: { onDone(): void }): JSX.Element {
  const { view } = useTable<View>();
  const kept = useDraft("ghost", BLANK);
  const draft = kept.value;
  const steps: StepProps = {
    draft,
    change: (part) => kept.set({ ...draft, ...part }),
    drop: (part, typed) => dropFrom(kept, { ...draft, ...part }, typed),
  };
  const { change, drop } = steps;
  const sheet = sheetOf(draft);
  const objection = tableObjection(view, sheet);
  const problems = [
    ...reviewGhost(sheet).problems,
    ...(objection ? [error("", objection)] : []),
    ...unnamedProblems("Emotion", draft.rows),
  ];
  return (
    <div class="gl-builder">
      <Tally sheet={sheet} />
      <Editor
        draft={kept}
        action={makeGhost}
        input={{ sheet }}
        problems={problems}
        eager={draft.rows.every(isNamed)}
        label="Wake in the Id"
        onDone={onDone}
      >
        <Files kind={ghostFile} sheet={sheet} draft={kept} draftOf={draftOf} />
        {draft.now && <Played sheet={sheet} onForget={() => drop({ now: undefined, gained: undefined }, true)} />}
        <Words label="Name" size="name" value={draft.name} onChange={(name) => change({ name })} />
        <Words
          label="Concept"
          hint="Who you were, and why you stayed. Everybody can read this."
          size="story"
          value={draft.concept}
          onChange={(concept) => change({ concept })}
        />
        <Emotions {...steps} />
        <Drives {...steps} />
        <Stimuli {...steps} />
        <Words
          label="Ego"
          hint="The private realm that your past has furnished."
          size="story"
          value={draft.ego}
          onChange={(ego) => change({ ego })}
        />
      </Editor>
    </div>
  );
}
