import type { JSX } from "preact";
import type { SheetKind } from "../../../engine/sheets.ts";
import { LoadSheet, SaveSheet } from "../SheetFile.tsx";

interface Props<S> {
  kind: SheetKind<S>;
  /** What the draft comes to. */
  sheet: S;
  /** Given a sheet from a file or, to start again, nothing. It should call `draft.replace`. */
  onReplace(sheet?: S): void;
  /** In place of "Start again". */
  again?: string;
}

/** Load a file, save as a file, and start again. */
export function DraftFiles<S>({ kind, sheet, onReplace, again = "Start again" }: Props<S>): JSX.Element {
  return (
    <div class="row tight">
      <LoadSheet kind={kind} mendable onLoad={onReplace} />
      <SaveSheet sheet={{ kind: kind.kind, data: sheet }} />
      <button type="button" class="button small quiet" onClick={() => onReplace()}>
        {again}
      </button>
    </div>
  );
}
