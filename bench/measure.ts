/** One row of a benchmark. A ratio over 1 means that Seance is better. */
export interface Result {
  name: string;
  unit: string;
  ours: number;
  peer?: number;
  peerName?: string;
  ratio?: number;
}

/** A row beside a peer, for a rate (`more` is better) or a cost (`less` is). */
export function beside(row: Required<Omit<Result, "ratio">>, better: "more" | "less" = "more"): Result {
  return { ...row, ratio: better === "more" ? row.ours / row.peer : row.peer / row.ours };
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] as number;
}

/** The CPU time of this process that `work` takes, garbage collection included. */
export function cpuSeconds(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

/** Holds each result, so that the compiler cannot skip the work. */
const sink: unknown[] = [];
const ROUNDS = 5;

/** Calls per CPU-second of each piece of work: warmed up, then timed in turns for about `seconds` each. */
export function perCpuSecond<const T extends readonly (() => unknown)[]>(
  works: T,
  seconds = 1,
): { [K in keyof T]: number } {
  const batches = works.map((work) => {
    const time = (calls: number): number =>
      cpuSeconds(() => {
        for (let i = 0; i < calls; i++) sink[0] = work();
      });
    let calls = 1;
    while (time(calls) < seconds / ROUNDS / 1.5) calls *= 2;
    return () => calls / time(calls);
  });
  const rounds = Array.from({ length: ROUNDS }, () => batches.map((batch) => batch()));
  return works.map((_, i) => median(rounds.map((round) => round[i] as number))) as { [K in keyof T]: number };
}

/** It is not timed, and gives the work that is. */
type Ready = () => Promise<() => Promise<unknown>>;

const CLOCKS = {
  ms: (): number => performance.now(),
  "CPU ms"(): number {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
  },
};

/** The median time of our work beside a peer's, timed in turns. */
export async function inTurns(
  { name, unit, peerName }: { name: string; unit: keyof typeof CLOCKS; peerName: string },
  rounds: number,
  ours: Ready,
  peer: Ready,
): Promise<Result> {
  const sides = [ours, peer].map((ready) => ({ ready, times: [] as number[] }));
  for (let round = 0; round < rounds; round++) {
    for (const { ready, times } of round % 2 ? sides : sides.toReversed()) {
      const work = await ready();
      const start = CLOCKS[unit]();
      await work();
      times.push(CLOCKS[unit]() - start);
    }
  }
  const [mine, theirs] = sides.map(({ times }) => median(times)) as [number, number];
  return beside({ name, unit, ours: mine, peer: theirs, peerName }, "less");
}
