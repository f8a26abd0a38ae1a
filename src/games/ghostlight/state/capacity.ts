import type { Path } from "../../../engine/changes.ts";
import { findById, removeById } from "../../../engine/lists.ts";
import type { Play } from "../../../engine/rule.ts";
import { GM_ONLY } from "../../../engine/seat.ts";
import { MOST } from "./parts.ts";
import type { Known, State } from "./state.ts";
import { lingers } from "./stats.ts";

// A long run of stories would fill the table, so what was generated and is out of play makes way. Nothing else does.

const KEPT = ["ghosts", "beings", "places", "things"] as const;
type Kept = (typeof KEPT)[number];

interface Item {
  id: string;
  name: string;
  generated: boolean;
}

const OUT_OF_PLAY: Record<Kept, (table: Known) => Item[]> = {
  ghosts: ({ ghosts }) => ghosts.filter((ghost) => !lingers(ghost)),
  beings: ({ beings, waiting }) =>
    beings.filter(({ id, present }) => !present && !waiting.some((one) => one.beings.includes(id))),
  places: (table) => table.places.filter(({ id }) => !hasScene(table, id) && !holdsKept(table, id)),
  things: ({ things }) => things.filter(isUnkept),
};

function isUnkept({ generated, keeper, follower }: State["things"][number]): boolean {
  return generated && !keeper && !follower;
}

export function hasScene({ scene, waiting }: Known, place: string): boolean {
  return scene.place === place || waiting.some((one) => one.scene.place === place);
}

function holdsKept({ things, beings }: Known, id: string): boolean {
  return (
    things.some((thing) => thing.place === id && !isUnkept(thing)) ||
    beings.some(({ place, generated }) => place === id && !generated)
  );
}

export function sparesOf(table: Known, kept: Kept): Item[] {
  return OUT_OF_PLAY[kept](table).filter(({ generated }) => generated);
}

export function fullOf(kept: Kept): string {
  return `A table keeps ${MOST[kept]} ${kept}. The GM must remove one first.`;
}

/** Why the table can take no more of these. Only the GM's view has all that this needs. */
export function noRoom(table: Known, kept: Kept): string | undefined {
  return table[kept].length >= MOST[kept] && sparesOf(table, kept).length === 0 ? fullOf(kept) : undefined;
}

/** A place goes with the things that stand there. */
export function discard(state: State, id: string): void {
  for (const kept of KEPT) removeById(state[kept], id);
  state.things = state.things.filter(({ place }) => place !== id);
}

export function makeRoom(play: Play<State>, kept: Kept): void {
  const [oldest] = play.state[kept].length >= MOST[kept] ? sparesOf(play.state, kept) : [];
  if (!oldest) return;
  discard(play.state, oldest.id);
  play.say(GM_ONLY, () => `A table keeps ${MOST[kept]} ${kept}, so ${oldest.name} makes way.`);
}

/** What the GM changes by hand is theirs from then on. */
export function adopt(state: State, [list, id = "", field]: Path): void {
  const kept = KEPT.find((one) => one === list);
  const item = kept && findById<Item>(state[kept], id);
  if (item && field !== "generated") item.generated = false;
}
