import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { fileName } from "../../engine/files/file-name.ts";
import type { CheckedSheet } from "../../engine/files/sheet-file.ts";
import { isObject } from "../../engine/json.ts";
import { errorsIn, type Sheet, type SheetKind } from "../../engine/sheets.ts";
import { plural } from "../../engine/words.ts";
import { Dialog } from "./Dialog.tsx";
import { download, FileButton } from "./files.tsx";
import { Problems } from "./Problems.tsx";
import { useTable } from "./table.ts";
import { useTask } from "./task.tsx";

interface ButtonLook {
  label?: string;
  /** In place of `small`, such as `quiet small`. */
  class?: string;
}

/** Saves a character, a ghost or a building as a YAML file. */
export function SaveSheet({ sheet, label = "Save as a file", ...looks }: ButtonLook & { sheet: Sheet }): JSX.Element {
  const { ui } = useTable();
  const task = useTask();
  const save = async (): Promise<void> => {
    const { writeSheet } = await import("../../engine/files/sheet-file.ts");
    const name = isObject(sheet.data) && sheet.data.name ? String(sheet.data.name) : sheet.kind;
    download(fileName(name, "yaml"), new Blob([writeSheet(ui.rules.id, sheet)], { type: "application/yaml" }));
  };
  return (
    <>
      <button type="button" class={`button ${looks.class ?? "small"}`} onClick={() => task.run(save)}>
        {label}
      </button>
      {task.problem}
    </>
  );
}

interface LoadProps<T> extends ButtonLook {
  kind: SheetKind<T>;
  /** `onLoad` opens a builder, so a file with errors may be loaded too, to be mended there. */
  mendable?: boolean;
  onLoad(data: T): unknown;
}

/** Reads a character file. One with problems has them all shown before anything is done with it. */
export function LoadSheet<T>({ kind, mendable, onLoad, label = "Load a file", ...looks }: LoadProps<T>): JSX.Element {
  const { ui } = useTable();
  const task = useTask();
  const [doubt, setDoubt] = useState<CheckedSheet & { name: string }>();
  const load = async (file: File): Promise<void> => {
    const [{ checkFileSize, parseFile }, { readSheet }] = await Promise.all([
      import("../../engine/files/parse.ts"),
      import("../../engine/files/sheet-file.ts"),
    ]);
    checkFileSize(file.size);
    const fields = parseFile(new Uint8Array(await file.arrayBuffer()));
    const checked = readSheet({ id: ui.rules.id, sheets: [kind] }, fields);
    if (checked.problems.length > 0) setDoubt({ ...checked, name: file.name });
    else await onLoad(checked.sheet?.data as T);
  };
  const close = (): void => setDoubt(undefined);
  const errors = errorsIn(doubt?.problems ?? []).length;
  return (
    <>
      <FileButton
        class={`button ${looks.class ?? "small"}`}
        busy={task.busy}
        onFile={(one) => task.run(() => load(one))}
      >
        {label}
      </FileButton>
      {task.problem}
      {doubt && (
        <Dialog title={doubt.ok ? "Legal, but unfinished" : `That file has ${plural(errors, "error")}`} onClose={close}>
          <div class="stack">
            <p class="muted">{doubt.name}</p>
            <Problems problems={doubt.problems} placed />
            <div class="row end">
              <button type="button" class="button quiet" onClick={close}>
                Not now
              </button>
              {doubt.sheet && (doubt.ok || mendable) && (
                <button
                  type="button"
                  class="button primary"
                  onClick={() => {
                    close();
                    task.run(async () => onLoad(doubt.sheet?.data as T));
                  }}
                >
                  {doubt.ok ? "Load it" : "Load it and mend it here"}
                </button>
              )}
            </div>
          </div>
        </Dialog>
      )}
    </>
  );
}
