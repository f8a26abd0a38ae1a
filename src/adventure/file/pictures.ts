import { isObject } from "../../engine/json.ts";

/** One `picture` field. */
export interface PictureUse {
  picture: string;
  path: string;
  /** The name of the part that has it. */
  owner: string;
}

/** A copy with each `picture` changed, as from a file's name to an id at a table. With no new name, it has none. */
export function renamePictures<T>(story: T, rename: (use: PictureUse) => string | undefined): T {
  const renamed = (value: unknown, start: string): unknown => {
    if (Array.isArray(value)) return value.map((item, at) => renamed(item, `${start}${at}.`));
    if (!isObject(value)) return value;
    const fields = Object.entries(value).map(([key, inner]) => [
      key,
      key === "picture" && typeof inner === "string"
        ? rename({ picture: inner, path: start + key, owner: String(value.name ?? "") })
        : renamed(inner, `${start}${key}.`),
    ]);
    return Object.fromEntries(fields.filter(([, inner]) => inner !== undefined));
  };
  return renamed(story, "") as T;
}

export function pictureUses(story: unknown): PictureUse[] {
  const uses: PictureUse[] = [];
  renamePictures(story, (use) => void (use.picture && uses.push(use)));
  return uses;
}
