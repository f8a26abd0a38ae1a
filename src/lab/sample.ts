import { seededDie } from "../dice/die.ts";
import { address, type GameLine, mayRead } from "../engine/lines.ts";
import { playOut } from "../engine/play-out.ts";
import { ALL, GM } from "../engine/seat.ts";
import type { LabGame } from "../engine/whole-game.ts";
import { type Scenario, stagerOf } from "./scenario.ts";

/** One more game, with its narration, as the GM would read it. */
export interface Sample {
  /** Absent when it did not end. */
  outcome?: string;
  lines: GameLine[];
  /** How many lines were cut from the middle of a very long game. */
  cut: number;
}

const FIRST_LINES = 1_900;
const LAST_LINES = 100;

export function sampleOf(game: LabGame, scenario: Scenario, seed: number): Sample {
  const die = seededDie(seed);
  const log: GameLine[] = [];
  const { outcome } = playOut(game, stagerOf(game, scenario)(die), die, log);
  const lines = log.filter((line) => mayRead(line, GM));
  const cut = Math.max(0, lines.length - FIRST_LINES - LAST_LINES);
  if (cut > 0) lines.splice(FIRST_LINES, cut, address(ALL, { text: `(${cut} lines are left out.)` }));
  return { outcome, lines, cut };
}
