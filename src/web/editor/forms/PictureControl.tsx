import type { JSX } from "preact";
import { fileName } from "../../../engine/files/file-name.ts";
import { pictureType } from "../../../engine/files/picture-type.ts";
import { PICTURE_SIDE } from "../../story/shelf/files.ts";
import { FileButton } from "../../ui/files.tsx";
import { redrawn } from "../../ui/pictures.ts";
import { useTask } from "../../ui/task.tsx";
import { hasPicture, keepPictures, useKeptPicture } from "../draft/pictures.ts";
import { useEditing } from "../editing.ts";
import { Group, RemoveButton, type Slot } from "./Field.tsx";

/** Keeps a picture under its file's name, or the first like it that is free. */
async function keep(draft: string, file: File): Promise<string> {
  const bytes = new Uint8Array(await (await redrawn(file, PICTURE_SIDE)).arrayBuffer());
  const stem = file.name.replace(/\.\w+$/, "").slice(0, 50);
  const extension = pictureType(bytes)?.replace("image/", "").replace("jpeg", "jpg") ?? "png";
  let name = fileName(stem, extension);
  for (let n = 2; await hasPicture(draft, name); n++) name = fileName(`${stem} ${n}`, extension);
  await keepPictures(draft, [[name, bytes]]);
  return name;
}

export function PictureControl(slot: Slot): JSX.Element {
  const { value, set } = slot;
  const { draft } = useEditing();
  const task = useTask();
  const name = typeof value === "string" ? value : undefined;
  const address = useKeptPicture(draft.id, name);
  const tools = (
    <>
      <FileButton
        class="button small"
        accept="image/*"
        busy={task.busy}
        onFile={(file) => task.run(async () => set(await keep(draft.id, file)))}
      >
        {name ? "Change the picture" : "Add a picture"}
      </FileButton>
      {name && <RemoveButton what="the picture" onClick={() => set(undefined)} />}
    </>
  );
  return (
    <Group {...slot} tools={tools}>
      {task.problem}
      {address && <img class="editor-picture" src={address} alt="As the players will see it" />}
    </Group>
  );
}
