import { checkAdventure, checkSeason } from "../../../adventure/file/check.ts";
import { FILE_LIMITS } from "../../../adventure/file/limits.ts";
import {
  type FileProblem,
  type GameSource,
  type OpenedAdventure,
  openAdventure,
} from "../../../adventure/file/open.ts";
import { renamePictures } from "../../../adventure/file/pictures.ts";
import { saveAdventure } from "../../../adventure/file/save.ts";
import { requireDialect } from "../../../adventure/game.ts";
import { checkFileSize } from "../../../engine/files/parse.ts";
import { pictureType } from "../../../engine/files/picture-type.ts";
import type { JsonObject } from "../../../engine/json.ts";
import { Refusal } from "../../../refusal.ts";
import type { ShelfItem } from "../../../table/desk/note.ts";
import { download } from "../../ui/files.tsx";
import { withModelsOf } from "../../ui/game-ui.ts";
import { fetchPictureIfKept, sendPicture, uploadPicture } from "../../ui/pictures.ts";
import type { TableHandle } from "../../ui/table.ts";
import { type Revision, readFromShelf, type ShelfAt, saveToShelf } from "./shelf.ts";

// These take a game's rules alone. What only its library can find wrong is told by the server, once it is shelved.

export const PICTURE_SIDE = 2_000;

export async function openFile(source: GameSource, file: File): Promise<OpenedAdventure> {
  checkFileSize(file.size, FILE_LIMITS.zip);
  return openAdventure(new Uint8Array(await file.arrayBuffer()), source);
}

/** What must be seen before a file is used: its errors, and what of the file is left out. */
export function doubtsAbout({ problems }: OpenedAdventure): FileProblem[] {
  return problems.filter(({ severity, path }) => severity === "error" || path === "");
}

/** A camera's photograph is drawn anew, so that players do not learn where it was taken. Any other goes as it is. */
export function sendFromFile(table: string, bytes: Uint8Array): Promise<string> {
  const file = new File([bytes as Uint8Array<ArrayBuffer>], "picture", { type: pictureType(bytes) });
  const isPhotograph = /exif/i.test(new TextDecoder("latin1").decode(bytes.subarray(0, 1_000)));
  return isPhotograph ? sendPicture(table, file, PICTURE_SIDE) : uploadPicture(table, file);
}

/** Sends a file's pictures, and then shelves all that it holds, errors too. */
export async function shelveFile(at: ShelfAt, { kind, draft, pictures }: OpenedAdventure): Promise<Revision> {
  if (!draft) throw new Refusal("Too little of that file could be read.", "malformed");
  const ids = new Map<string, string>();
  for (const [name, bytes] of pictures) ids.set(name, await sendFromFile(at.id, bytes));
  const fields: object = renamePictures(draft, ({ picture }) => ids.get(picture) ?? picture);
  return saveToShelf(at, kind, fields as JsonObject);
}

export async function downloadShelved(table: TableHandle, { id, shelved }: ShelfItem): Promise<void> {
  const game = requireDialect(await withModelsOf(table.ui));
  const { fields } = await readFromShelf(table, id);
  const { draft } = (shelved.kind === "season" ? checkSeason : checkAdventure)(game, fields);
  if (!draft) throw new Refusal("Too little of it can be read to make a file.", "malformed");
  const pictures = new Map<string, Uint8Array>();
  for (const picture of shelved.pictures) {
    const blob = await fetchPictureIfKept(table, picture);
    if (blob) pictures.set(picture, new Uint8Array(await blob.arrayBuffer()));
  }
  const { name, type, bytes } = saveAdventure(game, draft, pictures);
  download(name, new Blob([bytes], { type }));
}
