import { PAIR } from "./bounds.ts";
import type { Person } from "./schema.ts";

export const FEELINGS = { joy: "Joy", sadness: "Sadness", courage: "Courage", fear: "Fear" } as const;

export type Feeling = keyof typeof FEELINGS;

export type Polarity = "positive" | "negative";

export type Scores = Pick<Person, "joy" | "fear">;

export function polarityOf(feeling: Feeling): Polarity {
  return feeling === "joy" || feeling === "courage" ? "positive" : "negative";
}

/** How somebody is whose next influence takes this modifier. More is harder. */
export function moodOf(polarity: Polarity, by: number): string {
  if (polarity === "positive") return by > 0 ? "withdrawn" : "ready to share";
  return by > 0 ? "tight-lipped" : "on edge";
}

export function scoreIn({ joy, fear }: Scores, feeling: Feeling): number {
  switch (feeling) {
    case "joy":
      return joy;
    case "sadness":
      return PAIR - joy;
    case "fear":
      return fear;
    case "courage":
      return PAIR - fear;
  }
}

/** Moves one point into `feeling` out of its partner. False when there is none left to move. */
export function gain(resident: Scores, feeling: Feeling): boolean {
  if (scoreIn(resident, feeling) === PAIR) return false;
  if (feeling === "joy" || feeling === "sadness") resident.joy += feeling === "joy" ? 1 : -1;
  else resident.fear += feeling === "fear" ? 1 : -1;
  return true;
}
