import { Document, isScalar, visit } from "yaml";
import { Refusal } from "../../refusal.ts";
import type { JsonObject } from "../json.ts";
import { didYouMean, foldName, matchName } from "../names.ts";
import type { Review, Sheet, SheetKind } from "../sheets.ts";
import { listed } from "../words.ts";
import { readShape } from "./shape.ts";

/** A game, as far as its files go. */
export interface HasSheets {
  id: string;
  sheets: readonly SheetKind[];
}

export interface CheckedSheet extends Review {
  /** It has no errors. */
  ok: boolean;
  kind: SheetKind;
  /** With errors, this is the file as far as it could be read: fit for a builder, but not for play. */
  sheet: Sheet | undefined;
}

/** The text of a field such as `game`, whatever the letter case of its key. */
export function heading(file: JsonObject, name: string): string | undefined {
  const keys = Object.keys(file).filter((key) => foldName(key) === name);
  if (keys.length > 1) throw new Refusal(`"${keys[0]}" and "${keys[1]}" are the same thing. Keep one.`, "malformed");
  const value = keys[0] === undefined ? undefined : file[keys[0]];
  return typeof value === "string" && value.trim() !== "" ? value.trim().slice(0, 60) : undefined;
}

/**
 * Judges a parsed character file by its shape and by the game's rules. Its `game` may be left out. `others` are the kinds
 * that the caller reads by itself, for a refusal to suggest.
 */
export function readSheet(game: HasSheets, file: JsonObject, others: readonly string[] = []): CheckedSheet {
  const named = heading(file, "game") ?? game.id;
  if (!matchName(named, [game.id])) throw new Refusal(`This file is for ${named}, not ${game.id}.`, "foreign");
  const kind = kindOf(game, heading(file, "kind"), others);
  const body = Object.entries(file).filter(([key]) => !["game", "kind"].includes(foldName(key)));
  const { data, problems } = readShape(kind.schema, Object.fromEntries(body));
  const review = data === undefined ? undefined : kind.review(data);
  // What the rules say of a value that was mended is not about what was typed.
  const mended = new Set(problems.map(({ path }) => path));
  problems.push(...(review?.problems.filter(({ path }) => !mended.has(path)) ?? []));
  return {
    ok: problems.every(({ severity }) => severity !== "error"),
    problems,
    derived: review?.derived ?? {},
    kind,
    sheet: data === undefined ? undefined : { kind: kind.kind, data },
  };
}

function kindOf({ sheets }: HasSheets, typed: string | undefined, others: readonly string[]): SheetKind {
  const kinds = [...sheets.map(({ kind }) => kind), ...others];
  if (typed === undefined) {
    const lines = kinds.map((kind) => `"kind: ${kind}"`);
    throw new Refusal(`The file does not say what it holds. Add ${listed(lines, "or")}.`, "malformed");
  }
  const name = matchName(typed, kinds);
  const found = sheets.find(({ kind }) => kind === name);
  if (!found) throw new Refusal(`The kind "${typed}" does not fit here. ${didYouMean(typed, kinds)}`, "foreign");
  return found;
}

/** A sheet as a YAML file, with short lists and sets of numbers on one line, as a person would type them. */
export function writeSheet(game: string, { kind, data }: Sheet): string {
  const document = new Document({ game, kind, ...(data as object) }, { aliasDuplicateObjects: false });
  visit(document, {
    Collection(_, node) {
      const flat = node.items.every((item) => isScalar(isScalar(item) ? item : (item as { value?: unknown }).value));
      if (node !== document.contents && flat && JSON.stringify(node).length < 90) node.flow = true;
    },
  });
  return document.toString({ lineWidth: 0 });
}
