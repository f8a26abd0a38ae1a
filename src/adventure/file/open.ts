import { checkFileSize } from "../../engine/files/parse.ts";
import { pictureType } from "../../engine/files/picture-type.ts";
import { isObject, type Json, type JsonObject } from "../../engine/json.ts";
import { didYouMean, foldName, matchName, nearestName } from "../../engine/names.ts";
import { error, type Problem, warning } from "../../engine/sheets.ts";
import type { WholeGame } from "../../engine/whole-game.ts";
import { Refusal } from "../../refusal.ts";
import { type Adventure, LIMITS, type Season } from "../format.ts";
import { requireDialect } from "../game.ts";
import { type CheckableGame, requireAdventures } from "../library.ts";
import { schemasOf } from "../schema.ts";
import {
  type CheckedAdventure,
  type CheckedSeason,
  checkAdventure,
  checkSeason,
  namingIn,
  verdictOn,
} from "./check.ts";
import { type Folder, foldPath, openZip, pathOf } from "./folder.ts";
import { FILE_LIMITS, isZip, megabytes } from "./limits.ts";
import { pictureUses, renamePictures } from "./pictures.ts";
import { keyIn } from "./read.ts";
import { type TypedFields, TypedFile } from "./yaml/typed-file.ts";

export interface FileProblem extends Problem {
  line?: number;
  /** Where it is in one of the files that a season names. */
  file?: string;
}

/** With its line and its field or, where it has no line, its path. */
export function problemInWords({ file, line, path, message }: FileProblem): string {
  const field = /[a-z][^.]*$/i.exec(path)?.[0];
  const where = [file, line ? `line ${line}${field ? ` (${field})` : ""}` : path].filter(Boolean).join(", ");
  return where ? `${where}: ${message}` : message;
}

export type OpenedAdventure = (({ kind: "adventure" } & CheckedAdventure) | ({ kind: "season" } & CheckedSeason)) & {
  game: CheckableGame;
  problems: FileProblem[];
  /** By what the `picture` fields hold. */
  pictures: Map<string, Uint8Array>;
};

/** The game that the file must be for, or else what loads the one that it names. */
export type GameSource = WholeGame | ((named: string) => Promise<WholeGame>);

export const FILE_KINDS = ["adventure", "season"] as const;
const HEADINGS = ["game", "kind", "$schema"];

async function gameOf(source: GameSource, named: string | undefined): Promise<CheckableGame> {
  if (typeof source !== "function") {
    if (matchName(named ?? source.id, [source.id])) return requireDialect(source);
    throw new Refusal(`This file is for ${named}, not ${source.id}.`, "foreign");
  }
  if (named !== undefined) return requireAdventures(await source(named));
  throw new Refusal('The file does not name its game. Add a line such as "game: ghostlight".', "malformed");
}

function kindOf<K extends string>(typed: string | undefined, kinds: readonly K[]): K {
  if (typed === undefined)
    throw new Refusal('The file does not say what it holds. Add "kind: adventure".', "malformed");
  const kind = matchName(typed, kinds);
  if (kind) return kind;
  throw new Refusal(`The kind "${typed}" does not fit here. ${didYouMean(typed, kinds)}`, "foreign");
}

function bodyOf(fields: JsonObject): JsonObject {
  return Object.fromEntries(Object.entries(fields).filter(([key]) => !HEADINGS.includes(foldName(key))));
}

/** The files that one adventure or season is read from, and what is wrong with them as files. */
class Reading {
  readonly problems: FileProblem[] = [];
  readonly pictures = new Map<string, Uint8Array>();
  /** By their places in the season. */
  private readonly named = new Map<string, TypedFields & { file: string }>();
  private readonly used = new Set<string>();
  private bytes = { texts: 0, pictures: 0 };

  constructor(
    private readonly game: CheckableGame,
    private readonly main: TypedFields,
    private readonly folder: Folder | undefined,
  ) {
    this.tellSlips(main, "");
  }

