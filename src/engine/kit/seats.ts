import { findById, removeById } from "../lists.ts";
import type { Named } from "../names.ts";
import type { Play } from "../rule.ts";
import { GM, type SeatId } from "../seat.ts";
import { LONGEST_PLAYER_NAME } from "./lengths.ts";

type WithPlayers = { players: Named[] };

/** A game's `join`, where its state lists its `players`. */
export function addPlayer({ state, seat }: Play<WithPlayers>, name: string): void {
  removeById(state.players, seat);
  state.players.push({ id: seat, name: name.slice(0, LONGEST_PLAYER_NAME) });
}

/** Such a game's `rename`. */
export function renamePlayer({ state, seat }: Play<WithPlayers>, name: string): void {
  const player = findById(state.players, seat);
  if (player) player.name = name.slice(0, LONGEST_PLAYER_NAME);
}

/** Its `seat` is empty, null or absent while no player has it. */
interface Character {
  id: string;
  seat?: SeatId | null;
}

/** A spectator has none, though their seat is as empty as an unplayed character's. */
export function characterAt<C extends Character>(characters: readonly C[], seat: SeatId): C | undefined {
  if (seat) for (const character of characters) if (character.seat === seat) return character;
  return undefined;
}

/** For a seat that an action's `blocked` has vouched for. A missing character is a bug, and commits nothing. */
export function requireCharacter<C>(character: C | undefined): C {
  if (!character) throw new Error("This seat has no character.");
  return character;
}

export function unplayed<C extends Character>(characters: readonly C[]): C[] {
  return characters.filter(({ seat }) => !seat);
}

/** Who rolls and answers for a character: its player, or else the GM. */
export function seatOf(character: Character): SeatId {
  return character.seat || GM;
}
