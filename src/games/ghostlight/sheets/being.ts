import { error, type Review } from "../../../engine/sheets.ts";
import type { Being } from "../state/being.ts";
import { MOST } from "../state/parts.ts";
import { beingIntensity, egoPenalty, fullIntegrity, highestRank, leashOf, vitalityOf } from "../state/stats.ts";
import {
  ANY_RANK,
  countProblems,
  nameProblems,
  rankedOf,
  rankProblems,
  recordOf,
  stimuliFrom,
  stimuliProblems,
  stimuliRecord,
} from "./ranks.ts";
import type { BeingSheet } from "./schemas.ts";

/** The being that a legal sheet describes, waiting in the wings. */
export function beingOf(sheet: BeingSheet, id: string): Being {
  const emotions = rankedOf(sheet.emotions).map(({ name, rank }, at) => ({
    id: `e${at + 1}`,
    name,
    rank,
    spent: 0,
  }));
  const will = sheet.nature === "spectre" ? highestRank(emotions) : 0;
  const all = emotions.map(({ rank }) => rank);
  const being: Being = {
    id,
    kind: sheet.nature,
    name: sheet.name.trim(),
    look: sheet.look,
    emotions,
    stimuli: stimuliFrom(sheet.stimuli, emotions),
    integrity: 0,
    vitality: sheet.nature === "spectre" ? vitalityOf(all, will) : 0,
    will,
    present: false,
    known: false,
    hostile: sheet.nature === "chimera",
    fled: false,
    inside: "",
    place: "",
    follows: "",
    dugIn: false,
    bond: null,
    age: 0,
    met: false,
    generated: false,
  };
  if (sheet.shape) being.shape = sheet.shape;
  being.integrity = fullIntegrity(being);
  return being;
}

export function sheetOfBeing({ name, kind, look, shape, emotions, stimuli: all }: Being): BeingSheet {
  const left = emotions.filter(({ rank }) => rank > 0);
  return {
    name,
    nature: kind,
    look,
    ...(shape && { shape }),
    emotions: recordOf(left),
    stimuli: stimuliRecord(all, left),
  };
}

function derivedOf(being: Being): Review["derived"] {
  const { integrity, vitality, will } = being;
  const intensity = beingIntensity(being);
  if (being.kind === "spectre") return { intensity, vitality, will, integrity };
  return being.kind === "chimera" ? { intensity, integrity, leash: leashOf(being), egoPenalty: egoPenalty(being) } : {};
}

export function reviewBeing(sheet: BeingSheet): Review {
  const emotions = rankedOf(sheet.emotions, "emotions");
  const kept = emotions.slice(0, MOST.emotions);
  const problems = [
    ...nameProblems(sheet),
    ...countProblems("emotions", "Emotions", emotions.length, MOST.emotions),
    ...rankProblems(kept, ANY_RANK),
    ...stimuliProblems(sheet.stimuli, kept),
  ];
  if (sheet.nature === "power" && emotions.length > 0) {
    problems.push(error("emotions", "A power has no stats. Leave its Emotions out, or make it a spectre."));
  }
  if (sheet.nature !== "power" && emotions.length === 0) {
    problems.push(error("emotions", "Give it at least one Emotion, such as Fear: 4."));
  }
  return { problems, derived: problems.length > 0 ? {} : derivedOf(beingOf(sheet, "")) };
}
