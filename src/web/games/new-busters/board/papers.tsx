import type { ComponentChildren, JSX } from "preact";
import type { Path } from "../../../../engine/changes.ts";
import { keysOf } from "../../../../engine/records.ts";
import { capitalised } from "../../../../engine/words.ts";
import { ATTRIBUTES, type Attributes } from "../../../../games/new-busters/catalogue/skills.ts";
import { Facts } from "../../../ui/Card.tsx";
import { editsOf } from "../../../ui/Edit.tsx";
import { useStored } from "../../../ui/use-stored.ts";

interface PaperProps {
  title: ComponentChildren;
  aside?: ComponentChildren;
  class?: string;
  children?: ComponentChildren;
}

export function Paper({ title, aside, children, ...rest }: PaperProps): JSX.Element {
  return (
    <section class={`nb-paper stack ${rest.class ?? ""}`}>
      <div class="row between">
        <h2>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

const ROOMY = "(min-width: 900px)";

/** What is in it is not drawn while it is shut. This device remembers which it is; where there is room, it starts open. */
export function Drawer({
  name,
  label,
  children,
}: {
  name: string;
  label: string;
  children: ComponentChildren;
}): JSX.Element {
  const [open = matchMedia(ROOMY).matches, setOpen] = useStored<boolean>(`nb-drawer:${name}`);
  return (
    <>
      <button type="button" class="nb-drawer" aria-expanded={open} onClick={() => setOpen(!open)}>
        {label}
      </button>
      {open && children}
    </>
  );
}

export function Stamp({ tone = "bad", children }: { tone?: string; children: ComponentChildren }): JSX.Element {
  return (
    <span class="nb-stamp" data-tone={tone}>
      {children}
    </span>
  );
}

/** Ruled lines, each with its figure at the far end. */
export function Ledger({
  rows,
}: {
  rows: readonly (readonly [text: ComponentChildren, figure: ComponentChildren])[];
}): JSX.Element {
  return (
    <ul class="plain nb-ledger">
      {rows.map(([text, figure]) => (
        <li>
          <span>{text}</span> <b>{figure}</b>
        </li>
      ))}
    </ul>
  );
}

/** The six attributes of whoever is at `path`. */
export function Scores({ path, of }: { path: Path; of: { name: string; attributes: Attributes } }): JSX.Element {
  const edit = editsOf([...path, "attributes"], of.attributes, of.name);
  const scores = keysOf(ATTRIBUTES).map((key) => [capitalised(key), edit(key, capitalised(key))]);
  return <Facts class="nb-scores" of={Object.fromEntries(scores)} />;
}
