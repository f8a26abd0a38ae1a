import type { JSX } from "preact";
import { toggleField } from "../../../../engine/kit/fields.ts";
import { capitalised } from "../../../../engine/words.ts";
import {
  CATEGORIES,
  CATEGORY_USES,
  type Category,
  rankInBrief,
  whatRankGives,
} from "../../../../games/new-busters/catalogue/priorities.ts";
import type { BusterFile } from "../../../../games/new-busters/sheets/buster-file.ts";
import { SheetFields } from "../../../ui/builder/SheetFields.tsx";
import { type Drafting, textOf } from "./controls.tsx";

const LEAVE = toggleField("Ask the GM's leave to bend the rules", {
  hint: "Limits are lifted. The GM sees each one that you pass.",
});

export function Priorities({ file, set }: Drafting<BusterFile>): JSX.Element {
  // Whichever category had the rank takes this one's in exchange, so the five always differ.
  const rank = (category: Category, wanted: number): void => {
    const other = CATEGORIES.find((one) => file.priorities[one] === wanted) ?? category;
    const priorities = { ...file.priorities, [other]: file.priorities[category], [category]: wanted };
    set({ priorities });
  };
  return (
    <>
      <SheetFields fields={{ name: textOf("Name", 80) }} value={file} onChange={set} />
      <p class="muted">Rank what matters to you, from 1, the best, to 5. Each rank is used once.</p>
      {CATEGORIES.map((category) => (
        <fieldset key={category} class="nb-ranks">
          <legend class="caption">
            {capitalised(category)} <span class="nb-cost">{whatRankGives(category, file.priorities[category])}</span>
            <small class="muted">{CATEGORY_USES[category]}</small>
          </legend>
          {[1, 2, 3, 4, 5].map((one) => (
            <button
              key={one}
              type="button"
              class="choice"
              aria-label={`${capitalised(category)} rank ${one}: ${whatRankGives(category, one)}`}
              aria-pressed={file.priorities[category] === one}
              onClick={() => rank(category, one)}
            >
              <span>{one}</span>
              <small class="nb-in-full">{whatRankGives(category, one)}</small>
              <small class="nb-in-brief">{rankInBrief(category, one)}</small>
            </button>
          ))}
        </fieldset>
      ))}
      <SheetFields fields={{ leave: LEAVE }} value={file} onChange={set} />
    </>
  );
}
