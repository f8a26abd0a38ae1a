import { findById } from "../../../engine/lists.ts";
import { namesake } from "../../../engine/names.ts";
import type { SeatId } from "../../../engine/seat.ts";
import type { Ghost, GhostEmotion } from "../state/ghost.ts";
import { boughtOf, derive, type GhostSheet, gainedOf } from "./ghost.ts";
import { rankedOf, recordOf, stimuliFrom, stimuliRecord } from "./ranks.ts";

function emotionsOf(sheet: GhostSheet): GhostEmotion[] {
  const now = (key: "ranks" | "spent" | "forged", name: string): number | undefined =>
    namesake(name, rankedOf(sheet.now?.[key] ?? {}, ""))?.rank;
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
  const { intensity, vitality, will, integrity } = derive(sheet);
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
