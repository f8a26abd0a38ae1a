import type { JSX } from "preact";
import type { Path } from "../../../../engine/changes.ts";
import { EditValues } from "../../../ui/Edit.tsx";
import { Opener } from "../../../ui/Opener.tsx";
import { Toggle } from "../../../ui/Toggle.tsx";
import { useTable } from "../../../ui/table.ts";

/** All of a ghost, a being or a place, while the GM is editing. */
export function ChangeAnything(props: { path: Path; label: string; value: unknown }): JSX.Element | null {
  return useTable().editing ? <Opener label="Change anything">{() => <EditValues {...props} />}</Opener> : null;
}

/** A flag that the GM can flip without switching editing on. */
export function Switch({ path, on, label }: { path: string[]; on: boolean; label: string }): JSX.Element {
  const { attempt, readOnly } = useTable();
  return (
    <Toggle checked={on} disabled={readOnly} onChange={() => attempt({ type: "override", path, value: !on })}>
      {label}
    </Toggle>
  );
}
