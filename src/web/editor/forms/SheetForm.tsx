import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { SINGULAR } from "../../../adventure/format.ts";
import { type PartRef, referencesTo, withName } from "../../../adventure/references.ts";
import { checkFileSize, parseFile } from "../../../engine/files/parse.ts";
import { readSheet } from "../../../engine/files/sheet-file.ts";
import type { JsonObject } from "../../../engine/json.ts";
import { distinctName, matchName } from "../../../engine/names.ts";
import { firstError, type SheetKind } from "../../../engine/sheets.ts";
import { Refusal } from "../../../refusal.ts";
import { listingOf } from "../../games/index.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { FileButton } from "../../ui/files.tsx";
import { lazy, useLoaded } from "../../ui/loading.tsx";
import { SmallButton } from "../../ui/SmallButton.tsx";
import { useTask } from "../../ui/task.tsx";
import { pathTo, problemsWithin, useEditing } from "../editing.ts";
import { findPart, modelsFor, partsOf, sheetKeys, withField, withSheet } from "../edits/parts.ts";
import { Field } from "./Field.tsx";

const FoeBuilder = lazy(async () => (await import("./FoeBuilder.tsx")).FoeBuilder);

/** A sheet with more fields is folded away. */
const FEW_FIELDS = 6;

interface Props {
  part: PartRef;
  kind: SheetKind;
  like: string | undefined;
  /** The controls for the sheet's fields. */
  children: ComponentChildren;
}

/** The part of a person or a foe that a character file has too: a ready-made one, one from a file, or field by field. */
export function SheetForm({ part, kind, like, children }: Props): JSX.Element {
  const { game, draft, problems, edit, tell } = useEditing();
  const { dialect } = game;
  const task = useTask();
  const path = `${part.kind}.${part.id}`;
  const models = modelsFor(dialect, part.kind);
  const names = models.map(({ name }) => String(name));
  const keys = sheetKeys(dialect, part.kind);
  const { value: ui } = useLoaded(async () => listingOf(game.id)?.load());
  const builder = part.kind === "foes" && ui?.foeBuilder;
  const [building, setBuilding] = useState(false);
  const close = (): void => setBuilding(false);
  /** A part that has no name of its own yet takes the sheet's too. */
  const take = (sheet: JsonObject, model?: string, isRenamed = false): void =>
    tell(`It has the sheet of ${sheet.name}.`, () =>
      edit((script) => {
        const next = withSheet(dialect, script, part, sheet, model);
        const isUnnamed = findPart(script, part.id)?.part.name.startsWith(`New ${SINGULAR[part.kind]}`);
        if (!(isRenamed || isUnnamed) || !sheet.name) return next;
        const name = distinctName(
          String(sheet.name).trim(),
          partsOf(script, part.kind).filter(({ id }) => id !== part.id),
        );
        return withName(next, part, name, referencesTo(game, script, part));
      }),
    );
  const pick = (name: string): void => {
    const model = models[names.indexOf(name)];
    if (model) take(model, name);
    else edit((script) => withField(script, part, "like", undefined));
  };
  const load = async (file: File): Promise<void> => {
    checkFileSize(file.size);
    const read = readSheet({ id: game.id, sheets: [kind] }, parseFile(new Uint8Array(await file.arrayBuffer())));
    if (!read.sheet || !read.ok) throw new Refusal(`${file.name} has errors. ${firstError(read.problems)}`);
    take(read.sheet.data as JsonObject);
  };
  const wrong = keys.flatMap((key) => problemsWithin(problems, pathTo(path, key))).length;
  const known = matchName(like ?? "", names);
  return (
    <>
      <Field
        path={pathTo(path, "like")}
        label="Ready-made"
        hint="It takes that one's sheet, which you can then change."
      >
        {(attributes) => (
          <select {...attributes} value={known ?? like ?? ""} onChange={(event) => pick(event.currentTarget.value)}>
            <option value="">None: one of my own</option>
            {like && !known && <option value={like}>{like} (not found)</option>}
            {names.map((name) => (
              <option value={name}>{name}</option>
            ))}
          </select>
        )}
      </Field>
      <div class="row tight">
        {builder && <SmallButton onClick={() => setBuilding(true)}>Open the builder</SmallButton>}
        <FileButton class="button small" busy={task.busy} onFile={(file) => task.run(() => load(file))}>
          Load a {kind.kind}'s file
        </FileButton>
      </div>
      {task.problem}
      {builder && building && (
        <Dialog title={kind.label} wide onClose={close}>
          <FoeBuilder
            ui={ui}
            load={builder}
            draft={draft.id}
            foe={part.id}
            start={kind.schema.safeParse({ ...findPart(draft.script, part.id)?.part, notes: undefined }).data}
            onSheet={(sheet) => take(sheet, undefined, true)}
            onDone={close}
          />
        </Dialog>
      )}
      {keys.length <= FEW_FIELDS ? (
        children
      ) : (
        <details class="more">
          <summary>Its sheet{wrong > 0 && <span class="problem"> · {wrong} to look at</span>}</summary>
          <div class="editor-fields nested">{children}</div>
        </details>
      )}
    </>
  );
}
