import type { JSX } from "preact";
import { actionOf } from "../../../../../engine/game.ts";
import { rules } from "../../../../../games/new-busters/rules.ts";
import { ActionButton } from "../../../../ui/Action.tsx";
import { Marked } from "../../../../ui/Term.tsx";
import type { Step } from "./legwork-step.ts";

/** It is the same button from one step to the next, so the keyboard keeps its place. */
export function NextStep({ step: { action, input, label, why, asks } }: { step: Step }): JSX.Element {
  return (
    <div class="nb-step">
      <p>
        <Marked text={why} />
      </p>
      <ActionButton
        action={actionOf(rules, action)}
        given={input as object}
        label={label}
        class="primary"
        quick={!asks}
      />
    </div>
  );
}
