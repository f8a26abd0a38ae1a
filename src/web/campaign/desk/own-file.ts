import { renamePictures } from "../../../adventure/file/pictures.ts";
import { equal } from "../../../engine/json.ts";
import { Refusal } from "../../../refusal.ts";
import {
  PERSONAL_BYTES,
  PERSONAL_FORMAT,
  type PersonalFile,
  readPersonal,
  type SavedItem,
  type SavedNote,
  type SavedProp,
  transcriptOf,
  whispersIn,
} from "../../../table/copy/personal.ts";
import type { ShelfItem } from "../../../table/desk/note.ts";
import { isAuthor } from "../../../table/desk/reader.ts";
import { isPicture, type Prop } from "../../../table/improv/prop.ts";
import { type NewProp, newProp } from "../../../table/improv/schemas.ts";
import type { ShownLine } from "../../../table/log.ts";
import { isManager } from "../../../table/room.ts";
import { readFromShelf, saveToShelf } from "../../story/shelf/shelf.ts";
import { fetchPicture, fetchPictureIfKept, uploadPicture } from "../../ui/pictures.ts";
import { hasShelf, readerAt, type TableHandle } from "../../ui/table.ts";
import { logPages } from "../chronicle/use-chronicle.ts";
import { isMine, readNote, type SeenNote } from "./notes.ts";

/** A full desk takes more requests than a seat may make at once. */
async function retryWhenLimited<T>(work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if ((error as Refusal).code !== "rate") throw error;
    await new Promise((resolve) => setTimeout(resolve, 2_000));
    return retryWhenLimited(work);
  }
}

function base64Of(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), {
      onerror: reject,
      onload: () => resolve(String(reader.result).split(",")[1] ?? ""),
    });
    reader.readAsDataURL(blob);
  });
}

async function whispersOf(table: TableHandle): Promise<PersonalFile["whispers"]> {
  const pages: ShownLine[][] = [];
  for await (const { lines } of logPages(table)) pages.unshift(lines.filter(({ personal }) => personal));
  return whispersIn(pages.flat(), table.sight.room.seats);
}

async function textOf(table: TableHandle, { id }: SeenNote): Promise<string> {
  return (await retryWhenLimited(() => readNote(table, id))).text;
}

function uploadBase64(table: TableHandle, picture: string): Promise<string> {
  const bytes = new Blob([Uint8Array.from(atob(picture), (byte) => byte.charCodeAt(0))]);
  return retryWhenLimited(() => uploadPicture(table.id, bytes));
}

async function savedItem(table: TableHandle, { id, title, shelved }: ShelfItem): Promise<SavedItem> {
  const { fields } = await retryWhenLimited(() => readFromShelf(table, id));
  const pictures: SavedItem["pictures"] = {};
  for (const picture of shelved.pictures) {
    const bytes = await retryWhenLimited(() => fetchPictureIfKept(table, picture));
    if (bytes) pictures[picture] = await base64Of(bytes);
  }
  return { kind: shelved.kind, title, fields, pictures };
}

/** False if the shelf has it already. */
async function loadItem(table: TableHandle, { kind, title, fields, pictures }: SavedItem): Promise<boolean> {
  const wordsOf = (all: object): object => renamePictures(all, () => undefined);
  for (const { id } of table.sight.desk.shelf.filter((item) => item.title === title && !item.shelved.removed)) {
    if (equal(wordsOf((await retryWhenLimited(() => readFromShelf(table, id))).fields), wordsOf(fields))) return false;
  }
  const ids = new Map<string, string>();
  for (const [was, picture] of Object.entries(pictures)) ids.set(was, await uploadBase64(table, picture));
  const here = renamePictures(fields, ({ picture }) => ids.get(picture) ?? picture);
  await retryWhenLimited(() => saveToShelf(table, kind, here));
  return true;
}

async function savedProp(table: TableHandle, prop: Prop): Promise<SavedProp> {
  const picture = "picture" in prop && prop.picture;
  const bytes = picture && (await retryWhenLimited(() => fetchPictureIfKept(table, picture)));
  return { fields: newProp.parse(prop), picture: bytes ? await base64Of(bytes) : undefined };
}

/** It comes back hidden. False if the table has it already. */
async function loadProp(table: TableHandle, { fields, picture }: SavedProp): Promise<boolean> {
  const wordsOf = (prop: NewProp): object => ({ ...prop, picture: undefined });
  if (table.sight.desk.props.some((prop) => equal(wordsOf(newProp.parse(prop)), wordsOf(fields)))) return false;
  const here = picture ? { ...fields, picture: await uploadBase64(table, picture) } : fields;
  await retryWhenLimited(() => table.send({ type: "addProp", fields: here }));
  return true;
}

/** The notes that this person wrote or alone was shown, their whispers, their shelf and their props. */
export async function saveOwn(table: TableHandle): Promise<Blob> {
  const notes: SavedNote[] = [];
  for (const note of table.sight.desk.notes.filter((one) => isMine(table, one) || one.to !== "all")) {
    const { title, markdown, picture } = note;
    const bytes = picture && (await retryWhenLimited(() => fetchPicture(table, picture)));
    notes.push({
      title,
      text: await textOf(table, note),
      markdown,
      picture: bytes ? await base64Of(bytes) : undefined,
    });
  }
  const shelf: SavedItem[] = [];
  for (const item of table.sight.desk.shelf) if (!item.shelved.removed) shelf.push(await savedItem(table, item));
  const props: SavedProp[] = [];
  for (const prop of table.sight.desk.props)
    if (isAuthor(prop, readerAt(table))) props.push(await savedProp(table, prop));
  const whispers = await whispersOf(table);
  const file: PersonalFile = { format: PERSONAL_FORMAT, version: 1, notes, whispers, shelf, props };
  return new Blob([JSON.stringify(file, null, 1)], { type: "application/json" });
}

/** How many notes, props and things for the shelf were added, and how many must wait for a GM or an owner. */
export interface Added {
  notes: number;
  props: number;
  shelved: number;
  left: number;
}

/** Puts on the desk as private notes, and on the shelf, whatever of the file this person does not have here already. */
export async function loadOwn(table: TableHandle, file: File): Promise<Added> {
  if (file.size > PERSONAL_BYTES)
    throw new Refusal(`That file is larger than ${PERSONAL_BYTES / 1e6} MB.`, "too-large");
  const { notes, whispers, shelf, props } = readPersonal(await file.text());
  const heard = new Set((await whispersOf(table)).map(({ at, text }) => `${at} ${text}`));
  const added = { notes: 0, props: 0, shelved: 0, left: 0 };
  for (const { title, text, markdown, picture } of [
    ...notes,
    ...transcriptOf(whispers.filter((one) => !heard.has(`${one.at} ${one.text}`))),
  ]) {
    const namesakes = table.sight.desk.notes.filter((note) => note.title === title);
    if ((await Promise.all(namesakes.map((note) => textOf(table, note)))).includes(text)) continue;
    const id = picture ? await uploadBase64(table, picture) : undefined;
    await retryWhenLimited(() => table.send({ type: "addNote", title, text, markdown, picture: id }));
    added.notes++;
  }
  for (const prop of props) {
    if (isPicture(prop.fields) && !isManager(table.actor)) added.left++;
    else if (await loadProp(table, prop)) added.props++;
  }
  if (!hasShelf(table)) return { ...added, left: added.left + shelf.length };
  for (const item of shelf) if (await loadItem(table, item)) added.shelved++;
  return added;
}
