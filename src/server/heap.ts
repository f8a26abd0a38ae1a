import { constants, type NodeGCPerformanceDetail, type PerformanceEntry, PerformanceObserver } from "node:perf_hooks";
import { getHeapStatistics, setFlagsFromString } from "node:v8";
import { clamp } from "../engine/lists.ts";

type Collection = PerformanceEntry & { detail: NodeGCPerformanceDetail };

/** How much garbage may gather between full collections, unless that is outside these shares of what is in use. */
const SPARE_BYTES = 56e6;
const [LEAST_PERCENT, MOST_PERCENT] = [25, 150];

/** On a machine with much memory, V8 would let the heap swell to four times what is in use. */
function limitGrowth(): void {
  const percent = Math.round((100 * SPARE_BYTES) / getHeapStatistics().used_heap_size);
  setFlagsFromString(`--heap-growing-percent=${clamp(percent, LEAST_PERCENT, MOST_PERCENT)}`);
}

/** Fits the garbage collector to a server, until the result is called. `node --v8-options` lists both flags. */
export function tuneHeap(): () => void {
  // A commit's commands are all alive at once. V8 would take that to mean that their like always lasts.
  setFlagsFromString("--no-allocation-site-pretenuring");
  limitGrowth();
  const observer = new PerformanceObserver((list) => {
    const collections = list.getEntries() as Collection[];
    if (collections.some(({ detail }) => detail.kind === constants.NODE_PERFORMANCE_GC_MAJOR)) limitGrowth();
  });
  observer.observe({ type: "gc" });
  return () => observer.disconnect();
}
