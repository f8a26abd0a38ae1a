import { strToU8, type Zippable, zipSync } from "fflate";
import { fileName } from "../../engine/files/file-name.ts";
import { pictureType } from "../../engine/files/picture-type.ts";
import type { Json, JsonObject } from "../../engine/json.ts";
import { type Adventure, isSeason, type Season } from "../format.ts";
import type { StoryGame } from "../game.ts";
import { schemasOf } from "../schema.ts";
import { foldPath, pathOf } from "./folder.ts";
import { FILE_LIMITS } from "./limits.ts";
import { renamePictures } from "./pictures.ts";
import { tidied, yamlOf } from "./yaml/write.ts";

type Game = Pick<StoryGame, "id" | "dialect">;

export interface SavedFile {
  name: string;
  type: "application/yaml" | "application/zip";
  bytes: Uint8Array<ArrayBuffer>;
}

/** An adventure or a season as YAML. It need not check. `more` takes the place of its fields. */
export function writeAdventure({ id, dialect }: Game, story: Adventure | Season, more?: JsonObject): string {
  const kind = isSeason(story) ? "season" : "adventure";
  const schema = schemasOf(dialect)[kind];
  return yamlOf(schema, {
    game: id,
    kind,
    ...(tidied(dialect, schema, story as object as Json) as JsonObject),
    ...more,
  });
}

/** The files of a zip. No two have one name, on any system. */
class Packing {
  readonly files: Zippable = Object.create(null);
  private readonly taken = new Set<string>();

  add(wanted: string, bytes: Uint8Array, level: 0 | 6): string {
    let name = wanted;
    for (let n = 2; this.taken.has(foldPath(name)); n++) name = wanted.replace(/\.\w+$/, ` ${n}$&`);
    this.taken.add(foldPath(name));
    this.files[name] = [bytes, { level }];
    return name;
  }
}

function pictureName(picture: string, owner: string, bytes: Uint8Array): string {
  if (pathOf(picture) === picture && /\.(png|jpe?g|gif|webp)$/i.test(picture) && !/(^|\/)\./.test(picture))
    return picture;
  return fileName(owner, pictureType(bytes)?.replace("image/", "").replace("jpeg", "jpg") ?? "png");
}

/**
 * An adventure or a season as a file: YAML, or a zip when it has pictures. It need not check. `pictures` are by what
 * the `picture` fields hold. Where that is no file's name, such as an id at a table, the file is named after its part.
 */
export function saveAdventure(
  game: Game,
  story: Adventure | Season,
  pictures: ReadonlyMap<string, Uint8Array> = new Map(),
): SavedFile {
  const packing = new Packing();
  const names = new Map<string, string>();
  const named = renamePictures(story, ({ picture, owner }) => {
    const bytes = pictures.get(picture);
    if (bytes && !names.has(picture)) names.set(picture, packing.add(pictureName(picture, owner, bytes), bytes, 0));
    return names.get(picture) ?? picture;
  });
  const whole = strToU8(writeAdventure(game, named));
  const isSplit = isSeason(named) && whole.length > FILE_LIMITS.text.bytes / 2;
  if (names.size === 0 && !isSplit)
    return { name: fileName(story.name, "yaml"), type: "application/yaml", bytes: whole };
  if (isSplit) {
    const adventures = named.adventures.map((one, at) =>
      packing.add(fileName(`${at + 1} ${one.name}`, "yaml"), strToU8(writeAdventure(game, one)), 6),
    );
    packing.add("season.yaml", strToU8(writeAdventure(game, named, { adventures })), 6);
  } else packing.add(isSeason(named) ? "season.yaml" : "adventure.yaml", whole, 6);
  return { name: fileName(story.name, "zip"), type: "application/zip", bytes: zipSync(packing.files) };
}
