import type { JSX } from "preact";
import { stir } from "../../../../games/ghostlight/actions/scenes/scenery.ts";
import type { Being } from "../../../../games/ghostlight/state/being.ts";
import type { Ghost } from "../../../../games/ghostlight/state/ghost.ts";
import type { Stimulus } from "../../../../games/ghostlight/state/parts.ts";
import type { View } from "../../../../games/ghostlight/view/view.ts";
import { useTable } from "../../../ui/table.ts";

/** A ghost's or a being's Stimuli. For the GM each is a switch for this scene. */
export function Stimuli({ of, stimuli }: { of: Ghost | Being; stimuli: Stimulus[] }): JSX.Element | null {
  const { isGm, readOnly, act } = useTable<View>();
  if (stimuli.length === 0) return null;
  return (
    <div class="row tight">
      {stimuli.map(({ id, name, present }) => {
        const text = present ? `${name} +1` : name;
        return isGm && !readOnly ? (
          <button
            type="button"
            key={id}
            class="gl-stimulus"
            aria-pressed={present}
            onClick={() => act(stir, { who: of.id, stimulus: id })}
          >
            {text}
          </button>
        ) : (
          <span key={id} class="gl-stimulus" data-present={present}>
            {text}
          </span>
        );
      })}
    </div>
  );
}
