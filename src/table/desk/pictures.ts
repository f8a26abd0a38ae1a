import * as z from "zod";
import type { StoryState, StoryView } from "../../adventure/state.ts";

export const pictureId = z.string().regex(/^[\w-]{16,43}$/);

/** The ids in every `picture` field, however deep. */
export function picturesIn(value: unknown, found = new Set<string>()): Set<string> {
  if (typeof value !== "object" || value === null) return found;
  for (const [key, inner] of Object.entries(value)) {
    if (typeof inner !== "string") picturesIn(inner, found);
    else if (key === "picture" && pictureId.safeParse(inner).success) found.add(inner);
  }
  return found;
}

/** The pictures of the adventures in a game's state, or in one seat's view of it. */
export function storyPictures(known: unknown): Set<string> {
  const { story, backstage, script, season } = known as Partial<StoryState & StoryView>;
  return picturesIn([story, script, season, backstage?.script, backstage?.season]);
}
