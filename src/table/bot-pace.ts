import { mayRead } from "../engine/lines.ts";
import type { Entry } from "./entry.ts";
import { BOT_PACES, type Room } from "./room.ts";

const MS = { silent: 40, line: 500, character: 18, roll: 400, most: 4_500, afterPerson: 1_000 };

function scalePause({ botPace = "steady" }: Room, milliseconds: number): number {
  return milliseconds * BOT_PACES[botPace].factor;
}

/** How long a bot waits after a person has done something. */
export function pauseAfterPerson(room: Room): number {
  return scalePause(room, MS.afterPerson);
}

/** How long bots wait after one of them has moved: time for the people at the table to read what it told them. */
export function pauseAfterBot(room: Room, { lines = [] }: Entry): number {
  const people = room.seats.filter(({ bot, removed }) => bot === undefined && !removed);
  const read = lines.filter((line) => !line.to || people.some(({ id }) => mayRead(line, id)));
  if (read.length === 0) return MS.silent;
  const reading = read.reduce(
    (all, { text, roll }) => all + text.length * MS.character + (roll ? MS.roll : 0),
    MS.line,
  );
  return scalePause(room, Math.min(MS.most, reading));
}
