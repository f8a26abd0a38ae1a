import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Path } from "../../../../engine/changes.ts";
import { stir } from "../../../../games/ghostlight/actions/scenes/scenes.ts";
import type { Being } from "../../../../games/ghostlight/state/being.ts";
import type { Ghost } from "../../../../games/ghostlight/state/ghost.ts";
import type { Stimulus } from "../../../../games/ghostlight/state/parts.ts";
import type { View } from "../../../../games/ghostlight/view/view.ts";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Edit } from "../../../ui/Edit.tsx";
import { useTable } from "../../../ui/table.ts";

interface FactProps {
  label: string;
  /** Where the GM can override it, and what is stored there. */
  edit?: { path: Path; owner: string; value: unknown };
  children: ComponentChildren;
}

/** One labelled figure, inside a `dl.gl-facts`. */
export function Fact({ label, edit, children }: FactProps): JSX.Element {
  return (
    <div>
      <dt>{label}</dt>
      <dd>
        {edit ? (
          <Edit path={edit.path} label={`${edit.owner}'s ${label}`} value={edit.value}>
            <span>{children}</span>
          </Edit>
        ) : (
          children
        )}
      </dd>
    </div>
  );
}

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

interface OpenerProps {
  label: string;
  class?: string;
  wide?: boolean;
  children(close: () => void): ComponentChildren;
}

/** A button that opens an editor in a dialog. */
export function Opener({ label, wide, children, ...props }: OpenerProps): JSX.Element | null {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  if (useTable().readOnly) return null;
  return (
    <>
      <button type="button" class={`button ${props.class ?? "small"}`} onClick={() => setOpen(true)}>
        {label}
      </button>
      {open && (
        <Dialog title={label} wide={wide} onClose={close}>
          {children(close)}
        </Dialog>
      )}
    </>
  );
}