  /** A season's fields, with the adventure of each file that it names in place of the name. */
  async gather(fields: JsonObject): Promise<JsonObject> {
    const key = keyIn(fields, "adventures") ?? "adventures";
    const listed = [fields[key] ?? []].flat();
    if (listed.length > LIMITS.adventures) return fields;
    const adventures: Json[] = [];
    for (const [at, one] of listed.entries()) {
      if (!isObject(one)) adventures.push(await this.adventureIn(String(one), at));
      else if (matchName(String(one[keyIn(one, "game") ?? ""] ?? this.game.id), [this.game.id]))
        adventures.push(bodyOf(one));
      else throw new Refusal(`Adventure ${at + 1} of the season is for another game than ${this.game.id}.`, "foreign");
    }
    return { ...fields, [key]: adventures };
  }

  /** Fetches the pictures, and gives what names each by its path from the top of the folder. */
  async illustrate(story: Adventure | Season | undefined) {
    const paths = new Map<string, string>();
    for (const { picture, path } of pictureUses(story)) {
      const near = pathOf(picture, this.sourceOf(path).file);
      const found = (await this.fetchPicture(near)) ?? (await this.fetchPicture(pathOf(picture)));
      if (found !== undefined) paths.set(path, found);
      const bytes = this.pictures.get(found ?? "");
      const why = bytes ? whyNoPicture(picture, bytes) : this.whyMissing(picture);
      if (why) this.problems.push(error(path, why));
    }
    for (const [path, bytes] of this.pictures) if (whyNoPicture(path, bytes)) this.pictures.delete(path);
    return <T extends Adventure | Season>(one: T | undefined) =>
      one && paths.size > 0 ? renamePictures(one, ({ picture, path }) => paths.get(path) ?? picture) : one;
  }

  /** All that is wrong, each with its file and line. */
  verdict(story: Adventure | Season | undefined, ofFields: readonly Problem[], main: string) {
    const unused = this.folder?.paths?.filter((path) => path !== main && !this.used.has(foldPath(path))) ?? [];
    const problems = [
      ...this.problems.map((problem) => namingIn(story, problem)),
      ...ofFields,
      ...unused.map((path) => warning("", `Nothing names "${path}" in the zip, so it is left out.`)),
    ].map((problem: FileProblem): FileProblem => {
      const { file, lineOf, inner } = this.sourceOf(problem.path);
      const line = problem.line ?? lineOf(inner);
      return { ...problem, ...(file && { file }), ...(line && { line }) };
    });
    const order = ["", ...[...this.named.values()].map(({ file }) => file)];
    const place = ({ file = "" }: FileProblem): number => order.indexOf(file);
    return verdictOn(problems.sort((a, b) => place(a) - place(b) || (a.line ?? 0) - (b.line ?? 0)));
  }

  private sourceOf(path: string) {
    const [, at = "", inner = ""] = /^adventures\.(\d+)\.?(.*)/s.exec(path) ?? [];
    const named = this.named.get(at);
    return named ? { ...named, inner } : { ...this.main, file: undefined, inner: path };
  }

  private tellSlips({ slips }: TypedFields, start: string): void {
    for (const { path, line, why } of slips) this.problems.push({ ...error(start + path, why), line });
  }

