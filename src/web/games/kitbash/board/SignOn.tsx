import type { JSX } from "preact";
import { capitalised } from "../../../../engine/words.ts";
import { benched, claim, hire, unhired } from "../../../../games/kitbash/actions/crew/hiring.ts";
import { ATTRIBUTES } from "../../../../games/kitbash/catalogue/terms.ts";
import { sheetOfBuster } from "../../../../games/kitbash/sheets/buster.ts";
import type { BusterSheet } from "../../../../games/kitbash/sheets/schemas.ts";
import type { View } from "../../../../games/kitbash/view/view.ts";
import { lazy } from "../../../ui/loading.tsx";
import { Opener } from "../../../ui/Opener.tsx";
import { ReadyMade } from "../../../ui/ReadyMade.tsx";
import { useTable } from "../../../ui/table.ts";
import { useStrayFocus } from "../../../ui/use-stray-focus.ts";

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
          <ReadyMade key={buster.id} action={claim} given={{ buster: buster.id }} name={buster.name}>
            <Badge sheet={sheetOfBuster(buster, view.house)} />
          </ReadyMade>
        ))}
        {unhired(view).map((sheet) => (
          <ReadyMade key={sheet.name} action={hire} given={{ name: sheet.name }} name={sheet.name}>
            <Badge sheet={sheet} />
          </ReadyMade>
        ))}
      </div>
    </section>
  );
}

function Badge({ sheet: { about, attributes, signature } }: { sheet: BusterSheet }): JSX.Element {
  return (
    <>
      {about.slice(0, 160)}{" "}
      <small class="muted">
        {ATTRIBUTES.map((key) => `${capitalised(key)}\u00a0${attributes[key]}`).join(" · ")}
        {signature && ` · ${signature}`}
      </small>
    </>
  );
}

export function MakeBuster({ label }: { label: string }): JSX.Element {
  return (
    <Opener label={label} title="A new buster">
      {(close) => <BusterBuilder onDone={close} />}
    </Opener>
  );
}
