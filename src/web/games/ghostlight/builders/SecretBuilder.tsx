import type { ComponentChildren, JSX } from "preact";
import type { Action } from "../../../../engine/action.ts";
import type { Problem, SheetKind } from "../../../../engine/sheets.ts";
import { capitalised, spaced } from "../../../../engine/words.ts";
import type { State } from "../../../../games/ghostlight/state/state.ts";
import type { View } from "../../../../games/ghostlight/view/view.ts";
import { Builder } from "../../../ui/builder/Builder.tsx";
import { DraftFiles } from "../../../ui/builder/DraftFiles.tsx";
import { Facts } from "../../../ui/Card.tsx";
import type { Draft } from "../../../ui/draft.ts";

interface Props<T, S> {
  kind: SheetKind<S>;
  action: Action<State, View, { sheet: S }>;
  sheet: S;
  draft: Draft<T>;
  draftOf(sheet: S): T;
  /** What the sheet cannot say of the draft. */
  more: Problem[];
  onDone(): void;
  children: ComponentChildren;
}

/** The frame for what the GM makes and keeps from the players. */
export function SecretBuilder<T, S>({ kind, sheet, draftOf, more, children, ...saving }: Props<T, S>): JSX.Element {
  const { problems, derived } = kind.review(sheet);
  const figures = Object.entries(derived).filter(([, value]) => typeof value === "number");
  return (
    <Builder {...saving} input={{ sheet }} problems={[...problems, ...more]} label="Keep it, in secret">
      <DraftFiles kind={kind} sheet={sheet} onReplace={(loaded) => saving.draft.replace(loaded && draftOf(loaded))} />
      {children}
      {figures.length > 0 && (
        <Facts of={Object.fromEntries(figures.map(([key, value]) => [capitalised(spaced(key)), value]))} />
      )}
    </Builder>
  );
}
