import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { capitalised } from "../../../../engine/words.ts";
import { benched, claim, hire, unhired } from "../../../../games/kitbash/actions/crew/hiring.ts";
import { ATTRIBUTES } from "../../../../games/kitbash/catalogue/terms.ts";
import { type BusterSheet, sheetOfBuster } from "../../../../games/kitbash/sheets/buster.ts";
import type { View } from "../../../../games/kitbash/view/view.ts";
import { ActionButton } from "../../../ui/Action.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { lazy } from "../../../ui/loading.tsx";
import { useTable } from "../../../ui/table.ts";
import { useStrayFocus } from "./focus.ts";

const BusterBuilder = lazy(async () => (await import("../builders/BusterBuilder.tsx")).BusterBuilder);

export function SignOn(): JSX.Element {
  const { view } = useTable<View>();
  const ref = useStrayFocus();
  return (
    <section class="stack tight" ref={ref} tabIndex={-1} aria-label="Now hiring">
      <div class="row between">
        <h2>Now hiring</h2>
        <MakeBuster label="Make your own" />
      </div>
      <p class="muted">Tap a badge and it is yours.</p>
      <div class="grid tight">
        {benched(view).map((buster) => (
          <ActionButton key={buster.id} action={claim} given={{ buster: buster.id }} class="kb-badge">
            <Badge sheet={sheetOfBuster(buster, view.house)} />
          </ActionButton>
        ))}
        {unhired(view).map((sheet) => (
          <ActionButton key={sheet.name} action={hire} given={{ name: sheet.name }} class="kb-badge">
            <Badge sheet={sheet} />
          </ActionButton>
        ))}
      </div>
    </section>
  );
}

function Badge({ sheet: { name, about, attributes, signature } }: { sheet: BusterSheet }): JSX.Element {
  return (
    <>
      <strong>{name}</strong> <span>{about.slice(0, 160)}</span>{" "}
      <small>
        {ATTRIBUTES.map((key) => `${capitalised(key)}\u00a0${attributes[key]}`).join(" · ")}
        {signature && ` · ${signature}`}
      </small>
    </>
  );
}

export function MakeBuster({ label }: { label: string }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button small" onClick={() => setOpen(true)}>
        {label}
      </button>
      {open && (
        <Dialog title="A new buster" onClose={() => setOpen(false)}>
          <BusterBuilder onDone={() => setOpen(false)} />
        </Dialog>
      )}
    </>
  );
}
