import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

/** What is one tap away. It is not drawn, nor its odds worked out, until it is opened. */
export function Folded({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <details class="more" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {open && <div class="stack tight">{children}</div>}
    </details>
  );
}
