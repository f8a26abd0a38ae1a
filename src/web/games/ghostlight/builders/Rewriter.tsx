import type { JSX } from "preact";
import { describe, descriptionOf } from "../../../../games/ghostlight/actions/ghosts/cast.ts";
import type { Ghost } from "../../../../games/ghostlight/state/ghost.ts";
import { Builder } from "../../../ui/builder/Builder.tsx";
import { SheetFields } from "../../../ui/builder/SheetFields.tsx";
import { useDraft } from "../../../ui/draft.ts";
import { textOf } from "./text.ts";

const FIELDS = {
  name: textOf("Name", "name"),
  concept: textOf("Concept", "story", "Everybody can read this."),
  ego: textOf("Ego", "story", "Only the GM and your guests can read this."),
};

/** The words of a ghost that is in play, which the GM can change meanwhile. */
export function Rewriter({ ghost, onDone }: { ghost: Ghost; onDone(): void }): JSX.Element {
  const draft = useDraft(`description:${ghost.id}`, descriptionOf(ghost));
  return (
    <Builder draft={draft} action={describe} input={draft.value} label="Save" onDone={onDone}>
      <SheetFields fields={FIELDS} value={draft.value} onChange={draft.change} />
    </Builder>
  );
}
