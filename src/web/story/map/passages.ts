import type { Square } from "../../../adventure/layout.ts";

export interface MapRoom extends Square {
  id: string;
  name: string;
  /** `here` has somebody in it, `unvisited` is only known of, and `unseen` is not on the players' map at all. */
  look?: "here" | "unvisited" | "unseen";
  locked?: boolean;
  /** A word or two each, such as "secret". */
  marks?: readonly string[];
  /** Attention is drawn to it. */
  pointed?: boolean;
}

/** Each is listed once, from either side. */
export interface MapDoor {
  from: string;
  to: string;
  locked?: boolean;
  secret?: boolean;
}

/** A door, and the squares that its line passes through from one room to the other. With none, each end names the other. */
export interface Passage extends MapDoor {
  squares?: Square[];
}

/** A longer corridor is harder to follow than a name. */
const MOST_STEPS = 5;
const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;

function keyOf({ x, y }: Square): string {
  return `${x} ${y}`;
}

function distance(a: Square, b: Square): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

/** A way through free squares that never turns away from its goal, and so stays on the map. */
function corridor(from: Square, to: Square, taken: ReadonlySet<string>): Square[] | undefined {
  if (distance(from, to) === 1) return [from, to];
  for (const [x, y] of STEPS) {
    const next = { x: from.x + x, y: from.y + y };
    const rest = distance(next, to) < distance(from, to) && !taken.has(keyOf(next)) && corridor(next, to, taken);
    if (rest) return [from, ...rest];
  }
  return undefined;
}

/** No line passes through a third room, or meets another outside a room. */
export function passagesOf(rooms: readonly MapRoom[], doors: readonly MapDoor[]): Passage[] {
  const squares = new Map(rooms.map(({ id, x, y }) => [id, { x, y }]));
  const taken = new Set(rooms.map(keyOf));
  return doors.flatMap((door) => {
    const [from, to] = [squares.get(door.from), squares.get(door.to)];
    if (!from || !to) return [];
    const corner = keyOf({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
    const route = distance(from, to) <= MOST_STEPS ? corridor(from, to, taken) : undefined;
    for (const square of route ?? []) taken.add(keyOf(square));
    const isDiagonal = Math.abs(from.x - to.x) === 1 && Math.abs(from.y - to.y) === 1;
    if (route || !isDiagonal || taken.has(corner)) return { ...door, squares: route };
    taken.add(corner);
    return { ...door, squares: [from, to] };
  });
}

/** The room that an arrow key leads to: the nearest that way, counting a step to the side double. */
export function roomTowards(rooms: readonly MapRoom[], from: Square, x: number, y: number): MapRoom | undefined {
  const ahead = (room: Square): number => (room.x - from.x) * x + (room.y - from.y) * y;
  const cost = (room: Square): number => 2 * distance(room, from) - ahead(room);
  return rooms.filter((room) => ahead(room) > 0).sort((a, b) => cost(a) - cost(b))[0];
}
