import { idsOf } from "../../engine/lists.ts";
import { GM } from "../../engine/seat.ts";
import { isAuthor, type Reader } from "../desk/reader.ts";
import type { Call, Improvised, PictureMap, Prop, Tally } from "./prop.ts";

/** Its author may; so may the GM, once it is in front of the whole table. */
export function mayChange(prop: Prop, reader: Reader): boolean {
  return isAuthor(prop, reader) || (reader.seat === GM && prop.shown !== undefined);
}

export function mayStep(tally: Tally, reader: Reader): boolean {
  return mayChange(tally, reader) || (tally.open === true && tally.shown !== undefined);
}

/**
 * All that a reader may know of the props and the calls for a roll: the one rule for sights, past moments and exports.
 * For a past moment, `standing` is what they know now, so that what has been taken back from them stays back.
 */
export function improvisedAsSeen(
  { props = [], calls = [] }: Partial<Improvised>,
  reader: Reader,
  standing?: ReadonlySet<string>,
): Improvised {
  const stands = (id: string): boolean => standing?.has(id) ?? true;
  const known = props.filter((prop) => isAuthor(prop, reader) || (prop.shown !== undefined && stands(prop.id)));
  const unknown = new Set(idsOf(props));
  for (const { id } of known) unknown.delete(id);

  const mapAsSeen = (map: PictureMap): PictureMap => {
    const pins = isAuthor(map, reader) ? map.pins : map.pins.filter(({ id, hidden }) => !hidden && stands(id));
    const pinned = new Set(idsOf(pins));
    return { ...map, pins, tokens: map.tokens.filter(({ id, pin }) => pinned.has(pin) && !unknown.has(id)) };
  };
  const propAsSeen = (prop: Prop): Prop => {
    if (prop.kind === "map") return mapAsSeen(prop);
    return prop.kind === "card" && !isAuthor(prop, reader) ? { ...prop, secret: undefined } : prop;
  };
  // Whoever is asked learns neither who else is, nor anybody's total.
  const callAsSeen = (call: Call): Call[] => {
    if (isAuthor(call, reader)) return [call];
    const asked = call.asked.filter(({ id, answer }) => id === reader.seat && !answer);
    return asked.length > 0 && stands(call.id) ? [{ ...call, asked }] : [];
  };
  return { props: known.map(propAsSeen), calls: calls.flatMap(callAsSeen) };
}

/** The ids of the props, pins and calls that a reader knows of. */
export function standingFor(now: Partial<Improvised>, reader: Reader): Set<string> {
  const { props, calls } = improvisedAsSeen(now, reader);
  return new Set(idsOf([...props, ...props.flatMap((prop) => (prop.kind === "map" ? prop.pins : [])), ...calls]));
}
