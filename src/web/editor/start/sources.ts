import { scriptOf } from "../../../adventure/book.ts";
import { readBuiltIn } from "../../../adventure/file/read.ts";
import type { Adventure } from "../../../adventure/format.ts";
import type { AdventureGame } from "../../../adventure/library.ts";
import { secureDie } from "../../../dice/die.ts";
import { readForm } from "../../../engine/forms.ts";
import type { JsonObject } from "../../../engine/json.ts";
import { GM } from "../../../engine/seat.ts";
import type { ShelfAt } from "../../story/shelf/shelf.ts";
import { newDraftId, startDraft } from "../draft/drafts.ts";
import { keepPictures, picturesNamed } from "../draft/pictures.ts";

const EXAMPLES = import.meta.glob<JsonObject>("../../../../examples/*/adventure.yaml", { import: "default" });

export function blank({ dialect }: AdventureGame): Adventure {
  return readBuiltIn(dialect, { name: "Untitled adventure" });
}

/** The game's example, and then the adventures of its season. */
export async function builtInOf(game: AdventureGame): Promise<Adventure[]> {
  const example = await Object.entries(EXAMPLES).find(([path]) => path.includes(`/${game.id}/`))?.[1]();
  return [...(example ? [readBuiltIn(game.dialect, example)] : []), ...(game.adventures.season()?.adventures ?? [])];
}

/** As the generator would make for a new table. */
export function generated(game: AdventureGame): Adventure {
  const view = game.view(game.setup(readForm(game.options, {})), GM);
  return game.adventures.generate(secureDie, view).adventure;
}

/** Keeps a new draft, and gives its id. */
export async function draftFrom(
  game: string,
  adventure: Adventure,
  shelf?: ShelfAt,
  pictures?: ReadonlyMap<string, Uint8Array>,
): Promise<string> {
  const id = newDraftId();
  const script = scriptOf(adventure);
  const named = picturesNamed(script);
  await keepPictures(
    id,
    [...(pictures ?? [])].filter(([name]) => named.includes(name)),
  );
  startDraft({ id, game, script, shelf });
  return id;
}
