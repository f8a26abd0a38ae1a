import { idsOf } from "../../engine/lists.ts";
import { GM, NOBODY, type SeatId } from "../../engine/seat.ts";
import { awaitedIn } from "../../table/awaited.ts";
import type { Entry } from "../../table/entry.ts";
import { sitterIn } from "../../table/people.ts";
import type { PersonId } from "../../table/person.ts";
import { isBot, type Room } from "../../table/room.ts";
import { sightOf } from "../../table/sight.ts";
import type { Posted } from "../../table/webhooks.ts";
import type { OpenTable } from "../open-table.ts";
import { escaped, type Pinger } from "./messages.ts";

const SPECTATOR = { seat: NOBODY, playing: NOBODY, owner: false };

/** The record once these entries have been posted too. */
export function postedAfter(before: Posted, entries: readonly Entry[]): Posted {
  const moves = entries.filter(({ changes, tape, deed }) => changes || tape || deed);
  return {
    seq: entries.at(-1)?.seq ?? before.seq,
    moved: moves.at(-1)?.at ?? before.moved,
    pinged: before.pinged.filter((seat) => !moves.some(({ by }) => by === seat)),
  };
}

/** Whom a table that has fallen quiet waits for, by what anybody can see. An automated GM waits for all of its players. */
export function peopleAwaited({ game, table }: OpenTable): SeatId[] {
  const { room } = table;
  const sight = sightOf(game, table, SPECTATOR);
  const people = (seats: SeatId[]): SeatId[] => seats.filter((seat) => !isBot(room, seat));
  const awaited = awaitedIn(game, sight);
  if (awaited.length > 0) return people(awaited);
  if (!isBot(room, GM) || room.halted || game.solo?.ending(sight.view)) return [];
  return people(idsOf(room.seats.filter(({ role }) => role === "player")));
}

/** `link` leads to the table, and holds no key. */
export function pingerOf(room: Room, known: ReadonlyMap<PersonId, string>, link: URL | undefined): Pinger {
  return (seats) => {
    const userAt = (seat: SeatId): string[] =>
      sitterIn(room, seat)
        .flatMap((one) => known.get(one) ?? [])
        .slice(0, 1);
    const users = [...new Set(seats.flatMap(userAt))];
    if (users.length === 0) return undefined;
    const mentions = users.map((user) => `<@${user}>`).join(" ");
    return { content: `${mentions} **${escaped(room.title)}** is waiting for you.${link ? ` <${link}>` : ""}`, users };
  };
}
