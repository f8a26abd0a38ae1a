import { GM } from "../../engine/seat.ts";
import type { Reader } from "../desk/reader.ts";
import type { Prop } from "./prop.ts";
import { mayChange } from "./seen.ts";
import { storyIn } from "./story.ts";

/** What the others read in place of a hidden card's name. */
export const UNKNOWN_VOICE = "A voice";

export interface Voice {
  id: string;
  name: string;
  hidden?: boolean;
}

/** Whom a reader may speak as: their cards and, for the GM, every shown card and the people met in the story. */
export function voicesFor(props: readonly Prop[], stateOrView: unknown, reader: Reader): Voice[] {
  const cards = props.filter((prop) => prop.kind === "card" && mayChange(prop, reader));
  const people = (reader.seat === GM && storyIn(stateOrView)?.people) || [];
  return [
    ...cards.map(({ id, name, shown }) => ({ id, name, hidden: !shown })),
    ...people.map(({ id, name }) => ({ id: `story:${id}`, name })),
  ];
}
