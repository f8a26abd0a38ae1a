import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import type { Folder } from "../adventure/file/folder.ts";
import { FILE_LIMITS, isZip, megabytes } from "../adventure/file/limits.ts";
import { type OpenedAdventure, openAdventure } from "../adventure/file/open.ts";
import type { TypedFile } from "../adventure/file/yaml/typed-file.ts";
import { checkFileSize } from "../engine/files/parse.ts";
import { loadGame } from "../games/load.ts";
import { Refusal } from "../refusal.ts";
import { fileCause, readBytes } from "./files.ts";

/** A file that may be an adventure, which can be larger than any other. */
export function readAnyFile(path: string): Promise<Uint8Array> {
  return readBytes(path, (size, start) => {
    if (isZip(start)) return checkFileSize(size, FILE_LIMITS.zip);
    if (size <= FILE_LIMITS.text.bytes) return;
    const most = megabytes(FILE_LIMITS.text.bytes);
    throw new Refusal(`The file is too large: the limit is 500 kB, or ${most} for an adventure.`, "limit");
  });
}

function folderAt(folder: string): Folder {
  return {
    async read(path, most) {
      const file = join(folder, path);
      try {
        return (await stat(file)).isFile() ? await buffer(createReadStream(file, { end: most })) : undefined;
      } catch (error) {
        if (fileCause(error)) return undefined;
        throw error;
      }
    },
  };
}

/** With the pictures, and a season's adventures, that lie beside it. */
export function openAdventureAt(path: string, file: Uint8Array | TypedFile): Promise<OpenedAdventure> {
  return openAdventure(file, loadGame, path === "-" ? undefined : folderAt(dirname(path)));
}
