import { GM } from "../../engine/seat.ts";
import { listed } from "../../engine/words.ts";
import { isKnownToAll, type ReadLine, readLog, type ShownLine } from "../log.ts";
import { nameAmong } from "../person.ts";
import { rollWords, sumsOf } from "../roll-words.ts";
import type { SeatSight } from "../sight.ts";

/** What a reader can leave out. The story itself, its scenes and its handouts are always there. */
export const STRANDS = {
  rules: "Rules",
  dice: "Dice",
  chat: "Chat",
  routine: "Routine",
  sums: "Sums",
  table: "Seats and undo",
} as const;
export type Strand = keyof typeof STRANDS;

export interface Passage {
  key: string;
  seq: number;
  at: number;
  strand: Strand | "story" | "ending";
  speaker?: string;
  text: string;
  /** Not everybody at the table may read it. */
  secret: boolean;
}

export interface Scene {
  /** Absent for what comes before the first scene. */
  title?: string;
  /** It began on an earlier evening. */
  continued?: boolean;
  seq: number;
  at: number;
  passages: Passage[];
}

export interface Evening {
  /** Absent while the evenings before it are still being read. */
  number?: number;
  at: number;
  scenes: Scene[];
}

/** A silence of this many milliseconds ends an evening. */
const NIGHT = 5 * 3_600_000;

/** The story in a reader's own lines, oldest first, without what was undone or deleted. */
export function chronicleOf(lines: readonly ShownLine[], seats: readonly SeatSight[]): Evening[] {
  const evenings: Evening[] = [];
  let last = Number.NEGATIVE_INFINITY;
  let scene: Scene | undefined;
  for (const line of readLog(lines)) {
    if (line.struck || line.erased) continue;
    if (line.at - last >= NIGHT) evenings.push({ number: evenings.length + 1, at: line.at, scenes: [] });
    last = line.at;
    const { scenes } = evenings.at(-1) as Evening;
    if (line.voice === "scene") scene = { title: line.text, seq: line.seq, at: line.at, passages: [] };
    else if (scenes.length === 0)
      scene = { title: scene?.title, continued: !!scene?.title, seq: line.seq, at: line.at, passages: [] };
    if (scene && scene !== scenes.at(-1)) scenes.push(scene);
    if (line.voice === "scene") continue;
    const passage = passageOf(line, seats);
    const sums = sumsOf(line);
    scene?.passages.push(passage);
    if (sums) scene?.passages.push({ ...passage, key: `${line.key}s`, strand: "sums", speaker: undefined, text: sums });
  }
  return evenings;
}

export function passageOf(line: ReadLine, seats: readonly SeatSight[]): Passage {
  const { key, seq, at, by, to = [], kind, voice, text } = line;
  const base = { key, seq, at, secret: kind === "whisper" || !isKnownToAll(line, seats) };
  const name = (seat = ""): string => (seat ? nameAmong(seats, seat, seq) : "Somebody");
  const writer = line.as ? `${line.as} (${name(by)})` : name(by);
  if (kind === "chat") return { ...base, strand: line.as ? "story" : "chat", speaker: writer, text };
  if (kind === "whisper") {
    const hearers = to.filter((seat) => seat !== by).map(name);
    return { ...base, strand: "chat", speaker: `${writer}, whispering to ${listed(hearers) || name(by)}`, text };
  }
  const dice = rollWords(line);
  const routine = line.routine && !line.moment ? "routine" : undefined;
  if (dice) return { ...base, strand: routine ?? "dice", speaker: name(by), text: dice };
  if (voice === "ending") return { ...base, strand: "ending", text };
  if (voice === "story") return { ...base, strand: "story", speaker: by && by !== GM ? name(by) : undefined, text };
  return { ...base, strand: line.note ? "story" : kind === "notice" ? "table" : (routine ?? "rules"), text };
}

function plain(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").replace(/[‘’]/g, "'").replace(/[“”„]/g, '"').toLowerCase();
}

// A search runs again at each letter typed.
const searchable = new WeakMap<Passage, string>();

function wordsOf(passage: Passage): string {
  let words = searchable.get(passage);
  if (words === undefined) {
    words = plain(`${passage.speaker ?? ""} ${passage.text}`);
    searchable.set(passage, words);
  }
  return words;
}

/**
 * The chronicle with only these strands and, given a search, only the passages that have all of its words,
 * whatever their letter case or accents. A scene's title counts as part of each of its passages.
 */
export function filterChronicle(evenings: readonly Evening[], strands: readonly Strand[], search = ""): Evening[] {
  const words = plain(search).split(/\s+/).filter(Boolean);
  const hidden = new Set<string>(Object.keys(STRANDS).filter((strand) => !strands.includes(strand as Strand)));
  const narrow = (scene: Scene): Scene[] => {
    const title = plain(scene.title ?? "");
    const wanted = words.filter((word) => !title.includes(word));
    const passages = scene.passages.filter(
      (passage) => !hidden.has(passage.strand) && wanted.every((word) => wordsOf(passage).includes(word)),
    );
    return passages.length > 0 || (title && !scene.continued && wanted.length === 0) ? [{ ...scene, passages }] : [];
  };
  return evenings
    .map((evening) => ({ ...evening, scenes: evening.scenes.flatMap(narrow) }))
    .filter(({ scenes }) => scenes.length > 0);
}

export function sceneTitle({ title, continued }: Scene): string | undefined {
  return continued ? `${title} (continued)` : title;
}
