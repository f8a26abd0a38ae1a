import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { PICKS, type PickId } from "../../../../games/sad-place/catalogue/picks.ts";
import { PICKS_DUE } from "../../../../games/sad-place/checks.ts";
import type { View } from "../../../../games/sad-place/view/view.ts";
import { DraftNotice } from "../../../ui/DraftNotice.tsx";
import { SmallButton } from "../../../ui/SmallButton.tsx";
import { Term } from "../../../ui/Term.tsx";
import { useTable } from "../../../ui/table.ts";
import type { Picking } from "./use-picking.ts";

function bringIntoView(list: HTMLElement | null): void {
  list?.scrollIntoView({ block: "nearest" });
}

/** Under the house while a pick is made: what is asked, the picks that are in no room, and the picker's words. */
export function PickBar({ picking }: { picking: Picking }): JSX.Element {
  const { view } = useTable<View>();
  const { id, goesRight, context, effects, step, words, problem, choose, restart } = picking;
  const [openFor, setOpenFor] = useState<string>();
  const opened = openFor === id;
  const due = PICKS_DUE[context.result][goesRight ? "developments" : "repercussions"];
  const others = effects.choices.filter(({ value }) => PICKS[value as PickId].does !== "give");
  return (
    <section class="picking sad-bar card stack tight" data-long={opened && !step} aria-label="Your pick">
      <div class="sad-bar-head">
        <div aria-live="polite">
          <h2>{step ? step.field.label : effects.label}</h2>
          <small class="muted">
            {step?.effect ?? (
              <>
                <Term of={goesRight ? "Development" : "Repercussion"} />
                {due > 1 && ` ${context.number} of ${due}`}. Pick in the house.
              </>
            )}
          </small>
        </div>
        {step ? (
          <SmallButton onClick={restart}>Change</SmallButton>
        ) : (
          <button
            type="button"
            class="button small"
            aria-expanded={opened}
            onClick={() => setOpenFor(opened ? undefined : id)}
          >
            Other picks
          </button>
        )}
      </div>
      <DraftNotice draft={words} />
      {(opened || !view.story?.automatic || words.value.words) && (
        <input
          aria-label="Tell how it happens"
          placeholder="Tell how it happens, if you like"
          autocomplete="off"
          value={words.value.words}
          onInput={(event) => words.set({ words: event.currentTarget.value })}
        />
      )}
      {problem}
      {opened && !step && (
        <div class="choices wordy" ref={bringIntoView}>
          {others.map(({ value, label, hint, blocked }) => (
            <button
              type="button"
              key={value}
              class="choice"
              aria-disabled={blocked !== undefined}
              onClick={() => blocked || choose({ effect: value as PickId })}
            >
              {label} <small>{blocked ?? hint}</small>
            </button>
          ))}
        </div>
      )}
    </section>
  );
}
