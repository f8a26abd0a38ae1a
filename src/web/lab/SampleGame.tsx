import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameLine } from "../../engine/lines.ts";
import { seatText } from "../../lab/phrases.ts";
import { LineView } from "../shell/table/LineView.tsx";

export function SampleGame({ lines }: { lines: readonly GameLine[] }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <details class="card more" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Read one game</summary>
      <div class="lab-sample">
        {open &&
          lines.map((line, seq) => <LineView key={seq} line={{ ...line, seq, at: 0, key: "" }} nameOf={seatText} />)}
      </div>
    </details>
  );
}
