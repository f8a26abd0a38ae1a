import type { Die } from "../dice/die.ts";
import { oneOf } from "../engine/chance.ts";
import { GM, type SeatId } from "../engine/seat.ts";
import type { WholeGame } from "../engine/whole-game.ts";
import { requireParts } from "../engine/whole-game.ts";
import type { Command } from "./commands/index.ts";
import { type Decision, decide, readCommand, SERVER } from "./decide.ts";
import { createTable } from "./lifecycle.ts";
import type { SoloWanted } from "./protocol.ts";
import type { Actor } from "./room.ts";
import { sightOf } from "./sight.ts";

/** The seat of the person who asked to play now. */
export const SOLO_SEAT: SeatId = "p1";

const NAMES = ["Ash", "Frankie", "Jules", "Kit", "Morgan", "Quinn", "Robin", "Sam"];

/** A table that is ready to play: one person with a ready-made character, the game's bot partners and its bot GM. */
export function createSoloTable(game: WholeGame, wanted: Omit<SoloWanted, "game">, die: Die, now: number): Decision {
  const { name = oneOf(die, NAMES), title = `${name}'s solo game`, options, alone } = wanted;
  const { solo } = requireParts(game, "solo");
  const made = createTable(game, { title, options }, now);
  const send = (actor: Actor, command: Command): void => {
    const { table, entries } = decide(game, made.table, actor, readCommand(command), { die, now });
    made.table = table;
    made.entries.push(...entries);
  };
  const takeCharacter = (seat: SeatId): void => {
    const actor = { seat, playing: seat, owner: false };
    const opening = solo.opening?.({ view: sightOf(game, made.table, actor).view, seat, die, narrate: true });
    if (opening) send(actor, { type: "act", ...opening });
  };
  const person = { seat: SOLO_SEAT, playing: SOLO_SEAT, owner: true };
  send(SERVER, { type: "join", name, role: "player" });
  send(person, { type: "seatBot", seat: GM, bot: solo.gm });
  takeCharacter(SOLO_SEAT);
  for (const partner of alone ? [] : solo.partners) {
    send(person, { type: "addBot", ...partner });
    // Left to its own pace, it would keep the story from beginning.
    takeCharacter(made.table.room.seats.at(-1)?.id ?? SOLO_SEAT);
  }
  return made;
}
