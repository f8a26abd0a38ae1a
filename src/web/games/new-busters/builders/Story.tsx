import type { JSX } from "preact";
import { clamp } from "../../../../engine/lists.ts";
import { keysOf } from "../../../../engine/records.ts";
import { capitalised } from "../../../../engine/words.ts";
import { MOST } from "../../../../games/new-busters/catalogue/limits.ts";
import { HIGHEST_AT_CREATION } from "../../../../games/new-busters/catalogue/priorities.ts";
import { type BusterFile, detailsShape } from "../../../../games/new-busters/sheets/buster-file.ts";
import { Rows } from "../../../ui/builder/Rows.tsx";
import { type FieldsOf, SheetFields } from "../../../ui/builder/SheetFields.tsx";
import type { Draft } from "../../../ui/draft.ts";
import { IconButton } from "../../../ui/Icon.tsx";
import { Stepper } from "../../../ui/Stepper.tsx";
import { textOf } from "./controls.tsx";

const DETAILS: FieldsOf<BusterFile> = Object.fromEntries(
  keysOf(detailsShape).map((key) => [key, textOf(capitalised(key), key === "past" || key === "notes" ? 5000 : 400)]),
);

/** `free` is the goal points not yet given. */
export function Story({ draft, free }: { draft: Draft<BusterFile>; free: number }): JSX.Element {
  const { goals, leave } = draft.value;
  const fresh = goals.length < MOST.goals && { goal: "", rating: clamp(free, 1, 5), assigned: false };
  return (
    <>
      <h3>Goals</h3>
      <p class="muted">
        They are your only source of experience. Share 15 points among them; one that you complete pays its rating.
      </p>
      <Rows rows={goals} onChange={(next) => draft.change({ goals: next })} fresh={fresh} label="Add a goal" class="">
        {({ goal, rating, assigned }, change, at) => (
          <div class="nb-adder nb-goal">
            <SheetFields
              fields={{ goal: textOf(`Goal ${at + 1}${assigned ? ", from the GM" : ""}`) }}
              value={{ goal }}
              onChange={change}
            />
            <Stepper
              label={`Rating of goal ${at + 1}`}
              value={rating}
              min={1}
              max={Math.max(rating, leave ? 12 : HIGHEST_AT_CREATION)}
              onChange={(next) => change({ rating: next })}
            />
            <IconButton
              icon="trash"
              label={`Remove goal ${at + 1}`}
              onClick={() => draft.drop({ goals: goals.toSpliced(at, 1) }, goal !== "")}
            />
          </div>
        )}
      </Rows>
      <h3>Who you are</h3>
      <div class="grid">
        <SheetFields fields={DETAILS} value={draft.value} onChange={draft.change} />
      </div>
    </>
  );
}
