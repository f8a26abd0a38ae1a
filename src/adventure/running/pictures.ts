import { findById } from "../../engine/lists.ts";
import type { Story } from "../state.ts";

/** Scenes and foes have no entry in the story, so their pictures are kept apart. */
export function showPicture(story: Story, { id, picture }: { id: string; picture?: string }): void {
  if (picture && !findById(story.pictures ?? [], id)) story.pictures = [...(story.pictures ?? []), { id, picture }];
}
