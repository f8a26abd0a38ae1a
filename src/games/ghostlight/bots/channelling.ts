import type { Feeling } from "../state/stats.ts";

/** Up to `wanted` ranks, taken from the sources in turn from the foot of the sheet. */
export function channelling(sources: Feeling[], wanted: number): Record<string, number> | undefined {
  if (sources.length === 0) return undefined;
  const channel: Record<string, number> = {};
  let left = Math.max(0, wanted);
  for (const { id, rank } of sources.reverse()) {
    channel[id] = Math.min(rank, left);
    left -= Math.min(rank, left);
  }
  return channel;
}
