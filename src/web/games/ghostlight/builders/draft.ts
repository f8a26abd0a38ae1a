import { namesake, sameName } from "../../../../engine/names.ts";
import { error, type Problem } from "../../../../engine/sheets.ts";
import { boughtOf, gainedOf, type KEYS, statsAsMade } from "../../../../games/ghostlight/sheets/ghost.ts";
import { type Ranked, rankedOf } from "../../../../games/ghostlight/sheets/ranks.ts";
import type { GhostSheet } from "../../../../games/ghostlight/sheets/schemas.ts";
import type { GhostEmotion } from "../../../../games/ghostlight/state/ghost.ts";

/** A line of an editor. A sheet keys its ranks by name, which cannot hold a name that is half typed or typed twice. */
export interface Row {
  name: string;
  rank: number;
  kind?: GhostEmotion["kind"];
  stimuli?: string[];
  /** What play has done to it, which follows it through a change of name or rank. */
  played?: { change: number; spent: number; forged: number };
}

export interface GhostDraft extends Pick<GhostSheet, "name" | "concept" | "ego" | "now"> {
  rows: Row[];
  /** Each names its Emotion by its row, so that renaming keeps the link. */
  drives: { goal: string; row: number; emotion?: string; fulfilled?: boolean }[];
  /** The Stimuli of Emotions gained in play, which have no row. */
  gained?: GhostSheet["stimuli"];
  /** What the rows gave when a played ghost was loaded. Editing them moves its stats by as much. */
  loaded?: ReturnType<typeof statsAsMade>;
}

const NO_ROW = -1;

export const ONE_ROW: Row[] = [{ name: "", rank: 3 }];

export const BLANK: GhostDraft = {
  name: "",
  concept: "",
  ego: "",
  rows: [5, 3, 3, 1].map((rank) => ({ name: "", rank })),
  drives: [{ goal: "", row: 0 }],
};

export function isNamed(row: Row): boolean {
  return row.name.trim() !== "";
}

export function ranksOf(rows: readonly Row[]): Record<string, number> {
  const typed = rows.filter(isNamed);
  // Trailing spaces keep a repeated name apart, so that the review can report it.
  const key = (row: Row, at: number): string =>
    row.name.trim() + " ".repeat(typed.slice(0, at).filter(({ name }) => name.trim() === row.name.trim()).length);
  return Object.fromEntries(typed.map((row, at) => [key(row, at), row.rank]));
}

export function stimuliOf(rows: readonly Row[]): Record<string, string[]> {
  const lists = rows
    .filter(isNamed)
    .map(({ name, stimuli = [] }): [string, string[]] => [name.trim(), stimuli.filter((one) => one.trim())]);
  return Object.fromEntries(lists.filter(([, names]) => names.length > 0));
}

export function holdsTyping(row: Row | undefined): boolean {
  return [row?.name, ...(row?.stimuli ?? [])].some((text) => text?.trim());
}

/** A row with no name is in no sheet, so its ranks would be lost. */
export function unnamedProblems(noun: string, rows: readonly Row[]): Problem[] {
  return rows.flatMap((row, at) => (isNamed(row) ? [] : [error("", `Name ${noun} ${at + 1}, or remove it.`)]));
}

export function rowsOf(ranked: readonly Ranked[], stimuli: GhostSheet["stimuli"] = {}): Row[] {
  const listed = Object.entries(stimuli);
  return ranked.map(({ name, rank }) => {
    return { name, rank, stimuli: listed.flatMap(([key, names]) => (sameName(key, name) ? names : [])) };
  });
}

/** A Drive that came out of that row is left with no Emotion, for its person to choose another. */
export function withoutRow(draft: GhostDraft, at: number): GhostDraft {
  const drives = draft.drives.map((drive) =>
    drive.row === at ? { ...drive, row: NO_ROW, emotion: "" } : { ...drive, row: drive.row - Number(drive.row > at) },
  );
  return { ...draft, rows: draft.rows.toSpliced(at, 1), drives };
}

function nowOf({ now, rows, loaded }: GhostDraft, made: GhostSheet): GhostSheet["now"] {
  if (!now || !loaded) return now;
  const edited = statsAsMade(made);
  const moved = (value: number | undefined, stat: keyof typeof edited): number | undefined =>
    value === undefined ? undefined : Math.max(0, value + edited[stat] - loaded[stat]);
  const marked = (mark: keyof NonNullable<Row["played"]>): Row[] => rows.filter((row) => row.played?.[mark]);
  const marks = (mark: "spent" | "forged") =>
    ranksOf(marked(mark).map((row) => ({ ...row, rank: row.played?.[mark] ?? 0 })));
  return {
    intensity: moved(now.intensity, "intensity"),
    will: moved(now.will, "intensity"),
    vitality: moved(now.vitality, "vitality"),
    integrity: moved(now.integrity, "vitality"),
    ranks: { ...now.ranks, ...ranksOf(marked("change").map((row) => ({ ...row, rank: rankNow(row) }))) },
    spent: { ...now.spent, ...marks("spent") },
    forged: { ...now.forged, ...marks("forged") },
  };
}

function rankNow({ rank, played }: Row): number {
  return Math.max(0, rank + (played?.change ?? 0));
}

export function sheetOf(draft: GhostDraft): GhostSheet {
  const { name, concept, ego, rows, drives, gained } = draft;
  const ranks = (wanted: keyof typeof KEYS) => ranksOf(rows.filter(({ kind = "emotion" }) => kind === wanted));
  const made = {
    name,
    concept,
    ego,
    emotions: ranks("emotion"),
    objects: ranks("object"),
    actions: ranks("action"),
    stimuli: { ...gained, ...stimuliOf(rows) },
    drives: drives
      .filter(({ goal }) => goal.trim())
      .map(({ goal, row, emotion = "", fulfilled }) => ({
        goal,
        emotion: rows[row]?.name.trim() ?? emotion,
        fulfilled,
      })),
  };
  return { ...made, now: nowOf(draft, made) };
}

export function draftOf(sheet: GhostSheet): GhostDraft {
  const { name, concept, ego, now } = sheet;
  const bought = boughtOf(sheet);
  const mark = (key: "ranks" | "spent" | "forged", row: Row): number | undefined =>
    namesake(row.name, rankedOf(now?.[key] ?? {}, ""))?.rank;
  const rows = rowsOf(bought, sheet.stimuli).map((row, at) => {
    const change = (mark("ranks", row) ?? row.rank) - row.rank;
    const played = now && { change, spent: mark("spent", row) ?? 0, forged: mark("forged", row) ?? 0 };
    return { ...row, kind: bought[at]?.kind, played };
  });
  const later = gainedOf(sheet);
  const ofLater = <T>(record: Record<string, T>): Record<string, T> =>
    Object.fromEntries(Object.entries(record).filter(([key]) => namesake(key, later)));
  return {
    name,
    concept,
    ego,
    rows,
    drives: sheet.drives.map((drive) => ({
      ...drive,
      row: rows.findIndex((row) => sameName(row.name, drive.emotion)),
    })),
    gained: ofLater(sheet.stimuli),
    now: now && { ...now, ranks: ofLater(now.ranks), spent: ofLater(now.spent), forged: ofLater(now.forged) },
    loaded: statsAsMade(sheet),
  };
}
