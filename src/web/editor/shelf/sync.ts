import { scriptOf } from "../../../adventure/book.ts";
import { checkAdventure } from "../../../adventure/file/check.ts";
import { renamePictures } from "../../../adventure/file/pictures.ts";
import type { AdventureGame } from "../../../adventure/library.ts";
import type { Conflict, Side } from "../../../engine/merge.ts";
import { entryOf } from "../../../engine/records.ts";
import { Refusal } from "../../../refusal.ts";
import { sendFromFile } from "../../story/shelf/files.ts";
import { readFromShelf, type ShelfAt, saveToShelf } from "../../story/shelf/shelf.ts";
import { fetchPictureIfKept } from "../../ui/pictures.ts";
import { allDrafts, changeDraft, isOfItem, newDraftId, readDraft, type Saved, startDraft } from "../draft/drafts.ts";
import { hasPicture, keepPictures, picturesNamed, readPicture } from "../draft/pictures.ts";
import { edited } from "../edits/history.ts";
import { mergeScripts, scriptAfter } from "../edits/merging.ts";
import { adventureOf } from "../edits/parts.ts";

/** An item as the shelf has it now, in the ids and the pictures' names of what the draft `last` knew of it. */
async function fetchItem(
  game: AdventureGame,
  draft: string,
  shelf: ShelfAt,
  item: string,
  last?: Saved,
): Promise<Saved> {
  const { revision, fields } = await readFromShelf(shelf, item);
  if (last?.revision === revision) return last;
  const adventure = checkAdventure(game, fields).draft;
  if (!adventure) throw new Refusal("Too little of it can be read to edit it.", "malformed");
  const names = new Map(Object.entries(last?.pictures ?? {}).map(([name, id]) => [id, name]));
  const pictures: Saved["pictures"] = {};
  const named = renamePictures(adventure, ({ picture }) => {
    const name = names.get(picture) ?? picture;
    pictures[name] = picture;
    return name;
  });
  for (const [name, id] of Object.entries(pictures)) {
    const blob = (await hasPicture(draft, name)) ? undefined : await fetchPictureIfKept(shelf, id);
    if (blob) await keepPictures(draft, [[name, new Uint8Array(await blob.arrayBuffer())]]);
  }
  return { item, revision, pictures, script: last ? scriptAfter(last.script, named) : scriptOf(named) };
}

/** Takes in what was saved elsewhere. Where both changed one thing and no `winner` is named, it only gives the clashes. */
export async function catchUp(game: AdventureGame, id: string, winner?: Side): Promise<Conflict[]> {
  const { shelf, saved: last } = readDraft(id) ?? {};
  if (!shelf || !last) return [];
  const saved = await fetchItem(game, id, shelf, last.item, last);
  let clashes: Conflict[] = [];
  changeDraft(id, (draft) => {
    if (!draft.saved || draft.saved.revision >= saved.revision) return draft;
    const { result, conflicts } = mergeScripts(draft.saved.script, draft.script, saved.script, winner);
    clashes = winner ? [] : conflicts;
    if (clashes.length > 0) return draft;
    return { ...edited(draft, result, Date.now(), "Took in what was saved elsewhere."), saved };
  });
  return clashes;
}

/** The draft of an item on a shelf: the one that this device has already, or a new one. */
export async function draftOfItem(game: AdventureGame, shelf: ShelfAt, item: string): Promise<string> {
  const known = allDrafts().find((draft) => isOfItem(draft, shelf, item));
  if (known) {
    changeDraft(known.id, (draft) => ({ ...draft, shelf }));
    await catchUp(game, known.id);
    return known.id;
  }
  const id = newDraftId();
  const saved = await fetchItem(game, id, shelf, item);
  startDraft({ id, game: game.id, script: saved.script, shelf, saved });
  return id;
}

/** Saves over the version that the draft was made from, or `asNew`. */
export async function shelveDraft(id: string, asNew = false): Promise<void> {
  const { script, shelf, saved } = readDraft(id) ?? {};
  if (!script || !shelf) return;
  const last = asNew ? undefined : saved;
  const pictures: Saved["pictures"] = {};
  for (const name of picturesNamed(script)) {
    const sent = entryOf(last?.pictures ?? {}, name);
    const bytes = sent ? undefined : await readPicture(id, name);
    pictures[name] = bytes ? await sendFromFile(shelf.id, bytes) : (sent ?? name);
  }
  const fields = renamePictures(adventureOf(script), ({ picture }) => pictures[picture]);
  const revision = await saveToShelf(shelf, "adventure", fields, last && { item: last.item, revision: last.revision });
  changeDraft(id, (draft) => ({ ...draft, saved: { ...revision, script, pictures } }));
}
