import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

/** What is one tap away. It is drawn only while it is open, since it may hold odds or hundreds of parts. */
export function Fold({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <details class="more fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {open && <div class="stack tight">{children}</div>}
    </details>
  );
}
