import { Refusal } from "../../refusal.ts";
import { request } from "../shell/api.ts";
import { known } from "../shell/keys.ts";
import { type Loaded, useLoaded } from "./loading.tsx";
import { useTable } from "./table.ts";

/** A picture needs a key, which an `img` cannot send, so each is fetched once and shown from memory. */
const addresses = new Map<string, string>();

const LARGEST_PNG = 1_000_000;

interface Seated {
  id: string;
  actor: { seat: string };
}

export async function fetchPicture({ id, actor }: Seated, picture: string): Promise<Blob> {
  return (
    await request(`tables/${id}/pictures/${encodeURIComponent(picture)}?seat=${actor.seat}`, known(id).keys)
  ).blob();
}

/** An adventure may name a picture that the table never had. */
export function fetchPictureIfKept(table: Seated, picture: string): Promise<Blob | undefined> {
  return fetchPicture(table, picture).catch((error: Refusal) => {
    if (error.code !== "not-found") throw error;
    return undefined;
  });
}

export function usePicture(picture: string | undefined): Loaded<string | undefined> {
  const table = useTable();
  const { error } = useLoaded(async () => {
    if (picture === undefined || addresses.has(picture)) return;
    addresses.set(picture, URL.createObjectURL(await fetchPicture(table, picture)));
  }, picture);
  return { value: addresses.get(picture ?? ""), error };
}

/**
 * A picture no more than `side` pixels across. Drawing it anew makes a phone's photograph small, and leaves behind
 * where and when it was taken.
 */
export async function redrawn(file: File, side: number): Promise<Blob> {
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Refusal("That is not a picture that this browser can read. Use a PNG, JPEG, GIF or WebP file.");
  });
  const scale = Math.min(1, side / Math.max(bitmap.width, bitmap.height));
  const canvas = new OffscreenCanvas(Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale));
  const context = canvas.getContext("2d");
  context?.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  const saved = (type: string): Promise<Blob> => canvas.convertToBlob({ type, quality: 0.88 });
  const picture = await saved(file.type === "image/jpeg" ? file.type : "image/webp");
  if (!context || picture.type !== "image/png" || picture.size <= LARGEST_PNG) return picture;
  // Safari cannot write WebP, and gives a PNG many times the size. JPEG has no clear parts, so those become white.
  Object.assign(context, { globalCompositeOperation: "destination-over", fillStyle: "#fff" });
  context.fillRect(0, 0, canvas.width, canvas.height);
  return saved("image/jpeg");
}

/** Sends a picture, redrawn, and gives its id. */
export async function sendPicture(table: string, file: File, side: number): Promise<string> {
  return uploadPicture(table, await redrawn(file, side));
}

export async function uploadPicture(table: string, body: Blob): Promise<string> {
  const response = await request(`tables/${table}/pictures`, known(table).keys, body);
  return (await response.json()).picture;
}
