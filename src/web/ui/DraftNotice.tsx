import type { JSX } from "preact";
import { conflictInWords } from "../../engine/merge.ts";
import type { Draft } from "./draft.ts";
import { IconButton } from "./Icon.tsx";
import { Notice } from "./Notice.tsx";
import { SmallButton } from "./SmallButton.tsx";

/** Goes at the top of an editor: says that an old draft is back, offers one that was put aside, and shows a clash. */
export function DraftNotice<T>({ draft }: { draft: Draft<T> }): JSX.Element | null {
  const { conflicts, resumed, sending } = draft;
  if (sending) return null;
  if (conflicts.length > 0) {
    return (
      <Notice tone="bad">
        <span>
          <b>This has changed since you began.</b> {conflicts.map(conflictInWords).join(" ")}
        </span>
        <div class="row tight">
          <SmallButton onClick={() => draft.resolve("mine")}>Keep mine</SmallButton>
          <SmallButton onClick={() => draft.resolve("theirs")}>Keep the table's</SmallButton>
        </div>
      </Notice>
    );
  }
  return (
    <>
      {resumed && (
        <Notice>
          <span>This is your unsaved draft from before.</span>
          <SmallButton onClick={() => draft.replace()}>Put it aside</SmallButton>
        </Notice>
      )}
      <PutAsideNotice draft={draft} />
    </>
  );
}

export function PutAsideNotice<T>({ draft: { putAside } }: { draft: Draft<T> }): JSX.Element | null {
  if (!putAside) return null;
  return (
    <Notice>
      <span>What you had written is put aside.</span>
      <div class="row tight">
        <SmallButton onClick={putAside.restore}>Bring it back</SmallButton>
        <IconButton icon="trash" label="Forget it for good" onClick={putAside.forget} />
      </div>
    </Notice>
  );
}
