import type { Path } from "../../../engine/changes.ts";
import { findById, removeById, removeWhere } from "../../../engine/lists.ts";
import type { Play } from "../../../engine/rule.ts";
import { GM_ONLY } from "../../../engine/seat.ts";
import type { Being } from "./being.ts";
import type { Ghost } from "./ghost.ts";
import { type Emotion, MOST } from "./parts.ts";
import type { Facts, State } from "./state.ts";
import { hasScene, isUnkept, lingers } from "./whereabouts.ts";

// A long run of stories would fill the table, so what was generated and is out of play makes way. Nothing else does.

const COLLECTIONS = ["ghosts", "beings", "places", "things"] as const;
type Collection = (typeof COLLECTIONS)[number];

interface Item {
  id: string;
  name: string;
  generated: boolean;
}

const OUT_OF_PLAY: Record<Collection, (facts: Facts) => Item[]> = {
  ghosts: ({ ghosts }) => ghosts.filter((ghost) => !lingers(ghost)),
  beings: ({ beings, waiting }) =>
    beings.filter(({ id, present }) => !present && !waiting.some((one) => one.beings.includes(id))),
  places: (facts) => facts.places.filter(({ id }) => !hasScene(facts, id) && !holdsAnyLasting(facts, id)),
  things: ({ things }) => things.filter(isUnkept),
};

function holdsAnyLasting({ things, beings }: Facts, place: string): boolean {
  return (
    things.some((thing) => thing.place === place && !(thing.generated && isUnkept(thing))) ||
    beings.some((being) => being.place === place && !being.generated)
  );
}

export function sparesOf(facts: Facts, collection: Collection): Item[] {
  return OUT_OF_PLAY[collection](facts).filter(({ generated }) => generated);
}

export function fullMessage(collection: Collection): string {
  return `A table keeps ${MOST[collection]} ${collection}. The GM must remove one first.`;
}

/** Why the table can take no more of these. Only the GM's view has all that this needs. */
export function whyNoSpace(facts: Facts, collection: Collection): string | undefined {
  const full = facts[collection].length >= MOST[collection] && sparesOf(facts, collection).length === 0;
  return full ? fullMessage(collection) : undefined;
}

/** A place goes with the things that stand there. */
export function discard(state: State, id: string): void {
  for (const collection of COLLECTIONS) removeById(state[collection], id);
  removeWhere(state.things, ({ place }) => place === id);
}

export function makeSpace(play: Play<State>, collection: Collection): void {
  if (play.state[collection].length < MOST[collection]) return;
  const [oldest] = sparesOf(play.state, collection);
  if (!oldest) return;
  discard(play.state, oldest.id);
  play.say(GM_ONLY, () => `A table keeps ${MOST[collection]} ${collection}, so ${oldest.name} makes way.`);
}

/** What the GM changes by hand is theirs from then on. */
export function adopt(state: State, [list, id = "", field]: Path): void {
  const collection = COLLECTIONS.find((one) => one === list);
  const item = collection && findById<Item>(state[collection], id);
  if (item && field !== "generated") item.generated = false;
}

export function hasSpaceForEmotion({ emotions }: Ghost | Being): boolean {
  return emotions.length < MOST.emotions;
}

/** The count stops at what can be stored, so that an override never makes a roll illegal. */
export function spendRanks(emotion: Emotion, ranks: number): void {
  emotion.spent = Math.min(MOST.rank, emotion.spent + ranks);
}
