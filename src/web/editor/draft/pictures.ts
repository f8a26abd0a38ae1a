import { pictureUses } from "../../../adventure/file/pictures.ts";
import type { Script } from "../../../adventure/format.ts";
import { pictureType } from "../../../engine/files/picture-type.ts";
import { Refusal } from "../../../refusal.ts";
import { useLoaded } from "../../ui/loading.tsx";

// A draft's pictures are too large for local storage. Each stays until its draft goes, since undo may bring it back.

const STORE = "pictures";

function settled<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const { transaction } = request;
    const fail = (): void => reject(new Refusal("This browser could not keep the pictures. It may be out of room."));
    const done = (): void => resolve(request.result);
    if (transaction) Object.assign(transaction, { oncomplete: done, onabort: fail });
    else Object.assign(request, { onsuccess: done, onerror: fail });
  });
}

let database: Promise<IDBDatabase> | undefined;

async function ask<T>(mode: IDBTransactionMode, request: (store: IDBObjectStore) => IDBRequest<T>): Promise<T> {
  if (!database) {
    const opening = indexedDB.open("seance-writing");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    database = settled(opening);
  }
  return settled(request((await database).transaction(STORE, mode).objectStore(STORE)));
}

export function readPicture(draft: string, name: string): Promise<Uint8Array<ArrayBuffer> | undefined> {
  return ask("readonly", (store) => store.get([draft, name]));
}

export async function keepPictures(draft: string, pictures: Iterable<readonly [string, Uint8Array]>): Promise<void> {
  // A picture from a zip may be a view of the whole of it.
  for (const [name, bytes] of pictures) await ask("readwrite", (store) => store.put(bytes.slice(), [draft, name]));
}

export async function forgetPictures(draft: string): Promise<void> {
  await ask("readwrite", (store) => store.delete(IDBKeyRange.bound([draft], [draft, []])));
}

export function picturesNamed(script: Script): string[] {
  return [...new Set(pictureUses(script).map(({ picture }) => picture))];
}

/** Those that the script names and the device has. */
export async function picturesOf(draft: string, script: Script): Promise<Map<string, Uint8Array>> {
  const pictures = new Map<string, Uint8Array>();
  for (const name of picturesNamed(script)) {
    const bytes = await readPicture(draft, name);
    if (bytes) pictures.set(name, bytes);
  }
  return pictures;
}

const addresses = new Map<string, string>();

/** A picture's address, once it is loaded. */
export function useKeptPicture(draft: string, name: string | undefined): string | undefined {
  const key = `${draft}/${name}`;
  useLoaded(async () => {
    const bytes = name === undefined || addresses.has(key) ? undefined : await readPicture(draft, name);
    if (bytes) addresses.set(key, URL.createObjectURL(new Blob([bytes], { type: pictureType(bytes) })));
  }, key);
  return addresses.get(key);
}

export async function hasPicture(draft: string, name: string): Promise<boolean> {
  return (await ask("readonly", (store) => store.count([draft, name]))) > 0;
}
