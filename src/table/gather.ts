import type { ReadLine } from "./log.ts";

/** The lines in runs: neighbours with one routine heading together, and every other line by itself. */
export function gather<L extends Pick<ReadLine, "routine" | "moment" | "struck">>(lines: readonly L[]): [L, ...L[]][] {
  const runs: [L, ...L[]][] = [];
  for (const line of lines) {
    const run = runs.at(-1);
    const { routine, moment, struck } = run?.[0] ?? {};
    if (routine && routine === line.routine && struck === line.struck && !moment && !line.moment) run?.push(line);
    else runs.push([line]);
  }
  return runs;
}
