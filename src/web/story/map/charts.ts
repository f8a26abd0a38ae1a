import { bookOf } from "../../../adventure/book.ts";
import type { Script } from "../../../adventure/format.ts";
import type { Progress, Story } from "../../../adventure/state.ts";
import { findById } from "../../../engine/lists.ts";
import type { MapDoor, MapRoom } from "./passages.ts";

export interface Chart {
  rooms: MapRoom[];
  doors?: MapDoor[];
}

function onceEach(doors: readonly MapDoor[]): MapDoor[] {
  return [...new Map(doors.map((door) => [[door.from, door.to].sort().join(), door])).values()];
}

/** Where the players have been, and the doors that they can see from there. */
export function playersChart({ places, mapped }: Story): Chart {
  const doors = places.flatMap(({ id, doors, barred }) =>
    doors.map((to) => ({ from: id, to, locked: barred.includes(to) })),
  );
  return {
    rooms: places.map(({ id, name, x, y, visited, locked }) => {
      return { id, name, x, y, locked, look: visited ? undefined : "unvisited" };
    }),
    doors: mapped ? onceEach(doors) : undefined,
  };
}

/** Every place of a script. With the `play` so far, it marks what the players have yet to see. */
export function wholeChart(script: Script, play?: { story: Story; progress: Progress }): Chart {
  const book = bookOf(script);
  const { revealed = [], unlocked = [] } = play?.progress ?? {};
  const rooms = script.places.map((place): MapRoom => {
    const { id, name } = place;
    const known = play && findById(play.story.places, id);
    const look = !play || known?.visited ? undefined : known ? "unvisited" : "unseen";
    const marks = place.secret && !known ? ["secret"] : look === "unseen" ? ["unseen"] : [];
    const locked = known ? known.locked : place.locked && !unlocked.includes(id);
    return { id, name, ...book.squareOf(place), look, marks, locked };
  });
  const doors = [...book.ways].flatMap(([from, ways]) =>
    ways.map(({ to, secret, locked }) => ({
      from,
      to,
      secret: secret && !revealed.includes(from) && !revealed.includes(to),
      locked: locked && !unlocked.includes(from) && !unlocked.includes(to),
    })),
  );
  return { rooms, doors: doors.length > 0 ? onceEach(doors) : undefined };
}
