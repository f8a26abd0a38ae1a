import type { JSX } from "preact";
import { arcsWaiting, showArc } from "../../../../games/sad-place/actions/narration.ts";
import type { View } from "../../../../games/sad-place/view/view.ts";
import { ActionButton } from "../../../ui/Action.tsx";
import { useTable } from "../../../ui/table.ts";

/** For a GM who runs an adventure by hand: what it has to tell of a Resident's new Joy. */
export function WaitingArcs(): JSX.Element | null {
  const { view, readOnly } = useTable<View>();
  if (readOnly || view.story?.automatic) return null;
  return (
    <>
      {arcsWaiting(view).map(({ id, name, words }) => (
        <section key={id} class="card stack tight scene">
          <h2 class="eyebrow">A turning point for {name}</h2>
          <p class="memory" dir="auto">
            {words}
          </p>
          <div class="row tight">
            <ActionButton
              action={showArc}
              given={{ resident: id, shown: true }}
              label="Show it"
              class="small primary"
            />
            <ActionButton
              action={showArc}
              given={{ resident: id, shown: false }}
              label="I have told it"
              class="small"
            />
          </div>
        </section>
      ))}
    </>
  );
}
