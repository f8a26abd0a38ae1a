import { bookOf } from "../../../adventure/book.ts";
import { type Door, LIMITS, type Script, type Scripted } from "../../../adventure/format.ts";
import { doorsOf, layOut, type Square } from "../../../adventure/layout.ts";
import { findById } from "../../../engine/lists.ts";
import { sameName } from "../../../engine/names.ts";

type Place = Scripted<"places">;

/** A door as one side sees it, whichever side lists it. `at` is where this side does. */
export interface SeenDoor extends Door {
  at?: number;
}

export function doorsAt(script: Script, place: Place): SeenDoor[] {
  const book = bookOf(script);
  const own = doorsOf(place).map((door, at) => ({ ...door, at, far: book.find("places", door.to) }));
  const ways = (book.ways.get(place.id) ?? []).map(({ to, secret, locked }) => {
    const at = own.find(({ far }) => far?.id === to)?.at;
    return { to: book.get("places", to)?.name ?? "", secret, locked, at };
  });
  return [...ways, ...own.filter(({ far }) => !far || far.id === place.id).map(({ to, at }) => ({ to, at }))];
}

function leadsTo(door: string | Door, name: string): boolean {
  return sameName(typeof door === "string" ? door : door.to, name);
}

/** Sets the door between a place and the one of this name or, with no `door`, takes it away. One side then lists it. */
export function withDoor(script: Script, from: string, to: string, door?: Omit<Door, "to">): Script {
  const near = findById(script.places, from);
  if (!near) return script;
  const far = bookOf(script).find("places", to);
  const lists = (place: Place, name: string): number => place.doors.findIndex((one) => leadsTo(one, name));
  const isFars = far && lists(near, to) < 0 && (lists(far, near.name) >= 0 || near.doors.length >= LIMITS.doors);
  const keeper = isFars ? far : near;
  const flags = { ...(door?.secret && { secret: true }), ...(door?.locked && { locked: true }) };
  const places = script.places.map((place) => {
    if (place !== near && place !== far) return place;
    const other = place === near ? to : near.name;
    const doors = place.doors.filter((one) => !leadsTo(one, other));
    if (!door || place !== keeper) return { ...place, doors };
    const at = lists(place, other);
    const written = Object.keys(flags).length > 0 ? { to: other, ...flags } : other;
    return { ...place, doors: doors.toSpliced(at < 0 ? doors.length : at, 0, written) };
  });
  return { ...script, places };
}

export function withoutDoorsTo(script: Script, id: string): Script {
  const book = bookOf(script);
  const places = script.places.map((place) => {
    const far = doorsOf(place).map(({ to }) => book.find("places", to)?.id);
    return { ...place, doors: place.doors.filter((_, at) => far[at] !== id) };
  });
  return { ...script, places };
}

/** Puts a place on a square, changing places with any that is there. The others stay where they are drawn. */
export function withPlaceOn(script: Script, id: string, to: Square): Script {
  const squares = layOut(script.places);
  const from = squares[script.places.findIndex((place) => place.id === id)];
  const isOnMap = [to.x, to.y].every((at) => at >= 0 && at < LIMITS.map);
  if (!from || !isOnMap || (from.x === to.x && from.y === to.y)) return script;
  const places = script.places.map((place, at) => {
    const square = squares[at] ?? from;
    return { ...place, ...(place.id === id ? to : square.x === to.x && square.y === to.y ? from : square) };
  });
  return { ...script, places };
}
