import type { JSX } from "preact";
import type { Step } from "../../../../../games/new-busters/view/step.ts";
import { ActionButton } from "../../../../ui/Action.tsx";
import { Marked } from "../../../../ui/Term.tsx";

/** It is the same button from one step to the next, so the keyboard keeps its place. */
export function NextStep({ step: { action, input, label, why, asks } }: { step: Step }): JSX.Element {
  return (
    <div class="nb-step">
      <p>
        <Marked text={why} />
      </p>
      <ActionButton action={action} given={input} label={label} class="primary" quick={!asks} />
    </div>
  );
}
