import type { JSX } from "preact";
import { enlist } from "../../../../../games/new-busters/actions/crew/enlist.ts";
import type { BusterFile } from "../../../../../games/new-busters/sheets/buster-file.ts";
import { busterKind } from "../../../../../games/new-busters/sheets/buster-kind.ts";
import type { View } from "../../../../../games/new-busters/view/view.ts";
import { LoadSheet } from "../../../../ui/SheetFile.tsx";
import { useTable } from "../../../../ui/table.ts";

/** Signs on a buster from a file. */
export function Transfer(): JSX.Element {
  const { view, seen, act, open } = useTable<View>();
  const sign = (sheet: BusterFile): unknown =>
    enlist.confirm?.(seen, { sheet }) ? open(enlist, { given: { sheet } }) : act(enlist, { sheet });
  return <LoadSheet kind={busterKind(view)} class="" label="Sign on from a file" onLoad={sign} />;
}
