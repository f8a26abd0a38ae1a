import { inTurn } from "../../../engine/lists.ts";
import type { View } from "../view/view.ts";

/**
 * Bots remember nothing, so a table deals from each list in order: from a place that its shuffle and `topic` fix, moving
 * on with `turn`. That repeats itself far less than drawing at random.
 */
export function dealt<T>({ shuffle }: View, topic: string, items: readonly T[], turn = 0): T {
  let hash = 0;
  for (const letter of `${topic},${shuffle}`) hash = Math.imul(hash ^ (hash >>> 15) ^ letter.charCodeAt(0), 0x2c1b3c6d);
  return inTurn(items, (hash >>> 8) + turn);
}
