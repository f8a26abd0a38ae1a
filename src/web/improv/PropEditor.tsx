import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { capitalised } from "../../engine/words.ts";
import { isAuthor } from "../../table/desk/reader.ts";
import type { Prop, PropKind } from "../../table/improv/prop.ts";
import { fill } from "../ui/answers.ts";
import { DraftNotice } from "../ui/DraftNotice.tsx";
import { useDraft } from "../ui/draft.ts";
import { Fields } from "../ui/Fields.tsx";
import { FileButton } from "../ui/files.tsx";
import { IconButton } from "../ui/Icon.tsx";
import { sendPicture } from "../ui/pictures.ts";
import { SmallButton } from "../ui/SmallButton.tsx";
import { readerAt, useTable } from "../ui/table.ts";
import { useTask } from "../ui/task.tsx";
import { addCommand, BLANKS, changeCommand, draftOf, propForm } from "./prop-form.ts";
import { PICTURE_SIDE } from "./props.ts";

interface Props {
  kind: PropKind;
  /** The prop that it changes, as it was when the editor opened and as it is. Once that is gone, saving makes a new one. */
  was: Prop | undefined;
  now: Prop | undefined;
  onDone(): void;
}

export function PropEditor({ kind, was, now, onDone }: Props): JSX.Element {
  const table = useTable();
  const known = now ?? was;
  const draft = useDraft(`prop:${was?.id ?? kind}`, known ? draftOf(known) : BLANKS[kind]);
  // A picture is sent on saving, since the table soon forgets one that nothing holds.
  const [file, setFile] = useState<File>();
  const task = useTask();
  const form = fill(propForm(kind, draft.value, !now || isAuthor(now, readerAt(table))), { ...draft.value });
  const side = kind === "clock" || kind === "counter" ? undefined : PICTURE_SIDE[kind];
  const pictured = !!file || !!draft.value.picture;

  const save = (shown: boolean): Promise<void> =>
    task.run(async () => {
      const problem = form.filled.find((field) => field.problem)?.problem;
      if (problem) throw new Error(problem);
      if (side && kind !== "card" && !pictured) throw new Error("Choose a picture first.");
      const picture = file && side ? await sendPicture(table.id, file, side) : draft.value.picture;
      const whole = { ...draft.value, ...form.input, picture };
      await draft.send(now ? changeCommand(now, whole) : addCommand(kind, whole, shown));
      onDone();
    });
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    save(event.submitter?.dataset.shows !== undefined);
  };
  const choose = (chosen: File): void => {
    setFile(chosen);
    if (!draft.value.name && kind !== "card") draft.change({ name: capitalised(kind) });
  };
  const remove = (): void => {
    setFile(undefined);
    draft.change({ picture: "" });
  };
  return (
    <form class="stack" onSubmit={submit}>
      <DraftNotice draft={draft} />
      <div class="row tight">
        <IconButton icon="back" label="To the list" onClick={onDone} />
        <h3>{was ? `Change the ${kind}` : `A new ${kind}`}</h3>
      </div>
      {was && !now && <p role="status">It has left the table meanwhile. Saving makes a new one.</p>}
      <Fields form={{ filled: form.filled, set: (key, value) => draft.change({ [key]: value }) }} />
      {side && (
        <div class="row">
          <FileButton class="button small" accept="image/*" busy={task.busy} onFile={choose}>
            {pictured ? "Change the picture" : "Choose a picture"}
          </FileButton>
          {kind === "card" && pictured && <SmallButton onClick={remove}>Remove the picture</SmallButton>}
          {file && <small class="muted">{file.name}</small>}
        </div>
      )}
      {task.problem}
      <div class="row end">
        {/* First, so that Enter shows nothing to anybody. */}
        <button type="submit" class={now ? "button primary" : "button"} aria-disabled={task.busy}>
          {now ? "Save" : "Keep hidden"}
        </button>
        {!now && (
          <button type="submit" class="button primary" data-shows aria-disabled={task.busy}>
            Show to all
          </button>
        )}
      </div>
    </form>
  );
}
