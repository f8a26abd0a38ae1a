import { foldName } from "../engine/names.ts";
import { type Door, LIMITS, type Place } from "./format.ts";

export interface Square {
  x: number;
  y: number;
}

/** A map that is laid out for a phone stays this narrow while it can. */
const COLUMNS = 3;

export function doorsOf({ doors }: Place): Door[] {
  return doors.map((door) => (typeof door === "string" ? { to: door } : door));
}

function freeSquareNear(near: Square, taken: ReadonlySet<number>): Square {
  let found = near;
  let least = Number.POSITIVE_INFINITY;
  for (let y = 0; y < LIMITS.map && y - near.y < least; y++) {
    for (let x = 0; x < LIMITS.map && x - near.x < least; x++) {
      const far = Math.abs(x - near.x) + Math.abs(y - near.y) + (x >= COLUMNS && x > near.x ? COLUMNS : 0);
      if (far < least && !taken.has(y * LIMITS.map + x)) [found, least] = [{ x, y }, far];
    }
  }
  return found;
}

/** A square for each place. One that has no `x` and `y` goes as near as it can to an earlier place that it has a door to. */
export function layOut(places: readonly Place[]): Square[] {
  const squares = places.map(({ x, y }) => (x === undefined || y === undefined ? undefined : { x, y }));
  const taken = new Set(squares.flatMap((square) => (square ? square.y * LIMITS.map + square.x : [])));
  const names = places.map(({ name }) => foldName(name));
  const doors = places.map((place) => doorsOf(place).map(({ to }) => foldName(to)));
  const areJoined = (a: number, b: number): boolean =>
    Boolean(doors[a]?.includes(names[b] ?? "") || doors[b]?.includes(names[a] ?? ""));
  return places.map((_, at) => {
    const neighbour = squares[at] ? undefined : squares.find((square, other) => square && areJoined(at, other));
    const square = squares[at] ?? freeSquareNear(neighbour ?? { x: 0, y: 0 }, taken);
    squares[at] = square;
    taken.add(square.y * LIMITS.map + square.x);
    return square;
  });
}
