import type { JSX } from "preact";
import { clamp } from "../../../../engine/lists.ts";
import { keysOf } from "../../../../engine/records.ts";
import { capitalised } from "../../../../engine/words.ts";
import { HIGHEST_AT_CREATION } from "../../../../games/new-busters/catalogue/priorities.ts";
import { type BusterFile, detailsShape } from "../../../../games/new-busters/sheets/buster-file.ts";
import { MOST } from "../../../../games/new-busters/state/shapes.ts";
import { IconButton } from "../../../ui/Icon.tsx";
import { Stepper } from "../../../ui/Stepper.tsx";
import { type Drafting, Words } from "./controls.tsx";

interface Props extends Drafting<BusterFile> {
  /** Goal points not yet given. */
  free: number;
  /** Removes a goal in a way that can be taken back. */
  onDrop(at: number): void;
}

export function Story({ file, set, free, onDrop }: Props): JSX.Element {
  const { goals } = file;
  return (
    <>
      <h3>Goals</h3>
      <p class="muted">
        They are your only source of experience. Share 15 points among them; one that you complete pays its rating.
      </p>
      {goals.map((goal, at) => (
        <div key={at} class="nb-adder nb-goal">
          <Words
            label={`Goal ${at + 1}${goal.assigned ? ", from the GM" : ""}`}
            value={goal.goal}
            onChange={(text) => set({ goals: goals.with(at, { ...goal, goal: text }) })}
          />
          <Stepper
            label={`Rating of goal ${at + 1}`}
            value={goal.rating}
            min={1}
            max={Math.max(goal.rating, file.leave ? 12 : HIGHEST_AT_CREATION)}
            onChange={(rating) => set({ goals: goals.with(at, { ...goal, rating }) })}
          />
          <IconButton
            icon="trash"
            label={`Remove goal ${at + 1}`}
            onClick={() => (goal.goal ? onDrop(at) : set({ goals: goals.toSpliced(at, 1) }))}
          />
        </div>
      ))}
      {goals.length < MOST.goals && (
        <button
          type="button"
          class="button"
          onClick={() => set({ goals: [...goals, { goal: "", rating: clamp(free, 1, 5), assigned: false }] })}
        >
          Add a goal
        </button>
      )}
      <h3>Who you are</h3>
      <div class="grid">
        {keysOf(detailsShape).map((key) => (
          <Words
            key={key}
            label={capitalised(key)}
            value={file[key]}
            max={key === "past" || key === "notes" ? 5000 : 400}
            onChange={(text) => set({ [key]: text })}
          />
        ))}
      </div>
    </>
  );
}