  private async adventureIn(name: string, at: number): Promise<JsonObject> {
    const { game, folder } = this;
    const file = pathOf(name);
    const bytes = file === undefined ? undefined : await folder?.read(file, FILE_LIMITS.text.bytes);
    try {
      if (file === undefined || !bytes) throw new Refusal(this.whyMissing(name), "not-found");
      this.used.add(foldPath(file));
      this.bytes.texts += bytes.length;
      if (this.bytes.texts > FILE_LIMITS.texts) {
        throw new Refusal(`A season's files may hold ${megabytes(FILE_LIMITS.texts)} of text in all.`, "limit");
      }
      const typed = new TypedFile(bytes);
      await gameOf(game, typed.heading("game"));
      kindOf(typed.heading("kind") ?? "adventure", ["adventure"]);
      const read = typed.read(schemasOf(game.dialect).adventure);
      this.named.set(String(at), { ...read, file });
      this.tellSlips(read, `adventures.${at}.`);
      return bodyOf(read.fields);
    } catch (refusal) {
      if (!(refusal instanceof Refusal) || refusal.code === "limit") throw refusal;
      for (const why of refusal.message.split("\n")) {
        this.problems.push(error(`adventures.${at}`, bytes ? `${name}: ${why}` : why));
      }
      return { name: name.slice(-80).trim() || "?" };
    }
  }

  private async fetchPicture(path: string | undefined): Promise<string | undefined> {
    if (path === undefined || this.pictures.has(path)) return path;
    const bytes = await this.folder?.read(path, FILE_LIMITS.picture);
    if (!bytes) return undefined;
    this.used.add(foldPath(path));
    this.pictures.set(path, bytes);
    this.bytes.pictures += bytes.length;
    if (this.pictures.size <= FILE_LIMITS.pictures && this.bytes.pictures <= FILE_LIMITS.zip) return path;
    throw new Refusal(
      `A file may have ${FILE_LIMITS.pictures} pictures, of ${megabytes(FILE_LIMITS.zip)} in all.`,
      "limit",
    );
  }

  private whyMissing(name: string): string {
    const { folder } = this;
    if (!folder) return `"${name}" is not here. Put it in a zip with this file.`;
    if (!folder.paths) return `There is no file "${name}" beside this one.`;
    const near = nearestName(name, folder.paths.slice(0, FILE_LIMITS.pictures));
    return `The zip has no file "${name}". ${near ? `Did you mean "${near}"?` : "Add it."}`;
  }
}

function whyNoPicture(name: string, bytes: Uint8Array): string | undefined {
  if (!pictureType(bytes)) return `"${name}" is not a picture. Use a PNG, JPEG, GIF or WebP file.`;
  if (bytes.length <= FILE_LIMITS.picture) return undefined;
  return `"${name}" is too large: a picture may have ${megabytes(FILE_LIMITS.picture)}.`;
}

/**
 * Reads and checks an adventure or a season from YAML, JSON or a zip. `beside` has the files that lie beside one that is
 * no zip. A file with errors is given as far as it can be read. One that cannot be read at all is refused.
 */
export async function openAdventure(
  file: Uint8Array | string | TypedFile,
  source: GameSource,
  beside?: Folder,
): Promise<OpenedAdventure> {
  const zipped = file instanceof Uint8Array && isZip(file);
  if (zipped) checkFileSize(file.length, FILE_LIMITS.zip);
  const { main, folder } = zipped ? openZip(file) : { main: "", folder: beside };
  const text = zipped ? ((await folder?.read(main, FILE_LIMITS.text.bytes)) ?? "") : file;
  const typed = text instanceof TypedFile ? text : new TypedFile(text);
  const kind = kindOf(typed.heading("kind"), FILE_KINDS);
  const game = await gameOf(source, typed.heading("game"));
  const read = typed.read(schemasOf(game.dialect)[kind]);
  const reading = new Reading(game, read, folder);
  const { pictures } = reading;
  if (kind === "adventure") {
    const { adventure, draft, problems } = checkAdventure(game, bodyOf(read.fields));
    const placed = await reading.illustrate(draft);
    const verdict = reading.verdict(adventure, problems, main);
    return { kind, game, pictures, adventure: placed(adventure), draft: placed(draft), ...verdict };
  }
  const { season, draft, problems } = checkSeason(game, await reading.gather(bodyOf(read.fields)));
  const placed = await reading.illustrate(draft);
  return {
    kind,
    game,
    pictures,
    season: placed(season),
    draft: placed(draft),
    ...reading.verdict(season, problems, main),
  };
}
