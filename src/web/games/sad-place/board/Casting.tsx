import type { JSX } from "preact";
import { plural } from "../../../../engine/words.ts";
import { moveIn, moveOut, openHouse } from "../../../../games/sad-place/actions/household.ts";
import { presentGhosts, residentsWanted } from "../../../../games/sad-place/state/house.ts";
import type { View } from "../../../../games/sad-place/view/view.ts";
import { ActionButton } from "../../../ui/Action.tsx";
import { EditValues } from "../../../ui/Edit.tsx";
import { RuleTag } from "../../../ui/Origin.tsx";
import { useTable } from "../../../ui/table.ts";
import { NewResident } from "./NewResident.tsx";
import { SaveResident } from "./SaveResident.tsx";

function tally(view: View): string {
  return `${plural(presentGhosts(view).length, "ghost")} would share the house with ${plural(residentsWanted(view), "Resident")}.`;
}

/** Before anybody lives here. */
export function Casting(): JSX.Element {
  const { view, isGm, readOnly, show } = useTable<View>();
  if (!isGm || readOnly) {
    return (
      <section class="card stack tight">
        <h2>The house stands empty</h2>
        <p class="muted">The GM is choosing who lives here. Meanwhile, Rules tells you how to haunt.</p>
      </section>
    );
  }
  return (
    <section class="card stack">
      <h2>Who lives here?</h2>
      {presentGhosts(view).length > 0 && <p class="muted">{tally(view)}</p>}
      <ActionButton action={openHouse} class="primary" />
      <button type="button" class="button" onClick={() => show("shelf")}>
        Run an adventure
      </button>
      <Cast />
    </section>
  );
}

/** The GM's changes to the household in play. */
export function Household(): JSX.Element | null {
  const { view, readOnly } = useTable<View>();
  if (readOnly) return null;
  const short = residentsWanted(view) - view.residents.length;
  return (
    <section class="card stack tight">
      <h2 class="eyebrow">The household</h2>
      {short !== 0 && <p>{tally(view)} Change it if you like.</p>}
      <div class="row tight">
        <ActionButton action={moveIn} label="Move in" class={short > 0 ? "small primary" : "small"} />
        <ActionButton action={moveOut} label="Move out" class={short < 0 ? "small primary" : "small"} />
      </div>
      <Cast />
    </section>
  );
}

function Cast(): JSX.Element {
  const { cast } = useTable<View>().view;
  return (
    <details class="more">
      <summary>The cast of {cast.length}</summary>
      <div class="stack tight">
        <div class="row tight">
          <NewResident />
          <RuleTag rule="cast" />
        </div>
        <SaveResident />
        <EditValues path={["cast"]} label="The cast" value={cast} />
      </div>
    </details>
  );
}
