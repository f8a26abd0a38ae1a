import type { JSX } from "preact";
import { type Description, describe, descriptionOf } from "../../../../games/ghostlight/actions/cast.ts";
import type { Ghost } from "../../../../games/ghostlight/state/ghost.ts";
import { useDraft } from "../../../ui/draft.ts";
import { Editor } from "./Editor.tsx";
import { Words } from "./Rows.tsx";

/** The words of a ghost that is in play, which the GM can change meanwhile. */
export function Rewriter({ ghost, onDone }: { ghost: Ghost; onDone(): void }): JSX.Element {
  const draft = useDraft(`description:${ghost.id}`, descriptionOf(ghost));
  const box = (key: keyof Description) => ({
    value: draft.value[key],
    onChange: (text: string) => draft.set({ ...draft.value, [key]: text }),
  });
  return (
    <Editor draft={draft} action={describe} input={draft.value} label="Save" onDone={onDone}>
      <Words label="Name" size="name" {...box("name")} />
      <Words label="Concept" hint="Everybody can read this." size="story" {...box("concept")} />
      <Words label="Ego" hint="Only the GM and your guests can read this." size="story" {...box("ego")} />
    </Editor>
  );
}
