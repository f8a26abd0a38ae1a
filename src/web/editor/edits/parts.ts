import type { Dialect } from "../../../adventure/dialect.ts";
import { modelsOf } from "../../../adventure/file/read.ts";
import { type Adventure, type Kind, MOST, type Script, type Scripted, SINGULAR } from "../../../adventure/format.ts";
import type { PartRef } from "../../../adventure/references.ts";
import { schemasOf } from "../../../adventure/schema.ts";
import { applyChanges } from "../../../engine/changes.ts";
import type { Json, JsonObject } from "../../../engine/json.ts";
import { findById } from "../../../engine/lists.ts";
import { distinctName } from "../../../engine/names.ts";
import { entryOf, keysOf } from "../../../engine/records.ts";
import { capitalised } from "../../../engine/words.ts";
import { randomId } from "../../../table/command-id.ts";
import { blankFields } from "./blanks.ts";
import { withoutDoorsTo } from "./doors.ts";

// A draft is a script: its parts have ids, so that a link, a step of undo or a merge finds one whatever it is called.

export const KINDS = keysOf(MOST);

export function partsOf(script: Script, kind: Kind): readonly Scripted<Kind>[] {
  return script[kind];
}

export function findPart(script: Script, id: string | undefined): { kind: Kind; part: Scripted<Kind> } | undefined {
  return KINDS.flatMap((kind) => {
    const part = findById(partsOf(script, kind), id);
    return part ? { kind, part } : [];
  })[0];
}

export function freshId(kind: Kind): string {
  return `${SINGULAR[kind]}-${randomId().slice(0, 8)}`;
}

export function withLists<T>(story: Adventure, list: (kind: Kind) => readonly object[]): T {
  return { ...story, ...Object.fromEntries(KINDS.map((kind) => [kind, list(kind)])) } as T;
}

export function adventureOf(script: Script): Adventure & JsonObject {
  return withLists(script, (kind) => partsOf(script, kind).map(({ id, ...part }) => part));
}

/** Sets one field of a part or, with no part, of the adventure itself. */
export function withField(script: Script, part: PartRef | undefined, key: string, now: Json | undefined): Script {
  return applyChanges(script, [{ path: part ? [part.kind, part.id, key] : [key], now }]);
}

export function nameForNew(script: Script, kind: Kind): string {
  return distinctName(`New ${SINGULAR[kind]}`, partsOf(script, kind));
}

export function withNewPart(dialect: Dialect, script: Script, { kind, id }: PartRef, fields: JsonObject): Script {
  const part = { ...blankFields(schemasOf(dialect).parts[kind].shape), ...fields, id };
  return { ...script, [kind]: [...script[kind], part] };
}

/** A copy of a place stands apart, with no square and no doors. */
export function withCopy(script: Script, { kind, id }: PartRef, copy: string): Script {
  const parts = partsOf(script, kind);
  const at = parts.findIndex((part) => part.id === id);
  const part = parts[at];
  if (!part) return script;
  const apart = kind === "places" && { x: undefined, y: undefined, doors: [] };
  const name = distinctName(part.name || capitalised(SINGULAR[kind]), parts);
  return { ...script, [kind]: parts.toSpliced(at + 1, 0, { ...part, ...apart, id: copy, name }) };
}

/** The doors to a place go with it. Whatever else named it is left, to show as a problem. */
export function withoutPart(script: Script, { kind, id }: PartRef): Script {
  const rest = kind === "places" ? withoutDoorsTo(script, id) : script;
  return { ...rest, [kind]: partsOf(rest, kind).filter((part) => part.id !== id) };
}

export function moved<T>(items: readonly T[], from: number, to: number): T[] {
  return items.toSpliced(from, 1).toSpliced(Math.max(0, to), 0, ...items.slice(from, from + 1));
}

export function withPartAt(script: Script, { kind, id }: PartRef, to: number): Script {
  const parts = partsOf(script, kind);
  const from = parts.findIndex((part) => part.id === id);
  return from < 0 ? script : { ...script, [kind]: moved(parts, from, to) };
}

/** The ready-made ones that a part of this kind may be like. */
export function modelsFor(dialect: Dialect, kind: Kind): JsonObject[] {
  const sheets = entryOf(dialect.sheets, kind);
  return sheets ? modelsOf(sheets) : [];
}

/** The fields of a part that a character file has too, but for its name and notes. */
export function sheetKeys(dialect: Dialect, kind: Kind): string[] {
  const schema = entryOf(dialect.sheets, kind)?.schema;
  const keys = schema && "shape" in schema ? Object.keys(schema.shape as object) : [];
  return keys.filter((key) => key !== "name" && key !== "notes");
}

/** Gives a part the whole of a character's sheet in place of its own. Its notes are added to. */
export function withSheet(dialect: Dialect, script: Script, ref: PartRef, sheet: JsonObject, like?: string): Script {
  const notes =
    [...new Set([findPart(script, ref.id)?.part.notes, sheet.notes])].filter(Boolean).join("\n\n") || undefined;
  const fields = { ...Object.fromEntries(sheetKeys(dialect, ref.kind).map((key) => [key, sheet[key]])), like, notes };
  return Object.entries(fields).reduce((next, [key, value]) => withField(next, ref, key, value), script);
}
