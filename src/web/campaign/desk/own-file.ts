import { Refusal } from "../../../refusal.ts";
import {
  PERSONAL_BYTES,
  PERSONAL_FORMAT,
  type PersonalFile,
  readPersonal,
  type SavedNote,
  transcriptOf,
  whispersIn,
} from "../../../table/copy/personal.ts";
import type { ShownLine } from "../../../table/log.ts";
import { fetchPicture, uploadPicture } from "../../ui/pictures.ts";
import type { TableHandle } from "../../ui/table.ts";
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

/** The notes that this person wrote or alone was shown, and their whispers. */
export async function saveOwn(table: TableHandle): Promise<Blob> {
  const notes: SavedNote[] = [];
  for (const note of table.sight.desk.notes.filter((one) => isMine(table, one) || one.to !== "all")) {
    const { title, picture } = note;
    const bytes = picture && (await retryWhenLimited(() => fetchPicture(table, picture)));
    notes.push({ title, text: await textOf(table, note), picture: bytes ? await base64Of(bytes) : undefined });
  }
  const file: PersonalFile = { format: PERSONAL_FORMAT, version: 1, notes, whispers: await whispersOf(table) };
  return new Blob([JSON.stringify(file, null, 1)], { type: "application/json" });
}

/** Puts on the desk, as private notes, whatever of the file this person cannot read here already. Gives their number. */
export async function loadOwn(table: TableHandle, file: File): Promise<number> {
  if (file.size > PERSONAL_BYTES)
    throw new Refusal(`That file is larger than ${PERSONAL_BYTES / 1e6} MB.`, "too-large");
  const { notes, whispers } = readPersonal(await file.text());
  const heard = new Set((await whispersOf(table)).map(({ at, text }) => `${at} ${text}`));
  let added = 0;
  for (const { title, text, picture } of [
    ...notes,
    ...transcriptOf(whispers.filter((one) => !heard.has(`${one.at} ${one.text}`))),
  ]) {
    const namesakes = table.sight.desk.notes.filter((note) => note.title === title);
    if ((await Promise.all(namesakes.map((note) => textOf(table, note)))).includes(text)) continue;
    const bytes = picture && new Blob([Uint8Array.from(atob(picture), (byte) => byte.charCodeAt(0))]);
    const id = bytes ? await retryWhenLimited(() => uploadPicture(table.id, bytes)) : undefined;
    await retryWhenLimited(() => table.send({ type: "addNote", title, text, picture: id }));
    added++;
  }
  return added;
}
