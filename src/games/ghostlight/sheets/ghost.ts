import { findById, sum } from "../../../engine/lists.ts";
import { namesake } from "../../../engine/names.ts";
import { keysOf } from "../../../engine/records.ts";
import type { SeatId } from "../../../engine/seat.ts";
import type { Ghost, GhostEmotion } from "../state/ghost.ts";
import { MOST } from "../state/parts.ts";
import { driveStrength, FREE_STIMULI, highestRank, stimuliOwed, vitalityOf } from "../state/stats.ts";
import { isWhole, type Ranked, rankedOf, recordOf, stimuliFrom, stimuliRecord } from "./ranks.ts";
import type { GhostSheet } from "./schemas.ts";

export const KEYS = { emotion: "emotions", object: "objects", action: "actions" } as const;

type Bought = Ranked & Pick<GhostEmotion, "kind">;

export function boughtOf(sheet: GhostSheet): Bought[] {
  return keysOf(KEYS).flatMap((kind) => rankedOf(sheet[KEYS[kind]], KEYS[kind]).map((one) => ({ ...one, kind })));
}

/** Emotions that the ghost has gained in play. */
export function gainedOf(sheet: GhostSheet): Ranked[] {
  const bought = boughtOf(sheet);
  return rankedOf(sheet.now?.ranks ?? {}, "now.ranks").filter(({ name }) => !namesake(name, bought));
}

export function soundOf(sheet: GhostSheet): Bought[] {
  return boughtOf(sheet).filter(({ rank }) => isWhole(rank, 1, MOST.rank));
}

export function openDrives(sheet: GhostSheet): GhostSheet["drives"] {
  return sheet.drives.filter(({ fulfilled }) => !fulfilled);
}

export function statsAsMade(sheet: GhostSheet): { intensity: number; vitality: number } {
  const sound = soundOf(sheet);
  const intensity = highestRank(sound);
  const felt = sound.filter(({ kind }) => kind === "emotion").map(({ rank }) => rank);
  return { intensity, vitality: vitalityOf(felt, intensity) };
}

/** What the ghost wakes with, after all that play has changed. */
export function statsNow(sheet: GhostSheet) {
  const sound = soundOf(sheet);
  const made = statsAsMade(sheet);
  const {
    intensity = made.intensity,
    vitality = made.vitality,
    will = intensity,
    integrity = vitality,
  } = sheet.now ?? {};
  const open = openDrives(sheet);
  const current = [...rankedOf(sheet.now?.ranks ?? {}), ...sound];
  return {
    intensity,
    vitality,
    will,
    integrity,
    stimuli: sum(sound.map(({ rank }) => stimuliOwed(rank))) + FREE_STIMULI,
    drives: open.map(({ emotion }) => driveStrength(namesake(emotion, current)?.rank ?? 0, open.length)),
  };
}

function emotionsOf(sheet: GhostSheet): GhostEmotion[] {
  const now = (key: "ranks" | "spent" | "forged", name: string): number | undefined =>
    namesake(name, rankedOf(sheet.now?.[key] ?? {}))?.rank;
  const gained = gainedOf(sheet).map(({ name }) => ({ name, rank: 0, kind: "emotion" as const }));
  return [...boughtOf(sheet), ...gained].map(({ name, rank, kind }, at) => ({
    id: `e${at + 1}`,
    name,
    rank: now("ranks", name) ?? rank,
    spent: now("spent", name) ?? 0,
    kind,
    first: rank,
    forged: now("forged", name) ?? 0,
  }));
}

/** The ghost that a legal sheet describes. */
export function ghostOf(sheet: GhostSheet, id: string, seat: SeatId): Ghost {
  const emotions = emotionsOf(sheet);
  const { intensity, vitality, will, integrity } = statsNow(sheet);
  return {
    id,
    seat,
    name: sheet.name.trim(),
    concept: sheet.concept,
    ego: sheet.ego,
    emotions,
    stimuli: stimuliFrom(sheet.stimuli, emotions),
    drives: sheet.drives.map(({ goal, emotion, fulfilled = false }, at) => ({
      id: `d${at + 1}`,
      goal: goal.trim(),
      emotion: namesake(emotion, emotions)?.id ?? "",
      fulfilled,
    })),
    intensity,
    vitality,
    will,
    integrity,
    realm: "id",
    host: "",
    cairn: "",
    heldBack: false,
    opponents: [],
    invited: [],
    fled: false,
    elsewhere: false,
    calling: "",
    haunts: [],
    rested: 0,
    idle: 0,
    fate: "here",
    generated: false,
  };
}

/** A ghost as it was made, with what play has changed under `now`. */
export function sheetOfGhost(ghost: Ghost): GhostSheet {
  const { emotions, intensity, vitality, will, integrity } = ghost;
  const bought = (kind: GhostEmotion["kind"]): Record<string, number> =>
    recordOf(emotions.filter((one) => one.kind === kind && one.first > 0).map((one) => ({ ...one, rank: one.first })));
  const marked = (key: "spent" | "forged"): Record<string, number> =>
    recordOf(emotions.filter((one) => one[key] > 0).map((one) => ({ ...one, rank: one[key] })));
  const changed = emotions.filter(({ rank, first }) => rank !== first || first === 0);
  return {
    name: ghost.name,
    concept: ghost.concept,
    emotions: bought("emotion"),
    objects: bought("object"),
    actions: bought("action"),
    stimuli: stimuliRecord(ghost.stimuli, emotions),
    drives: ghost.drives.map(({ goal, emotion, fulfilled }) => ({
      goal,
      emotion: findById(emotions, emotion)?.name ?? "",
      ...(fulfilled && { fulfilled }),
    })),
    ego: ghost.ego,
    now: {
      intensity,
      vitality,
      will,
      integrity,
      ranks: recordOf(changed),
      spent: marked("spent"),
      forged: marked("forged"),
    },
  };
}
